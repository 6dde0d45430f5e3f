use glam::{DQuat, DVec3, EulerRot};

use crate::Angle;

/// Which way something points, as a pilot would say it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attitude {
    /// Clockwise from north.
    pub heading: Angle,
    /// Nose up is positive.
    pub pitch: Angle,
    /// Right side down is positive.
    pub roll: Angle,
}

impl Attitude {
    /// Level, on a heading.
    pub const fn level(heading: Angle) -> Self {
        Self { heading, pitch: Angle::ZERO, roll: Angle::ZERO }
    }

    /// The attitude that a rotation from body to world axes gives.
    pub fn from_rotation(rotation: DQuat) -> Self {
        let (yaw, pitch, roll) = rotation.to_euler(EulerRot::ZXY);
        Self {
            heading: Angle::from_radians(-yaw).unsigned(),
            pitch: Angle::from_radians(pitch),
            roll: Angle::from_radians(roll),
        }
    }

    /// The rotation from body to world axes.
    pub fn rotation(self) -> DQuat {
        let yaw = -self.heading.radians();
        DQuat::from_euler(EulerRot::ZXY, yaw, self.pitch.radians(), self.roll.radians())
    }
}

/// Where something is and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Metres east, north and above sea level.
    pub position: DVec3,
    /// From body to world axes.
    pub rotation: DQuat,
}

impl Pose {
    /// The world position of a point given in body axes.
    pub fn to_world(&self, point: DVec3) -> DVec3 {
        self.position + self.rotation * point
    }

    /// A point of the world in body axes.
    pub fn to_body(&self, point: DVec3) -> DVec3 {
        self.rotation.inverse() * (point - self.position)
    }

    /// The pose that lies the fraction `t` of the way to `other`.
    pub fn lerp(&self, other: &Self, t: f64) -> Self {
        Self {
            position: self.position.lerp(other.position, t),
            rotation: self.rotation.lerp(other.rotation, t),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_are_a_pilots() {
        let [heading, pitch, roll] = [90.0, 30.0, 20.0].map(Angle::from_degrees);
        let rotation = Attitude { heading, pitch, roll }.rotation();
        let nose = rotation * DVec3::Y;
        assert!(nose.abs_diff_eq(DVec3::new(0.75_f64.sqrt(), 0.0, 0.5), 1e-12));
        assert!((rotation * DVec3::X).z < 0.0, "the right side is down");

        let back = Attitude::from_rotation(rotation);
        for (found, given) in [(back.heading, heading), (back.pitch, pitch), (back.roll, roll)] {
            assert!((found - given).radians().abs() < 1e-12);
        }
    }
}
