//! The materials that models are drawn with.
//!
//! A change of material starts a new batch, and small batches are slow. So flat faces do not use
//! their colour's own ramp: they pick one entry out of a tray, a ramp that holds many colours.

use std::array;

use duskwing_palette::{SurfaceColour, ramps};
use duskwing_raster::{Depth, Material, MaterialId, Materials};

const TRAY: usize = 32;
/// All that a street needs: greys, red, brick, earth, and the colours of windows.
const TOWN_TRAY: [u8; TRAY] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 27, 28, 29, 30, 36, 37, 38, 39, 40, 41, 42,
    43, 18, 19, 58, 59, 182,
];
/// The other paints.
const FIELD_TRAY: [u8; 16] = [15, 16, 17, 20, 21, 22, 23, 24, 25, 26, 31, 32, 33, 34, 35, 44];

/// A material, and the shade that picks one entry from it.
pub(super) type Ink = (MaterialId, f32);

/// Every material that models are drawn with.
#[derive(Debug)]
pub(crate) struct Livery {
    solid: Box<[Ink; 256]>,
    /// Cut-outs, for each run of 32 entries.
    stippled: [MaterialId; 256 / TRAY],
    /// For each sun-shaded colour.
    smooth: Vec<(SurfaceColour, MaterialId)>,
    /// Shades of water, which run on into the sky's.
    pub(super) glass: MaterialId,
    pub(super) shadow_on_land: MaterialId,
    pub(super) shadow_on_water: MaterialId,
}

impl Livery {
    pub(crate) fn new(materials: &mut Materials) -> Self {
        let stipple = |ramp| Material { fray: Some(0.0), two_sided: true, ..Material::flat(ramp) };
        let entries: [u8; 256] = array::from_fn(|entry| entry as u8);
        let runs = entries.as_chunks::<TRAY>().0;

        let trays =
            [&TOWN_TRAY[..], &FIELD_TRAY].into_iter().chain(runs.iter().map(|run| &run[..]));
        let trays: Vec<_> =
            trays.map(|tray| (tray, materials.add(&Material::flat(tray)))).collect();
        let mut solid = Box::new([(trays[0].1, 0.0); 256]);
        for &(tray, material) in trays.iter().rev() {
            for (step, &entry) in tray.iter().enumerate() {
                solid[usize::from(entry)] = (material, step as f32);
            }
        }
        let smooth = SurfaceColour::sun_shaded()
            .map(|colour| (colour, materials.add(&Material::new(colour.ramp()))));
        let shadow = |depth| Material { depth, ..stipple(SurfaceColour::SHADOW.ramp()) };
        Self {
            solid,
            smooth: smooth.collect(),
            stippled: array::from_fn(|run| materials.add(&stipple(&runs[run]))),
            glass: materials.add(&Material::new(&ramps::WATER)),
            shadow_on_land: materials.add(&shadow(Depth::Decal)),
            shadow_on_water: materials.add(&shadow(Depth::Backdrop)),
        }
    }

    /// One entry, on every pixel of a triangle's front.
    #[inline]
    pub(super) fn solid(&self, entry: u8) -> Ink {
        self.solid[usize::from(entry)]
    }

    /// One entry, on as many pixels of either side as the coverage says.
    #[inline]
    pub(super) fn stippled(&self, entry: u8) -> Ink {
        (self.stippled[usize::from(entry) / TRAY], f32::from(entry % TRAY as u8))
    }

    /// A colour's own ramp, dithered, if the sun shades it.
    pub(super) fn smooth(&self, colour: SurfaceColour) -> Option<MaterialId> {
        self.smooth.iter().find(|known| known.0 == colour).map(|known| known.1)
    }
}
