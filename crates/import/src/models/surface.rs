//! Colours and textures, turned into one paint for each triangle.

use std::array;
use std::rc::Rc;

use duskwing_math::{Vec3, ivec2, noise};
use duskwing_palette::Coat;
use duskwing_world::model::Paint;
use gltf::material::{AlphaMode, Material};
use image::RgbaImage;

use super::document::Document;
use super::primitive::Corner;
use super::texture::{self, Texture};
use super::{GltfError, Triangle};

/// Triangles are cut up to show a texture's pattern, until a model has about this many.
const PATTERN_BUDGET: usize = 40_000;
/// The most times that one is cut in four.
const DEEPEST_CUT: u32 = 5;
/// Colours that differ by more than this in a channel, of 255, are a pattern and not a gradient.
const CONTRAST: f32 = 56.0;
/// Where a triangle's colour is sampled: how far from its first corner, and how far across.
const SAMPLES: [(f32, f32); 10] = [
    (0.67, 0.5),
    (0.15, 0.5),
    (0.92, 0.08),
    (0.92, 0.92),
    (0.4, 0.15),
    (0.4, 0.85),
    (0.68, 0.1),
    (0.68, 0.9),
    (0.92, 0.36),
    (0.92, 0.64),
];

/// A material, as far as it can be shown.
pub(super) struct Surface {
    /// Linear red, green and blue.
    factor: Vec3,
    texture: Option<Texture>,
    /// Where a texture's alpha is less than this, of 255, there is a hole.
    cutoff: f32,
    is_glass: bool,
    is_window: bool,
    is_two_sided: bool,
}

impl Surface {
    pub(super) fn texture_set(&self) -> u32 {
        self.texture.as_ref().map_or(0, |texture| texture.set)
    }

    /// The sRGB colour at a point from 0 to 255, unless there is a hole.
    fn colour(&self, at: &Corner) -> Option<Vec3> {
        let [red, green, blue, alpha] =
            self.texture.as_ref().map_or([255; 4], |texture| texture.at(at.uv)).map(f32::from);
        (alpha >= self.cutoff)
            .then(|| Vec3::new(red, green, blue) * (self.factor * at.colour).map(encoded))
    }
}

/// Collects a model's triangles.
pub(super) struct Painter<'a> {
    document: &'a Document<'a>,
    images: Vec<Option<Rc<RgbaImage>>>,
    /// For colours of six bits a channel, once each is needed.
    coats: Vec<Option<Coat>>,
    cuts: u32,
    triangles: Vec<Triangle>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(document: &'a Document<'a>, triangles: usize) -> Self {
        Self {
            document,
            images: vec![None; document.gltf.images().len()],
            coats: vec![None; 1 << 18],
            cuts: ((PATTERN_BUDGET / triangles.max(1)).max(1).ilog2() / 2).min(DEEPEST_CUT),
            triangles: Vec::with_capacity(triangles),
        }
    }

    pub(super) fn surface(&mut self, material: &Material) -> Result<Surface, GltfError> {
        let base = material.pbr_metallic_roughness();
        let texture = base.base_color_texture().map(|info| {
            let source = info.texture().source();
            let image = match &mut self.images[source.index()] {
                Some(image) => image,
                unread => unread.insert(texture::decode(self.document, &source)?.into()),
            };
            Ok::<_, GltfError>(Texture::new(&info, Rc::clone(image)))
        });
        let [red, green, blue, alpha] = base.base_color_factor();
        let cutoff = match material.alpha_mode() {
            AlphaMode::Opaque => 0.0,
            AlphaMode::Mask => material.alpha_cutoff().unwrap_or(0.5) / alpha,
            AlphaMode::Blend => 0.25,
        };
        Ok(Surface {
            factor: Vec3::new(red, green, blue),
            texture: texture.transpose()?,
            cutoff: cutoff * 255.0,
            is_glass: material.alpha_mode() == AlphaMode::Blend && alpha < 0.9,
            is_window: material.name().is_some_and(|name| name.to_lowercase().contains("window"))
                || material.emissive_texture().is_none() && material.emissive_factor() != [0.0; 3],
            is_two_sided: material.double_sided(),
        })
    }

    pub(super) fn paint(&mut self, surface: &Surface, corners: [Corner; 3], part: u32) {
        self.paint_cut(surface, corners, part, self.cuts);
    }

    pub(super) fn finish(self) -> Vec<Triangle> {
        self.triangles
    }

    fn paint_cut(&mut self, surface: &Surface, [a, b, c]: [Corner; 3], part: u32, cuts: u32) {
        let sample = |(out, across): (f32, f32)| surface.colour(&a.lerp(&b.lerp(&c, across), out));
        let middle = sample(SAMPLES[0]);
        let differs = |other: Option<Vec3>| match (middle, other) {
            (Some(middle), Some(other)) => !middle.abs_diff_eq(other, CONTRAST),
            _ => middle.is_some() != other.is_some(),
        };
        if cuts > 0 && SAMPLES[1..].iter().any(|&place| differs(sample(place))) {
            let [ab, bc, ca] = [(a, b), (b, c), (c, a)].map(|(from, to)| from.lerp(&to, 0.5));
            for quarter in [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]] {
                self.paint_cut(surface, quarter, part, cuts - 1);
            }
        } else if let Some(colour) = middle {
            let corners = [a, b, c].map(|corner| corner.position);
            let paint = if surface.is_window {
                Paint::Window(pane_number(corners))
            } else if surface.is_glass {
                Paint::Glass
            } else {
                Paint::Coat(self.coat(colour))
            };
            self.triangles.push(Triangle {
                corners,
                paint,
                is_two_sided: surface.is_two_sided,
                part,
            });
        }
    }

    fn coat(&mut self, colour: Vec3) -> Coat {
        let coarse: [u8; 3] = array::from_fn(|channel| colour[channel] as u8 >> 2);
        let key = coarse.iter().fold(0, |key, &channel| key << 6 | usize::from(channel));
        *self.coats[key]
            .get_or_insert_with(|| Coat::nearest(coarse.map(|channel| channel << 2 | 2)))
    }
}

/// The two triangles of a pane share their longest edge, and so are lit together.
fn pane_number(corners: [Vec3; 3]) -> u16 {
    let edges = [(0, 1), (1, 2), (2, 0)]
        .map(|(from, to)| (corners[from], corners[to]))
        .map(|(from, to)| (from.distance(to).to_bits(), from + to));

    let (_, middle) = edges.into_iter().max_by_key(|edge| edge.0).unwrap_or_default();
    let [x, y, z] = middle.to_array().map(f32::to_bits);
    (noise::hash(z, ivec2(x as i32, y as i32)) >> 16) as u16
}

/// A linear level as sRGB has it, within 0.03. Square roots are the same on every machine.
fn encoded(linear: f32) -> f32 {
    let root = linear.clamp(0.0, 1.0).sqrt();
    root * (1.14 - 0.14 * root)
}
