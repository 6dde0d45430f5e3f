//! From a mesh to the edges and planes of its triangles.
//!
//! Nothing is clipped. An edge is where the plane through it and the eye cuts the frame, and that is
//! a line even if one of its ends is behind the eye.

use std::array;
use std::ops::Range;

use duskwing_math::{DVec3, Vec2, Vec3, Vec4, dvec3};

use super::stamp::SIDE;
use super::{DepthUse, Mesh, Vertex, Wrap};
use crate::tile::TILE_HEIGHT;
use crate::{Camera, Space};

/// Pixels are sampled a hair off their centres, where no edge or corner of a regular mesh falls.
const NUDGE: [f64; 2] = [1.3e-5, 0.7e-5];
/// A triangle with a steeper plane is seen edge-on. Leaving it out keeps the kernels' numbers finite.
const STEEPEST: f64 = 1e9;
/// So does keeping its texture within so many repeats.
const MOST_REPEATS: f32 = 4_096.0;

/// A value's change for each column and each row, and what it is at the first pixel.
pub(super) type Plane = Vec3;

pub(super) struct Triangle {
    rows: Range<usize>,
    /// The columns at which it may start, each as a change for a row and a value at row 0.
    lefts: [[f64; 2]; 3],
    rights: [[f64; 2]; 3],
    /// One over the distance.
    pub(super) nearness: Plane,
    /// The same, scaled to 1 at its farthest corner. The other planes are divided by this.
    pub(super) weight: Plane,
    pub(super) uv: [Plane; 2],
    pub(super) shading: Shading,
}

pub(super) enum Shading {
    /// One tint all over, and no fog.
    Flat(Vec4),
    /// Red, green, blue, alpha and fog.
    Smooth(Box<[Plane; 5]>),
}

/// A mesh that is ready to be drawn.
#[derive(Default)]
pub(crate) struct Prepared {
    triangles: Vec<Triangle>,
    /// For each band of the frame, the triangles that may reach it.
    bands: Vec<Vec<u32>>,
    /// Without what would make no difference among the other meshes.
    pub(super) depth: DepthUse,
}

impl Prepared {
    /// Prepares the mesh at an index.
    pub(crate) fn build(&mut self, camera: &Camera, meshes: &[Mesh], index: usize) {
        let mesh = &meshes[index];
        self.depth = DepthUse {
            tests: mesh.depth.tests && meshes[..=index].iter().any(|other| other.depth.writes),
            writes: mesh.depth.writes && meshes[index..].iter().any(|other| other.depth.tests),
        };
        self.triangles.clear();
        self.bands.resize_with((camera.size().height() as usize).div_ceil(TILE_HEIGHT), Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);

        let see = |vertex: &Vertex| camera.homogeneous(Space::World, vertex.position);
        let seen: Vec<Vec3> = mesh.vertices.iter().map(see).collect();
        for corners in mesh.triangles.iter().map(|corners| corners.map(|corner| corner as usize)) {
            if corners.iter().all(|&corner| corner < seen.len())
                && let Some(triangle) = Triangle::new(
                    camera,
                    mesh,
                    corners.map(|corner| seen[corner].as_dvec3()),
                    corners.map(|corner| &mesh.vertices[corner]),
                )
            {
                let bands =
                    triangle.rows.start / TILE_HEIGHT..triangle.rows.end.div_ceil(TILE_HEIGHT);
                self.bands[bands]
                    .iter_mut()
                    .for_each(|band| band.push(self.triangles.len() as u32));
                self.triangles.push(triangle);
            }
        }
    }

    /// Those that may reach the band that starts at a row.
    #[inline(always)]
    pub(super) fn in_band(&self, top: usize) -> impl Iterator<Item = &Triangle> {
        self.bands[top / TILE_HEIGHT].iter().map(|&index| &self.triangles[index as usize])
    }
}

