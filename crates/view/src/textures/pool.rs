//! The light that a lamp throws on the ground.

use duskwing_math::{Vec2, vec2};
use duskwing_raster::Texture;

/// The circle that it fills. Its texels fall from about 4 in the middle to 0 at the rim.
pub(crate) const POOL_CENTRE: Vec2 = vec2(128.0, 128.0);
pub(crate) const POOL_RADIUS: f32 = 120.0;

pub(crate) fn pool() -> Texture {
    Texture::mipmapped(|u, v| {
        let out =
            (vec2(u as f32, v as f32) - POOL_CENTRE).length_squared() / (POOL_RADIUS * POOL_RADIUS);
        3.9 * (1.0 - out) / (1.0 + 2.2 * out)
    })
}
