//! The layer of cloud that covers the whole sky.

use duskwing_math::Random;
use duskwing_math::units::FOOT;
use duskwing_world::{Conditions, Weather};

const USUAL_BASE: f64 = 26_000.0 * FOOT;
const OVERCAST_BASE: f64 = 14_000.0 * FOOT;
/// An overcast is up to this much higher, by the seed.
const OVERCAST_VARIATION: f64 = 512.0 * FOOT;
const THICKNESS: f64 = 1_536.0 * FOOT;

/// The altitudes between which the layer lies, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    /// Its underside.
    pub base: f64,
    /// Its upper side.
    pub top: f64,
}

/// Where an altitude is, with respect to the layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stratum {
    /// Under its base.
    Below,
    /// In it.
    Inside,
    /// Over its top.
    Above,
}

impl Layer {
    /// Within this many metres of the layer, the view fades into it.
    pub const TRANSITION: f64 = 512.0 * FOOT;

    /// The layer that some conditions have.
    pub fn new(conditions: &Conditions) -> Self {
        let base = conditions.cloud_base.unwrap_or_else(|| match conditions.weather {
            Weather::Overcast => {
                OVERCAST_BASE + OVERCAST_VARIATION * f64::from(Random::new(conditions.seed).unit())
            }
            Weather::Clear | Weather::Mist | Weather::Fog => USUAL_BASE,
        });
        Self { base, top: base + THICKNESS }
    }

    /// Where an altitude is.
    pub fn stratum(&self, altitude: f64) -> Stratum {
        if altitude < self.base {
            Stratum::Below
        } else if altitude <= self.top {
            Stratum::Inside
        } else {
            Stratum::Above
        }
    }
}
