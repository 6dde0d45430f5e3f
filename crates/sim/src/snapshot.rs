//! The simulation as drawing sees it.

use duskwing_math::{Angle, Moment, Pose};
use duskwing_world::model::{Aim, Stores};

use crate::{Crash, Effect, ViewKind};

/// All that is needed to draw one instant, besides any [`Actors`](crate::Actors) under orders.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// The date and time in the world.
    pub moment: Moment,
    /// Seconds since the flight began.
    pub seconds: f64,
    /// The camera in use.
    pub view: ViewKind,
    /// Where that camera is. It looks along its y axis.
    pub eye: Pose,
    /// Where the aircraft's centre of mass is.
    pub aircraft: Pose,
    /// How far the main rotor has turned about the body's z axis, within one turn.
    pub main_rotor: Angle,
    /// How far the tail rotor has turned about the body's x axis, within one turn.
    pub tail_rotor: Angle,
    /// Where the gun points.
    pub gun: Aim,
    /// What hangs under the wings.
    pub stores: Stores,
    /// What the instruments show.
    pub instruments: Instruments,
    /// The aircraft's own: its rotor's wash, or what its crash has left.
    pub effects: [Option<Effect>; 4],
    /// Whether the land has its [`Life`](crate::Life).
    pub has_life: bool,
}

/// The readings of the flight instruments, in metres and seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Instruments {
    /// Horizontal speed.
    pub speed: f64,
    /// Vertical speed; up is positive.
    pub climb: f64,
    /// Height of the lowest wheel over the ground.
    pub height: f64,
    /// Height of the centre of mass over sea level.
    pub altitude: f64,
    /// Where the nose points, clockwise from north.
    pub heading: Angle,
    /// The fraction of their full power that the engines give.
    pub torque: f64,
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
