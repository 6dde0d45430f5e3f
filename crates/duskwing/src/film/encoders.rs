//! The formats that hold a whole film. Memory does not grow with its length.

use std::io::Write;

use anyhow::Result;

use super::{Film, on_all_threads};
use crate::picture::{Colour, Picture, Pixels};

/// From 1, the most faithful, to 30. This is the library's advice.
const QUANTISER_SPEED: i32 = 10;
/// Y, Cb and Cr by BT.601 in studio range, which is what players assume of Y4M: an offset, and
/// weights for red, green and blue in 256ths.
const Y_CB_CR: [(i32, [i32; 3]); 3] =
    [(16, [66, 129, 25]), (128, [-38, -74, 112]), (128, [112, -94, -18])];

#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    Gif,
    Apng,
    Y4m,
}

impl Encoding {
    pub(super) fn write(
        self,
        film: &Film,
        pictures: impl Iterator<Item = Picture>,
        sink: impl Write,
    ) -> Result<()> {
        match self {
            Self::Gif => write_gif(film, pictures, sink),
            Self::Apng => write_apng(film, pictures, sink),
            Self::Y4m => write_y4m(film, pictures, sink),
        }
    }
}

fn write_gif(film: &Film, pictures: impl Iterator<Item = Picture>, sink: impl Write) -> Result<()> {
    let (width, height) = (film.size.width().try_into()?, film.size.height().try_into()?);
    let mut encoder = gif::Encoder::new(sink, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // Rounding each frame's start, not its length, keeps the film's length true at any rate.
    let start_in_hundredths = |frame| (film.cue(frame).played * 100.0).round();
    let compress = |index, picture: Picture| {
        let mut frame = match picture.pixels {
            Pixels::Indexed { entries, palette } => gif::Frame::from_palette_pixels(
                width,
                height,
                entries,
                palette.as_flattened(),
                None,
            ),
            Pixels::Rgb(colours) => {
                gif::Frame::from_rgb_speed(width, height, colours.as_flattened(), QUANTISER_SPEED)
            }
        };
        frame.delay = (start_in_hundredths(index + 1) - start_in_hundredths(index)) as u16;
        frame.make_lzw_pre_encoded();
        frame
    };
    for frame in on_all_threads(pictures, compress) {
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    encoder.into_inner()?;
    Ok(())
}

fn write_apng(
    film: &Film,
    pictures: impl Iterator<Item = Picture>,
    sink: impl Write,
) -> Result<()> {
    let mut encoder = png::Encoder::new(sink, film.size.width(), film.size.height());
    // An APNG has one palette for all its frames, and ours changes with the hour.
    encoder.set_color(png::ColorType::Rgb);
    // Dithered colours repeat exactly, and taking differences would hide that.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(film.frames, 0)?;
    encoder.set_frame_delay(1, film.options.fps)?;
    let mut writer = encoder.write_header()?;
    for picture in pictures {
        writer.write_image_data(picture.colours().as_flattened())?;
    }
    Ok(writer.finish()?)
}

fn write_y4m(film: &Film, pictures: impl Iterator<Item = Picture>, sink: impl Write) -> Result<()> {
    let rate = y4m::Ratio::new(film.options.fps.into(), 1);
    let mut encoder = y4m::encode(film.size.width() as usize, film.size.height() as usize, rate)
        .with_colorspace(y4m::Colorspace::C444)
        .write_header(sink)
        .map_err(uncover_io_error)?;
    let planes = |_, picture: Picture| {
        Y_CB_CR.map(|(offset, weights)| match &picture.pixels {
            Pixels::Indexed { entries, palette } => {
                let samples = plane(&**palette, offset, weights);
                entries.iter().map(|&entry| samples[usize::from(entry)]).collect()
            }
            Pixels::Rgb(colours) => plane(colours, offset, weights),
        })
    };
    for [y, cb, cr] in on_all_threads(pictures, planes) {
        encoder.write_frame(&y4m::Frame::new([&y, &cb, &cr], None)).map_err(uncover_io_error)?;
    }
    Ok(())
}

fn plane(colours: &[Colour], offset: i32, weights: [i32; 3]) -> Vec<u8> {
    let sample = |colour: &Colour| {
        let sum: i32 = colour.iter().zip(weights).map(|(&c, weight)| i32::from(c) * weight).sum();
        (offset + ((sum + 128) >> 8)) as u8
    };
    colours.iter().map(sample).collect()
}

/// The caller must be able to tell a closed pipe from a failure.
fn uncover_io_error(error: y4m::Error) -> anyhow::Error {
    match error {
        y4m::Error::IoError(cause) => cause.into(),
        other => other.into(),
    }
}
