//! A patch's vertices as this frame's eye sees them.

use std::array;

use duskwing_math::{DVec2, Vec2, Vec3, length, noise, smoothstep, vec2, vec3};

use duskwing_sky::Shadow;
use duskwing_world::triangle_in_cell;

use super::channel::Values;
use super::level::{CELLS, SIDE, Square, VERTICES, Viewpoint};
use super::patch::Patch;
use super::trees::{ALL_WITHIN, NONE_BEYOND};
use crate::stage::Stage;
use crate::textures::TEXELS_PER_METRE;

/// A patch's vertices, each part of the way to the coarser level.
pub(super) struct Lattice {
    /// Relative to the eye.
    pub(super) x: Values,
    pub(super) y: Values,
    pub(super) z: Values,

    pub(super) above_sea: Values,
    pub(super) light: Values,
    pub(super) tone: Values,

    pub(super) haze: Values,
    /// From 0 where a wood is a dark floor under its trees to 1 where it stands in for them.
    pub(super) canopy: Values,
    /// From 1 where a vertex is its own to 0 where it is the coarser patch's.
    pub(super) detail: Values,
    u: Values,
    v: Values,
}

impl Default for Lattice {
    fn default() -> Self {
        let zeros = [0.0; VERTICES];
        Self {
            x: zeros,
            y: zeros,
            z: zeros,
            above_sea: zeros,
            light: zeros,
            tone: zeros,
            haze: zeros,
            canopy: zeros,
            detail: zeros,
            u: zeros,
            v: zeros,
        }
    }
}

impl Lattice {
    /// Neighbouring patches work out their shared vertices from the same numbers by the same
    /// steps, so they agree to the bit.
    #[inline(always)]
    pub(super) fn place(&mut self, stage: &Stage, viewpoint: &Viewpoint, patch: &Patch) {
        let square = patch.square;
        let lines: [Vec2; SIDE] =
            array::from_fn(|i| (square.point(i as i32, i as i32) - viewpoint.position).as_vec2());
        let columns = lines.map(|line| line.x);
        for (row, line) in lines.iter().enumerate() {
            self.x[row * SIDE..][..SIDE].copy_from_slice(&columns);
            self.y[row * SIDE..][..SIDE].fill(line.y);
        }

        let (morphing, eye_height, air) = (square.morphing(), stage.eye.z as f32, stage.air);
        for i in 0..VERTICES {
            let distance = length(vec3(self.x[i], self.y[i], viewpoint.height));
            self.detail[i] = morphing.detail(distance * viewpoint.scale);
        }
        patch.height.morph(&self.detail, &mut self.z);
        patch.above_sea.morph(&self.detail, &mut self.above_sea);
        patch.light.morph(&self.detail, &mut self.light);
        patch.tone.morph(&self.detail, &mut self.tone);

        for i in 0..VERTICES {
            self.z[i] -= eye_height;
            self.haze[i] = air.haze(self.position(i));
            self.canopy[i] = smoothstep(
                ALL_WITHIN * 0.4,
                NONE_BEYOND * 0.8,
                length(self.position(i)) * viewpoint.scale,
            );
        }

        self.shade_under_clouds(stage, square);

        let (first, step) =
            (square.texel(square.area().min), (square.cell() * TEXELS_PER_METRE) as f32);
        let columns: [f32; SIDE] = array::from_fn(|column| first.x + column as f32 * step);
        for row in 0..SIDE {
            self.u[row * SIDE..][..SIDE].copy_from_slice(&columns);
            self.v[row * SIDE..][..SIDE].fill(first.y + row as f32 * step);
        }
    }

    #[inline(always)]
    fn shade_under_clouds(&mut self, stage: &Stage, square: Square) {
        /// Beyond this many metres the mesh is too coarse for them.
        const VISIBLE_WITHIN: f32 = 14_000.0;

        if square.splits_within() > VISIBLE_WITHIN {
            return;
        }
        for shadow in stage.clouds.shadows(square.area()) {
            let (centre, per_radius) =
                ((shadow.centre - stage.eye.truncate()).as_vec2(), 1.0 / shadow.radius);
            for i in 0..VERTICES {
                let from_centre =
                    length(vec3(self.x[i] - centre.x, self.y[i] - centre.y, 0.0)) * per_radius;
                let nearness =
                    smoothstep(VISIBLE_WITHIN, VISIBLE_WITHIN * 0.7, length(self.position(i)));
                self.light[i] *= 1.0 - 0.62 * Shadow::darkness(from_centre) * nearness;
            }
        }
    }

    #[inline(always)]
    pub(super) fn position(&self, vertex: usize) -> Vec3 {
        vec3(self.x[vertex], self.y[vertex], self.z[vertex])
    }

    #[inline(always)]
    pub(super) fn uv(&self, vertex: usize) -> Vec2 {
        vec2(self.u[vertex], self.v[vertex])
    }

    /// Where a pin is now, relative to the eye.
    #[inline(always)]
    pub(super) fn locate(&self, pin: &Pin) -> Vec3 {
        (vec2(self.x[0], self.y[0]) + pin.offset).extend(pin.sample(&self.z))
    }
}

/// A place on a patch, which stays on its surface as the vertices move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pin {
    /// Metres from the first vertex.
    pub(super) offset: Vec2,
    pub(super) vertices: [u8; 3],
    weights: [f32; 3],
}

impl Pin {
    pub(super) fn new(square: Square, point: DVec2) -> Self {
        let offset = (point - square.area().min).as_vec2();
        let in_cells = offset / square.cell() as f32;
        let cell = noise::locate(in_cells).0.clamp([0; 2].into(), [CELLS as i32 - 1; 2].into());
        let corners = triangle_in_cell(in_cells - cell.as_vec2());
        let vertices = corners
            .map(|(corner, _)| ((cell.y + corner.y) * SIDE as i32 + cell.x + corner.x) as u8);
        Self { offset, vertices, weights: corners.map(|(_, weight)| weight) }
    }

    #[inline(always)]
    pub(super) fn sample(&self, values: &Values) -> f32 {
        self.blend(|_, vertex| values[vertex])
    }

    /// Weighs what `value(corner, vertex)` gives for the corners of its triangle.
    #[inline(always)]
    pub(super) fn blend(&self, value: impl Fn(usize, usize) -> f32) -> f32 {
        let share =
            |corner: usize| value(corner, self.vertices[corner].into()) * self.weights[corner];
        share(0) + share(1) + share(2)
    }
}
