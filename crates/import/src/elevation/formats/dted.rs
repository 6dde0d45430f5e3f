//! DTED levels 0 to 2: text headers, then a record for each meridian, from the south.

use duskwing_math::dvec2;

use super::from_columns;
use crate::elevation::error::{ElevationError, Result};
use crate::elevation::layout::{Space, north_up};
use crate::elevation::survey::Units;
use crate::elevation::{Layout, Source, Survey};

/// The user header label, and each of the tape labels that may come before it.
const LABEL_BYTES: usize = 80;
const MAX_LABELS: usize = 3;
/// From the user header label to the first record.
const HEADER_BYTES: usize = LABEL_BYTES + 648 + 2700;
const RECORD_MARK: u8 = 0xaa;
const RECORD_PREFIX: usize = 8;
const RECORD_CHECKSUM: usize = 4;

pub(super) fn is_one(head: &[u8]) -> bool {
    find_label(head).is_some()
}

pub(super) fn layout(source: &Source) -> Result<Layout> {
    read_header(source).map(|(layout, _)| layout)
}

pub(super) fn read(source: &Source) -> Result<Survey> {
    let (layout, start) = read_header(source)?;
    let record = RECORD_PREFIX + 2 * layout.height + RECORD_CHECKSUM;
    let bytes = source.head((start + layout.width * record + 1) as u64)?;
    let records = bytes.get(start..).unwrap_or_default();
    let whole = records.chunks_exact(record).take_while(|record| record[0] == RECORD_MARK).count();
    if whole < layout.width {
        return Err(ElevationError::damaged(format!("it has {whole} of {} columns", layout.width)));
    }
    let heights = from_columns(&layout, |column, up, heights| {
        let (samples, _) = records[column * record + RECORD_PREFIX + 2 * up..].as_chunks();
        for (height, &sample) in heights.iter_mut().zip(samples) {
            *height = metres(sample);
        }
    });
    Survey::new(layout, heights, Units::METRES)
}

fn find_label(head: &[u8]) -> Option<usize> {
    let mut labels = head.chunks(LABEL_BYTES).take(MAX_LABELS);
    labels.position(|label| label.starts_with(b"UHL1")).map(|index| index * LABEL_BYTES)
}

/// The layout, and where the records start.
fn read_header(source: &Source) -> Result<(Layout, usize)> {
    let head = source.head((MAX_LABELS * LABEL_BYTES) as u64)?;
    let parse = || {
        let start = find_label(&head)?;
        let label = &head[start..];
        let number = |at: usize, digits: usize| -> Option<u16> {
            str::from_utf8(label.get(at..at + digits)?).ok()?.trim().parse().ok()
        };
        let degrees = |at: usize| {
            let [whole, minutes, seconds] =
                [number(at, 3)?, number(at + 3, 2)?, number(at + 5, 2)?].map(f64::from);
            let sign = if matches!(label.get(at + 7)?, b'S' | b'W') { -1.0 } else { 1.0 };
            Some(sign * (whole + minutes / 60.0 + seconds / 3600.0))
        };
        // In tenths of an arc-second.
        let spacing = dvec2(number(20, 4)?.into(), number(24, 4)?.into()) / 36_000.0;
        let size = [number(47, 4)?, number(51, 4)?].map(usize::from);
        let first = dvec2(degrees(4)?, degrees(12)? + spacing.y * (size[1] as f64 - 1.0));
        Some((size, north_up(first, spacing), start + HEADER_BYTES))
    };
    let (size, cells, start) =
        parse().ok_or_else(|| ElevationError::damaged("its header is not DTED's"))?;
    Ok((Layout::new(size, cells, Space::Degrees)?, start))
}

/// The standard has a sign and a magnitude, but some programs write two's complement. No real
/// height can be mistaken for the other form.
#[inline]
fn metres(sample: [u8; 2]) -> f32 {
    match i16::from_be_bytes(sample) {
        -1 => f32::NAN,
        height @ -16_000.. => f32::from(height),
        signed => f32::from(-(signed & i16::MAX)),
    }
}
