//! What has been put up on the land: structures, lights, wires and places to land.

use duskwing_math::{DVec2, Vec2, Vec3};

use crate::model::ModelId;

/// A building, a mast or the like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Structure {
    /// What it is.
    pub model: ModelId,
    /// Where its origin meets the ground.
    pub position: Vec2,
    /// The unit vector that its front faces.
    pub facing: Vec2,
    /// Random bits that tell it from others of its kind.
    pub variant: u32,
}

/// A lamp that stands by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Metres east, north and over the ground.
    pub position: Vec3,
    /// The unit vector toward those whom it is for.
    pub facing: Vec2,
    /// What it is for.
    pub purpose: Purpose,
}

/// What a light is for. Whoever draws it chooses its colour, and when it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// It lights a street.
    Street,
    /// It lights an apron or a yard.
    Flood,
    /// It marks the middle of a runway.
    Centreline,
    /// It marks the side of a runway.
    RunwayEdge,
    /// It marks the start of a runway to those that it faces, and the end to the others.
    Threshold,
    /// It leads to a runway.
    Approach,
    /// It flashes, in a row whose flash runs toward a runway.
    Chaser {
        /// Its place in the row, from the far end.
        turn: u8,
    },
    /// It tells whether an aircraft is above or below a slope.
    Slope {
        /// The slope's rise over its run.
        rise: f32,
    },
    /// It marks a taxiway.
    Taxiway,
    /// It marks the edge of a landing pad.
    Pad,
}

impl Purpose {
    /// The rises of a runway's slope lights. They bracket three degrees, where two show white.
    pub const SLOPES: [f32; 4] = [0.0612, 0.0553, 0.0495, 0.0437];
}

/// Where a road is carried over a river.
#[derive(Clone, Debug, PartialEq)]
pub struct Bridge {
    /// The middle of the road over each pier, from one bank to the other.
    pub deck: Vec<Vec3>,
    /// Metres from there to either edge.
    pub half_width: f32,
}

/// The wires between two pylons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span(pub [Structure; 2]);

/// A marked place for a helicopter to land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    /// Its middle.
    pub centre: DVec2,
    /// The unit vector along which a helicopter parks.
    pub direction: DVec2,
}
