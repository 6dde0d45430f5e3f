//! Who has the aircraft in their sights.

use duskwing_math::DVec3;

/// An enemy that can see the aircraft.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// Metres east, north and above sea level.
    pub position: DVec3,
    /// How many metres its weapons reach.
    pub reach: f64,
    /// How far it has got.
    pub stage: Stage,
}

/// How near a [`Threat`] is to doing harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The aircraft is out of its reach.
    Watching,
    /// There is still time to hide.
    Aiming,
    /// It fires as often as it can.
    Firing,
}
