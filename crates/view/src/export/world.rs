//! An indexed scene in a scene file.
//!
//! The file knows only vertex colours times one texture, so ramps, haze and grain are worked out
//! at the vertices, and each triangle takes the one texture level that suits its middle.

use std::collections::BTreeMap;

use duskwing_math::{Vec3, lerp};
use duskwing_palette::Palette;
use duskwing_raster::{
    Camera, Depth, DrawList, Material, MaterialId, Mesh, Scene, Texture, TextureId, Vertex,
};

use super::{File, Mixing, State, clip_space, put};

/// The alpha of a texel of zero at a ragged edge, and what a texel of one adds.
const EDGE_ALPHA: f32 = 0.76;
const EDGE_CONTRAST: f32 = 0.1;

/// Triangles with the same material and texture level, in the order in which they came.
#[derive(Default)]
struct Batch {
    corners: Vec<Corner>,
    indices: Vec<u32>,
}

struct Corner {
    /// In OpenGL's clip space, followed by the texture coordinates.
    place: [f32; 6],
    colour: Vec3,
    coverage: f32,
    /// The share by which a texel of one brightens it.
    contrast: f32,
}

pub(crate) fn scene_file(scene: &Scene, palette: &Palette) -> Vec<u8> {
    let mut batches: BTreeMap<(MaterialId, usize), Batch> = BTreeMap::new();
    for mesh in scene.lists.iter().flat_map(DrawList::meshes) {
        let texture = scene.materials.get(mesh.material, 0).texture;
        let levels = texture.map_or(1, TextureId::levels);
        let mut numbers = BTreeMap::new();
        for triangle in mesh.triangles {
            let level = level_of(&scene.camera, &mesh, *triangle).min(levels - 1);
            let batch = batches.entry((mesh.material, level)).or_default();
            for &corner in triangle {
                let number = *numbers.entry((level, corner)).or_insert_with(|| {
                    batch.corners.push(Corner::new(
                        scene,
                        palette,
                        &mesh,
                        &mesh.vertices[usize::from(corner)],
                        level,
                    ));
                    batch.corners.len() as u32 - 1
                });
                batch.indices.push(number);
            }
        }
    }

    // Decals follow the ground that they lie on, and backdrops go last, as they do for us.
    let mut batches: Vec<_> = batches.into_iter().collect();
    let mut order: Vec<MaterialId> =
        scene.lists.iter().flat_map(DrawList::meshes).map(|mesh| mesh.material).collect();
    order.dedup();
    batches.sort_by_key(|((material, _), _)| {
        let depth = scene.materials.get(*material, 0).depth;
        let first_use = order.iter().position(|used| used == material);
        (depth as u8, if matches!(depth, Depth::Solid | Depth::Coat) { None } else { first_use })
    });
    write(scene, palette, &batches)
}

fn write(scene: &Scene, palette: &Palette, batches: &[((MaterialId, usize), Batch)]) -> Vec<u8> {
    let mut file = File::default();
    for ((id, level), batch) in batches {
        let material = scene.materials.get(*id, 0);
        let texture = material.texture.map(|texture| {
            let texels =
                batch.texture(&material, |u, v| scene.materials.texel(texture, *level, u, v));
            file.add_texture([Texture::SIDE; 2], texels)
        });
        let mixing = match material.fray {
            None => Mixing::Opaque,
            Some(_) if material.texture.is_none() => Mixing::Alpha,
            Some(_) => Mixing::CutOut,
        };
        let state = State {
            mixing,
            uses_depth: material.depth != Depth::Overlay,
            two_sided: material.two_sided,
            texture,
        };
        let mut vertices = Vec::new();
        batch.write_vertices(&material, &mut vertices);
        file.add_batch(state, &vertices, &batch.indices);
    }
    file.finish(scene.camera.size(), palette.colour(scene.background))
}

fn level_of(camera: &Camera, mesh: &Mesh, triangle: [u16; 3]) -> usize {
    let [a, b, c] = triangle.map(|corner| &mesh.vertices[usize::from(corner)]);
    let seen = [a, b, c].map(|vertex| camera.homogeneous(mesh.space, vertex.position));
    let distance = seen.iter().sum::<Vec3>().z / 3.0;
    let volume = seen[0].dot(seen[1].cross(seen[2]));
    let texels_per_pixel =
        (b.uv - a.uv).perp_dot(c.uv - a.uv) * distance * distance * distance / volume;
    (0.5 * libm::log2f(texels_per_pixel.abs()) + 0.75) as usize
}

