use std::io;

use duskwing_world::{GridError, MAX_GRID_SIDE};
use zip::result::ZipError;

use super::MAX_FILES;
use super::formats::hgt::{COARSE, FINE};
use super::region::MAX_LATITUDE;
use super::source::{MAX_NESTING, MAX_UNPACKED_GIB};

const KINDS: &str = "SRTM .hgt, GeoTIFF, DTED, USGS .dem, ESRI ASCII grid or a grey PNG";

/// An error, and the file that it is in.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {file}: {cause}")]
pub struct FileError {
    /// The file's name, after those of any archives around it.
    pub file: String,
    /// What is wrong with it.
    pub cause: ElevationError,
}

/// Why there are no heights. Each message says what to try.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ElevationError {
    /// The file is of no kind that can be read.
    #[error("not an elevation file of a known kind; give {KINDS}")]
    UnknownFormat,
    /// An archive or folder has nothing to read.
    #[error("there is no elevation file in this folder or archive; give {KINDS}")]
    NothingInside,
    /// The file is a picture of something else.
    #[error(
        "it is {0}, not a heightmap; give --terrain an 8- or 16-bit grey picture in which \
         brighter is higher, with --cell-size and --height-range"
    )]
    NotHeights(&'static str),
    /// No name says where the tile lies.
    #[error(
        "only its name places an .hgt file, and this one's does not; \
         name it for its south-west corner, such as N46E007.hgt"
    )]
    NoPlace,
    /// The heights, so many bytes long, are fewer than a tile has.
    #[error(
        "{0} bytes of heights are not a whole tile, which has {COARSE} or {FINE}; \
         if the download was cut off, fetch it again"
    )]
    WrongSize(u64),
    /// The heights are more than any tile has.
    #[error("too large for an .hgt tile, whose limit is {FINE}; give a 1 or 3 arc-second tile")]
    TooLarge,
    /// The grid is too narrow or too wide.
    #[error(
        "{0} x {1} heights are outside the limit of 2 to {MAX_GRID_SIDE} a side; \
         crop or resample them, or give fewer tiles"
    )]
    Size(usize, usize),
    /// There are too many files, or too much in them.
    #[error(
        "it is past the limit of {MAX_FILES} files, {MAX_UNPACKED_GIB} GiB unpacked or \
         {MAX_NESTING} archives one inside another; name only the files that you need"
    )]
    TooMuch,
    /// The file uses a part of its format that is not read.
    #[error("it cannot be unpacked here ({0}); unpack it, or save it again with Deflate")]
    Unsupported(String),
    /// The file breaks its format.
    #[error("it is cut off or damaged ({0}); fetch it again")]
    Damaged(String),
    /// A text file has a wrong or missing value.
    #[error("{0}; correct it, or export the grid again")]
    Text(String),
    /// Nothing tells how far apart the heights are.
    #[error("{0}; give the metres between heights with --cell-size, such as --cell-size 30")]
    NoScale(String),
    /// Nothing tells how high a heightmap's shades are.
    #[error(
        "a heightmap does not say how high it is; give the metres of black and of white with \
         --height-range, such as --height-range 0,2500"
    )]
    NoHeightRange,
    /// A heightmap lacks both of its scales.
    #[error(
        "a heightmap does not say how large it is; give the metres between its pixels, and those \
         of black and of white, such as --cell-size 30 --height-range 0,2500"
    )]
    NoScales,
    /// The heights are not metres.
    #[error(
        "heights from {0} to {1} are not metres on Earth; give the metres of the lowest and \
         highest ground with --height-range"
    )]
    NotMetres(f32, f32),
    /// One file among several cannot be placed beside the others.
    #[error("nothing places it beside the other files; give it alone")]
    Unjoinable,
    /// The files are not neighbours.
    #[error("it lies far from the other files; give only neighbouring tiles")]
    FarApart,
    /// Meridians are too close together for a square of tiles.
    #[error("tiles are joined only within {MAX_LATITUDE} degrees of the equator; try another --at")]
    Polar,
    /// The heights make no grid.
    #[error("{0}; try another file")]
    Grid(#[from] GridError),
    /// Reading failed.
    #[error(transparent)]
    Io(io::Error),
}

impl ElevationError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<io::Error> for ElevationError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};

        // Decompressors report a bad stream through these kinds, and disks do not.
        match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => Self::damaged(error),
            _ => Self::Io(error),
        }
    }
}

impl From<ZipError> for ElevationError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::FileNotFound => Self::Io(io::ErrorKind::NotFound.into()),
            ZipError::InvalidArchive(_) => Self::damaged(error),
            _ => Self::Unsupported(error.to_string()),
        }
    }
}

pub(super) type Result<T, E = ElevationError> = std::result::Result<T, E>;
