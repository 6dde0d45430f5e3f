//! The whole state of a flight, and its clock.

use std::sync::Arc;

use duskwing_math::{Angle, Attitude, DVec2, Moment, Pose};
use duskwing_world::Terrain;
use duskwing_world::model::{Aim, Stores};
use xxhash_rust::xxh3::xxh3_64;

use crate::aircraft::Figures;
use crate::camera::{self, Chase};
use crate::helicopter::Helicopter;
use crate::wreckage::Wreckage;
use crate::{Actors, Aircraft, Controls, Effect, Instruments, STEP, Snapshot, Status, ViewKind};

/// The spectator's eye is never nearer the ground than this.
const LOWEST_SPECTATOR: f64 = 0.5;

/// How a flight begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// Metres east and north in the terrain's frame.
    pub position: DVec2,
    /// Metres from the ground to the wheels of a hovering aircraft. At 0 it is parked. Where trees,
    /// structures, water or a slope leave no room, it hovers just above them instead.
    pub height: f64,
    /// Which way it points. A parked aircraft keeps only the heading.
    pub attitude: Attitude,
    /// The date and time.
    pub moment: Moment,
    /// The first camera.
    pub view: ViewKind,
}

/// All that a step changes, but for the actors.
#[derive(Clone, Copy, Debug)]
struct State {
    tick: u64,
    helicopter: Helicopter,
    chase: Chase,
    wreckage: Option<Wreckage>,
}

/// A helicopter over terrain.
#[derive(Clone)]
pub struct Simulation {
    figures: Figures,
    terrain: Arc<Terrain>,
    start: Start,
    view: ViewKind,
    first: State,
    previous: State,
    current: State,
    actors: Actors,
}

impl Simulation {
    /// A flight at its start.
    pub fn new(aircraft: Aircraft, terrain: Arc<Terrain>, start: Start) -> Self {
        let Aircraft(figures) = aircraft;
        let helicopter =
            Helicopter::new(&figures, &*terrain, start.position, start.height, start.attitude);
        let chase = Chase::behind(helicopter.flight.body.pose);
        let first = State { tick: 0, helicopter, chase, wreckage: None };
        Self {
            figures,
            terrain,
            start,
            view: start.view,
            first,
            previous: first,
            current: first,
            actors: Actors::default(),
        }
    }

    /// The same flight from its start, among actors.
    pub fn with_actors(mut self, actors: Actors) -> Self {
        self.actors = actors;
        self.restart();
        self
    }

    /// Goes back to the start, keeping the camera in use.
    pub fn restart(&mut self) {
        (self.previous, self.current) = (self.first, self.first);
        self.actors.restart();
    }

    /// Flies for [`STEP`] seconds. The stick asks for speed or a turn, the lever for climb and the
    /// pedals for a rate of turn; hands off, the aircraft comes to a hover.
    pub fn step(&mut self, controls: Controls) {
        self.previous = self.current;
        let State { tick, helicopter, chase, wreckage } = &mut self.current;
        *tick += 1;
        helicopter.step(&self.figures, controls, &*self.terrain);
        chase.follow(helicopter.flight.body.pose, helicopter.flight.body.velocity);
        if matches!(helicopter.status(), Status::Crashed(_)) {
            let pose = helicopter.flight.body.pose;
            wreckage.get_or_insert_with(|| Wreckage::new(*tick, pose, &self.terrain));
            chase.withdraw();
        }
        self.actors.step();
    }

    /// Flies hands off for so many seconds, to the nearest step.
    pub fn run(&mut self, seconds: f64) {
        for _ in 0..(seconds / STEP).round() as u64 {
            self.step(Controls::default());
        }
    }

    /// The ground that it flies over.
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// The actors that are under orders.
    pub fn actors(&self) -> &Actors {
        &self.actors
    }

    /// The number of steps since the start.
    pub fn tick(&self) -> u64 {
        self.current.tick
    }

    /// The camera in use.
    pub fn view(&self) -> ViewKind {
        self.view
    }

    /// Changes the camera.
    pub fn set_view(&mut self, view: ViewKind) {
        self.view = view;
    }

    /// The instruments after the latest step.
    pub fn instruments(&self) -> Instruments {
        self.current.helicopter.instruments()
    }

    /// The state after the latest step.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_within_step(1.0)
    }

    /// The state this fraction of the way through the latest step, for a display whose frames do
    /// not fall on steps.
    pub fn snapshot_within_step(&self, fraction: f64) -> Snapshot {
        let (from, to) = (&self.previous, &self.current);
        let (before, after) = (&from.helicopter.flight, &to.helicopter.flight);
        let turned = |from: Angle, to: Angle| (from + (to - from) * fraction).unsigned();
        let seconds = (from.tick as f64 + (to.tick - from.tick) as f64 * fraction) * STEP;
        let aircraft = before.body.pose.lerp(&after.body.pose, fraction);
        let chase_eye = |state: &State| {
            let fallen = state.wreckage.map(|wreckage| wreckage.position(state.tick as f64 * STEP));
            state
                .chase
                .eye(fallen.unwrap_or(state.helicopter.flight.body.pose.position), &*self.terrain)
        };
        let view = match self.view {
            ViewKind::Pilot if to.wreckage.is_some() => ViewKind::Chase,
            view => view,
        };
        Snapshot {
            moment: self.start.moment.after(seconds),
            seconds,
            view,
            eye: match view {
                ViewKind::Chase => chase_eye(from).lerp(&chase_eye(to), fraction),
                ViewKind::Pilot => camera::pilot_eye(aircraft, self.figures.pilot_eye),
                ViewKind::Spectator => self.spectator_eye(),
            },
            aircraft,
            main_rotor: turned(before.main_rotor.angle, after.main_rotor.angle),
            tail_rotor: turned(before.tail_rotor.angle, after.tail_rotor.angle),
            gun: Aim::default(),
            stores: Stores::default(),
            instruments: self.instruments(),
            effects: match to.wreckage {
                Some(wreckage) => wreckage.effects(seconds, self.terrain.catalogue()),
                None => [self.wash(aircraft), None, None, None],
            },
            has_life: true,
        }
    }

    /// A digest of the whole state. Equal flights have equal hashes on every machine.
    pub fn hash(&self) -> u64 {
        // `Debug` prints every float exactly, and cannot forget a field that is added later.
        xxh3_64(format!("{:?}", (self.view, &self.current, self.actors.state())).as_bytes())
    }

    fn wash(&self, aircraft: Pose) -> Option<Effect> {
        /// The share of full power that holds a hover near the ground.
        const HOVERING: f64 = 0.65;

        let Instruments { height, speed, torque, .. } = self.instruments();
        let [radius, height, speed, effort] =
            [self.figures.main_rotor.radius, height, speed, torque / HOVERING]
                .map(|value| value as f32);
        Effect::wash(aircraft.position.truncate(), radius, height, speed, effort)
    }

    fn spectator_eye(&self) -> Pose {
        let Start { position, height, attitude, .. } = self.start;
        let altitude = self.terrain.surface(position).height + height.max(LOWEST_SPECTATOR);
        Pose { position: position.extend(altitude), rotation: attitude.rotation() }
    }
}
