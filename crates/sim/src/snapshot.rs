//! The simulation as drawing sees it.

use std::sync::Arc;

use duskwing_avionics::{Avionics, Seat, Threat};
use duskwing_math::{Angle, DQuat, DVec3, Moment, Pose, Rules};
use duskwing_world::model::{Aim, Stores};

use crate::{
    Alarm, Autopilot, Body, Crash, Cues, Decoy, Decoys, Effect, Engine, Lure, Population,
    Projectile, Trail, ViewKind,
};

/// All that is needed to draw one instant. The default is an empty world, seen from its origin.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The date and time in the world.
    pub moment: Moment,
    /// Seconds since the flight began.
    pub seconds: f64,
    /// The name of the authored sky that stands in for the real one.
    pub sky: Option<Arc<str>>,
    /// The camera in use.
    pub view: ViewKind,
    /// Where that camera is. It looks along its y axis.
    pub eye: Pose,
    /// How many times narrower than usual its view is.
    pub narrowing: f64,
    /// From 0 to 1, how far the picture has faded to black.
    pub fade: f32,
    /// Whether the flown helicopter is there, and whole.
    pub has_aircraft: bool,
    /// Where its centre of mass is.
    pub aircraft: Pose,
    /// How far the main rotor has turned about the body's z axis, within one turn.
    pub main_rotor: Angle,
    /// How far the tail rotor has turned about the body's x axis, within one turn.
    pub tail_rotor: Angle,
    /// Where the gun points.
    pub gun: Aim,
    /// What hangs under the wings.
    pub stores: Stores,
    /// What the flight instruments show.
    pub instruments: Instruments,
    /// The sensors, displays and weapon controls.
    pub avionics: Avionics,
    /// What else the crew are told of the fight.
    pub combat: Combat,
    /// Everything else that moves.
    pub population: Population,
    /// Wrecks, fires, explosions, craters and the rotor's wash.
    pub effects: Vec<Effect>,
    /// Shells, rockets and missiles.
    pub projectiles: Vec<Projectile>,
    /// The smoke of their motors.
    pub trails: Vec<Arc<Trail>>,
    /// Chaff and flares.
    pub lures: Vec<Lure>,
}

impl Default for Snapshot {
    fn default() -> Self {
        Self {
            moment: Moment::default(),
            seconds: 0.0,
            sky: None,
            view: ViewKind::Spectator,
            eye: Pose::default(),
            narrowing: 1.0,
            fade: 0.0,
            has_aircraft: false,
            aircraft: Pose::default(),
            main_rotor: Angle::ZERO,
            tail_rotor: Angle::ZERO,
            gun: Aim::default(),
            stores: Stores::default(),
            instruments: Instruments::default(),
            avionics: Avionics::new(Rules::default()),
            combat: Combat::default(),
            population: Population::default(),
            effects: Vec::new(),
            projectiles: Vec::new(),
            trails: Vec::new(),
            lures: Vec::new(),
        }
    }
}

/// What the crew are told that takes more than the avionics to know.
#[derive(Clone, Debug, Default)]
pub struct Combat {
    /// The seat that the player last looked from.
    pub seat: Seat,
    /// The rotation that heads and sights turn from.
    pub boresight: DQuat,
    /// An eye that looks along the sight line.
    pub sight: Pose,
    /// The target, and the point of it that is aimed at.
    pub target: Option<(Body, DVec3)>,
    /// How the selected weapon would fare.
    pub cues: Cues,
    /// The chaff and the flares.
    pub decoys: Decoys,
    /// If a missile is coming, the decoy that could draw it off.
    pub incoming: Option<Decoy>,
    /// The enemies that can see the helicopter, the most pressing first.
    pub threats: Vec<Threat>,
    /// What the pilot must deal with.
    pub alarm: Option<Alarm>,
    /// Where the objective in hand is.
    pub goal: Option<DVec3>,
    /// What the crewmate is flying.
    pub autopilot: Option<Autopilot>,
    /// What the radio has just said.
    pub message: Option<String>,
}

/// The readings of the flight instruments, in metres and seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Instruments {
    /// Of the centre of mass: metres east, north and above sea level.
    pub position: DVec3,
    /// Horizontal speed.
    pub speed: f64,
    /// Vertical speed; up is positive.
    pub climb: f64,
    /// Height of the lowest wheel over the ground.
    pub height: f64,
    /// Barometric: the aircraft's height over sea level, less its nine feet of reference.
    pub altitude: f64,
    /// Where the nose points, clockwise from north.
    pub heading: Angle,
    /// The fraction of their full power that the engines give.
    pub torque: f64,
    /// East, north and up.
    pub velocity: DVec3,
    /// The left and the right.
    pub engines: [Engine; 2],
    /// The kilograms that are left.
    pub fuel: f64,
    /// From 0 to 1, how far the rotor has sunk into its own wake.
    pub vortex_ring: f64,
    /// From 0 to 1, how far its retreating blade has stalled.
    pub blade_stall: f64,
    /// As a share of the governed speed.
    pub rotor_speed: f64,
    /// From 0 for the lever down to 1.
    pub collective: f64,
    /// Whether it is in the air, on its wheels or wrecked.
    pub status: Status,
}

/// How a flight stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// At least one wheel is off the ground.
    #[default]
    Flying,
    /// All the wheels are on the ground.
    Landed,
    /// The flight is over.
    Crashed(Crash),
}
