//! Grey PNG pictures in which brighter is higher.

use std::io::{BufReader, Seek, SeekFrom};

use duskwing_assets::Stream;
use png::{BitDepth, ColorType, Decoder, DecodingError, Reader, Transformations};
use rayon::prelude::*;

use crate::elevation::error::{ElevationError, Result};
use crate::elevation::survey::Units;
use crate::elevation::{Hints, Layout, Source, Survey, placement, sidecars};

/// The share of white by which a grey's channels may differ, after an editor's colour management.
const TINT: f32 = 0.01;

/// Deflate packs no more bytes than this into one.
const BEST_COMPRESSION: u64 = 1_032;

type Picture = Reader<BufReader<Box<dyn Stream>>>;

pub(super) fn layout(source: &Source, hints: &Hints) -> Result<Layout> {
    open(source, hints).map(|(_, layout)| layout)
}

pub(super) fn read(source: &Source, hints: &Hints) -> Result<Survey> {
    let (mut picture, layout) = open(source, hints)?;
    let length = source.seekable()?.seek(SeekFrom::End(0))?;
    if picture.info().raw_bytes() as u64 / BEST_COMPRESSION > length {
        return Err(ElevationError::damaged("it is too short for its size"));
    }
    let mut bytes = vec![0; picture.output_buffer_size().ok_or(ElevationError::TooMuch)?];
    let frame = picture.next_frame(&mut bytes)?;
    let (shades, white) = if frame.bit_depth == BitDepth::Sixteen {
        let white = f32::from(u16::MAX);
        (
            shades(bytes.as_chunks().0, frame.color_type, white, |&s| {
                u16::from_be_bytes(s).into()
            })?,
            white,
        )
    } else {
        let white = f32::from(u8::MAX);
        (shades(&bytes, frame.color_type, white, |&sample| sample.into())?, white)
    };
    Survey::new(layout, shades, Units::Shades { white })
}

fn open(source: &Source, hints: &Hints) -> Result<(Picture, Layout)> {
    let mut decoder = Decoder::new(BufReader::new(source.seekable()?));
    decoder.set_transformations(Transformations::EXPAND);
    let picture = decoder.read_info()?;
    let info = picture.info();
    if matches!(info.bit_depth, BitDepth::One | BitDepth::Two) {
        return Err(ElevationError::NotHeights("a picture of four shades or fewer"));
    }
    let size = [info.width as usize, info.height as usize];
    let layout = match sidecars::world_file(source, "pgw")? {
        Some(cells) => placement::place(size, cells, &sidecars::system(source)?.0, hints)?,
        None => placement::picture(size, hints)?,
    };
    Ok((picture, layout))
}

/// Each pixel's grey. A wholly transparent one is a void.
fn shades<T: Sync>(
    samples: &[T],
    kind: ColorType,
    white: f32,
    value: impl Fn(&T) -> f32 + Sync,
) -> Result<Vec<f32>> {
    let pixels = samples.par_chunks_exact(kind.samples());
    let has_alpha = matches!(kind, ColorType::GrayscaleAlpha | ColorType::Rgba);
    let is_void = |pixel: &[T]| has_alpha && value(&pixel[pixel.len() - 1]) == 0.0;
    let is_tinted = |pixel: &[T]| {
        pixel[1..3].iter().any(|channel| (value(channel) - value(&pixel[0])).abs() > white * TINT)
    };
    if kind.samples() >= 3 && pixels.clone().any(|pixel| is_tinted(pixel) && !is_void(pixel)) {
        return Err(ElevationError::NotHeights("a colour picture"));
    }
    Ok(pixels.map(|pixel| if is_void(pixel) { f32::NAN } else { value(&pixel[0]) }).collect())
}

impl From<DecodingError> for ElevationError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            _ => Self::damaged(error),
        }
    }
}
