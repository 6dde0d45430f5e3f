//! The six square views that together show every direction.

use duskwing_math::{Angle, Attitude, DVec3};

/// Pictures of these faces are the +X, -X, +Y, -Y, +Z and -Z of an OpenGL or Direct3D cube map in
/// which X is east, Y up and Z north.
pub const FACES: [Face; 6] = [
    Face::new("east", 90.0, 0.0),
    Face::new("west", 270.0, 0.0),
    Face::new("up", 0.0, 90.0),
    Face::new("down", 0.0, -90.0),
    Face::new("north", 0.0, 0.0),
    Face::new("south", 180.0, 0.0),
];
/// That of each face.
pub const FIELD_OF_VIEW: Angle = Angle::from_degrees(90.0);

/// One side of a cube.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    /// The direction that it shows, such as `east`.
    pub name: &'static str,
    /// That of a camera which shows it.
    pub attitude: Attitude,
}

impl Face {
    const fn new(name: &'static str, heading: f64, pitch: f64) -> Self {
        let (heading, pitch) = (Angle::from_degrees(heading), Angle::from_degrees(pitch));
        Self { name, attitude: Attitude { heading, pitch, roll: Angle::ZERO } }
    }

    /// The index in [`FACES`] of the one that shows a direction.
    pub(crate) fn index_toward(direction: DVec3) -> usize {
        let east_up_north = DVec3::new(direction.x, direction.z, direction.y);
        let axis = east_up_north.abs().max_position();
        2 * axis + usize::from(east_up_north[axis] < 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_shows_the_direction_in_which_it_looks() {
        let shown = FACES.map(|face| Face::index_toward(face.attitude.rotation() * DVec3::Y));
        assert_eq!(shown, [0, 1, 2, 3, 4, 5]);
    }
}
