//! Asheron's Call skies: the DAT container, the records that a sky is made of, and its day.
//!
//! ![A sky read from a DAT file][picture]
//!
//! ```no_run
//! use std::fs::File;
//!
//! use duskwing_dereth::{Choices, Dat, DaySky, Library};
//! use duskwing_sky::authored::{AuthoredSky, Glimpse};
//!
//! let mut library = Library::new(Dat::open(File::open("client_portal.dat")?)?, None);
//! let sky = DaySky::new(&mut library, Choices { group: Some(3), ..Choices::default() })?;
//! let dusk = sky.at(&Glimpse { day_fraction: Some(0.9), ..Glimpse::default() });
//! println!("{} layers under {:?}", dusk.layers.len(), dusk.light);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc = include_str!("../picture.md")]

mod dat;
mod day;
mod error;
mod library;
mod pixels;
pub mod records;
mod sky;

pub use dat::{Dat, Role};
pub use day::{Appearance, Date, Span};
pub use error::Error;
pub use library::Library;
pub use records::Id;
pub use sky::{Choices, DaySky};