/// Whether the outline is in the texture alone, as a tree's is, rather than moved by the vertices.
fn is_picture(material: &Material) -> bool {
    material.two_sided && material.texture.is_some()
}

impl Corner {
    fn new(scene: &Scene, palette: &Palette, mesh: &Mesh, vertex: &Vertex, level: usize) -> Self {
        let colour = |shade: f32| colour(scene, palette, mesh.material, shade, vertex.haze);
        let brightness =
            |texel: f32| colour(vertex.shade + texel * vertex.grain).element_sum().max(1.0);

        let seen @ Vec3 { z: distance, .. } = scene.camera.homogeneous(mesh.space, vertex.position);
        let z = match scene.materials.get(mesh.material, 0).depth {
            Depth::Solid | Depth::Coat | Depth::Overlay => distance - 2.0 * Camera::NEAR,
            Depth::Decal => distance - 2.0 * Camera::NEAR * Depth::DECAL_BIAS,
            Depth::Backdrop => distance,
        };
        let [x, y, z, w] = clip_space(scene.camera.size(), seen, z);
        let uv = vertex.uv / (Texture::SIDE << level) as f32 + 0.5 / Texture::SIDE as f32;
        Self {
            place: [x, y, z, w, uv.x, uv.y],
            colour: colour(vertex.shade),
            coverage: vertex.coverage,
            contrast: (brightness(1.0) - brightness(-1.0)) / (2.0 * brightness(0.0)),
        }
    }
}

impl Batch {
    /// The grey of a texel of zero. A texture can only darken, so the vertices are brightened to
    /// make up for it, as far as the brightest allows.
    fn neutral(&self, material: &Material) -> f32 {
        let brightest = self.corners.iter().map(|corner| corner.colour.max_element() / 255.0);
        material.texture.map_or(1.0, |_| brightest.fold(0.7, f32::max))
    }

    fn mean(&self, of: fn(&Corner) -> f32) -> f32 {
        self.corners.iter().map(of).sum::<f32>() / self.corners.len() as f32
    }

    fn write_vertices(&self, material: &Material, bytes: &mut Vec<u8>) {
        let neutral = self.neutral(material);
        for corner in &self.corners {
            let alpha = match material.fray {
                // Times the texture's alpha, this is a half where coverage and texel add up to one.
                Some(fray) if material.texture.is_some() && !is_picture(material) => {
                    0.5 / EDGE_ALPHA + (corner.coverage - 0.5) * EDGE_CONTRAST / fray
                }
                _ => corner.coverage,
            };
            put(bytes, &corner.place.map(f32::to_bits));
            bytes.extend(
                (corner.colour / neutral)
                    .extend(alpha * 255.0)
                    .to_array()
                    .map(|channel| channel as u8),
            );
        }
    }

    fn texture(&self, material: &Material, texel: impl Fn(u8, u8) -> f32) -> Vec<u8> {
        let (contrast, coverage) =
            (self.mean(|corner| corner.contrast), self.mean(|corner| corner.coverage));
        let neutral = self.neutral(material);
        let pixel = |texel: f32| {
            let grey = (255.0 * neutral * (1.0 + texel * contrast)) as u8;
            let alpha = match material.fray {
                None => 1.0,
                Some(fray) if is_picture(material) => coverage + texel * fray,
                Some(_) => EDGE_ALPHA + EDGE_CONTRAST * texel,
            };
            [grey, grey, grey, (alpha * 255.0) as u8]
        };
        (0..=u8::MAX)
            .flat_map(|v| (0..=u8::MAX).map(move |u| (u, v)))
            .flat_map(|(u, v)| pixel(texel(u, v)))
            .collect()
    }
}

/// What a shade and haze average to through the dither.
fn colour(scene: &Scene, palette: &Palette, material: MaterialId, shade: f32, haze: f32) -> Vec3 {
    const SAMPLES: u8 = 8;

    let dithered = (0..SAMPLES).map(|sample| {
        let threshold = (f32::from(sample) + 0.5) / f32::from(SAMPLES);
        let row = ((haze + 1.0 - threshold) as usize).min(15);
        let Material { ramp, dither, .. } = scene.materials.get(material, row);
        let step = (shade + 0.5 + lerp(-0.5, 0.5, threshold) * dither[row]) as usize;
        Vec3::from(palette.colour(ramp[step.min(ramp.len() - 1)]).map(f32::from))
    });
    dithered.sum::<Vec3>() / f32::from(SAMPLES)
}
