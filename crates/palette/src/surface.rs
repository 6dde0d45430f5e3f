//! Sixteen-bit colours, which say how a surface behaves as well as how it looks.

mod codes;

use duskwing_math::Vec3;

use crate::Period;

/// A colour for scenery. Its high byte chooses a bank, and its low byte a colour in it.
///
/// | Bank | The low byte is |
/// |---|---|
/// | `69` | an entry |
/// | `68` | an entry, put on every second pixel |
/// | `F0` | one of 53 codes, each with its own [`Behaviour`] |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SurfaceColour {
    bank: Bank,
    index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Bank {
    Stippled = 0x68,
    Direct = 0x69,
    Coded = 0xf0,
}

/// Sixteen bits that are no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:04X} is not a colour; try 6900 to 69FF, 6800 to 68FF, or F000 to F034")]
pub struct UnknownColour(u16);

/// How a colour answers to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// It does whatever its entry does.
    Direct,
    /// Likewise, but half of what is behind it shows.
    Stippled,
    /// It follows the daylight, and how squarely the sun falls on it.
    SunShaded,
    /// It follows the daylight alone.
    Dimmed,
    /// It is as bright at night as by day.
    Lit,
    /// It follows the daylight by day, and is lit in the dark.
    LitAfterDark,
}

/// What a colour can be put on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    /// A dot or a line.
    Stroke,
    /// A polygon of one shade.
    Flat,
    /// A polygon whose shade runs from corner to corner.
    Smooth,
}

/// The light that falls on an object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// The unit vector toward the sun, with z up.
    pub sun: Vec3,
    /// From 0 after sunset to 1.
    pub sunshine: f32,
    /// The share of the sun's beam that is stopped on its way, from 0 to 1.
    pub cloud_cover: f32,
    /// The part of the day.
    pub period: Period,
}

impl Lighting {
    /// How much of the sun's own beam arrives, from 0 to 1.
    #[inline]
    pub fn beam(&self) -> f32 {
        self.sunshine * (1.0 - self.cloud_cover)
    }

    /// From 0 for the darkest shade to 1 for the lightest.
    #[inline]
    pub fn on(&self, normal: Vec3) -> f32 {
        // What cloud takes from the beam comes partly back from overhead.
        let skylight = 0.12 + 0.2 * self.sunshine * self.cloud_cover;
        let facing = normal.dot(self.sun);
        // The curve keeps walls bright under a high sun.
        let direct = facing.max(0.0) * (2.0 - facing);
        // The sun's side of the sky is the brighter, which tells two shaded walls apart.
        let glow = 0.1 * facing;
        (0.42 + self.beam() * (0.44 * direct + glow) + skylight * normal.z).clamp(0.0, 1.0)
    }
}

impl SurfaceColour {
    /// Black through which the ground shows.
    pub const SHADOW: Self = Self::stippled(0);
    /// Sun-shaded black.
    pub const BLACK: Self = Self::coded(0x00);
    /// Sun-shaded dark grey.
    pub const DARK_GREY: Self = Self::coded(0x01);
    /// Sun-shaded grey.
    pub const GREY: Self = Self::coded(0x02);
    /// Sun-shaded light grey.
    pub const LIGHT_GREY: Self = Self::coded(0x03);
    /// Sun-shaded white.
    pub const WHITE: Self = Self::coded(0x04);
    /// Sun-shaded red.
    pub const RED: Self = Self::coded(0x05);
    /// Sun-shaded green.
    pub const GREEN: Self = Self::coded(0x06);
    /// Sun-shaded blue.
    pub const BLUE: Self = Self::coded(0x07);
    /// Sun-shaded orange.
    pub const ORANGE: Self = Self::coded(0x08);
    /// Sun-shaded yellow.
    pub const YELLOW: Self = Self::coded(0x09);
    /// Sun-shaded brown.
    pub const BROWN: Self = Self::coded(0x0a);
    /// Sun-shaded tan.
    pub const TAN: Self = Self::coded(0x0b);
    /// Sun-shaded brick.
    pub const BRICK: Self = Self::coded(0x0c);
    /// Sun-shaded olive.
    pub const OLIVE: Self = Self::coded(0x0d);
    /// A red lamp.
    pub const LIT_RED: Self = Self::coded(0x0f);
    /// A green lamp.
    pub const LIT_GREEN: Self = Self::coded(0x10);
    /// A blue lamp.
    pub const LIT_BLUE: Self = Self::coded(0x11);
    /// An orange lamp.
    pub const LIT_ORANGE: Self = Self::coded(0x13);
    /// A yellow lamp.
    pub const LIT_YELLOW: Self = Self::coded(0x14);
    /// A white lamp.
    pub const LIT_WHITE: Self = Self::coded(0x15);
    /// White paint by day, and a white lamp in the dark.
    pub const SPECIAL_WHITE: Self = Self::coded(0x16);

