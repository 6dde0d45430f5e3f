//! Relief finer than the data: gullies that run down the slopes, and hummocks everywhere.

use duskwing_math::{IVec2, Vec2, noise, smoothstep, vec2};

const GULLY_OCTAVES: u32 = 5;
/// Half the depth of a gully on the steepest ground, over the distance between gullies.
const GULLY_DEPTH: f32 = 0.23;
/// The width and height of each size of hummock, in metres.
const HUMMOCKS: [(f32, f32); 3] = [(110.0, 1.1), (41.0, 0.4), (13.0, 0.1)];

/// The measured ground at a point.
pub(super) struct Hillside {
    pub(super) height: f32,
    pub(super) gradient: Vec2,
    /// The spacing of the data, below which it has nothing to say.
    pub(super) cell_size: f32,
    /// From 0 in the wild to 1 where water or people have smoothed it.
    pub(super) tamed: f32,
    /// The share of their full depth that gullies have.
    pub(super) gullies: f32,
}

impl Hillside {
    /// Metres to add to the height, leaving out what a mesh of this spacing cannot show.
    pub(super) fn relief(&self, seed: u32, point: Vec2, spacing: f32) -> f32 {
        let slope = self.gradient.length();
        let hummocks: f32 = HUMMOCKS
            .iter()
            .take_while(|(width, _)| *width > spacing * 1.5)
            .map(|(width, height)| {
                height * noise::smooth(seed, noise::next_octave(point / *width / 2.0))
            })
            .sum();

        let hummocks = hummocks * (1.0 - 0.7 * self.tamed);

        // Low ground is spared, so that no gully lets the sea in.
        let erosion = smoothstep(0.03, 0.75, slope).sqrt()
            * slope.min(1.15)
            * smoothstep(0.0, 70.0, self.height.abs())
            * smoothstep(1.0, 0.0, self.tamed);
        if erosion <= 0.0 {
            return hummocks;
        }
        let across = self.gradient.perp() / slope;
        let widest = (self.cell_size * 3.6).clamp(150.0, 900.0);
        let wavelengths = std::iter::successors(Some(widest), |wavelength| Some(wavelength * 0.47));
        let gullies: f32 = (wavelengths.zip(0..GULLY_OCTAVES))
            .take_while(|(wavelength, _)| *wavelength > spacing * 2.2)
            .map(|(wavelength, octave)| {
                wavelength * gully(seed ^ octave, point / wavelength, across)
            })
            .sum();
        hummocks + gullies * GULLY_DEPTH * erosion * self.gullies
    }
}

/// From -1 in a gully to 1 on the spur beside it. Each lattice point starts its own set of
/// parallel gullies, and they fork and join where the sets blend.
fn gully(seed: u32, point: Vec2, across: Vec2) -> f32 {
    noise::blend_corners(point, |corner: IVec2| {
        let [_, _, skew, phase] = noise::hash(seed, corner).to_le_bytes().map(f32::from);
        let direction = vec2(0.9, skew / 190.0 - 0.67).rotate(across);
        let cycles = (point - corner.as_vec2()).dot(direction) + phase / 256.0 + 4.0;
        let sawtooth = cycles - (cycles as i32) as f32;
        (sawtooth * 4.0 - 2.0).abs() - 1.0
    })
}
