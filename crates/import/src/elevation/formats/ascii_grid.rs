//! ESRI ASCII grids: named values, then the heights from the north-west, all between white space.

use std::collections::BTreeMap;
use std::io::{self, Read};

use duskwing_math::dvec2;
use rayon::prelude::*;

use crate::elevation::error::{ElevationError, Result};
use crate::elevation::layout::north_up;
use crate::elevation::sidecars::{self, decoded, number};
use crate::elevation::survey::{Nodata, Units};
use crate::elevation::{Hints, Layout, Source, Survey, placement};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
const HEADER_BYTES: u64 = 4096;
/// Text is parsed this much at a time by each thread.
const PIECE_BYTES: u64 = 256 * 1024;
const PIECES_AT_ONCE: usize = 16;
/// Far more than any number and its padding take.
const MAX_BYTES_A_HEIGHT: u64 = 256;

struct Header {
    layout: Layout,
    units: Units,
    nodata: Nodata,
    /// Where the heights start in the decoded text.
    end: u64,
}

pub(super) fn is_one(head: &[u8]) -> bool {
    let text = sidecars::lossy_text(head).unwrap_or_default();
    words(text.as_bytes()).next().and_then(key).is_some()
}

pub(super) fn layout(source: &Source, hints: &Hints) -> Result<Layout> {
    Header::read(source, hints).map(|header| header.layout)
}

pub(super) fn read(source: &Source, hints: &Hints) -> Result<Survey> {
    let Header { layout, units, nodata, end } = Header::read(source, hints)?;
    let [width, rows] = layout.size();
    let mut heights = Vec::new();
    source.read(|stream| {
        let mut text =
            decoded(stream).take(end + PIECE_BYTES + MAX_BYTES_A_HEIGHT * layout.samples() as u64);
        io::copy(&mut text.by_ref().take(end), &mut io::sink())?;
        let mut pieces = pieces(text).peekable();
        while pieces.peek().is_some() && heights.len() <= layout.samples() {
            let batch: Vec<_> = pieces.by_ref().take(PIECES_AT_ONCE).collect::<io::Result<_>>()?;
            let parsed: Vec<_> = batch.par_iter().map(|piece| parse(piece, nodata)).collect();
            for (good, bad) in parsed {
                heights.extend(good);
                if let Some(word) = bad {
                    let (row, column) = (heights.len() / width + 1, heights.len() % width + 1);
                    let word = quoted(word);
                    return Err(ElevationError::Text(format!(
                        "{word} in row {row}, column {column} is not a number"
                    )));
                }
            }
        }
        Ok(())
    })?;
    if heights.len() != layout.samples() {
        let found = if heights.len() < layout.samples() {
            format!("it ends after {}", heights.len())
        } else {
            "it has more".to_owned()
        };
        return Err(ElevationError::Text(format!(
            "ncols and nrows call for {width} x {rows} heights, but {found}"
        )));
    }
    Survey::new(layout, heights, units)
}

impl Header {
    fn read(source: &Source, hints: &Hints) -> Result<Self> {
        let mut head = Vec::new();
        source.read(|stream| Ok(decoded(stream).take(HEADER_BYTES).read_to_end(&mut head)?))?;
        let (values, end) = named_values(&head)?;
        let value = |key: &str| values.get(key).copied();
        let missing = |key: &str| ElevationError::Text(format!("its header has no `{key}`"));
        let count = |key| match value(key).ok_or_else(|| missing(key))? {
            count if count >= 0.0 && count.fract() == 0.0 => Ok(count as usize),
            count => Err(ElevationError::Text(format!("`{key}` is {count}, which is no count"))),
        };
        let size = [count("ncols")?, count("nrows")?];

        let [dx, dy] =
            ["dx", "dy"].map(|key| value(key).or(value("cellsize")).filter(|&size| size > 0.0));
        let (system, unit) = sidecars::system(source)?;
        let layout = if let Some((dx, dy)) = dx.zip(dy) {
            let origin = |centre, corner, spacing: f64| {
                value(centre)
                    .or(value(corner).map(|edge| edge + spacing / 2.0))
                    .ok_or_else(|| missing(corner))
            };
            let (west, south) =
                (origin("xllcenter", "xllcorner", dx)?, origin("yllcenter", "yllcorner", dy)?);
            let cells = north_up(dvec2(west, south + dy * (size[1] as f64 - 1.0)), dvec2(dx, dy));
            placement::place(size, cells, &system, hints)?
        } else if hints.cell_size.is_some() {
            placement::picture(size, hints)?
        } else {
            return Err(ElevationError::NoScale("its header has no `cellsize` above zero".into()));
        };
        let nodata = Nodata(value("nodata_value").map(|marker| marker as f32));
        Ok(Self { layout, units: Units::of(unit.unwrap_or(1.0)), nodata, end })
    }
}

/// The header's values, and its length.
fn named_values(head: &[u8]) -> Result<(BTreeMap<&'static str, f64>, u64)> {
    let (mut values, mut rest) = (BTreeMap::new(), head);
    while let Some(key) = words(rest).next().and_then(key) {
        let (word, after) = split_word(split_word(rest).1);
        let value = height(word).ok_or_else(|| {
            ElevationError::Text(format!("`{key}` is {}, which is not a number", quoted(word)))
        })?;
        values.insert(key, value);
        rest = after;
    }
    Ok((values, (head.len() - rest.len()) as u64))
}

/// The first word, and all that follows it.
fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let text = &text[text.iter().take_while(|&&byte| is_space(byte)).count()..];
    text.split_at(text.iter().take_while(|&&byte| !is_space(byte)).count())
}

fn key(word: &[u8]) -> Option<&'static str> {
    KEYS.into_iter().find(|key| word.eq_ignore_ascii_case(key.as_bytes()))
}

/// The text in pieces that end between words.
fn pieces(mut text: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut unfinished = Vec::new();
    std::iter::from_fn(move || {
        let mut piece = std::mem::take(&mut unfinished);
        piece.reserve(PIECE_BYTES as usize);
        match text.by_ref().take(PIECE_BYTES).read_to_end(&mut piece) {
            Err(error) => Some(Err(error)),
            Ok(0) => (!piece.is_empty()).then_some(Ok(piece)),
            Ok(_) => {
                let end = piece.iter().rposition(|&byte| is_space(byte)).unwrap_or(piece.len());
                unfinished = piece.split_off(end);
                Some(Ok(piece))
            }
        }
    })
}

/// The heights up to the first word that is not one, and that word.
fn parse(text: &[u8], nodata: Nodata) -> (Vec<f32>, Option<&[u8]>) {
    let mut heights = Vec::with_capacity(text.len() / 4);
    for word in words(text) {
        let Some(height) = height(word) else { return (heights, Some(word)) };
        heights.push(nodata.screen(height as f32));
    }
    (heights, None)
}

/// R, GRASS and old Windows libraries each have their own word for no value.
#[inline]
fn height(word: &[u8]) -> Option<f64> {
    const VOIDS: [&[u8]; 6] = [b"NA", b"null", b"*", b"1.#QNAN", b"-1.#IND", b"-nan(ind)"];

    number(word)
        .or_else(|| VOIDS.iter().any(|void| word.eq_ignore_ascii_case(void)).then_some(f64::NAN))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_space(byte)).filter(|word| !word.is_empty())
}

/// Control characters count, for the end-of-file mark of DOS.
fn is_space(byte: u8) -> bool {
    byte <= b' '
}

fn quoted(word: &[u8]) -> String {
    format!("`{:.24}`", String::from_utf8_lossy(word))
}
