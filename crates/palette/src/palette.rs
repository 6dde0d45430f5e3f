//! The 256 colours under one tint.
#![expect(clippy::unreadable_literal, reason = "colours read best as six digits")]

use crate::colour::{Colour, along, mix, multiply};
use crate::{TerrainRamp, Tint, entries, haze, ramps};

/// Ramps that daylight falls on, with their noon colours.
pub(crate) const SURFACES: [(&[u8], &[u32]); 10] = [
    (&ramps::GREY, &[0x0b0d14, 0x2f3646, 0x62666f, 0xa09d98, 0xd8d3c6, 0xfffaf0]),
    (&ramps::RED, &[0x501624, 0xa42a2c, 0xee5440]),
    (&ramps::GREEN, &[0x14442e, 0x2c843c, 0x6cc850]),
    (&ramps::BLUE, &[0x16284e, 0x2c5a9c, 0x6aa4dc]),
    (&ramps::ORANGE, &[0x6a3418, 0xc06a1c, 0xf8a238]),
    (&ramps::YELLOW, &[0x6c5c20, 0xc0a42c, 0xf8e458]),
    (&ramps::BRICK, &[0x44262c, 0x7c3c32, 0xb45c3e, 0xe08c5c]),
    (&ramps::OLIVE, &[0x222c28, 0x3c4832, 0x5e6840, 0x909458]),
    (&ramps::EARTH, &[0x2a2428, 0x574838, 0x8a7048, 0xbc9e5c, 0xe0c67e, 0xf6e8b4]),
    (
        &ramps::TERRAIN,
        &[0x07141c, 0x0d2428, 0x153830, 0x224e32, 0x376634, 0x527e36, 0x74983c, 0x9cb048, 0xc8cc6a],
    ),
];

/// Ramps that shine by themselves.
const LUMINOUS: [(&[u8], &[u32]); 5] = [
    (
        &ramps::LIGHTS,
        &[
            0xff3828, 0x8c1810, 0x40ff78, 0x4878ff, 0xff8820, 0xffc040, 0xfff088, 0xffffff,
            0x70e8e0, 0xe85010,
        ],
    ),
    (&ramps::WHITE_STARS, &[0x283450, 0x7884a4, 0xffffff]),
    (&ramps::AMBER_STARS, &[0x20161c, 0x4c2c20, 0xa05c28, 0xffd890]),
    (&ramps::BLUE_STARS, &[0x1c2c58, 0x5878c0, 0xc8dcff]),
    (&ramps::INSTRUMENTS, &[0x03100a, 0x08301a, 0x14702e, 0x38c450, 0x9cff90]),
];

const COCKPIT: &[u32] = &[0x07090d, 0x1a2028, 0x323b44, 0x566064, 0x98a09c];

const PANEL_LIGHT: &[u32] = &[0x020406, 0x0a1214, 0x142022, 0x243634, 0x3c5650];

/// The colour of each of the 256 entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([[u8; 3]; 256]);

impl Palette {
    /// The palette under a tint.
    pub fn new(tint: &Tint) -> Self {
        Self::with_terrain(tint, None)
    }

    /// The palette under a tint, with a theatre's own ground if it has one.
    pub fn with_terrain(tint: &Tint, terrain: Option<&TerrainRamp>) -> Self {
        let mut colours = [[0.0; 3]; 256];
        let mut paint = |ramp: &[u8], colour_of_step: &dyn Fn(usize) -> Colour| {
            for (step, &entry) in ramp.iter().enumerate() {
                colours[usize::from(entry)] = colour_of_step(step);
            }
        };

        for (ramp, keys) in SURFACES {
            paint(ramp, &|step| tint.illuminate(along(keys, step, ramp.len())));
        }
        if let Some(TerrainRamp(ground)) = terrain {
            paint(&ramps::TERRAIN, &|step| tint.illuminate(ground[step]));
        }
        for (ramp, keys) in LUMINOUS {
            paint(ramp, &|step| along(keys, step, ramp.len()));
        }
        let indoors = mix(tint.shadow, tint.light, 0.5);
        paint(&ramps::COCKPIT, &|step| {
            multiply(along(COCKPIT, step, ramps::COCKPIT.len()), indoors)
        });
        paint(&ramps::SKY[..=ramps::SKY_HORIZON], &|step| tint.sky[step]);
        paint(&ramps::SKY[ramps::SKY_HORIZON..], &|step| tint.glow[step]);
        paint(&ramps::CLOUD, &|step| tint.cloud[step]);
        paint(&ramps::DEEP_WATER, &|step| deep_water(tint, step));
        paint(&[entries::DISC], &|_| tint.disc);

        for copy in haze::copies() {
            let source = colours[usize::from(copy.source)];
            colours[usize::from(copy.entry)] = haze::veil(source, copy.row, tint);
        }
        Self(colours.map(|colour| colour.map(|channel| (channel + 0.5) as u8)))
    }

    /// The same, with the cockpit no darker than its own dim lamps make it.
    pub fn with_panel_light(mut self) -> Self {
        for (step, entry) in ramps::COCKPIT.into_iter().enumerate() {
            let (colour, lamplit) =
                (&mut self.0[usize::from(entry)], along(PANEL_LIGHT, step, ramps::COCKPIT.len()));
            *colour = [0, 1, 2].map(|channel| colour[channel].max(lamplit[channel] as u8));
        }
        self
    }

    /// The red, green and blue of an entry.
    pub fn colour(&self, entry: u8) -> [u8; 3] {
        self.0[usize::from(entry)]
    }

    /// The red, green and blue of every entry.
    pub fn colours(&self) -> &[[u8; 3]; 256] {
        &self.0
    }
}

impl From<[[u8; 3]; 256]> for Palette {
    fn from(colours: [[u8; 3]; 256]) -> Self {
        Self(colours)
    }
}

/// A curve from the deepest colour that arrives where the water ramp joins the sky's.
fn deep_water(tint: &Tint, step: usize) -> Colour {
    const JOIN: usize = ramps::SKY.len() + ramps::DEEP_WATER.len() - ramps::WATER.len();

    let t = step as f32 / ramps::DEEP_WATER.len() as f32;
    let [deep, shallow] = tint.sea;
    mix(mix(deep, shallow, t), mix(shallow, tint.sky[JOIN], t), t)
}
