//! The sun, the sky and the colours of the hour for any place and time.
//!
//! ```
//! use duskwing_math::LatLon;
//! use duskwing_sky::{Daylight, TimeOfDay};
//!
//! let kauai = LatLon::from_degrees(22.2, -159.5);
//! let dusk = Daylight::at(kauai, TimeOfDay::Dusk.moment(kauai));
//! assert!((dusk.sun.elevation.degrees() - 3.0).abs() < 0.1);
//! assert!(dusk.sun.direction().x < 0.0, "the sun sets in the west");
//! ```

pub mod authored;
mod clouds;
mod daylight;
mod ephemeris;
mod heavens;
mod layer;
mod scene_palette;
mod sky;
mod time_of_day;

pub use clouds::{Clouds, Cloudscape, Shadow};
pub use daylight::Daylight;
pub use duskwing_palette::Scheme;
pub use ephemeris::{Bearing, Moon, moon, sun};
pub use heavens::{Gradient, Heavens, StarMap, StarMapError, star};
pub use layer::{Layer, Stratum};
pub use scene_palette::{Seeing, vision_faders};
pub use sky::{Outlook, Sky};
pub use time_of_day::{TimeError, TimeOfDay};
