//! The kinds of elevation file.

mod ascii_grid;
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
        // An archive's name speaks for a file that had to be named, but not for all that it holds.
        let names = if source.is_optional() { 1 } else { usize::MAX };
        Some(match head {
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::GeoTiff,
            [0x89, b'P', b'N', b'G', ..] => Self::Heightmap,
            _ if dted::is_one(head) => Self::Dted,
            _ if ascii_grid::is_one(head) => Self::AsciiGrid,
            _ if usgs_dem::is_one(head) => Self::UsgsDem,
            _ if source.file_names().take(names).any(is_named_hgt) => Self::Hgt,
            _ => return None,
        })
    }

    /// Reads no more than it takes to place the file.
    pub(super) fn layout(self, source: &Source, hints: &Hints) -> Result<Layout> {
        match self {
            Self::AsciiGrid => ascii_grid::layout(source, hints),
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
            Self::Dted => dted::read(source),
            Self::GeoTiff => geotiff::read(source, hints),
            Self::Heightmap => heightmap::read(source, hints),
            Self::Hgt => hgt::read(source),
            Self::UsgsDem => usgs_dem::read(source, hints),
        }
    }
}

/// Rows from the north, out of columns from the south. `height` gives the sample so far up a column.
fn from_columns(layout: &Layout, height: impl Fn(usize, usize) -> f32 + Sync) -> Vec<f32> {
    /// Rows filled together, so that each column is read a cache line at a time.
    const BAND: usize = 32;

    let [width, rows] = layout.size();
    let mut heights = vec![0.0; width * rows];
    heights.par_chunks_mut(width * BAND).enumerate().for_each(|(band, lines)| {
        let top = rows - 1 - band * BAND;
        for column in 0..width {
            for (down, line) in lines.chunks_exact_mut(width).enumerate() {
                line[column] = height(column, top - down);
            }
        }
    });
    heights
}
