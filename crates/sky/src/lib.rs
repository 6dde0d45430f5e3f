//! The sun, the moon, the stars, the clouds and the colours of the hour, for any place and time.
//!
//! ![A sunset][picture]
//!
#![doc = include_str!("../picture.md")]

//! An [`Environment`] has all that a GPU engine needs, in one call. A [`Backdrop`] draws the sky behind
//! your own triangles with `duskwing-raster`. The examples `gpu_engine` and `own_triangles` show each.
//!
//! ```
//! use duskwing_sky::{Environment, LatLon, Outlook, TimeOfDay};
//!
//! let kauai = LatLon::from_degrees(22.2, -159.5);
//! let dusk = Environment::new(Outlook::at(kauai, TimeOfDay::Dusk.moment(kauai)), 64)?;
//! assert!((dusk.sun.elevation.degrees() - 3.0).abs() < 0.1);
//! assert!(dusk.toward_light.x < 0.0 && dusk.light[0] > dusk.light[2], "red light from the west");
//! assert_eq!(dusk.panorama.len(), 64 * 32);
//! # Ok::<(), duskwing_raster::SizeError>(())
//! ```

pub mod authored;
mod backdrop;
mod clouds;
mod daylight;
mod environment;
mod ephemeris;
mod heavens;
mod layer;
mod scene_palette;
mod sky;
mod time_of_day;

pub use backdrop::Backdrop;
pub use clouds::{Clouds, Cloudscape, Shadow};
pub use daylight::Daylight;
pub use duskwing_math::{LatLon, Moment};
pub use duskwing_palette::{Scheme, ramps};
pub use duskwing_world::{Conditions, Weather};
pub use environment::Environment;
pub use ephemeris::{Bearing, Moon, moon, sun};
pub use heavens::{Gradient, Heavens, StarMap, StarMapError, star};
pub use layer::{Layer, Stratum};
pub use scene_palette::{Seeing, vision_faders};
pub use sky::{Outlook, Sky};
pub use time_of_day::{TimeError, TimeOfDay};
