//! Terrain, ground cover, trees and models, as data and queries. Nothing here draws.
//!
//! ![A town in the mountains][picture]
//!
//! ```
//! use duskwing_math::{LatLon, dvec2};
//! use duskwing_world::{ElevationGrid, Terrain};
//!
//! let plateau = vec![500.0; 64 * 64];
//! let grid = ElevationGrid::new(plateau, 64, dvec2(90.0, 90.0), LatLon::from_degrees(46.0, 8.0))?;
//! let ground = Terrain::new(grid, 1).surface(dvec2(120.0, -40.0));
//! assert!((ground.height - 500.0).abs() < 2.0 && !ground.water);
//! # Ok::<(), duskwing_world::GridError>(())
//! ```
#![doc = include_str!("../picture.md")]

mod area;
mod chance;
mod climate;
mod conditions;
mod contours;
mod cover;
mod elevation;
mod fields;
mod fixtures;
mod geography;
pub mod model;
mod paving;
mod room;
mod sectors;
mod sight;
mod start;
mod terrain;
mod trees;
mod way;

pub use area::Area;
pub use climate::Climate;
pub use conditions::{Conditions, Weather};
pub use contours::Contour;
pub use cover::Cover;
pub use elevation::{ElevationGrid, GridError, MAX_GRID_SIDE};
pub use fields::{Crop, Field};
pub use fixtures::{Bridge, Light, Pad, Purpose, Span, Structure};
pub use geography::{Airfield, Geography, RoadMap, Stature, Town};
pub use paving::{Pavement, Paving};
pub use room::Clearing;
pub use sectors::Sectors;
pub use sight::Sight;
pub use terrain::{FINEST_CELL, Ground, Recipe, Surface, Terrain, triangle_in_cell};
pub use trees::{Species, Tree};
pub use way::{Way, WayKind, Waypoint};