impl Triangle {
    fn new(camera: &Camera, mesh: &Mesh, seen: [DVec3; 3], corners: [&Vertex; 3]) -> Option<Self> {
        let half = camera.half_size().as_dvec2();
        let volume = seen[0].dot(seen[1].cross(seen[2]));
        let is_finite = |corner: &&Vertex| {
            corner.uv.is_finite() && corner.tint.is_finite() && corner.fog.is_finite()
        };
        if !(volume.is_normal()
            && (volume < 0.0 || mesh.two_sided)
            && corners.iter().all(is_finite))
        {
            return None;
        }
        let rows = rows_in_view(seen, [half.x, half.y])?;

        // The triangle on the other side of an edge gets the very same numbers, negated.
        let first_pixel = dvec3(0.5 + NUDGE[0] - half.x, 0.5 + NUDGE[1] - half.y, 1.0);
        let edges: [DVec3; 3] = array::from_fn(|corner| {
            let normal = seen[(corner + 1) % 3].cross(seen[(corner + 2) % 3]);
            normal.with_z(normal.dot(first_pixel)) * volume.signum()
        });
        let farthest = seen[0].z.max(seen[1].z).max(seen[2].z);
        let shares = edges.map(|edge| edge * (farthest / volume.abs()));
        if shares.iter().any(|share| share.abs().max_element() > STEEPEST) {
            return None;
        }
        let plane = |values: [f32; 3]| {
            (0..3).map(|corner| shares[corner] * f64::from(values[corner])).sum::<DVec3>().as_vec3()
        };

        let (mut lefts, mut rights) = ([[0.0, f64::MIN]; 3], [[0.0, f64::MAX]; 3]);
        for (index, edge) in edges.into_iter().enumerate() {
            // A level edge leans a little, so that it too crosses every row somewhere.
            let least = (edge.y.abs() * 1e-9).max(1e-100);
            let across = if edge.x.abs() < least { least.copysign(edge.y) } else { edge.x };
            let side = if across > 0.0 { &mut lefts } else { &mut rights };
            side[index] = [-edge.y / across, -edge.z / across];
        }
        let uv = near_origin(corners.map(|corner| corner.uv), mesh.image.wrap());
        Some(Self {
            rows,
            lefts,
            rights,
            nearness: ((edges[0] + edges[1] + edges[2]) / volume.abs()).as_vec3(),
            weight: plane([1.0; 3]),
            uv: [0, 1].map(|axis| plane(uv.map(|uv| uv[axis]))),
            shading: Shading::new(corners, plane),
        })
    }

    /// For each row of a strip, its first column and the one after its last, within some columns.
    #[inline(always)]
    pub(super) fn spans(&self, top: usize, columns: &Range<usize>) -> Option<[[i16; SIDE]; 2]> {
        if columns.is_empty() || top + SIDE <= self.rows.start || self.rows.end <= top {
            return None;
        }
        let (first, last) = (columns.start as f64 - 0.5, columns.end as f64 - 0.5);
        let larger = |a: f64, b: f64| if a > b { a } else { b };
        let smaller = |a: f64, b: f64| if a < b { a } else { b };
        let (mut starts, mut ends) = ([first; SIDE], [last; SIDE]);
        for (left, right) in self.lefts.iter().zip(&self.rights) {
            for row in 0..SIDE {
                let y = top as f64 + row as f64;
                starts[row] = larger(starts[row], left[0] * y + left[1]);
                ends[row] = smaller(ends[row], right[0] * y + right[1]);
            }
        }
        Some([
            starts.map(|x| (smaller(x, last) + 1.0) as i16),
            ends.map(|x| (larger(x, first) + 1.0) as i16),
        ])
    }
}

impl Shading {
    fn new(corners: [&Vertex; 3], plane: impl Fn([f32; 3]) -> Plane) -> Self {
        let values = corners.map(|corner| {
            let [red, green, blue, alpha] = corner.tint.to_array();
            [red, green, blue, alpha, corner.fog].map(|value| value.clamp(0.0, 1.0))
        });
        match values[0] {
            [tint @ .., 0.0] if values == [values[0]; 3] => Self::Flat(tint.into()),
            _ => {
                Self::Smooth(Box::new(array::from_fn(|which| plane(values.map(|all| all[which])))))
            }
        }
    }
}

/// The rows that a triangle may cover, unless it is wholly out of view.
fn rows_in_view(seen: [DVec3; 3], [half_width, half_height]: [f64; 2]) -> Option<Range<usize>> {
    let outward = [
        [1.0, 0.0, -half_width],
        [-1.0, 0.0, -half_width],
        [0.0, 1.0, -half_height],
        [0.0, -1.0, -half_height],
        [0.0, 0.0, -1.0],
    ];
    if outward.iter().any(|&side| seen.iter().all(|corner| corner.dot(side.into()) >= 0.0)) {
        return None;
    }
    let height = 2.0 * half_height;
    if seen.iter().any(|corner| corner.z <= 0.0) {
        return Some(0..height as usize);
    }
    let rows = DVec3::from(seen.map(|corner| corner.y / corner.z + half_height));
    Some(rows.min_element() as usize..(rows.max_element() + 1.0).min(height) as usize)
}

/// The same places in a repeating texture, with small numbers that keep their precision.
fn near_origin(uv: [Vec2; 3], wrap: [Wrap; 2]) -> [Vec2; 3] {
    let repeats = Vec2::from(wrap.map(|wrap| f32::from(wrap == Wrap::Repeat)));
    let shift = uv[0].floor() * repeats;
    uv.map(|uv| (uv - shift).clamp(Vec2::splat(-MOST_REPEATS), Vec2::splat(MOST_REPEATS)))
}
