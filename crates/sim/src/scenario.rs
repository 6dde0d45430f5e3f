//! All that decides a flight besides its terrain and its crew.

use std::sync::Arc;

use duskwing_avionics::{System, Waypoint};
use duskwing_math::{Attitude, DVec2, Moment, Rules};

use crate::{Actors, Aircraft, Load, Munition, ViewKind, Weapons};

/// A flight that has not begun. The default is parked on an empty land.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    /// Whether to keep the original's oddities.
    pub rules: Rules,
    /// Decides the traffic, and every chance.
    pub seed: u64,
    /// What is flown.
    pub aircraft: Aircraft,
    /// The figures of what is fired.
    pub weapons: Weapons,
    /// What is carried.
    pub load: Load,
    /// How it begins.
    pub start: Start,
    /// Where it is to go.
    pub waypoints: Vec<Waypoint>,
    /// Who else is there.
    pub actors: Actors,
    /// Whether the land has its [`Life`](crate::Life) too.
    pub has_traffic: bool,
    /// The name of the authored sky that it begins under, if any.
    pub sky: Option<Arc<str>>,
    /// What is to happen, each after so many seconds.
    pub incidents: Vec<(f64, Incident)>,
}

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

/// Something that a mission brings about.
#[derive(Clone, Debug, PartialEq)]
pub enum Incident {
    /// A system breaks.
    Failure(System),
    /// A system is mended.
    Repair(System),
    /// The radio speaks.
    Message(String),
    /// The sky becomes the authored one of this name or, if that is empty, the real one.
    Sky(Arc<str>),
    /// A unit fires at the player, unless it has been destroyed.
    Launch {
        /// Its number among the actors.
        unit: usize,
        /// What it fires.
        munition: Munition,
    },
}
