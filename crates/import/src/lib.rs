//! Elevation files, models and textures read into neutral types, and the places that are built in.
//!
//! ![Hills read from a file of heights][picture]
//!
//! Nothing here touches a disk or a network: the caller says how each file is opened.
//!
//! ```
//! use duskwing_import::elevation::{self, Hints, Source};
//!
//! // A tile of the Shuttle Radar Topography Mission, which its name places in the Alps.
//! let tile = 2_500_i16.to_be_bytes().repeat(1_201 * 1_201);
//! let (files, hints) = ([Source::in_memory("N46E007.hgt", &tile)], Hints::default());
//! let grid = elevation::join(elevation::read(&files, &hints)?, &hints)?;
//!
//! let middle = duskwing_world::Terrain::new(grid, 1).surface(Default::default());
//! assert!((middle.height - 2_500.0).abs() < 5.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc = include_str!("../picture.md")]

pub mod elevation;
pub mod models;
pub mod places;
pub mod textures;
pub mod theatres;
