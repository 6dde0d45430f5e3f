//! Whether a weapon can reach the target. The crew may fire either way.

use std::fmt;

use duskwing_math::{Angle, Pose};

use crate::{Contact, Domain};

/// What a weapon can be expected to hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope {
    /// Metres that it needs to arm and turn.
    pub least_range: f64,
    /// Metres that it can reach.
    pub greatest_range: f64,
    /// How far from the aircraft's nose it can be aimed, or its seeker can see.
    pub half_cone: Angle,
    /// The only sort of contact that its seeker can follow, if it matters.
    pub domain: Option<Domain>,
}

/// Why a weapon would miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSolution {
    /// Nothing is selected.
    NoTarget,
    /// Its seeker cannot follow that sort of contact.
    WrongTarget,
    /// The target is inside its least range.
    TooNear,
    /// The target is beyond its greatest range.
    TooFar,
    /// The aircraft must turn towards the target.
    OffAxis,
}

impl fmt::Display for NoSolution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoTarget => "no target",
            Self::WrongTarget => "wrong target",
            Self::TooNear => "too near",
            Self::TooFar => "too far",
            Self::OffAxis => "off axis",
        })
    }
}

impl Envelope {
    /// The range in metres to a target that lies within it.
    ///
    /// # Errors
    ///
    /// With the first reason that applies, in the order of [`NoSolution`].
    pub fn solve(&self, aircraft: Pose, target: Option<&Contact>) -> Result<f64, NoSolution> {
        let target = target.ok_or(NoSolution::NoTarget)?;
        let seen = aircraft.to_body(target.object.position);
        let range = seen.length();
        if self.domain.is_some_and(|domain| domain != target.domain) {
            Err(NoSolution::WrongTarget)
        } else if range < self.least_range {
            Err(NoSolution::TooNear)
        } else if range > self.greatest_range {
            Err(NoSolution::TooFar)
        } else if seen.y < range * self.half_cone.cos() {
            Err(NoSolution::OffAxis)
        } else {
            Ok(range)
        }
    }
}
