//! A 256-colour palette with ramps, haze rows, the tints of the day, faders and surface colours.
//!
//! ![The palette at noon][picture]
//!
//! What each entry is for never changes: [`ramps`] and the [`haze`] remap are fixed. The hour
//! changes only the colours, through a [`Tint`] and then a few [`Fader`]s.
//!
//! ```
//! use duskwing_palette::{Palette, Tint, ramps};
//!
//! let evening = Palette::new(&Tint::NOON.blend(&Tint::DUSK, 0.8));
//! let [red, _, blue] = evening.colour(ramps::SKY[ramps::SKY_HORIZON]);
//! assert!(red > blue);
//! ```
#![doc = include_str!("../picture.md")]

mod choice;
mod coat;
mod colour;
pub mod entries;
mod entry_set;
mod fader;
pub mod haze;
mod palette;
pub mod ramps;
mod scheme;
mod surface;
pub mod thermal;
mod tint;
mod vision;

pub use choice::{Circumstances, ColourChoice, Condition, Period};
pub use coat::Coat;
pub use entry_set::EntrySet;
pub use fader::{Fade, Fader};
pub use palette::Palette;
pub use scheme::{Scheme, SkyColours, TerrainRamp, WrongLength};
pub use surface::{Behaviour, Lighting, Primitive, SurfaceColour, UnknownColour};
pub use tint::Tint;
pub use vision::{Vision, VisionError};
