//! The materials of the world.

use std::array;

use duskwing_palette::{haze, ramps};
use duskwing_raster::{Depth, HAZE_ROWS, Material, MaterialId, Materials, Texture, TextureId};
use duskwing_world::Climate;
use rayon::prelude::*;

use crate::aircraft::Livery;
use crate::textures;

/// How far a texel moves the edge between two layers of ground.
pub(crate) const LAYER_FRAY: f32 = 0.9;

/// From the dimmest amber star to a bright lamp.
const LAMPLIGHT: [u8; 10] = [176, 177, 178, 179, 180, 181, 57, 182, 58, 59];

/// Where the ground's ramp has no greens, what grows borrows those of paint, for the same shades.
const GREENERY: [u8; 32] = [
    0, 0, 0, 31, 31, 31, 31, 15, 15, 15, 15, 32, 32, 32, 32, 33, 33, 33, 33, 16, 16, 16, 16, 16,
    34, 34, 34, 34, 34, 34, 34, 34,
];

/// A layer of ground, where it covers a whole triangle and where its edge crosses one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LayerPaint {
    pub(crate) whole: MaterialId,
    pub(crate) edge: MaterialId,
}

/// Every material that the world is drawn with.
#[derive(Debug)]
pub(crate) struct Paints {
    /// Beyond the land, under an authored sky.
    pub(crate) distance: MaterialId,
    pub(crate) sea: MaterialId,
    pub(crate) surf: MaterialId,
    pub(crate) sand: LayerPaint,
    pub(crate) meadow: LayerPaint,
    pub(crate) forest: LayerPaint,
    pub(crate) rock: LayerPaint,
    pub(crate) snow: LayerPaint,
    pub(crate) lake: LayerPaint,
    pub(crate) river: MaterialId,
    pub(crate) gravel: MaterialId,
    pub(crate) tarmac: MaterialId,
    pub(crate) road: MaterialId,
    pub(crate) yellow_paint: MaterialId,
    pub(crate) bridge_shadow: MaterialId,
    pub(crate) deck: MaterialId,
    pub(crate) masonry: MaterialId,
    pub(crate) wire: MaterialId,
    pub(crate) lamplight: MaterialId,
    pub(crate) lamplight_on_water: MaterialId,
    pub(crate) pool: MaterialId,
    pub(crate) lawn: MaterialId,
    pub(crate) pasture: MaterialId,
    pub(crate) green_rows: MaterialId,
    pub(crate) earth_rows: MaterialId,
    pub(crate) crown: MaterialId,
    pub(crate) spire: MaterialId,
    pub(crate) whorl: MaterialId,
    pub(crate) trunk: MaterialId,
    pub(crate) fronds: MaterialId,
    pub(crate) frond_shadow: MaterialId,
    pub(crate) crown_shadow: MaterialId,
    pub(crate) spire_shadow: MaterialId,
    pub(crate) livery: Livery,
}

impl Paints {
    /// Those for seeing by light, and those for seeing by heat.
    pub(crate) fn by_light_and_by_heat(materials: &mut Materials, climate: &Climate) -> [Self; 2] {
        use textures::{
            canopy, crown, fronds, furrows, grass, pool, road, spire, stone, waves, whorl,
        };

        let makers: [fn() -> Texture; 11] =
            [grass, canopy, stone, waves, furrows, crown, spire, whorl, road, pool, fronds];
        let made: Vec<Texture> = makers.into_par_iter().map(|make| make()).collect();
        let mut ids = made.into_iter().map(|texture| materials.add_texture(texture));
        let textures = array::from_fn(|_| ids.next());

        // In the greens of paint, every bush would look as warm as a vehicle.
        let cool = array::from_fn(|step| ramps::TERRAIN[step / 2]);
        [GREENERY, cool].map(|greenery| Self::new(materials, climate, textures, &greenery))
    }

