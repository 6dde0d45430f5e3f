//! The helicopter's damage, and its mending at a pad.

use duskwing_avionics::System;
use duskwing_math::DVec2;
use duskwing_world::model::Side;

use super::state::State;
use crate::battle::Dispenser;
use crate::flight::Damage;
use crate::{Command, Crash, Handling, Happening, Outcome, Scenario, Status, Thing, ViewKind};

/// A hit that does this share of what would destroy the helicopter surely breaks something.
const BREAKING_HARM: f64 = 0.25;
/// The ground crew come to a helicopter within so many metres, and need so many seconds.
const PAD_REACH: f64 = 80.0;
const SERVICE_SECONDS: f64 = 12.0;
/// They do not come just for fuel until this share is left.
const LOW_FUEL: f64 = 0.9;
/// A friendly unit of this model serves as a pad.
const TANKER: &str = "fuel-truck";
const ENGINES: [System; 2] = [System::LeftEngine, System::RightEngine];

impl State {
    pub(super) fn fail(&mut self, system: System) {
        self.avionics.faults_mut().fail(system);
        self.note(Happening::Failed(system));
        self.feel_faults();
    }

    pub(super) fn repair(&mut self, system: System) {
        self.avionics.faults_mut().repair(system);
        self.note(Happening::Repaired(system));
        self.feel_faults();
    }

    /// What a hit may do, if it does not bring the helicopter down. It never takes the last engine.
    pub(super) fn take_hit(&mut self, harm: f64) {
        let faults = self.avionics.faults();
        let has_one_engine = ENGINES.iter().any(|&engine| faults.has(engine));
        let is_spared =
            |system: &System| faults.has(*system) || has_one_engine && ENGINES.contains(system);
        let exposed: Vec<_> = System::ALL
            .map(|(system, _)| system)
            .into_iter()
            .filter(|system| !is_spared(system))
            .collect();
        let random = &mut self.battle.random;
        if let Some(&system) = exposed.get(random.below(exposed.len()))
            && f64::from(random.unit()) * BREAKING_HARM < harm
        {
            self.fail(system);
        }
    }

    pub(super) fn suffer(&mut self, scenario: &Scenario) {
        let burnt_out = self.helicopter.flight.engines.burnt_out();
        for (engine, is_burnt_out) in ENGINES.into_iter().zip(burnt_out) {
            if is_burnt_out
                && scenario.handling == Handling::Realistic
                && !self.avionics.faults().has(engine)
            {
                self.fail(engine);
            }
        }
        if self.battle.harm(Thing::Own) >= 1.0 {
            self.helicopter.bring_down(Crash::ShotDown);
        }
        if let Status::Crashed(crash) = self.helicopter.status()
            && !self.has_crashed()
        {
            self.field.ruin(self.field.own);
            self.note(Happening::Crashed(crash));
            if self.progress.outcome == Outcome::Unfinished {
                self.progress.outcome = Outcome::Failure;
            }
            (self.autopilot, self.battle.dispenser.decoys.is_automatic) = (None, false);
            self.obey(scenario, self.cameras.seat, Command::View(ViewKind::Crash));
        }
    }

    /// Refuels, rearms and mends a helicopter that has stood at a pad for long enough.
    pub(super) fn service(&mut self, scenario: &Scenario) {
        let is_due = self.helicopter.status() == Status::Landed
            && self.needs_service(scenario)
            && self.is_at_a_pad();
        match self.serviced_since {
            _ if !is_due => self.serviced_since = None,
            None => {
                self.serviced_since = Some(self.field.seconds);
                self.note(Happening::Called("Rearming. Stay down".into()));
            }
            Some(since) if self.field.seconds - since < SERVICE_SECONDS => {}
            Some(_) => {
                let is_automatic = self.battle.dispenser.decoys.is_automatic;
                self.battle.dispenser = Dispenser::new(&scenario.load, is_automatic);
                self.battle.mend(Thing::Own);
                self.avionics.load(scenario.load.pods(&scenario.weapons));
                self.avionics.overhaul();
                self.helicopter.flight.refuel(&scenario.aircraft.0);
                self.weigh_stores(scenario);
                self.feel_faults();
                self.note(Happening::Serviced);
            }
        }
    }

    pub(super) fn weigh_stores(&mut self, scenario: &Scenario) {
        self.helicopter.flight.stores = scenario.weapons.mass_of(self.avionics.armament().pods());
    }

    fn feel_faults(&mut self) {
        let has = |system| self.avionics.faults().has(system);
        self.helicopter.flight.damage = Damage {
            engines: ENGINES.map(has),
            main_rotor: has(System::MainRotor),
            tail_rotor: has(System::TailRotor),
        };
        self.needs_scan = true;
    }

    fn needs_service(&self, scenario: &Scenario) -> bool {
        let decoys = self.battle.dispenser.decoys;
        self.avionics.armament().pods() != scenario.load.pods(&scenario.weapons)
            || [decoys.chaff, decoys.flares] != [scenario.load.chaff, scenario.load.flares]
            || self.avionics.faults().iter().next().is_some()
            || self.battle.harm(Thing::Own) > 0.0
            || self.helicopter.flight.engines.fuel < LOW_FUEL * scenario.aircraft.0.fuel
    }

    fn is_at_a_pad(&self) -> bool {
        let place = self.field.own.pose.position.truncate();
        self.pads().any(|pad| pad.distance(place) < PAD_REACH)
    }

    pub(super) fn pads(&self) -> impl Iterator<Item = DVec2> {
        let field = &self.field;
        let tankers = field.population.actors.iter().filter(|actor| {
            field.terrain.catalogue()[actor.model].name == TANKER
                && field.unit_side(actor.id) == Some(Side::Friend)
                && field.is_active(actor.id)
        });
        field
            .terrain
            .geography()
            .pads
            .iter()
            .map(|pad| pad.centre)
            .chain(tankers.map(|tanker| tanker.place()))
    }
}
