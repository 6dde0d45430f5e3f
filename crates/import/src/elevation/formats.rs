//! The kinds of elevation file.

mod ascii_grid;
pub(super) mod bends;
mod dted;
mod geotiff;
mod heightmap;
pub(super) mod hgt;
mod usgs_dem;

use rayon::prelude::*;

use super::error::Result;
use super::{Hints, Layout, Source, Survey};

#[derive(Clone, Copy)]
pub(super) enum Format {
    AsciiGrid,
    Bends,
    Dted,
    GeoTiff,
    Heightmap,
    Hgt,
    UsgsDem,
}

impl Format {
    /// Goes by the first bytes, except for the one format that has no header.
    pub(super) fn detect(source: &Source, head: &[u8]) -> Option<Self> {
        let is_named_hgt = |name: &str| name.to_ascii_lowercase().contains(".hgt");
        Some(match head {
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::GeoTiff,
            [0x89, b'P', b'N', b'G', ..] => Self::Heightmap,
            _ if head.starts_with(bends::SIGNATURE) => Self::Bends,
            _ if dted::is_one(head) => Self::Dted,
            _ if ascii_grid::is_one(head) => Self::AsciiGrid,
            _ if usgs_dem::is_one(head) => Self::UsgsDem,
            _ if source.file_names().next().is_some_and(is_named_hgt) => Self::Hgt,
            _ => return None,
        })
    }

    /// Reads no more than it takes to place the file.
    pub(super) fn layout(self, source: &Source, hints: &Hints) -> Result<Layout> {
        match self {
            Self::AsciiGrid => ascii_grid::layout(source, hints),
            Self::Bends => bends::layout(source, hints),
            Self::Dted => dted::layout(source),
            Self::GeoTiff => geotiff::layout(source, hints),
            Self::Heightmap => heightmap::layout(source, hints),
            Self::Hgt => hgt::layout(source),
            Self::UsgsDem => usgs_dem::layout(source, hints),
        }
    }

    pub(super) fn read(self, source: &Source, hints: &Hints) -> Result<Survey> {
        match self {
            Self::AsciiGrid => ascii_grid::read(source, hints),
            Self::Bends => bends::read(source, hints),
            Self::Dted => dted::read(source),
            Self::GeoTiff => geotiff::read(source, hints),
            Self::Heightmap => heightmap::read(source, hints),
            Self::Hgt => hgt::read(source),
            Self::UsgsDem => usgs_dem::read(source, hints),
        }
    }
}

/// Rows from the north, out of columns from the south. `read` fills in a column's heights from so
/// far up it.
fn from_columns(layout: &Layout, read: impl Fn(usize, usize, &mut [f32]) + Sync) -> Vec<f32> {
    /// The side of a square that is turned while it is in the cache.
    const BLOCK: usize = 64;

    let [width, rows] = layout.size();
    let mut heights = vec![0.0; width * rows];
    heights.par_rchunks_mut(width * BLOCK).enumerate().for_each(|(band, lines)| {
        let count = lines.len() / width;
        let mut block = [[0.0; BLOCK]; BLOCK];
        for west in (0..width).step_by(BLOCK) {
            for (column, heights) in (west..width).zip(&mut block) {
                read(column, band * BLOCK, &mut heights[..count]);
            }
            for (up, line) in (0..BLOCK).zip(lines.rchunks_mut(width)) {
                for (height, column) in line[west..].iter_mut().zip(&block) {
                    *height = column[up];
                }
            }
        }
    });
    heights
}
