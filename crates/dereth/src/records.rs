//! The records that a sky is made of, as they are stored. What no sky needs is passed over.
//!
//! Lengths are metres, with +x east, +y north and +z up. Angles are degrees.

mod cursor;
mod effects;
mod materials;
mod models;
mod region;

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use self::cursor::{Cursor, Take};
pub use self::effects::{Cue, Emitter, Hook, Scatter, Script};
pub use self::materials::{Palette, RenderSurface, Surface, SurfaceTexture};
pub use self::models::{Degrade, DegradeLevel, Face, Frame, GfxObj, Polygon, Setup, Vertex};
pub use self::region::{Calendar, DayGroup, Hour, Keyframe, Month, Region, Replacement, SkyObject};
use crate::Error;

/// A record's number, whose top byte is its kind. Zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

impl Id {
    /// Whether it is of a kind.
    pub fn is<T: Record>(self) -> bool {
        T::KINDS.contains(&self.0.to_be_bytes()[0])
    }

    /// Itself, unless it is zero.
    pub fn some(self) -> Option<Self> {
        (self.0 != 0).then_some(self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "0x{:08X}", self.0)
    }
}

/// Hexadecimal, with or without `0x`.
impl FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text.to_ascii_lowercase().trim_start_matches("0x"), 16).map(Self)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// `0xAARRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("0x{:08X}", self.0))
    }
}

/// A kind of record.
pub trait Record: Take + Serialize {
    /// What the game's tools call it.
    const NAME: &str;
    /// The top bytes that its ids can have.
    const KINDS: &[u8];
    /// Whether its bytes begin with its id.
    const HAS_ID: bool = true;

    /// Reads one.
    ///
    /// # Errors
    ///
    /// If the bytes are cut off or make no sense.
    fn parse(id: Id, bytes: &[u8]) -> Result<Self, Error> {
        let mut cursor = Cursor::new(bytes);
        cursor
            .take_if::<Id>(Self::HAS_ID)
            .and_then(|_| cursor.take())
            .map_err(|problem| Error::record(id, problem))
    }
}

macro_rules! records {
    ($($name:ident $kinds:tt),*) => {$(
        impl Record for $name {
            const NAME: &str = stringify!($name);
            const KINDS: &[u8] = &$kinds;
        }
    )*};
}
records!(GfxObj [0x01], Setup [0x02], Palette [0x04], SurfaceTexture [0x05], RenderSurface [0x06, 0x07]);
records!(Degrade[0x11], Region[0x13], Emitter[0x32], Script[0x33]);

impl Record for Surface {
    const NAME: &str = "Surface";
    const KINDS: &[u8] = &[0x08];
    const HAS_ID: bool = false;
}
