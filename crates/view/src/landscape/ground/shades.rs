//! How each layer of the ground looks at a vertex.

use duskwing_math::{lerp, smoothstep};
use duskwing_raster::Vertex;

use super::{MEADOW_SHADE, SURF};
use crate::landscape::lattice::Lattice;
use crate::landscape::water;
use crate::stage::Stage;
use crate::textures::FARTHEST_TEXEL;

#[inline(always)]
fn bare(lattice: &Lattice, i: usize, shade: f32, grain: f32) -> Vertex {
    Vertex {
        uv: lattice.uv(i),
        haze: lattice.haze[i],
        grain,
        ..Vertex::new(lattice.position(i), shade)
    }
}

#[inline(always)]
pub(super) fn meadow(lattice: &Lattice, i: usize) -> Vertex {
    let light = lattice.light[i];
    bare(lattice, i, MEADOW_SHADE + lattice.tone[i] + 12.5 * light.min(1.15), 0.8 + 0.4 * light)
}

#[inline(always)]
pub(super) fn forest(lattice: &Lattice, i: usize, coverage: f32) -> Vertex {
    let (light, canopy) = (lattice.light[i], lattice.canopy[i]);
    let shade = 3.2 + 0.8 * lattice.tone[i] + lerp(4.8, 10.5, canopy) * light;
    // From close by, the grass darkens gradually under the first trees.
    let grassy = smoothstep(5.0, -1.5, coverage) * (1.0 - canopy) * 0.85;
    bare(lattice, i, lerp(shade, meadow(lattice, i).shade, grassy), 1.2 + 0.8 * light * canopy)
}

#[inline(always)]
pub(super) fn sand(lattice: &Lattice, i: usize) -> Vertex {
    let dryness = (lattice.above_sea[i] * 2.0).clamp(0.0, 1.0);
    bare(lattice, i, 1.6 + dryness + 4.4 * lattice.light[i].min(1.1), 0.3)
}

#[inline(always)]
pub(super) fn rock(lattice: &Lattice, i: usize) -> Vertex {
    // Grazing light counts for most, so that cliffs glow at dusk. The hazed rows have no light
    // greys, and rock that reached them would lose its shape.
    let light = lattice.light[i].max(0.0);
    let glow = light / (1.0 + light * lerp(0.9, 1.9, (lattice.haze[i] * 0.3).min(1.0)));
    bare(lattice, i, 1.7 + 0.2 * lattice.tone[i] + 9.0 * glow, 0.5 + glow * 0.7)
}

/// Rock in the ground's own ramp.
#[inline(always)]
pub(super) fn sandstone(lattice: &Lattice, i: usize) -> Vertex {
    let light = lattice.light[i].max(0.0);
    bare(lattice, i, 4.6 + 0.8 * lattice.tone[i] + 10.0 * light, 1.0 + 0.9 * light)
}

#[inline(always)]
pub(super) fn snow(lattice: &Lattice, i: usize) -> Vertex {
    /// Snow has no hazed copies; with distance it settles on this step of its ramp.
    const DISTANT: f32 = 8.0;

    let far = lattice.haze[i] * (0.85 / 15.0);
    let shade = 1.8 + 0.4 * lattice.tone[i] + 6.2 * lattice.light[i];
    bare(lattice, i, lerp(shade, DISTANT, far), 0.55 * (1.0 - far))
}

#[inline(always)]
pub(super) fn lake(stage: &Stage, lattice: &Lattice, i: usize) -> Vertex {
    let (shade, grain) = water::fresh(
        stage,
        lattice.position(i),
        lattice.light[i],
        lattice.haze[i],
        water::mirrored_hills(stage, lattice.position(i)),
    );
    Vertex { uv: lattice.uv(i) * water::RIPPLES, ..bare(lattice, i, shade, grain) }
}

#[inline(always)]
pub(super) fn foam(stage: &Stage, lattice: &Lattice, i: usize) -> Vertex {
    let position = lattice.position(i).with_z(-stage.eye.z as f32);
    let shade = 12.5 + 7.0 * lattice.light[i].min(1.0);
    let shallowness = 1.0 + lattice.above_sea[i] / SURF;
    let coverage = lerp(-FARTHEST_TEXEL, 1.5, shallowness) - lattice.haze[i] * 0.1;
    Vertex { uv: lattice.uv(i), coverage, grain: 0.8, ..Vertex::new(position, shade) }
}
