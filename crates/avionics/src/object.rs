//! What the caller knows of the world.

use duskwing_math::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

/// The world, as the sensors question it.
pub trait Surroundings {
    /// Everything between a south-west and a north-east corner, always in the same order. Objects
    /// outside them may be included, and are ignored.
    fn objects_between(&self, least: DVec2, most: DVec2) -> impl Iterator<Item = Object>;

    /// Whether no terrain hides an object. Nearer objects are asked about first, and none once
    /// their list is full.
    fn is_in_sight(&self, eye: DVec3, object: &Object) -> bool;

    /// The height of the ground above sea level.
    fn ground_height(&self, place: DVec2) -> f64;

    /// Whether there is water at a place.
    fn is_water(&self, place: DVec2) -> bool;
}

/// Any number that the caller gives to one object for as long as it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub u64);

/// Something that the sensors might find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    /// Which it is.
    pub id: ObjectId,
    /// What it is.
    pub kind: Kind,
    /// Metres east, north and above sea level.
    pub position: DVec3,
    /// Metres a second.
    pub velocity: DVec3,
    /// How the radar shows it. With no symbol it is on no sensor.
    pub symbol: Option<RadarSymbol>,
    /// How much it matters. The radar's filter picks out 10,000, 30,000 and 50,000.
    pub priority: u16,
    /// Whether the mission is about it. It then has the highest priority there is.
    pub is_special: bool,
    /// Whether it is a wreck, which is on no sensor.
    pub is_destroyed: bool,
}

impl Object {
    /// One that stands still and whole, shown as a square of low priority.
    pub const fn new(id: ObjectId, kind: Kind, position: DVec3) -> Self {
        Self {
            id,
            kind,
            position,
            velocity: DVec3::ZERO,
            symbol: Some(RadarSymbol::Square),
            priority: 10_000,
            is_special: false,
            is_destroyed: false,
        }
    }

    /// One of no priority is a friend or a civilian. The radar shows it, but never offers it.
    pub fn is_hostile(&self) -> bool {
        self.base_priority() > 0
    }

    pub(crate) fn base_priority(&self) -> u16 {
        if self.is_special { u16::MAX } else { self.priority }
    }
}

/// The sorts of object that the sensors treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Part of the landscape.
    Scenery,
    /// Put on the ground by a mission, for good.
    Installation {
        /// Whether anyone holds it. If not, it is on no sensor.
        has_side: bool,
    },
    /// It drives or sails.
    Vehicle,
    /// It can fly, though it may be on the ground.
    Aircraft,
    /// A weapon in flight.
    Missile,
}

/// The shape of a contact on the radar.
#[expect(missing_docs, reason = "each is named for its shape")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RadarSymbol {
    Cross,
    Square,
    Plus,
    Diamond,
    Tee,
    InvertedTee,
}
