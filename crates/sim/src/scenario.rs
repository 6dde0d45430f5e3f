//! All that decides a flight besides its terrain and its crew.

use std::ops::Range;
use std::sync::Arc;

use duskwing_avionics::{System, Waypoint};
use duskwing_math::{Attitude, DVec2, Moment, Rules};

use crate::{
    Actors, Aircraft, Condition, Difficulty, Handling, Load, Munition, Objective, ViewKind, Weapons,
};

/// A flight that has not begun. The default is parked on an empty land.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    /// Whether to keep the original's oddities.
    pub rules: Rules,
    /// Decides the traffic, and every chance.
    pub seed: u64,
    /// How good the enemy is.
    pub difficulty: Difficulty,
    /// How the controls reach the blades.
    pub handling: Handling,
    /// Metres a second east and north, well above the ground.
    pub wind: DVec2,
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
    /// What must be done, in order.
    pub objectives: Vec<Objective>,
    /// What is to happen.
    pub triggers: Vec<Trigger>,
}

impl Scenario {
    /// The kilograms that the flight begins with.
    pub(crate) fn fuel(&self) -> f64 {
        self.aircraft.0.fuel * f64::from(self.load.fuel) / 100.0
    }
}

/// An incident, and when it happens. None happens twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    /// What sets it off.
    pub when: Condition,
    /// The seconds from then until it happens.
    pub after: f64,
    /// What happens.
    pub incident: Incident,
}

impl Trigger {
    /// So many seconds into the flight.
    pub fn after(seconds: f64, incident: Incident) -> Self {
        Self { when: Condition::Start, after: seconds, incident }
    }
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
    /// Actors that were held in reserve appear, and set out.
    Deploy(Range<usize>),
    /// A unit fires at the player, unless it has been destroyed.
    Launch {
        /// Its number among the actors.
        unit: usize,
        /// What it fires.
        munition: Munition,
    },
}
