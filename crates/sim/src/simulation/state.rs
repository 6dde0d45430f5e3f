//! All that a step changes, and the order in which it does so.

use std::sync::Arc;

use duskwing_avionics::{Avionics, Notice, Ownship, Screen, Surroundings};
use duskwing_math::{Angle, Rules, dvec2};
use duskwing_world::Terrain;

use super::crewmate::Calls;
use super::script::Script;
use crate::autopilot::Engaged;
use crate::battle::{Aftermath, Arena, Battle, Dispenser, Launch};
use crate::camera::{Cameras, boresight};
use crate::field::Field;
use crate::flight::Loading;
use crate::forces::{Forces, Theatre};
use crate::gunnery::{Gunnery, Platform};
use crate::helicopter::Helicopter;
use crate::log::Log;
use crate::objectives::Progress;
use crate::sensors::{self, Sensors};
use crate::{
    Controls, Difficulty, Happening, Life, Population, STEP, Scenario, Status, Thing, ViewKind,
};

/// The sensors look again once in this many steps, and after any switch is worked.
const SCAN_STEPS: u64 = 30;
/// So many targets in a row are passed over at once for being hidden after all.
pub(super) const MOST_MIRAGES: usize = 4;
/// The sight picks within a picture of this shape and width, whatever is really drawn.
const SCREEN: Screen =
    Screen { size: dvec2(640.0, 480.0), field_of_view: Angle::from_degrees(62.0) };

#[derive(Clone, Debug)]
pub(super) struct State {
    pub tick: u64,
    pub helicopter: Helicopter,
    pub controls: Controls,
    pub field: Field,
    pub avionics: Avionics,
    sensors: Sensors,
    pub needs_scan: bool,
    pub gunnery: Gunnery,
    pub battle: Battle,
    pub aftermath: Aftermath,
    pub cameras: Cameras,
    pub log: Log,
    pub sky: Option<Arc<str>>,
    pub forces: Forces,
    pub script: Script,
    pub progress: Progress,
    pub autopilot: Option<Engaged>,
    pub calls: Calls,
    /// The second at which the ground crew began, if they are at work.
    pub serviced_since: Option<f64>,
}

impl State {
    pub(super) fn new(terrain: Arc<Terrain>, scenario: &Scenario) -> Self {
        let life = scenario.has_traffic.then(|| Life::new(Arc::clone(&terrain), scenario.seed));
        let population = Population::new(scenario.actors.clone(), life.map(Arc::new));
        let mut field = Field::new(terrain, population, scenario.wind);
        let mut avionics = Avionics::new(scenario.rules);
        avionics.set_route(scenario.waypoints.clone());
        avionics.load(scenario.load.pods(&scenario.weapons));
        let loading = Loading {
            fuel: scenario.fuel(),
            stores: scenario.weapons.mass_of(avionics.armament().pods()),
            allowances: scenario.handling.allowances(),
        };
        let mut helicopter =
            Helicopter::new(&scenario.aircraft.0, loading, &field, &scenario.start);
        helicopter.set_handling(scenario.handling);
        field.own.pose = helicopter.flight.body.pose;
        let mut state = Self {
            tick: 0,
            helicopter,
            controls: Controls::default(),
            avionics,
            sensors: Sensors::new(&field),
            needs_scan: true,
            gunnery: Gunnery::default(),
            battle: Battle::new(
                scenario.seed,
                Dispenser::new(&scenario.load, scenario.difficulty == Difficulty::Easy),
            ),
            aftermath: Aftermath::default(),
            cameras: Cameras::new(&scenario.start, &field),
            log: Log::default(),
            sky: scenario.sky.clone(),
            forces: Forces::new(&scenario.weapons, &field),
            script: Script::new(scenario),
            progress: Progress::default(),
            autopilot: None,
            calls: Calls::default(),
            serviced_since: None,
            field,
        };
        state.review_mission(scenario);
        state.bring_about_incidents(scenario);
        state.sense(scenario);
        state.look_through(scenario.start.view);
        state
    }

    pub(super) fn step(&mut self, scenario: &Scenario) {
        self.tick += 1;
        self.field.seconds = self.tick as f64 * STEP;
        self.bring_about_incidents(scenario);

        self.field.population.actors.step();
        let wish = self.autopilot.map_or(self.controls, |engaged| engaged.wish(self.controls));
        self.helicopter.step(&scenario.aircraft.0, wish, &self.field);
        let (before, body) = (self.field.own.pose, &self.helicopter.flight.body);
        (self.field.own.pose, self.field.own.velocity) = (body.pose, body.velocity);
        self.steady_optics(before);
        if let Some(turn) = self.cameras.step(&self.field, self.has_crashed()) {
            self.slew(turn);
        }

        if !self.has_crashed() {
            self.sense(scenario);
            self.fire(scenario);
        }
        self.oppose(scenario);
        self.fight(scenario);
        self.suffer(scenario);
        // Between two scans, so that no one step has both to do.
        if (self.tick + SCAN_STEPS / 2).is_multiple_of(SCAN_STEPS) {
            self.review(scenario);
        }
    }

    pub(super) fn has_crashed(&self) -> bool {
        self.field.population.is_ruined(Thing::Own)
    }

    pub(super) fn target(&self) -> Option<Thing> {
        self.avionics.targeting().target().map(|contact| contact.object.id.into())
    }

    pub(super) fn note(&mut self, happening: Happening) {
        self.log.note(self.field.seconds, happening);
    }

    /// How many times larger a view shows things.
    pub(super) fn magnification(&self, view: ViewKind) -> f64 {
        if view == ViewKind::Optics { self.avionics.optics().magnification().into() } else { 1.0 }
    }

