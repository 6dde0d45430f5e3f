//! The air around the aircraft.

use duskwing_math::{DVec2, DVec3};

use super::body::Body;

/// At sea level on a standard day, in kilograms a cubic metre.
pub(super) const SEA_LEVEL_DENSITY: f64 = 1.225;
/// The standard atmosphere's formula holds up to here. Nothing with a rotor gets so high.
const TROPOPAUSE: f64 = 11_000.0;
/// The ground holds the wind back to this share, and has no say from this many metres up.
const SHELTER: f64 = 0.3;
const BOUNDARY_LAYER: f64 = 600.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Air {
    pub density: f64,
    pub wind: DVec3,
}

impl Air {
    /// At metres over the sea and over the ground, under a wind aloft.
    pub(super) fn at(altitude: f64, height: f64, wind: DVec2) -> Self {
        let cooling = 1.0 - 2.255_77e-5 * altitude.min(TROPOPAUSE);
        let exposure = SHELTER + (1.0 - SHELTER) * (height / BOUNDARY_LAYER).min(1.0);
        Self {
            density: SEA_LEVEL_DENSITY * libm::pow(cooling, 4.2559),
            wind: (wind * exposure).extend(0.0),
        }
    }

    /// The velocity of a point of a body through it, in body axes.
    pub(super) fn passing(&self, body: &Body, point: DVec3) -> DVec3 {
        body.pose.rotation.inverse() * (body.velocity - self.wind) + body.spin.cross(point)
    }
}
