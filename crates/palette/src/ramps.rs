//! Ramps: lists of entries from dark to light. Ramps may share entries.

pub(crate) const fn run<const STEPS: usize>(first: u8) -> [u8; STEPS] {
    let mut entries = [first; STEPS];
    let mut step = 0;
    while step < STEPS {
        entries[step] += step as u8;
        step += 1;
    }
    entries
}

/// Metal, tarmac and walls.
pub const GREY: [u8; 12] = run(0);
/// Rock: the greys, short of white.
pub const ROCK: [u8; 10] = run(0);
/// Red paint.
pub const RED: [u8; 3] = run(12);
/// Green paint.
pub const GREEN: [u8; 3] = run(15);
/// Blue paint.
pub const BLUE: [u8; 3] = run(18);
/// Orange paint.
pub const ORANGE: [u8; 3] = run(21);
/// Yellow paint.
pub const YELLOW: [u8; 3] = run(24);
/// Brick and tile.
pub const BRICK: [u8; 4] = run(27);
/// Olive paint.
pub const OLIVE: [u8; 4] = run(31);
/// Olive paint with deep shadows.
pub const AIRFRAME: [u8; 5] = [1, 31, 32, 33, 34];
/// Bark, soil, sand and grain.
pub const EARTH: [u8; 10] = run(35);
/// The colours that only water has.
pub const DEEP_WATER: [u8; 8] = run(45);
/// Deep water and then the lower sky, so that the sea mirrors any sunset.
pub const WATER: [u8; 24] = [
    45, 46, 47, 48, 49, 50, 51, 52, 161, 121, 162, 122, 163, 123, 164, 124, 165, 125, 126, 127,
    128, 129, 130, 131,
];
/// The step of [`WATER`] that is the colour of the horizon.
pub const WATER_HORIZON: usize = 16;
/// Lamps, in no order of brightness.
pub const LIGHTS: [u8; 10] = run(53);
/// The panel and the canopy frame.
pub const COCKPIT: [u8; 10] = run(63);
/// Cloud and snow.
pub const CLOUD: [u8; 12] = [166, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 167];
/// Forest in the lower half, meadow in the upper.
pub const TERRAIN: [u8; 32] = run(83);
/// From the zenith to the horizon, and on into the glow around the sun.
pub const SKY: [u8; 28] = [
    155, 115, 156, 116, 157, 117, 158, 118, 159, 119, 160, 120, 161, 121, 162, 122, 163, 123, 164,
    124, 165, 125, 126, 127, 128, 129, 130, 131,
];
/// The step of [`SKY`] that is the colour of the horizon.
pub const SKY_HORIZON: usize = 20;
/// White stars.
pub const WHITE_STARS: [u8; 8] = run(168);
/// Amber stars, and lamplight.
pub const AMBER_STARS: [u8; 8] = run(176);
/// Blue stars.
pub const BLUE_STARS: [u8; 7] = run(184);
/// The green of displays and symbols.
pub const INSTRUMENTS: [u8; 8] = run(208);
