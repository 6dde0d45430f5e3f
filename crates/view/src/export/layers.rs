//! Blended meshes in a scene file.
//!
//! The file has no texture levels and no clamping. So each triangle takes the one level that suits
//! its middle, and a clamped texture is given as much of its edge as the mesh reaches.

use std::collections::BTreeMap;

use duskwing_math::{Vec2, Vec3};
use duskwing_raster::blended::{Blend, Factor, Mesh, Wrap};
use duskwing_raster::{Camera, Space};

use super::{File, Mixing, State, clip_space, put};

/// The other renderer needs a near plane. No sky has anything so close.
const NEAR: f32 = 8.0;
/// A clamped texture is widened by at most so many times its size each way.
const MOST_EDGE: f32 = 2.0;

pub(crate) fn layers_file(camera: &Camera, meshes: &[Mesh]) -> Vec<u8> {
    let (mut file, mut has_depth) = (File { is_bilinear: true, ..File::default() }, false);
    for mesh in meshes {
        let seen: Vec<_> = mesh
            .vertices
            .iter()
            .map(|vertex| camera.homogeneous(Space::World, vertex.position))
            .collect();
        let mut levels: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for corners in mesh.triangles.iter() {
            levels.entry(level_of(camera, mesh, &seen, *corners)).or_default().extend(corners);
        }
        has_depth |= mesh.depth.writes;

        for (level, indices) in levels {
            let (texture, place_in_texture) = add_texture(&mut file, mesh, level);
            let mut vertices = Vec::new();
            for (vertex, &seen) in mesh.vertices.iter().zip(&seen) {
                put(
                    &mut vertices,
                    &clip_space(camera.size(), seen, seen.z - 2.0 * NEAR).map(f32::to_bits),
                );
                put(&mut vertices, &place_in_texture(vertex.uv).to_array().map(f32::to_bits));
                vertices.extend(vertex.tint.to_array().map(|share| (share * 255.0).round() as u8));
            }
            let uses_depth = has_depth && mesh.depth.tests;
            let state = State {
                mixing: mixing(mesh),
                uses_depth,
                two_sided: mesh.two_sided,
                texture: Some(texture),
            };
            file.add_batch(state, &vertices, &indices);
        }
    }
    file.finish(camera.size(), [0; 3])
}

/// The nearest of the file's four.
fn mixing(mesh: &Mesh) -> Mixing {
    match mesh.blend {
        Blend::REPLACE if mesh.least_alpha > 0 => Mixing::CutOut,
        Blend::REPLACE => Mixing::Opaque,
        Blend { destination: Factor::One, .. } => Mixing::Additive,
        _ => Mixing::Alpha,
    }
}

fn level_of(camera: &Camera, mesh: &Mesh, seen: &[Vec3], corners: [u32; 3]) -> usize {
    let [a, b, c] = corners.map(|corner| seen[corner as usize]);
    let texels = Vec2::from(mesh.image.sides(0).map(|side| side as f32));
    let uvs = corners.map(|corner| mesh.vertices[corner as usize].uv * texels);
    // As if its middle were straight ahead, so that one which is mostly out of view is judged fairly.
    let middle = (a + b + c) / 3.0;
    let distance = (middle.truncate() / camera.focal_length()).extend(middle.z).length();
    let squared = (uvs[1] - uvs[0]).perp_dot(uvs[2] - uvs[0]) * distance * distance * distance
        / a.dot(b.cross(c));
    ((0.5 * libm::log2f(squared.abs()) + 0.5) as usize).min(mesh.image.levels() - 1)
}

/// Returns its number, and what becomes of the mesh's coordinates.
fn add_texture(file: &mut File, mesh: &Mesh, level: usize) -> (u32, impl Fn(Vec2) -> Vec2 + use<>) {
    let (image, sides) = (&mesh.image, mesh.image.sides(level));
    let [columns, rows] = [0, 1].map(|axis| {
        let beyond = |outside: fn(f32) -> f32| {
            let most =
                mesh.vertices.iter().map(|vertex| outside(vertex.uv[axis])).fold(0.0, f32::max);
            let texels = (most.min(MOST_EDGE) * sides[axis] as f32).ceil() as isize + 1;
            if image.wrap()[axis] == Wrap::Clamp { texels } else { 0 }
        };
        -beyond(|place| -place)..sides[axis] as isize + beyond(|place| place - 1.0)
    });
    let texels = rows.clone().flat_map(|y| {
        let row = image.row(level, Wrap::Clamp.resolve(y, sides[1]));
        columns.clone().flat_map(|x| row[Wrap::Clamp.resolve(x, sides[0])])
    });
    let number = file.add_texture([columns.len(), rows.len()], texels);

    let [own, first, all] = [
        sides.map(|side| side as f32),
        [columns.start as f32, rows.start as f32],
        [columns.len() as f32, rows.len() as f32],
    ]
    .map(Vec2::from);
    (number, move |uv| (uv * own - first) / all)
}