    /// How many times narrower that makes the view.
    pub(super) fn narrowing(&self, rules: Rules, view: ViewKind) -> f64 {
        if rules == Rules::Modern { self.magnification(view) } else { 1.0 }
    }

    pub(super) fn ownship(&self, rules: Rules) -> Ownship {
        let field_of_view = SCREEN.field_of_view.narrowed(self.narrowing(rules, self.cameras.view));
        Ownship {
            id: Some(Thing::Own.into()),
            pose: boresight(self.field.own.pose),
            seat: self.cameras.seat,
            screen: self.cameras.view.picks().then_some(Screen { field_of_view, ..SCREEN }),
        }
    }

    pub(super) fn platform<'a>(&'a self, scenario: &'a Scenario) -> Platform<'a> {
        Platform {
            figures: &scenario.aircraft.0,
            weapons: &scenario.weapons,
            field: &self.field,
            avionics: &self.avionics,
            ownship: self.ownship(scenario.rules),
        }
    }

    pub(super) fn arena<'a>(&'a mut self, scenario: &'a Scenario) -> (&'a mut Battle, Arena<'a>) {
        let Self { battle, field, aftermath, log, .. } = self;
        (
            battle,
            Arena {
                weapons: &scenario.weapons,
                odds: scenario.difficulty.odds(),
                field,
                aftermath,
                log,
            },
        )
    }

    fn sense(&mut self, scenario: &Scenario) {
        let (ownship, mut checked) = (self.ownship(scenario.rules), self.target());
        if std::mem::take(&mut self.needs_scan) || self.tick.is_multiple_of(SCAN_STEPS) {
            self.scan(&ownship);
        } else {
            let now = checked.and_then(|thing| sensors::object(&self.field, thing));
            self.avionics.track(&ownship, now);
        }
        for _ in 0..MOST_MIRAGES {
            if std::mem::replace(&mut checked, self.target()) == checked
                || !self.is_target_a_mirage()
            {
                break;
            }
            self.scan(&ownship);
        }
    }

    /// Whether only the sensors' quick test had the target in sight. They know better afterwards.
    pub(super) fn is_target_a_mirage(&mut self) -> bool {
        let target = self.avionics.targeting().target().map(|contact| contact.object);
        let thing = self.target();
        let world = self.sensors.scan(&self.field, &self.battle, thing);
        target.is_some_and(|target| !world.is_in_sight(self.field.own.pose.position, &target))
    }

    fn scan(&mut self, ownship: &Ownship) {
        let target = self.target();
        let world = self.sensors.scan(&self.field, &self.battle, target);
        for notice in self.avionics.update(ownship, &world) {
            let happening = match notice {
                // A lock on what has just been destroyed has done its job.
                Notice::LockLost
                    if target.is_some_and(|thing| self.field.population.is_ruined(thing)) =>
                {
                    continue;
                }
                Notice::LockLost => Happening::LostLock,
                Notice::Passed { waypoint, has_cue } => Happening::Passed(waypoint + 1, has_cue),
                Notice::Land => Happening::Arrived,
            };
            self.log.note(self.field.seconds, happening);
        }
    }

    fn fire(&mut self, scenario: &Scenario) {
        let was_armed = self.avionics.armament().is_armed();
        let mut gunnery = self.gunnery;
        if was_armed || !gunnery.is_stowed() {
            gunnery.aim(&self.platform(scenario), self.tick);
        }
        if gunnery.is_asking() {
            let is_landed = self.helicopter.status() == Status::Landed;
            let shot = self.avionics.pull_trigger(self.field.seconds, is_landed);
            let platform = self.platform(scenario);
            gunnery.answered(
                was_armed && !is_landed && (shot.is_none() || platform.selected().1.repeats),
            );
            if let Some(shot) = shot {
                let (launch, happening) = gunnery.launch(&platform, shot.pod);
                self.battle.launch(&scenario.weapons, self.tick, launch);
                self.note(happening);
                self.weigh_stores(scenario);
            }
        }
        self.gunnery = gunnery;
    }

    /// The units that fight take their turn.
    fn oppose(&mut self, scenario: &Scenario) {
        let Self { forces, field, battle, .. } = self;
        let (weapons, odds) = (&scenario.weapons, scenario.difficulty.odds());
        let theatre = &mut Theatre { weapons, field, odds, random: &mut battle.random };
        for (launch, quarry) in forces.step(theatre, self.tick) {
            self.launch_for_another(scenario, launch, quarry);
        }
    }

    /// Only what is fired at the crew is worth telling.
    pub(super) fn launch_for_another(
        &mut self,
        scenario: &Scenario,
        launch: Launch,
        quarry: Thing,
    ) {
        self.battle.launch(&scenario.weapons, self.tick, launch);
        if quarry == Thing::Own {
            self.note(Happening::Fired(launch.munition, Some(self.field.name(quarry)), None));
        }
    }

    fn fight(&mut self, scenario: &Scenario) {
        let (tick, is_locked) = (self.tick, self.avionics.targeting().is_locked());
        let locked = self.target().filter(|_| is_locked && !self.has_crashed());
        let (battle, mut arena) = self.arena(scenario);
        let harm = battle.step(&mut arena, tick, locked);
        if harm > 0.0 && self.battle.harm(Thing::Own) < 1.0 {
            self.take_hit(harm);
        }
    }

    /// What need not be done at every step.
    fn review(&mut self, scenario: &Scenario) {
        self.aftermath.tidy(self.field.seconds);
        self.review_mission(scenario);
        if !self.has_crashed() {
            self.guide_autopilot();
            self.service(scenario);
            self.look_out(scenario);
        }
    }
}
