//! USGS DEM and Canada's CDED: a header of fixed columns, then profiles from the south, as text.

use std::ops::Range;

use duskwing_math::{DVec2, dvec2};
use duskwing_world::Area;
use glam::DAffine2;

use super::from_columns;
use crate::elevation::error::{ElevationError, Result};
use crate::elevation::layout::{Space, north_up};
use crate::elevation::survey::{FOOT, Units};
use crate::elevation::system::System;
use crate::elevation::{Hints, Layout, Source, Survey, placement};

const BLOCK_BYTES: usize = 1024;
const VOID: i32 = -32_767;

/// The first record.
struct Header {
    system: i32,
    zone: i32,
    datum: Option<i32>,
    ground_unit: i32,
    height_unit: i32,
    corners: Area,
    spacing: DVec2,
    height_step: f64,
    profiles: usize,
    /// Where the first profile starts.
    end: usize,
}

/// What comes before a profile's heights.
struct Profile {
    count: usize,
    south_end: DVec2,
    base: f64,
}

pub(super) fn is_one(head: &[u8]) -> bool {
    Header::parse(head).is_some()
}

pub(super) fn layout(source: &Source, hints: &Hints) -> Result<Layout> {
    open(source, hints).map(|(_, _, layout)| layout)
}

pub(super) fn read(source: &Source, hints: &Hints) -> Result<Survey> {
    let (header, south, layout) = open(source, hints)?;
    let [width, rows] = layout.size();
    // Six characters a height, and each profile is padded to whole blocks.
    let text = source.head((width + 1) as u64 * (7 * rows + 2 * BLOCK_BYTES) as u64)?;
    let mut fields = Fields(&text[header.end..]);
    let mut columns = Vec::new();
    for column in 1..=width {
        let heights = fields.profile().and_then(|Profile { count, south_end, base }| {
            let skipped = ((south_end.y - south) / header.spacing.y).round() as usize;
            let mut heights = vec![f32::NAN; rows];
            for height in heights.get_mut(skipped..skipped.checked_add(count)?)? {
                let steps = fields.integer()?;
                if steps > VOID {
                    *height = (f64::from(steps) * header.height_step + base) as f32;
                }
            }
            Some(heights)
        });
        columns.push(
            heights.ok_or_else(|| {
                ElevationError::damaged(format!("at profile {column} of {width}"))
            })?,
        );
    }
    let heights = from_columns(&layout, |column, up, heights| {
        heights.copy_from_slice(&columns[column][up..][..heights.len()]);
    });
    Survey::new(layout, heights, Units::of(if header.height_unit == 1 { FOOT } else { 1.0 }))
}

/// The header, the northing of the last row, and the layout.
fn open(source: &Source, hints: &Hints) -> Result<(Header, f64, Layout)> {
    let head = source.head(2 * BLOCK_BYTES as u64)?;
    let parse = || {
        let header = Header::parse(&head)?;
        let first = Fields(head.get(header.end..)?).profile()?.south_end;
        Some((header, first))
    };
    let (header, first) = parse().ok_or_else(|| ElevationError::damaged("at its first profile"))?;
    // A quadrangle's corners fall between the rows, and are rounded outward.
    let [below, above] =
        [header.corners.min.y, header.corners.max.y].map(|y| (y - first.y) / header.spacing.y);
    let [below, above] = [(below + 1e-3).floor(), (above - 1e-3).ceil()];
    let size = [header.profiles, (above - below + 1.0) as usize];
    let cells = north_up(first + dvec2(0.0, above * header.spacing.y), header.spacing);

    let unit = match header.ground_unit {
        0 => 1_f64.to_degrees(),
        1 => FOOT,
        2 => 1.0,
        _ => 1.0 / 3600.0,
    };
    let cells = DAffine2::from_scale(DVec2::splat(unit)) * cells;
    let layout = match header.coordinate_system() {
        Some(system) => placement::place(size, cells, &system, hints)?,
        None => Layout::new(size, cells, Space::Local)?,
    };
    let south = first.y + below * header.spacing.y;
    Ok((header, south, layout))
}

impl Header {
    fn parse(head: &[u8]) -> Option<Self> {
        let line = head.iter().take(BLOCK_BYTES).position(|&byte| byte == b'\n');
        let record = &head[..line.unwrap_or(BLOCK_BYTES).min(head.len())];
        let field = |columns: Range<usize>| record.get(columns).map(Fields);
        let point = |at: usize, width: usize| {
            Some(dvec2(field(at..at + width)?.real()?, field(at + width..at + 2 * width)?.real()?))
        };
        let corners = [point(546, 24)?, point(594, 24)?, point(642, 24)?, point(690, 24)?];
        Some(Self {
            system: field(156..162)?.integer()?,
            zone: field(162..168)?.integer().unwrap_or(0),
            datum: field(890..892).and_then(|mut datum| datum.integer()),
            ground_unit: field(528..534)?.integer().filter(|unit| (0..=3).contains(unit))?,
            height_unit: field(534..540)?.integer()?,
            corners: Area::spanning(corners),
            spacing: point(816, 12)?,
            height_step: field(840..852)?.real()?,
            profiles: field(858..864)?.integer()?.try_into().ok()?,
            end: record.len(),
        })
    }

    /// State Plane zones have codes of their own, so those files get no location.
    fn coordinate_system(&self) -> Option<System> {
        let datum = match self.datum {
            Some(2 | 3) => "WGS84",
            Some(4) => "NAD83",
            _ => "NAD27",
        };
        let south = if self.zone < 0 { "+south" } else { "" };
        let projection = match self.system {
            0 => "longlat".to_owned(),
            1 => format!("utm +zone={} {south}", self.zone.unsigned_abs()),
            _ => return None,
        };
        Some(System::parse(&format!("+proj={projection} +datum={datum}")))
    }
}

/// Numbers as Fortran writes them. A full field has no space before it, and line breaks come and go
/// with the way that a file was copied, so neither spaces nor columns can be relied on.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn profile(&mut self) -> Option<Profile> {
        let [_row, _column, count, _] = [(); 4].map(|()| self.integer());
        let [x, y, base, _lowest, _highest] = [(); 5].map(|()| self.real());
        Some(Profile { count: count?.try_into().ok()?, south_end: dvec2(x?, y?), base: base? })
    }

    #[inline]
    fn integer(&mut self) -> Option<i32> {
        let (sign, mut rest) = match self.0.trim_ascii_start() {
            [b'-', rest @ ..] => (-1, rest),
            [b'+', rest @ ..] | rest => (1, rest),
        };
        let mut value = None;
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            let so_far: i32 = value.unwrap_or(0);
            value = Some(so_far.checked_mul(10)?.checked_add((digit - b'0').into())?);
            rest = after;
        }
        self.0 = rest;
        value.map(|value| sign * value)
    }

    fn real(&mut self) -> Option<f64> {
        const WIDEST: usize = 32;

        let rest = self.0.trim_ascii_start();
        let as_exponent = |&byte: &u8| if byte.eq_ignore_ascii_case(&b'D') { b'E' } else { byte };
        let word: Vec<u8> = rest.iter().take(WIDEST).map(as_exponent).collect();
        let (value, length) = fast_float2::parse_partial(word).ok()?;
        self.0 = &rest[length..];
        Some(value)
    }
}
