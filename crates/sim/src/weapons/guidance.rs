//! How a missile steers.

use duskwing_math::{Angle, DVec3};

use super::Seeker;
use super::ballistics::{Flying, STRIDE};
use crate::GRAVITY;

/// Below this many metres a second, the fins have less than their full bite.
const FULL_CONTROL: f64 = 130.0;
/// A lofted missile flies straight for this many metres at the end.
const LAST_DIVE: f64 = 400.0;

impl Seeker {
    /// Whether it could take a target at a point. One that it has, it keeps until it has passed.
    pub(crate) fn sees(&self, round: &Flying, point: DVec3) -> bool {
        let toward = point - round.position;
        toward.dot(round.axis) >= toward.length() * Angle::from_degrees(self.cone).cos()
    }

    /// The lift that turns it to where it would meet something that keeps its velocity.
    pub(crate) fn pursue(&self, round: &Flying, target: DVec3, velocity: DVec3) -> DVec3 {
        let (toward, range) = (target - round.position).normalize_and_length();
        let closing = (round.velocity - velocity).dot(toward).max(2.0 * FULL_CONTROL);
        let loft = DVec3::Z * self.loft * (range - LAST_DIVE).max(0.0);
        self.turn_to(round, toward * range + velocity * (range / closing) + loft)
    }

    /// The lift that keeps its heading while it has no target. One that lofts climbs meanwhile.
    pub(crate) fn cruise(&self, round: &Flying) -> DVec3 {
        let climbing = round.axis.truncate().normalize_or_zero().extend(self.loft / 2.0);
        self.turn_to(round, if self.loft > 0.0 { climbing } else { round.axis })
    }

    fn turn_to(&self, round: &Flying, direction: DVec3) -> DVec3 {
        let (along, speed) = round.velocity.normalize_and_length();
        let wanted =
            (direction.normalize_or(along) - along) * (speed / STRIDE) + DVec3::Z * GRAVITY;
        let bite = (speed / FULL_CONTROL).min(1.0);
        wanted.reject_from_normalized(along).clamp_length_max(self.turn * GRAVITY * bite)
    }
}
