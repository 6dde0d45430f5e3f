//! TIFF, with or without its geographic tags. The heights are the first band of the first image.

mod keys;
mod methods;
mod samples;

use std::io::{Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use duskwing_assets::Stream;
use duskwing_math::{DVec2, dvec2};
use geotiff_core::tags;
use glam::DAffine2;
use tiff_reader::source::TiffSource;
use tiff_reader::{Ifd, OpenOptions, PhotometricInterpretation, TiffError, TiffFile};

use self::keys::Keys;
use crate::elevation::error::{ElevationError, Result};
use crate::elevation::layout::{check_size, north_up};
use crate::elevation::survey::{FOOT, Nodata, Units};
use crate::elevation::system::System;
use crate::elevation::{Hints, Layout, Source, Survey, placement, sidecars};

const GDAL_METADATA: u16 = 42_112;

pub(super) fn layout(source: &Source, hints: &Hints) -> Result<Layout> {
    place(source, open(source)?.ifd(0)?, hints)
}

pub(super) fn read(source: &Source, hints: &Hints) -> Result<Survey> {
    let file = open(source)?;
    let image = file.ifd(0)?;
    let layout = place(source, image, hints)?;
    let marker = text(image, tags::TAG_GDAL_NODATA)
        .and_then(|text| sidecars::number::<f64>(text.trim().as_bytes()))
        .map(|marker| marker as f32);
    // A located 8-bit file is in metres unless the player says that it is a heightmap.
    let white = samples::white(image)?.filter(|&white| {
        layout.is_picture() || (white <= u8::MAX.into() && hints.height_range.is_some())
    });
    let (units, nodata) = match white {
        Some(white) => (Units::Shades { white }, Nodata(marker.or(Some(f32::NAN)))),
        None => (length_units(image), Nodata(marker)),
    };
    Survey::new(layout, samples::read(&file, image, nodata)?, units)
}

fn open(source: &Source) -> Result<TiffFile> {
    let mut stream = source.seekable()?;
    let length = stream.seek(SeekFrom::End(0))?;
    // Each block is read once, so a cache would only take memory.
    let options = OpenOptions { block_cache_bytes: 0, block_cache_slots: 0, ..Default::default() };
    Ok(TiffFile::from_source_with_options(
        Arc::new(Shared { stream: stream.into(), length }),
        options,
    )?)
}

fn place(source: &Source, image: &Ifd, hints: &Hints) -> Result<Layout> {
    use PhotometricInterpretation::{MinIsBlack, MinIsWhite};

    let is_grey =
        matches!(image.photometric_interpretation_enum(), None | Some(MinIsBlack | MinIsWhite));
    let bits = image.raster_layout()?.bits_per_sample;
    // GDAL calls any three bands a colour picture if it is asked to, but real ones have 8 bits.
    if bits < 8 || (!is_grey && (bits == 8 || samples::white(image)?.is_some())) {
        return Err(ElevationError::NotHeights("a colour picture or a mask"));
    }
    let size = [image.width() as usize, image.height() as usize];
    check_size(size)?;
    let keys = Keys::of(image);
    let cells = match cells(image, &keys) {
        None => sidecars::world_file(source, "tfw")?,
        tagged => tagged,
    };
    let Some(cells) = cells else { return placement::picture(size, hints) };
    let system = match keys.system() {
        System::Unstated => sidecars::system(source)?.0,
        stated => stated,
    };
    placement::place(size, cells, &system, hints)
}

fn cells(image: &Ifd, keys: &Keys) -> Option<DAffine2> {
    let tagged = match (
        &numbers(image, tags::TAG_MODEL_TIEPOINT)[..],
        &numbers(image, tags::TAG_MODEL_PIXEL_SCALE)[..],
    ) {
        (&[column, row, _, x, y, ..], &[across, down, ..]) => {
            // As in GDAL, a negative scale is a writer's mistake and does not mean south-up.
            north_up(dvec2(x, y), dvec2(across, down.abs()))
                * DAffine2::from_translation(-dvec2(column, row))
        }
        _ => match numbers(image, tags::TAG_MODEL_TRANSFORMATION)[..] {
            [xx, xy, _, x, yx, yy, _, y, ..] => DAffine2::from_cols_array(&[xx, yx, xy, yy, x, y]),
            _ => return None,
        },
    };
    let to_sample = if keys.pixel_is_point() { 0.0 } else { 0.5 };
    Some(tagged * DAffine2::from_translation(DVec2::splat(to_sample)))
}

/// The band's scale, offset and unit, which GDAL keeps as XML.
fn length_units(image: &Ifd) -> Units {
    let metadata = roxmltree::Document::parse(text(image, GDAL_METADATA).unwrap_or_default()).ok();
    let item = |role| {
        let is_it = |node: &roxmltree::Node<'_, '_>| {
            node.attribute("role") == Some(role) && node.attribute("sample") == Some("0")
        };
        Some(metadata.as_ref()?.descendants().find(is_it)?.text()?.trim().to_ascii_lowercase())
    };
    let number = |role| item(role)?.parse().ok().filter(|number: &f64| number.is_finite());
    let named_unit = item("unittype").and_then(|name| match &name[..] {
        "cm" | "centimetre" | "centimeter" => Some(0.01),
        "dm" | "decimetre" | "decimeter" => Some(0.1),
        "mm" | "millimetre" | "millimeter" => Some(0.001),
        _ if name.starts_with('m') => Some(1.0),
        _ => ["ft", "foot", "feet"].iter().any(|feet| name.contains(feet)).then_some(FOOT),
    });
    let unit = named_unit.or_else(|| Keys::of(image).vertical_unit()).unwrap_or(1.0);
    Units::Length {
        scale: (number("scale").unwrap_or(1.0) * unit) as f32,
        offset: (number("offset").unwrap_or(0.0) * unit) as f32,
    }
}

fn text(image: &Ifd, tag: u16) -> Option<&str> {
    Some(image.tag(tag)?.value.as_str()?.trim_end_matches('\0'))
}

fn numbers(image: &Ifd, tag: u16) -> Vec<f64> {
    image.tag(tag).and_then(|tag| tag.value.as_f64_vec()).unwrap_or_default()
}

/// One stream that threads take turns to read.
struct Shared {
    stream: Mutex<Box<dyn Stream>>,
    length: u64,
}

impl TiffSource for Shared {
    fn len(&self) -> u64 {
        self.length
    }

    fn read_exact_at(&self, offset: u64, length: usize) -> Result<Vec<u8>, TiffError> {
        let (needed, available) = (length as u64, self.length.saturating_sub(offset));
        if needed > available {
            return Err(TiffError::Truncated { offset, needed, available });
        }
        let mut bytes = vec![0; length];
        let mut stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        let read = stream.seek(SeekFrom::Start(offset)).and_then(|_| stream.read_exact(&mut bytes));
        read.map(|()| bytes).map_err(|error| TiffError::Io(error, String::new()))
    }
}

impl From<TiffError> for ElevationError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::Io(error, _) => error.into(),
            TiffError::UnsupportedCompression(_)
            | TiffError::UnsupportedPredictor(_)
            | TiffError::UnsupportedBitsPerSample(_)
            | TiffError::UnsupportedSampleFormat(_)
            | TiffError::DecodeOutputTooLarge { .. } => Self::Unsupported(error.to_string()),
            _ => Self::damaged(error),
        }
    }
}
