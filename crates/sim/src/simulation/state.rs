//! All that a step changes, and the order in which it does so.

use std::sync::Arc;

use duskwing_avionics::{Avionics, Notice, Ownship, Screen, Surroundings, System};
use duskwing_math::{Angle, DVec3, Rules, dvec2};
use duskwing_world::Terrain;

use crate::battle::{Aftermath, Arena, Battle, Dispenser, Launch};
use crate::camera::{Cameras, boresight};
use crate::field::Field;
use crate::gunnery::{Gunnery, Platform};
use crate::helicopter::Helicopter;
use crate::log::Log;
use crate::sensors::{self, Sensors};
use crate::weapons::ballistics::Muzzle;
use crate::{
    Command, Controls, Crash, Happening, Incident, Life, Munition, Population, STEP, Scenario,
    Start, Status, Thing, ViewKind,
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
    /// How many of the scenario's have happened.
    incidents: usize,
}

impl State {
    pub(super) fn new(terrain: Arc<Terrain>, scenario: &Scenario) -> Self {
        let Start { position, height, attitude, view, .. } = scenario.start;
        let helicopter =
            Helicopter::new(&scenario.aircraft.0, &*terrain, position, height, attitude);
        let life = scenario.has_traffic.then(|| Life::new(Arc::clone(&terrain), scenario.seed));
        let population = Population::new(scenario.actors.clone(), life.map(Arc::new));
        let field = Field::new(terrain, population, helicopter.flight.body.pose);
        let mut avionics = Avionics::new(scenario.rules);
        avionics.set_route(scenario.waypoints.clone());
        avionics.load(scenario.load.pods(&scenario.weapons));
        let mut state = Self {
            tick: 0,
            helicopter,
            controls: Controls::default(),
            avionics,
            sensors: Sensors::new(&field),
            needs_scan: true,
            gunnery: Gunnery::default(),
            battle: Battle::new(scenario.seed, Dispenser::new(&scenario.load)),
            aftermath: Aftermath::default(),
            cameras: Cameras::new(&scenario.start, &field),
            log: Log::default(),
            sky: scenario.sky.clone(),
            incidents: 0,
            field,
        };
        state.bring_about_incidents(scenario);
        state.sense(scenario);
        state.look_through(view);
        state
    }

    pub(super) fn step(&mut self, scenario: &Scenario) {
        self.tick += 1;
        self.field.seconds = self.tick as f64 * STEP;
        self.bring_about_incidents(scenario);

        self.field.population.actors.step();
        self.helicopter.step(&scenario.aircraft.0, self.controls, &self.field);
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
        self.fight(scenario);
        self.suffer(scenario);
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

    /// How many times larger the view in use shows things.
    pub(super) fn magnification(&self) -> f64 {
        let is_optics = self.cameras.view == ViewKind::Optics;
        if is_optics { self.avionics.optics().magnification().into() } else { 1.0 }
    }

    /// How many times narrower that makes the view.
    pub(super) fn narrowing(&self, rules: Rules) -> f64 {
        if rules == Rules::Modern { self.magnification() } else { 1.0 }
    }

    pub(super) fn ownship(&self, rules: Rules) -> Ownship {
        let field_of_view = SCREEN.field_of_view.narrowed(self.narrowing(rules));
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
        (battle, Arena { weapons: &scenario.weapons, field, aftermath, log })
    }

    fn bring_about_incidents(&mut self, scenario: &Scenario) {
        while let Some((seconds, incident)) = scenario.incidents.get(self.incidents)
            && *seconds <= self.field.seconds
        {
            self.incidents += 1;
            match incident {
                Incident::Failure(system) => self.fail(*system),
                Incident::Repair(system) => {
                    self.avionics.faults_mut().repair(*system);
                    self.note(Happening::Repaired(*system));
                }
                Incident::Message(words) => self.note(Happening::Heard(words.clone())),
                Incident::Sky(name) => {
                    self.sky = Some(Arc::clone(name)).filter(|name| !name.is_empty());
                }
                Incident::Launch { unit, munition } => {
                    self.launch_at_player(scenario, *unit, *munition);
                }
            }
        }
    }

    fn fail(&mut self, system: System) {
        self.avionics.faults_mut().fail(system);
        self.note(Happening::Failed(system));
        self.needs_scan = true;
    }

    fn launch_at_player(&mut self, scenario: &Scenario, unit: usize, munition: Munition) {
        /// Metres over its launcher's middle, and the rise of its rail for each metre.
        const RAIL: [f64; 2] = [3.0, 0.25];

        let Some(launcher) = self.field.whole(Thing::Unit(unit)) else { return };
        let position = self.field.centre(&launcher) + DVec3::Z * RAIL[0];
        let toward = (self.field.own.pose.position - position).normalize_or(DVec3::Z);
        let launch = Launch {
            munition,
            shooter: launcher.thing,
            muzzle: Muzzle { position, velocity: launcher.velocity },
            direction: (toward + DVec3::Z * RAIL[1]).normalize(),
            target: Some(Thing::Own),
            fuse: None,
        };
        self.battle.launch(&scenario.weapons, self.tick, launch);
        self.note(Happening::Fired(munition, Some(self.field.name(Thing::Own)), None));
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
            }
        }
        self.gunnery = gunnery;
    }

    fn fight(&mut self, scenario: &Scenario) {
        let (tick, is_locked) = (self.tick, self.avionics.targeting().is_locked());
        let locked = self.target().filter(|_| is_locked && !self.has_crashed());
        let (battle, mut arena) = self.arena(scenario);
        if battle.step(&mut arena, tick, locked) {
            self.break_something();
        }
        if tick.is_multiple_of(SCAN_STEPS) {
            self.aftermath.tidy(self.field.seconds);
        }
    }

    /// What a hit does, if it does not bring the helicopter down.
    fn break_something(&mut self) {
        let all = System::ALL.map(|(system, _)| system).into_iter();
        let working: Vec<_> = all.filter(|&system| !self.avionics.faults().has(system)).collect();
        if let Some(&system) = working.get(self.battle.random.below(working.len())) {
            self.fail(system);
        }
    }

    fn suffer(&mut self, scenario: &Scenario) {
        if self.battle.harm(Thing::Own) >= 1.0 {
            self.helicopter.bring_down(Crash::ShotDown);
        }
        if let Status::Crashed(crash) = self.helicopter.status()
            && !self.has_crashed()
        {
            self.field.ruin(self.field.own);
            self.note(Happening::Crashed(crash));
            self.battle.dispenser.decoys.is_automatic = false;
            self.obey(scenario, self.cameras.seat, Command::View(ViewKind::Crash));
        }
    }
}
