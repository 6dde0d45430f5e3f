//! Colours that a theatre or a player may supply in place of ours.
#![expect(clippy::unreadable_literal, reason = "colours read best as six digits")]

use std::array;

use crate::colour::{Colour, along, from_hex};
use crate::ramps;

/// Replacements for the built-in colours. The default replaces none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scheme {
    /// The ground.
    pub terrain: Option<TerrainRamp>,
    /// The sky in clear weather, as in `CLEAR.RGB`.
    pub clear: Option<SkyColours>,
    /// The sky in any other weather, as in `OVERCAST.RGB`.
    pub overcast: Option<SkyColours>,
    /// The sky over the cloud layer, as in `ABOVE.RGB`.
    pub above: Option<SkyColours>,
}

/// Entries 155 to 167 at noon: eleven from zenith to horizon, then a cloud's shadow and its light.
#[derive(Clone, Debug, PartialEq)]
pub struct SkyColours(pub(crate) [Colour; 13]);

/// Entries 83 to 114 at noon, from the darkest forest to the brightest meadow.
#[derive(Clone, Debug, PartialEq)]
pub struct TerrainRamp(pub(crate) [Colour; ramps::TERRAIN.len()]);

/// Bytes that are too few or too many for a list of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {colours} colours of red, green and blue ({} bytes), but found {bytes} bytes", colours * 3)]
pub struct WrongLength {
    colours: usize,
    bytes: usize,
}

impl SkyColours {
    /// Our own for clear weather.
    pub const CLEAR: Self = Self::from_hex([
        0x2850b0, 0x305cb8, 0x3868c0, 0x4478c8, 0x5488d0, 0x6498d8, 0x78a8e0, 0x8cb8e4, 0xa0c8ec,
        0xb4d4f0, 0xc8e0f4, 0x88a0cc, 0xf8f8fc,
    ]);
    /// Our own for bad weather.
    pub const OVERCAST: Self = Self::from_hex([
        0x7c8490, 0x848c98, 0x8c949c, 0x9098a4, 0x98a0a8, 0xa0a4b0, 0xa4acb4, 0xacb0b8, 0xb0b8bc,
        0xb8bcc0, 0xbcc0c4, 0x5c6470, 0xbcc0c4,
    ]);
    /// Our own for over the clouds.
    pub const ABOVE: Self = Self::from_hex([
        0x102878, 0x143088, 0x1c3c98, 0x244ca8, 0x3060b8, 0x4078c8, 0x5890d8, 0x74a8e4, 0x94c0f0,
        0xb8d8f8, 0xdcecfc, 0x98acd4, 0xfcfcfc,
    ]);

    /// Reads 13 colours of red, green and blue. If no byte is over 63 they are taken for the
    /// six-bit values of a VGA card, and stretched to eight bits.
    ///
    /// # Errors
    ///
    /// If there are not exactly 39 bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WrongLength> {
        read(bytes).map(Self)
    }

    const fn from_hex(hex: [u32; 13]) -> Self {
        let mut colours = [[0.0; 3]; 13];
        let mut index = 0;
        while index < hex.len() {
            colours[index] = from_hex(hex[index]);
            index += 1;
        }
        Self(colours)
    }
}

impl TerrainRamp {
    /// The ramp through evenly spaced `0xRRGGBB` colours, if there are at least two.
    pub fn through(keys: &[u32]) -> Option<Self> {
        (keys.len() >= 2)
            .then(|| Self(array::from_fn(|step| along(keys, step, ramps::TERRAIN.len()))))
    }

    /// Reads 32 colours, in the way that [`SkyColours::from_bytes`] reads its 13.
    ///
    /// # Errors
    ///
    /// If there are not exactly 96 bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WrongLength> {
        read(bytes).map(Self)
    }
}

fn read<const COLOURS: usize>(bytes: &[u8]) -> Result<[Colour; COLOURS], WrongLength> {
    if bytes.len() != COLOURS * 3 {
        return Err(WrongLength { colours: COLOURS, bytes: bytes.len() });
    }
    let is_six_bit = bytes.iter().all(|&byte| byte < 64);
    let level = |byte: u8| f32::from(if is_six_bit { byte << 2 | byte >> 4 } else { byte });
    Ok(array::from_fn(|colour| array::from_fn(|channel| level(bytes[colour * 3 + channel]))))
}
