//! A TIFF image's first band as floats.

use rayon::prelude::*;
use tiff_reader::{Ifd, TiffFile};

use crate::elevation::error::{ElevationError, Result};
use crate::elevation::survey::Nodata;

const UNSIGNED: u16 = 1;
const SIGNED: u16 = 2;
const FLOAT: u16 = 3;
/// Each thread takes at least this many rows at a time, and widens them while they are in its cache.
const BAND_ROWS: usize = 16;

/// A file of more samples than this must show that it has its last one before memory goes on them.
const LARGE: usize = 1 << 25;

type Widen = fn(&[u8], &mut [f32], Nodata);

/// The largest sample, if samples are of a kind that pictures have.
pub(super) fn white(image: &Ifd) -> Result<Option<f32>> {
    let layout = image.raster_layout()?;
    let is_shade = layout.sample_format == UNSIGNED && layout.bits_per_sample <= 16;
    Ok(is_shade.then(|| ((1_u32 << layout.bits_per_sample) - 1) as f32))
}

pub(super) fn read(file: &TiffFile, image: &Ifd, nodata: Nodata) -> Result<Vec<f32>> {
    let layout = image.raster_layout()?;
    let widen = widener(layout.sample_format, layout.bytes_per_sample).ok_or_else(|| {
        let (bits, format) = (layout.bits_per_sample, layout.sample_format);
        ElevationError::Unsupported(format!("{bits}-bit samples of format {format}"))
    })?;
    let width = layout.width;
    let block = [
        image.tile_width().map_or(width, |columns| columns as usize).max(1),
        (image.tile_height().unwrap_or(image.rows_per_strip()) as usize).clamp(1, layout.height),
    ];
    let rows = BAND_ROWS.next_multiple_of(block[1]);
    if width * layout.height > LARGE {
        file.read_window_bytes_from_ifd(image, layout.height - 1, width - 1, 1, 1)?;
    }
    let mut heights = vec![0.0; width * layout.height];
    let bands = heights.par_chunks_mut(width * rows).enumerate().map(|(band, heights)| {
        let (top, count) = (band * rows, heights.len() / width);
        // Picking a band out copies a sample at a time, even if there is only one.
        let bytes = match layout.samples_per_pixel {
            1 => file.read_window_bytes_from_ifd(image, top, 0, count, width)?,
            _ => file.read_band_window_bytes_from_ifd(image, 0, top, 0, count, width)?,
        };
        widen(&bytes, heights, nodata);
        Ok(())
    });
    bands.collect::<Vec<_>>().into_iter().collect::<Result<()>>()?;
    if nodata.0.is_some() {
        void_missing_blocks(image, &mut heights, width, block);
    }
    Ok(heights)
}

#[expect(clippy::cast_lossless, reason = "one cast serves the narrow types and the wide ones")]
fn widener(format: u16, bytes: usize) -> Option<Widen> {
    macro_rules! widen {
        ($sample:ty) => {
            |bytes, heights, nodata| {
                for (height, &sample) in heights.iter_mut().zip(bytes.as_chunks().0) {
                    *height = nodata.screen(<$sample>::from_ne_bytes(sample) as f32);
                }
            }
        };
    }
    Some(match (format, bytes) {
        (UNSIGNED, 1) => widen!(u8),
        (UNSIGNED, 2) => widen!(u16),
        (UNSIGNED, 4) => widen!(u32),
        (UNSIGNED, 8) => widen!(u64),
        (SIGNED, 1) => widen!(i8),
        (SIGNED, 2) => widen!(i16),
        (SIGNED, 4) => widen!(i32),
        (SIGNED, 8) => widen!(i64),
        (FLOAT, 4) => widen!(f32),
        (FLOAT, 8) => widen!(f64),
        _ => return None,
    })
}

/// A sparse file leaves out the blocks that hold nothing but voids, and those decode as zeros.
fn void_missing_blocks(
    image: &Ifd,
    heights: &mut [f32],
    width: usize,
    [columns, rows]: [usize; 2],
) {
    let lengths =
        image.tile_byte_counts().or_else(|| image.strip_byte_counts()).unwrap_or_default();
    for (band, lengths) in
        heights.chunks_mut(width * rows).zip(lengths.chunks(width.div_ceil(columns)))
    {
        for line in band.chunks_mut(width) {
            let missing = line.chunks_mut(columns).zip(lengths).filter(|&(_, &length)| length == 0);
            missing.for_each(|(part, _)| part.fill(f32::NAN));
        }
    }
}
