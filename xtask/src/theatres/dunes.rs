//! Long sand ridges that lie along the wind.

use duskwing_math::{Vec2, lerp, smoothstep, vec2};

use super::pattern;

/// Kilometres from crest to crest.
const WAVELENGTH: f32 = 0.66;
const TALLEST: f32 = 85.0;
/// How far across a dune its crest is. The short side is the slip face.
const CREST: f32 = 0.6;

/// The depth of sand at a place, under a wind that blows along the unit vector `wind`.
pub(super) fn sand(seed: u32, place: Vec2, wind: Vec2) -> f32 {
    let sinuous = pattern::bent(seed, place, 0.7, 0.11);
    let phase = sinuous.perp_dot(wind) / WAVELENGTH + 0.9 * pattern::patches(seed + 1, place, 3.0);
    // Each ridge swells and dwindles along its length in its own way.
    let ridge = phase.floor();
    let supply = pattern::patches(seed + 2, vec2(place.dot(wind), 7.0 * ridge), 0.8);
    TALLEST * profile(phase - ridge) * lerp(0.3, 1.0, smoothstep(-0.9, 0.7, supply))
}

/// From 0 at each foot to 1 at the crest. Hollow flanks leave a corridor between dunes.
fn profile(across: f32) -> f32 {
    let rise = (across / CREST).min((1.0 - across) / (1.0 - CREST));
    rise * rise
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ridges_lie_along_the_wind() {
        let roughness = |direction: Vec2| -> f32 {
            let depth = |step: i32| sand(1, direction * 0.05 * step as f32, Vec2::X);
            (0..400).map(|step| (depth(step + 1) - depth(step)).abs()).sum()
        };
        assert!(roughness(Vec2::Y) > 2.0 * roughness(Vec2::X));
    }
}
