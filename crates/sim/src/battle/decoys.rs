//! Chaff and flares.

use duskwing_avionics::{Decoy, Decoys};
use duskwing_math::{DVec3, decay, dvec3};

use crate::field::Body;
use crate::{GRAVITY, Load};

/// Seconds between one release and the next that the dispenser makes by itself.
const AUTOMATIC_INTERVAL: f64 = 0.6;
/// How a decoy leaves, in metres a second to one side, forward and up.
const EJECTION: DVec3 = dvec3(30.0, -14.0, 4.0);

/// A decoy in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lure {
    /// What it is.
    pub decoy: Decoy,
    /// The second at which it was released.
    pub since: f64,
    origin: DVec3,
    velocity: DVec3,
}

impl Lure {
    /// How many seconds it is seen for.
    pub const LIFE: f64 = 5.0;

    /// Where it is at some second of the flight.
    pub fn position(&self, seconds: f64) -> DVec3 {
        // The share of its speed that the air takes in a second, and what it weighs in the air.
        let (drag, weight) = match self.decoy {
            Decoy::Chaff => (0.8, 0.1),
            Decoy::Flare => (0.6, 0.6),
        };
        let (age, sinking) =
            ((seconds - self.since).max(0.0), DVec3::NEG_Z * GRAVITY * weight / drag);
        let coasted = f64::from(1.0 - decay((age * drag) as f32)) / drag;
        self.origin + sinking * age + (self.velocity - sinking) * coasted
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dispenser {
    pub decoys: Decoys,
    released_at: f64,
}

impl Dispenser {
    pub(crate) fn new(load: &Load, is_automatic: bool) -> Self {
        let decoys = Decoys { chaff: load.chaff, flares: load.flares, is_automatic };
        Self { decoys, released_at: f64::MIN }
    }

    /// Whether it would release one by itself.
    pub(super) fn is_ready(&self, seconds: f64) -> bool {
        self.decoys.is_automatic && seconds >= self.released_at + AUTOMATIC_INTERVAL
    }

    /// They leave to each side in turn.
    pub(super) fn release(&mut self, decoy: Decoy, own: &Body, seconds: f64) -> Option<Lure> {
        let left = match decoy {
            Decoy::Chaff => &mut self.decoys.chaff,
            Decoy::Flare => &mut self.decoys.flares,
        };
        *left = left.checked_sub(1)?;
        self.released_at = seconds;
        let side = if left.is_multiple_of(2) { EJECTION.x } else { -EJECTION.x };
        let velocity = own.velocity + own.pose.rotation * EJECTION.with_x(side);
        Some(Lure { decoy, since: seconds, origin: own.pose.position, velocity })
    }
}
