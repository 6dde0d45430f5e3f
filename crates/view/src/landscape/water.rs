//! The shade of rivers and lakes.

use duskwing_math::{Vec3, decay, length, lerp, smoothstep};
use duskwing_palette::ramps;

use crate::stage::Stage;

/// Texels of the waves' texture for each of the ground's.
pub(super) const RIPPLES: f32 = 0.25;

/// From 0 where still water at a place mirrors the sky to 1 where it mirrors a hill.
pub(super) fn mirrored_hills(stage: &Stage, position: Vec3) -> f32 {
    const DISTANCES: [f32; 7] = [120.0, 300.0, 650.0, 1_200.0, 2_100.0, 3_500.0, 5_600.0];

    let ray = position.with_z(-position.z) / position.truncate().length().max(1.0);
    let clearances = DISTANCES.map(|distance| {
        let point = stage.eye + (position + ray * distance).as_dvec3();
        (point.z as f32 - stage.terrain.rough_height(point.truncate(), distance * 0.15)) / distance
    });
    smoothstep(0.03, -0.05, clearances.into_iter().fold(f32::MAX, f32::min))
}

/// The shade and grain of fresh water at a place relative to the eye, where the ground would have
/// this light and haze, with such [hills](mirrored_hills) in it. It mirrors more of the sky
/// the more nearly edge on it is seen.
#[inline(always)]
pub(super) fn fresh(
    stage: &Stage,
    position: Vec3,
    light: f32,
    haze: f32,
    hills: f32,
) -> (f32, f32) {
    let mirrored = position.with_z(-position.z) * (1.0 / length(position).max(0.01));
    let sunlit = (light * 1.5).min(1.0);
    let miss = mirrored - stage.sun.direction;
    let glitter = decay(miss.truncate().length_squared() * 90.0 + miss.z * miss.z * 14.0)
        * sunlit
        * stage.sun.strength
        * (1.0 - hills);
    let sky = 2.6 + (4.2 + 3.0 * sunlit) * decay(mirrored.z.abs() * 4.0);
    let sky = lerp(sky, 1.6 + 0.45 * haze + 0.12 * sky, hills);
    // Water has no hazed copies, so with distance it climbs its ramp to the horizon.
    let far = haze * haze * (1.0 / 225.0);
    (
        lerp(sky + 10.0 * glitter, ramps::WATER_HORIZON as f32, far),
        (0.5 + 2.2 * glitter) * (1.0 - far),
    )
}
