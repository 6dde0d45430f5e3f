//! Irregular shapes to draw plans with. Sizes are in kilometres.

use duskwing_math::{Vec2, noise, smoothstep, vec2};

/// Mostly from -1 to 1, in patches about `size` across with smaller ones upon them.
pub(super) fn patches(seed: u32, place: Vec2, size: f32) -> f32 {
    // The first octave is turned too, or its lattice would line up with the grid.
    noise::fractal(seed, noise::next_octave(place / size / 2.0), 4)
}

/// A place pushed aside by up to about `reach`, so that lines drawn there have bends `size` long.
pub(super) fn bent(seed: u32, place: Vec2, size: f32, reach: f32) -> Vec2 {
    place + vec2(patches(seed, place, size), patches(!seed, place, size)) * reach
}

/// 1 on a web of wandering lines about `size` apart, and 0 away from them.
pub(super) fn seams(seed: u32, place: Vec2, size: f32) -> f32 {
    smoothstep(0.22, 0.0, patches(seed, place, size).abs())
}

/// An ellipse.
pub(super) struct Oval {
    pub(super) centre: Vec2,
    /// From the centre to one end.
    pub(super) axis: Vec2,
    /// From the centre to one side.
    pub(super) breadth: f32,
}

impl Oval {
    /// 0 at the centre, 1 on the outline and more beyond.
    pub(super) fn remoteness(&self, place: Vec2) -> f32 {
        let (offset, length) = (place - self.centre, self.axis.length());
        let along = offset.dot(self.axis) / length;
        let across = offset.perp_dot(self.axis) / length;
        vec2(along / length, across / self.breadth).length()
    }
}
