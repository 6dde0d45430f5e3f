//! Tarmac with its white lines.

use duskwing_math::{noise, vec2};
use duskwing_raster::Texture;

/// The texture is 16 m square, with the road along u and its middle at a v of zero.
pub(crate) const ROAD_TEXELS_PER_METRE: f64 = 16.0;

pub(crate) fn road() -> Texture {
    const PAINT: f32 = 3.9;

    Texture::mipmapped(|u, v| {
        let from_middle = v.min(Texture::SIDE - v);
        let (is_dash, is_edge) =
            (from_middle <= 2 && u % 128 < 64, (53..56).contains(&from_middle));
        // Tyres wear two tracks in each lane.
        let wear = if (from_middle / 11) % 2 == 1 { 0.07 } else { 0.0 };
        let grit = 0.1 * noise::smooth(9, vec2(u as f32, v as f32) / 2.0);
        if is_dash {
            PAINT
        } else if is_edge {
            PAINT * 0.6
        } else {
            wear + grit
        }
    })
}
