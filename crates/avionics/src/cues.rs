//! What the caller works out about weapons and decoys, for a cockpit to show.

use duskwing_math::DVec3;

use crate::NoSolution;

/// What the crew are told about the selected weapon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cues {
    /// The range in metres to the target, or why the weapon would miss it.
    pub solution: Result<f64, NoSolution>,
    /// Where a shell or a rocket would land, if it is armed and would land at all.
    pub impact: Option<DVec3>,
    /// The direction in which the nose must point for the rockets to reach their mark.
    pub steering: Option<DVec3>,
    /// Where the target is that a missile would leave with.
    pub seeker: Option<DVec3>,
    /// Seconds until the first missile in flight reaches its target.
    pub time_to_impact: Option<f64>,
}

impl Default for Cues {
    fn default() -> Self {
        Self {
            solution: Err(NoSolution::NoTarget),
            impact: None,
            steering: None,
            seeker: None,
            time_to_impact: None,
        }
    }
}

/// Something to draw a missile off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoy {
    /// Against radar.
    Chaff,
    /// Against heat seekers.
    Flare,
}

/// What is left, and whether it is released unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decoys {
    /// Bundles of chaff.
    pub chaff: u16,
    /// Flares.
    pub flares: u16,
    /// Whether the right kind is released against a missile that is about to hit.
    pub is_automatic: bool,
}
