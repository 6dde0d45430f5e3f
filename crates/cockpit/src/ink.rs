//! The colours that the cockpit is drawn in, and their materials.

use std::array;

use duskwing_avionics::Stage;
use duskwing_palette::ramps;
use duskwing_raster::{Depth, Material, MaterialId, Materials};

/// Every flat colour is in one ramp, so that nearly all the cockpit is one batch.
const TRAY: [u8; 32] = [
    208, 209, 210, 211, 212, 213, 214, 215, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 53, 54, 55, 56,
    57, 58, 59, 60, 61, 62, 19, 39, 185, 25,
];

/// A flat colour, by its place in [`TRAY`]. All but the metals and paints shine by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(u8);

impl Ink {
    pub(crate) const DARK: Self = Self::green(0);
    pub(crate) const FAINT: Self = Self::green(3);
    pub(crate) const DIM: Self = Self::green(4);
    pub(crate) const PLAIN: Self = Self::green(5);
    pub(crate) const BRIGHT: Self = Self::green(7);
    pub(crate) const WARNING: Self = Self(18);
    pub(crate) const UNLIT_WARNING: Self = Self(19);
    pub(crate) const GO: Self = Self(20);
    pub(crate) const RIVER: Self = Self(21);
    pub(crate) const ROAD: Self = Self(22);
    pub(crate) const CAUTION: Self = Self(23);
    pub(crate) const WHITE: Self = Self(25);
    pub(crate) const ROUTE: Self = Self(26);
    pub(crate) const SKY_PAINT: Self = Self(28);
    pub(crate) const EARTH_PAINT: Self = Self(29);
    pub(crate) const WATER: Self = Self(30);
    pub(crate) const YELLOW_PAINT: Self = Self(31);

    /// Green while an enemy only watches, amber as it aims, and flashing red once it can fire.
    pub(crate) const fn of_threat(stage: Stage, flash: bool) -> Self {
        match stage {
            Stage::Watching => Self::PLAIN,
            Stage::Firing if flash => Self::WARNING,
            Stage::Aiming | Stage::Firing => Self::CAUTION,
        }
    }

    /// From 0 for an unlit screen to 7.
    pub(crate) const fn green(step: u8) -> Self {
        Self(step)
    }

    /// From 0 for black to 9.
    pub(crate) const fn metal(step: u8) -> Self {
        Self(8 + step)
    }
}

/// What a corner is painted with: a material, and a step of its ramp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Flat(Ink),
    /// Dithered between the steps of [`Ink::metal`].
    Metal(f32),
    /// Likewise for [`Ink::green`].
    Glow(f32),
    /// Any entry of the palette.
    Entry(u8),
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        Self::Flat(ink)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Paints {
    flat: MaterialId,
    /// The same inks, cut out by coverage.
    pub cut_out: MaterialId,
    metal: MaterialId,
    glow: MaterialId,
    entries: [MaterialId; 8],
}

impl Paints {
    pub(crate) fn new(materials: &mut Materials) -> Self {
        let mut add = |material: Material| {
            materials.add(&Material {
                depth: Depth::Overlay,
                two_sided: true,
                sheltered: true,
                ..material
            })
        };
        let run = |run: usize| array::from_fn::<_, 32, _>(|step| (run * 32 + step) as u8);
        Self {
            flat: add(Material::flat(&TRAY)),
            cut_out: add(Material { fray: Some(0.0), ..Material::flat(&TRAY) }),
            metal: add(Material::new(&ramps::COCKPIT)),
            glow: add(Material::new(&ramps::INSTRUMENTS)),
            entries: array::from_fn(|number| add(Material::flat(&run(number)))),
        }
    }

    #[inline]
    pub(crate) fn of(&self, paint: Paint) -> (MaterialId, f32) {
        match paint {
            Paint::Flat(Ink(step)) => (self.flat, step.into()),
            Paint::Metal(shade) => (self.metal, shade),
            Paint::Glow(shade) => (self.glow, shade),
            Paint::Entry(entry) => (self.entries[usize::from(entry / 32)], (entry % 32).into()),
        }
    }
}
