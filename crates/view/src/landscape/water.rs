//! The shade of rivers and lakes.

use duskwing_math::{Vec3, decay, length, lerp};
use duskwing_palette::ramps;

use crate::stage::Stage;

/// Texels of the waves' texture for each of the ground's.
pub(super) const RIPPLES: f32 = 0.25;

/// The shade and grain of fresh water at a place relative to the eye, where the ground would have
/// this light and haze. It mirrors more of the sky the more nearly edge on it is seen.
#[inline(always)]
pub(super) fn fresh(stage: &Stage, position: Vec3, light: f32, haze: f32) -> (f32, f32) {
    let mirrored = position.with_z(-position.z) * (1.0 / length(position).max(0.01));
    let sunlit = (light * 1.5).min(1.0);
    let miss = mirrored - stage.sun.direction;
    let glitter = decay(miss.truncate().length_squared() * 90.0 + miss.z * miss.z * 14.0)
        * sunlit
        * stage.sun.strength;
    let sky = 2.6 + (4.2 + 3.0 * sunlit) * decay(mirrored.z.abs() * 4.0);
    // Water has no hazed copies, so with distance it climbs its ramp to the horizon.
    let far = haze * haze * (1.0 / 225.0);
    (
        lerp(sky + 10.0 * glitter, ramps::WATER_HORIZON as f32, far),
        (0.7 + 2.2 * glitter) * (1.0 - far),
    )
}
