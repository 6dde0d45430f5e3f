//! Elevation files read into terrain, and the theatres that are built in.
//!
//! Nothing here touches a disk: the caller opens the file and passes its name along.
//!
//! ```
//! use std::io::Cursor;
//!
//! let plateau = 250_i16.to_be_bytes().repeat(1201 * 1201);
//! let grid = duskwing_import::read_elevation("N46E007.hgt", Cursor::new(plateau))?;
//! assert_eq!(grid.range(), (250.0, 250.0));
//! assert!((grid.centre().latitude.degrees() - 46.5).abs() < 1e-9);
//! # Ok::<(), duskwing_import::ElevationError>(())
//! ```

mod archive;
mod error;
mod hgt;
pub mod models;
pub mod theatres;
mod tile;

use std::io::{Read, Seek, SeekFrom};

use duskwing_world::ElevationGrid;

use crate::archive::Packing;
pub use crate::error::ElevationError;
use crate::tile::Tile;

/// Reads an SRTM `.hgt` tile of either resolution, plain, zipped or gzipped. Voids become NaN.
///
/// The format does not record its place, so that comes from the name inside the archive or else
/// from `name`, the file's name without its folder.
///
/// # Errors
///
/// If the file is not such a tile, is damaged, or has no name that places it.
pub fn read_elevation(
    name: &str,
    mut file: impl Read + Seek + Send,
) -> Result<ElevationGrid, ElevationError> {
    match Packing::detect(&mut file)? {
        Packing::Zip => archive::read_zip(name, file),
        Packing::Gzip => archive::read_gzip(name, file),
        Packing::Plain if name.to_ascii_lowercase().contains(".hgt") => {
            let tile = Tile::from_name(name).ok_or(ElevationError::NoPlace)?;
            let length = file.seek(SeekFrom::End(0))?;
            file.rewind()?;
            hgt::read(file, tile, Some(length))
        }
        Packing::Plain => Err(ElevationError::UnknownFormat),
    }
}
