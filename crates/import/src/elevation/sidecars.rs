//! The small text files that place the grid beside them.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use glam::DAffine2;

use super::Source;
use super::error::{ElevationError, Result};
use super::survey::FOOT;
use super::system::System;

const MAX_BYTES: u64 = 64 * 1024;

/// Text as UTF-8 with no byte-order mark, whichever mark it came with.
pub(super) fn decoded(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream)
}

/// A number, with a decimal point or the comma that desktop programs write in much of Europe.
pub(super) fn number<T: fast_float2::FastFloat>(word: &[u8]) -> Option<T> {
    fast_float2::parse(word).ok().or_else(|| {
        let word = str::from_utf8(word).ok().filter(|word| !word.ends_with(','))?;
        fast_float2::parse(word.replacen(',', ".", 1)).ok()
    })
}

/// The coordinate system in a `.prj` file, and the length of the heights' unit if it has that too.
pub(super) fn system(source: &Source) -> Result<(System, Option<f64>)> {
    let Some(text) = text(source, "prj")?.filter(|text| !text.trim().is_empty()) else {
        return Ok((System::Unstated, None));
    };
    if let Some(old) = arc_info(&text) {
        return Ok(old);
    }
    // ESRI puts the vertical system after the other, where the standard wraps them both.
    let (horizontal, vertical) = text.split_once(",VERTCS[").unwrap_or((&text, ""));
    let system = System::parse(horizontal);
    let unit = last_unit(vertical).or_else(|| system.vertical_unit());
    Ok((system, unit))
}

/// The length in the last `UNIT["name",length]`.
fn last_unit(text: &str) -> Option<f64> {
    text.rsplit_once("UNIT[")?.1.split([',', ']']).nth(1)?.trim().parse().ok()
}

/// The form from before well-known text, with a keyword and a value on each line.
fn arc_info(text: &str) -> Option<(System, Option<f64>)> {
    let text = text.to_ascii_uppercase();
    let value = |key| {
        text.lines()
            .map(str::split_whitespace)
            .find_map(|mut words| if words.next() == Some(key) { words.next() } else { None })
    };
    let datum = value("DATUM").filter(|datum| datum.starts_with("NAD")).unwrap_or("WGS84");
    let system = match (value("PROJECTION")?, value("ZONE")) {
        ("GEOGRAPHIC", _) => System::parse(&format!("+proj=longlat +datum={datum}")),
        ("UTM", Some(zone)) => {
            let is_south =
                zone.starts_with('-') || value("YSHIFT").is_some_and(|y| y.starts_with('1'));
            let (zone, south) =
                (zone.trim_start_matches('-'), if is_south { "+south" } else { "" });
            let units = if value("UNITS") == Some("FEET") { "us-ft" } else { "m" };
            System::parse(&format!("+proj=utm +zone={zone} {south} +datum={datum} +units={units}"))
        }
        (other, _) => System::Unknown(format!("{other} in an ARC/INFO .prj file")),
    };
    Some((system, (value("ZUNITS") == Some("FEET")).then_some(FOOT)))
}

/// The cells in a world file: two steps and the middle of the first pixel.
pub(super) fn world_file(source: &Source, extension: &str) -> Result<Option<DAffine2>> {
    let parse = |text: String| {
        let numbers: Option<Vec<f64>> =
            text.split_whitespace().map(|w| number(w.as_bytes())).collect();
        let cells =
            numbers.and_then(|all| all.try_into().ok()).map(|all| DAffine2::from_cols_array(&all));
        cells.ok_or_else(|| {
            ElevationError::Text(format!("its .{extension} file is not six numbers"))
        })
    };
    text(source, extension)?.map(parse).transpose()
}

fn text(source: &Source, extension: &str) -> Result<Option<String>> {
    for extension in [extension, &extension.to_ascii_uppercase()] {
        if let Some(bytes) = source.beside(extension, MAX_BYTES)? {
            return Ok(Some(lossy_text(&bytes)?));
        }
    }
    Ok(None)
}

/// Names in old files are in any code page, and do not matter.
pub(super) fn lossy_text(bytes: &[u8]) -> io::Result<String> {
    let mut text = Vec::new();
    decoded(bytes).read_to_end(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
