//! Elevation files as people bring them.
//!
//! [`read`] finds the [`Survey`] in each file, which is its heights as stored and where they lie.
//! [`join`] lays any number of those out as one north-up grid in metres.
//!
//! ```
//! use duskwing_import::elevation::{self, Hints, Source};
//!
//! let plateau = 250_i16.to_be_bytes().repeat(1201 * 1201);
//! let tiles = ["N46E007.hgt", "N46E008.hgt"].map(|name| Source::in_memory(name, &plateau));
//! let hints = Hints::default();
//! let grid = elevation::join(elevation::read(&tiles, &hints)?, &hints)?;
//! assert_eq!((grid.width(), grid.height()), (2401, 1201));
//! assert!((grid.centre().longitude.degrees() - 8.0).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod formats;
mod join;
mod layout;
mod placement;
mod projection;
mod region;
mod sampling;
mod search;
mod sidecars;
mod source;
mod survey;
mod system;
mod terraces;
mod tile;

use duskwing_math::{DVec2, LatLon};
use rayon::prelude::*;

pub use self::error::{ElevationError, FileError};
pub use self::formats::bends::pack;
pub use self::join::join;
pub use self::layout::Layout;
pub use self::region::Region;
pub use self::search::{MAX_FILES, is_worth_opening};
pub use self::source::Source;
pub use self::survey::Survey;
pub use self::tile::Tile;

/// Where terrain with no location lies, unless it is told: in a temperate land, on Greenwich time.
pub const DEFAULT_CENTRE: LatLon = LatLon::from_degrees(45.0, 0.0);

/// What a player says of files that do not say it themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hints {
    /// Metres between columns and between rows, for a file with no known coordinate system.
    pub cell_size: Option<DVec2>,
    /// The metres of a heightmap's black and white, or of other data's lowest and highest ground.
    pub height_range: Option<[f32; 2]>,
    /// The middle of terrain with no location.
    pub centre: Option<LatLon>,
}

/// Reads files, and those in any archives among them.
///
/// Several files are first checked by their headers, so that no memory goes on heights that could
/// not be joined.
///
/// # Errors
///
/// If a file is of no known kind, is damaged or has no scale, or they cannot make one terrain.
pub fn read(sources: &[Source], hints: &Hints) -> Result<Vec<Survey>, FileError> {
    let files = search::find(sources, hints)?;
    let surveys: Vec<_> = files.par_iter().map(|file| file.read(hints)).collect();
    // Collected in order, so that the error does not depend on which thread fails first.
    surveys.into_iter().collect()
}
