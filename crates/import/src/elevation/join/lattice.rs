//! Tiles that were cut from one grid, put back together.

use duskwing_math::{DVec2, dvec2};
use duskwing_world::Area;
use glam::DAffine2;
use rayon::prelude::*;

use crate::elevation::layout::check_size;
use crate::elevation::{Layout, Survey};

/// In cells. Headers round their coordinates.
const TOLERANCE: f64 = 0.02;
/// Tiles are left apart if the box around them is this many times larger than they are.
const SPARSEST: usize = 8;

/// Fewer surveys with the same samples. All must be in metres.
pub(super) fn merge(surveys: Vec<Survey>) -> Vec<Survey> {
    let mut families: Vec<Vec<(DVec2, Survey)>> = Vec::new();
    for survey in surveys {
        let home = families
            .iter_mut()
            .find_map(|family| Some((offset(&survey.layout, &family[0].1.layout)?, family)));
        match home {
            Some((offset, family)) => family.push((offset, survey)),
            None => families.push(vec![(DVec2::ZERO, survey)]),
        }
    }
    families.into_iter().flat_map(paste).collect()
}

/// The cell of `other` that is the first of `layout`, if all their samples line up.
fn offset(layout: &Layout, other: &Layout) -> Option<DVec2> {
    let to_other = other.cells.inverse() * layout.cells;
    let offset = to_other.translation.round();
    let lines_up =
        |cell: DVec2| to_other.transform_point2(cell).abs_diff_eq(cell + offset, TOLERANCE);
    let corners = Area { min: DVec2::ZERO, max: last_cell(layout) }.corners();
    (layout.space == other.space && corners.into_iter().all(lines_up)).then_some(offset)
}

fn last_cell(layout: &Layout) -> DVec2 {
    dvec2(layout.width as f64, layout.height as f64) - 1.0
}

fn paste(family: Vec<(DVec2, Survey)>) -> Vec<Survey> {
    let span =
        Area::spanning(family.iter().flat_map(|(at, tile)| [*at, at + last_cell(&tile.layout)]));
    let size @ [width, height] = (span.max - span.min + 1.0).to_array().map(|side| side as usize);
    let samples: usize = family.iter().map(|(_, tile)| tile.values.len()).sum();
    if family.len() == 1 || check_size(size).is_err() || width * height / SPARSEST > samples {
        return family.into_iter().map(|(_, tile)| tile).collect();
    }
    let (first, units) = (family[0].1.layout.clone(), family[0].1.units);
    let layout = Layout {
        width,
        height,
        cells: first.cells * DAffine2::from_translation(span.min),
        ..first
    };
    let mut values = vec![f32::NAN; width * height];
    for (offset, tile) in family {
        let [column, row] = (offset - span.min).to_array().map(|cells| cells as usize);
        let lines = values[row * width..]
            .par_chunks_mut(width)
            .zip(tile.values.par_chunks(tile.layout.width));
        lines.for_each(|(line, heights)| {
            for (kept, &height) in line[column..].iter_mut().zip(heights) {
                *kept = if kept.is_nan() { height } else { *kept };
            }
        });
    }
    vec![Survey { layout, values, units }]
}
