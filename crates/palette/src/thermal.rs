//! What a thermal imager makes of each entry.

use duskwing_math::lerp;

use crate::colour::luminance;
use crate::{Palette, entries, haze, ramps};

/// The heat of a white sky, on the scale to 255.
pub const WHITE_SKY: f32 = 58.0;

/// Each kind of thing, with the heat that it would have if black and if white.
const HEATS: [(&[u8], [f32; 2]); 16] = [
    (&ramps::SKY, [0.0, WHITE_SKY]),
    (&ramps::DEEP_WATER, [10.0, 50.0]),
    (&ramps::CLOUD, [6.0, 84.0]),
    (&ramps::TERRAIN, [44.0, 196.0]),
    (&ramps::EARTH, [70.0, 170.0]),
    (&ramps::GREY, [62.0, 200.0]),
    (&ramps::BRICK, PAINT),
    (&ramps::RED, PAINT),
    (&ramps::GREEN, PAINT),
    (&ramps::BLUE, PAINT),
    (&ramps::ORANGE, PAINT),
    (&ramps::YELLOW, PAINT),
    // Olive is never light, so the end of its scale can lie far beyond white.
    (&ramps::OLIVE, [160.0, 330.0]),
    (&ramps::COCKPIT, [0.0, 128.0]),
    (&ramps::LIGHTS, [255.0; 2]),
    (&[entries::DISC], [255.0; 2]),
];
const PAINT: [f32; 2] = [140.0, 230.0];
/// Stars give off no heat that can be seen, so they match the middle of the sky.
const STARS: f32 = 24.0;

/// For each entry of a daylight palette, its step on a scale of heat from 0 to 255.
pub fn remap(daylight: &Palette) -> [u8; 256] {
    let mut heats = [STARS; 256];
    for (ramp, [black, white]) in HEATS {
        for &entry in ramp {
            let brightness = luminance(daylight.colour(entry).map(f32::from)) / 255.0;
            heats[usize::from(entry)] = lerp(black, white, brightness);
        }
    }
    let horizon = heats[usize::from(ramps::SKY[ramps::SKY_HORIZON])];
    for copy in haze::copies() {
        let depth = copy.row as f32 / (haze::ROWS - 1) as f32;
        // Heat carries through haze better than light does.
        heats[usize::from(copy.entry)] =
            lerp(heats[usize::from(copy.source)], horizon, depth * depth);
    }
    heats.map(|heat| heat.round() as u8)
}

/// A daylight palette in white-hot greys. The instruments keep their colours.
pub fn palette(daylight: &Palette) -> Palette {
    let mut colours = remap(daylight).map(|heat| [heat; 3]);
    for entry in ramps::INSTRUMENTS {
        colours[usize::from(entry)] = daylight.colour(entry);
    }
    Palette::from(colours)
}
