//! SRTM heights: a square of big-endian 16-bit metres, north row first, with no header.

use std::fmt;
use std::io::{self, Read};

use duskwing_math::DVec2;
use rayon::prelude::*;

use crate::elevation::error::{ElevationError, Result};
use crate::elevation::layout::{Space, north_up};
use crate::elevation::survey::Units;
use crate::elevation::{Layout, Source, Survey, Tile};

/// Samples 3 arc-seconds apart.
pub(crate) const COARSE: Resolution = Resolution { side: 1201 };
/// Samples 1 arc-second apart.
pub(crate) const FINE: Resolution = Resolution { side: 3601 };

const VOID: i16 = i16::MIN;
/// Small enough to be widened to floats while it is still in the cache.
const CHUNK_SAMPLES: usize = 32 * 1024;

/// A tile's size, which only its length tells.
#[derive(Clone, Copy)]
pub(crate) struct Resolution {
    side: usize,
}

impl Resolution {
    fn from_length(bytes: u64) -> Result<Self> {
        if bytes > FINE.bytes() {
            return Err(ElevationError::TooLarge);
        }
        let known = [COARSE, FINE].into_iter().find(|resolution| resolution.bytes() == bytes);
        known.ok_or(ElevationError::WrongSize(bytes))
    }

    fn layout(self, tile: Tile) -> Result<Layout> {
        let cells = north_up(tile.north_west(), DVec2::splat(1.0 / (self.side - 1) as f64));
        Layout::new([self.side; 2], cells, Space::Degrees)
    }

    fn samples(self) -> usize {
        self.side * self.side
    }

    fn bytes(self) -> u64 {
        (self.samples() * size_of::<i16>()) as u64
    }
}

impl fmt::Display for Resolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes ({side} x {side})", self.bytes(), side = self.side)
    }
}

pub(super) fn layout(source: &Source) -> Result<Layout> {
    let is_coarse = source.likely_length()? == Some(COARSE.bytes());
    (if is_coarse { COARSE } else { FINE }).layout(place(source)?)
}

pub(super) fn read(source: &Source) -> Result<Survey> {
    let (tile, stated_length) = (place(source)?, source.stated_length()?);
    source.read(|stream| decode(stream, tile, stated_length))
}

/// The innermost name comes first, because it survives renaming an archive.
fn place(source: &Source) -> Result<Tile> {
    source.file_names().find_map(Tile::from_name).ok_or(ElevationError::NoPlace)
}

/// A wrong `stated_length` is refused at once, but a right one is not trusted.
pub(crate) fn decode(
    mut stream: impl Read + Send,
    tile: Tile,
    stated_length: Option<u64>,
) -> Result<Survey> {
    let expected = stated_length.map_or(Ok(FINE), Resolution::from_length)?;
    let mut heights = vec![0.0; expected.samples()];
    // One byte past the end shows that a stream is too long, and makes it check its checksum.
    let length = fill(&mut heights, &mut stream)? + io::copy(&mut stream.take(1), &mut io::sink())?;
    let resolution = Resolution::from_length(length)?;
    heights.truncate(resolution.samples());
    heights.shrink_to_fit();
    Survey::new(resolution.layout(tile)?, heights, Units::METRES)
}

/// Decodes until the heights or the source run out, and counts the bytes.
///
/// Threads take turns to read and then widen side by side, since touching so much fresh memory
/// costs more than reading does.
fn fill(heights: &mut [f32], source: &mut (impl Read + Send)) -> io::Result<u64> {
    let chunks = heights.chunks_mut(CHUNK_SAMPLES).map(|heights| {
        let wanted = heights.len() * size_of::<i16>();
        let mut bytes = Vec::with_capacity(wanted);
        source.take(wanted as u64).read_to_end(&mut bytes).map(|_| (heights, bytes))
    });
    let widen = |(heights, bytes): (&mut [f32], Vec<u8>)| {
        for (height, &sample) in heights.iter_mut().zip(bytes.as_chunks().0) {
            *height = metres(sample);
        }
        bytes.len() as u64
    };
    chunks.par_bridge().map(|chunk| chunk.map(widen)).sum()
}

fn metres(sample: [u8; 2]) -> f32 {
    match i16::from_be_bytes(sample) {
        VOID => f32::NAN,
        height => f32::from(height),
    }
}
