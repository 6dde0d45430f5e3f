//! The pieces of a model that move apart from each other.

use duskwing_math::{Angle, Vec3};

use super::Store;

/// Faces that move together. They are given where they lie at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    /// The earlier part that carries it, or else the body does.
    pub parent: Option<usize>,
    /// How it moves.
    pub joint: Joint,
    /// The point that it turns around.
    pub pivot: Vec3,
}

impl Part {
    /// The part that carries all the others.
    pub const BODY: Self = Self { parent: None, joint: Joint::Fixed, pivot: Vec3::ZERO };
}

/// How a part is joined to what carries it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joint {
    /// It does not move.
    Fixed,
    /// It turns about the z axis, to the [aim](Aim)'s bearing.
    Turret,
    /// It rises about the x axis, to the aim's elevation.
    Gun,
    /// It turns about the z axis while the engine runs.
    MainRotor {
        /// How many blades trail a blur. The first points forward.
        blades: u8,
    },
    /// It turns about the x axis while the engine runs.
    TailRotor {
        /// As for the main rotor.
        blades: u8,
    },
    /// It turns all the time, as a radar does.
    Spinner {
        /// A unit vector.
        axis: Vec3,
        /// How long one turn takes.
        seconds: f32,
    },
    /// It is there only while the aircraft is parked.
    Undercarriage,
    /// It is there only while it is among the stores.
    Store(Store),
}

/// Where a gun points. The default is straight ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    /// To the right of the nose.
    pub bearing: Angle,
    /// Above the body's level.
    pub elevation: Angle,
}
