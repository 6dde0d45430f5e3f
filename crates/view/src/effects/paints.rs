//! The materials of effects, and their one texture.

use duskwing_math::{Random, ivec2, noise, smoothstep, vec2};
use duskwing_palette::ramps;
use duskwing_raster::{Depth, Material, MaterialId, Materials, Texture};

/// From soot to white heat. All but the soot keep their brightness at night.
const FLAME: [u8; 8] = [1, 2, 54, 62, 57, 58, 59, 60];
/// The last step of [`FLAME`].
pub(super) const WHITE_HOT: f32 = 7.0;
/// From charred to dry soil.
const SCORCHED: [u8; 9] = [0, 1, 35, 36, 37, 38, 39, 40, 41];
/// How far a texel moves an edge. Texels stay within 1.4 of zero.
const FRAY: f32 = 0.25;
/// The coverage at which no texel shows.
pub(super) const NOTHING: f32 = -0.35;

/// Every material that effects are drawn with.
#[derive(Debug)]
pub(crate) struct EffectPaints {
    pub(super) smoke: MaterialId,
    pub(super) steam: MaterialId,
    pub(super) dust: MaterialId,
    pub(super) flame: MaterialId,
    pub(super) spark: MaterialId,
    pub(super) metal: MaterialId,
    pub(super) scorch: MaterialId,
    pub(super) foam_on_lake: MaterialId,
    pub(super) foam_on_sea: MaterialId,
}

impl EffectPaints {
    pub(crate) fn new(materials: &mut Materials) -> Self {
        let texture = Some(materials.add_texture(billows()));
        let spark = materials.add(&Material { two_sided: true, ..Material::flat(&FLAME) });
        let metal = materials.add(&Material { two_sided: true, ..Material::new(&ramps::GREY) });
        let mut ragged = |ramp, depth, fray| {
            let fray = Some(fray);
            materials.add(&Material {
                texture,
                fray,
                depth,
                two_sided: true,
                ..Material::new(ramp)
            })
        };
        Self {
            smoke: ragged(&ramps::GREY, Depth::Solid, FRAY),
            steam: ragged(&ramps::CLOUD, Depth::Solid, FRAY),
            dust: ragged(&ramps::EARTH, Depth::Solid, FRAY),
            flame: ragged(&FLAME, Depth::Solid, FRAY),
            spark,
            metal,
            scorch: ragged(&SCORCHED, Depth::Decal, FRAY),
            foam_on_lake: ragged(&ramps::CLOUD, Depth::Decal, FRAY),
            foam_on_sea: ragged(&ramps::CLOUD, Depth::Backdrop, FRAY),
        }
    }
}

/// A heap of crumpled balls, lit from above, with dark creases between them.
fn billows() -> Texture {
    const SIDE: i32 = Texture::SIDE as i32;

    let mut random = Random::new(21);
    let mut heap = vec![(f32::MIN, -1.4); Texture::SIDE * Texture::SIDE];
    for _ in 0..520 {
        let centre = ivec2(random.below(Texture::SIDE) as i32, random.below(Texture::SIDE) as i32);
        let radius = 7 + random.below(15) as i32;
        let base = random.between(0.0, 14.0) - radius as f32 * 0.7;
        for (x, y) in (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| (x, y))) {
            let out = vec2(x as f32, y as f32) / radius as f32;
            let rise = (1.0 - out.length_squared()).max(0.0).sqrt();
            let at = (centre + ivec2(x, y)).rem_euclid(ivec2(SIDE, SIDE));
            let (top, height) =
                (&mut heap[(at.y * SIDE + at.x) as usize], base + rise * radius as f32);
            if rise > 0.0 && height > top.0 {
                *top = (height, 0.9 * out.y + 1.1 * rise + 0.11 * height - 2.05);
            }
        }
    }
    let mean = heap.iter().map(|(_, shade)| shade).sum::<f32>() / heap.len() as f32;
    Texture::mipmapped(|u, v| {
        let texel = vec2(u as f32, v as f32);
        // The noise does not wrap, so it dies away at the edges.
        let inside = smoothstep(128.0, 116.0, (texel - 127.5).abs().max_element());
        let [east, north, wisps] =
            [1, 2, 3].map(|seed| inside * noise::fractal(seed, texel / 9.0, 2));
        let at = (texel + vec2(east, north) * 3.6).as_ivec2().rem_euclid(ivec2(SIDE, SIDE));
        (0.85 * (heap[(at.y * SIDE + at.x) as usize].1 - mean) + 0.25 * wisps).clamp(-1.4, 1.4)
    })
}