    /// An entry of the palette.
    pub const fn direct(entry: u8) -> Self {
        Self { bank: Bank::Direct, index: entry }
    }

    /// An entry of the palette, on every second pixel.
    pub const fn stippled(entry: u8) -> Self {
        Self { bank: Bank::Stippled, index: entry }
    }

    /// The colours that the sun shades, in the order of their codes.
    pub fn sun_shaded() -> impl Iterator<Item = Self> {
        (0..=Self::OLIVE.index).map(Self::coded)
    }

    const fn coded(code: u8) -> Self {
        Self { bank: Bank::Coded, index: code }
    }

    /// How it answers to light.
    pub fn behaviour(self) -> Behaviour {
        match self.bank {
            Bank::Direct => Behaviour::Direct,
            Bank::Stippled => Behaviour::Stippled,
            Bank::Coded => codes::behaviour(self.index),
        }
    }

    /// Whether it can be put on a primitive.
    pub fn suits(self, primitive: Primitive) -> bool {
        match primitive {
            Primitive::Stroke => self.behaviour() != Behaviour::Stippled,
            Primitive::Flat => true,
            Primitive::Smooth => self.behaviour() == Behaviour::SunShaded,
        }
    }

    /// The share of pixels that it is put on.
    pub fn coverage(self) -> f32 {
        if self.bank == Bank::Stippled { 0.5 } else { 1.0 }
    }

    /// Every entry that it can appear as, from dark to light.
    pub fn ramp(self) -> &'static [u8] {
        match self.bank {
            Bank::Direct | Bank::Stippled => codes::alone(self.index),
            Bank::Coded => codes::ramp(self.index),
        }
    }

    /// Its step along its [ramp](Self::ramp). Whatever has no normal takes the brightest shade.
    pub fn shade(self, normal: Option<Vec3>, lighting: &Lighting) -> f32 {
        let brightness = match (self.behaviour(), normal) {
            (Behaviour::SunShaded, Some(normal)) => lighting.on(normal),
            (Behaviour::LitAfterDark, _) if lighting.period == Period::Day => 0.0,
            _ => 1.0,
        };
        brightness * (self.ramp().len() - 1) as f32
    }

    /// The entry nearest to that [shade](Self::shade).
    pub fn entry(self, normal: Option<Vec3>, lighting: &Lighting) -> u8 {
        self.ramp()[self.shade(normal, lighting).round() as usize]
    }
}

impl TryFrom<u16> for SurfaceColour {
    type Error = UnknownColour;

    fn try_from(word: u16) -> Result<Self, UnknownColour> {
        match word.to_be_bytes() {
            [0x68, entry] => Ok(Self::stippled(entry)),
            [0x69, entry] => Ok(Self::direct(entry)),
            [0xf0, code @ ..=codes::LAST] => Ok(Self::coded(code)),
            _ => Err(UnknownColour(word)),
        }
    }
}

impl From<SurfaceColour> for u16 {
    fn from(colour: SurfaceColour) -> Self {
        Self::from_be_bytes([colour.bank as u8, colour.index])
    }
}