    fn new(
        materials: &mut Materials,
        climate: &Climate,
        textures: [Option<TextureId>; 11],
        greenery: &[u8],
    ) -> Self {
        let [grass, canopy, stone, waves, furrows, crown, spire, whorl, road, pool, fronds] =
            textures;
        let ground = Material { dither: haze::terrain_dither(), ..Material::new(&ramps::TERRAIN) };
        let green = if climate.bare {
            Material { dither: [4.0; _], ..Material::new(greenery) }
        } else {
            ground
        };
        // Hazed rows have only one or two shades of grey and earth.
        let coarse = |ramp| Material {
            dither: array::from_fn::<_, HAZE_ROWS, _>(|row| if row < 3 { 1.0 } else { 1.6 }),
            ..Material::new(ramp)
        };
        let backdrop = |ramp| Material { depth: Depth::Backdrop, ..Material::new(ramp) };
        let field = |texture, base| Material { texture, depth: Depth::Decal, fray: None, ..base };
        let stipple = |ramp| Material { fray: Some(0.0), two_sided: true, ..Material::flat(ramp) };
        let shadow = |texture| Material {
            texture,
            fray: Some(1.0),
            two_sided: true,
            depth: Depth::Decal,
            ..ground
        };
        let rock = if climate.bare { ground } else { coarse(&ramps::ROCK) };
        let foliage = |texture| Material { texture, fray: Some(1.0), two_sided: true, ..green };

        let mut layer = |depth, whole: Material| LayerPaint {
            whole: materials.add(&whole),
            edge: materials.add(&Material { fray: Some(LAYER_FRAY), depth, ..whole }),
        };
        Self {
            // Sand is the lowest layer, so its edge is the shore and has nothing to be a coat on.
            sand: layer(Depth::Solid, Material { texture: stone, ..coarse(&ramps::EARTH) }),
            meadow: layer(Depth::Coat, Material { texture: grass, ..ground }),
            forest: layer(Depth::Coat, Material { texture: canopy, ..green }),
            rock: layer(Depth::Coat, Material { texture: stone, ..rock }),
            snow: layer(Depth::Coat, Material { texture: stone, ..Material::new(&ramps::CLOUD) }),

            lake: layer(Depth::Coat, Material { texture: waves, ..Material::new(&ramps::WATER) }),

            river: materials.add(&field(waves, Material::new(&ramps::WATER))),
            gravel: materials.add(&field(stone, coarse(&ramps::EARTH))),
            tarmac: materials.add(&field(stone, coarse(&ramps::GREY))),
            road: materials.add(&field(road, coarse(&ramps::GREY))),
            yellow_paint: materials.add(&field(None, Material::flat(&ramps::YELLOW))),
            bridge_shadow: materials
                .add(&Material { depth: Depth::Decal, ..stipple(&ramps::GREY) }),
            deck: materials.add(&Material { texture: road, ..coarse(&ramps::GREY) }),
            masonry: materials.add(&Material { two_sided: true, ..Material::flat(&ramps::EARTH) }),
            wire: materials.add(&stipple(&ramps::GREY)),
            lamplight: materials.add(&Material::flat(&LAMPLIGHT)),
            lamplight_on_water: materials
                .add(&Material { depth: Depth::Backdrop, ..stipple(&LAMPLIGHT) }),
            pool: materials
                .add(&Material { fray: Some(0.5), ..field(pool, Material::new(&LAMPLIGHT)) }),
            sea: materials.add(&Material { texture: waves, ..backdrop(&ramps::WATER) }),
            surf: materials.add(&Material {
                texture: stone,
                fray: Some(1.0),
                ..backdrop(&ramps::SKY)
            }),
            distance: materials.add(&Material { two_sided: true, ..backdrop(&ramps::WATER) }),
            lawn: materials.add(&field(grass, ground)),
            pasture: materials.add(&field(grass, green)),
            green_rows: materials.add(&field(furrows, green)),
            earth_rows: materials.add(&field(furrows, coarse(&ramps::EARTH))),
            crown: materials.add(&foliage(crown)),
            spire: materials.add(&foliage(spire)),
            whorl: materials.add(&foliage(whorl)),
            trunk: materials.add(&Material::new(&ramps::EARTH)),
            fronds: materials.add(&foliage(fronds)),
            frond_shadow: materials.add(&shadow(fronds)),
            crown_shadow: materials.add(&shadow(crown)),
            spire_shadow: materials.add(&shadow(spire)),
            livery: Livery::new(materials),
        }
    }
}
