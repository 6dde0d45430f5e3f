//! Long sand ridges that lie along the wind.

use duskwing_math::{Vec2, lerp, smoothstep, vec2};

use super::pattern;

/// Kilometres from crest to crest.
const WAVELENGTH: f32 = 0.62;
const TALLEST: f32 = 75.0;
/// How far across a dune its crest is. The short side is the slip face.
const CREST: f32 = 0.64;

/// The depth of sand at a place, under a wind that blows along the unit vector `wind`.
pub(super) fn sand(seed: u32, place: Vec2, wind: Vec2) -> f32 {
    let sinuous = pattern::bent(seed, place, 0.8, 0.13);
    let drawn_out = vec2(place.dot(wind) / 3.0, place.perp_dot(wind));
    // Two trains of dunes take turns, and the ridges fork where one gives way to the other.
    let train = |seed: u32, wavelength: f32| {
        let phase = sinuous.perp_dot(wind) / wavelength + 0.7 * pattern::patches(seed, place, 3.0);
        let strength = smoothstep(-0.9, 0.5, pattern::patches(!seed, drawn_out, 0.6));
        profile(phase - phase.floor()) * lerp(0.15, 1.0, strength)
    };
    TALLEST * train(seed + 1, WAVELENGTH).max(0.6 * train(seed + 2, WAVELENGTH * 0.71))
}

/// From 0 at each foot to 1 at the crest, with hollow flanks.
fn profile(across: f32) -> f32 {
    let rise = (across / CREST).min((1.0 - across) / (1.0 - CREST));
    rise * rise.sqrt()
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
