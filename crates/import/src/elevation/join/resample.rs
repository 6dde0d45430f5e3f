//! Surveys of any projection and spacing, painted onto one north-up grid.

use duskwing_math::{DVec2, dvec2, lerp, smoothstep};
use rayon::prelude::*;

use super::plan;
use crate::elevation::error::Result;
use crate::elevation::survey::Units;
use crate::elevation::{Layout, Survey};

/// Projecting is slow, so it is done once in this many cells each way, with straight lines between.
const STRIDE: usize = 32;
/// The cells over which a survey fades in from its edge, where another lies under it.
const FEATHER: f32 = 12.0;

/// All must be in metres.
pub(super) fn onto_one_grid(mut surveys: Vec<Survey>) -> Result<Survey> {
    let layouts: Vec<_> = surveys.iter().map(|survey| survey.layout.clone()).collect();
    let target = plan::target(&layouts)?;
    let mut heights = vec![f32::NAN; target.samples()];
    surveys.sort_by(|a, b| plan::area(&b.layout).total_cmp(&plan::area(&a.layout)));
    for survey in surveys {
        paint(&survey, &target, &mut heights);
    }
    Survey::new(target, heights, Units::METRES)
}

fn paint(survey: &Survey, target: &Layout, heights: &mut [f32]) {
    let cell_at = |column: usize, row: usize| {
        survey.layout.to_cell(target.to_plane(dvec2(column as f64, row as f64)))
    };
    let margin = plan::area(&survey.layout).sqrt() * 4.0;
    let [a, _, b, _] =
        survey.layout.bounds().grown(margin).corners().map(|corner| target.to_cell(corner));
    let (from, to) = (a.min(b), a.max(b) + 1.0);
    let strides = |from: f64, to: f64, limit: usize| {
        from as usize / STRIDE..(to as usize).min(limit).div_ceil(STRIDE)
    };
    let (columns, rows) =
        (strides(from.x, to.x, target.width), strides(from.y, to.y, target.height));

    let bands = heights.par_chunks_mut(target.width * STRIDE).enumerate();
    bands.filter(|(band, _)| rows.contains(band)).for_each(|(band, lines)| {
        let edge =
            |column: usize| [band, band + 1].map(|row| cell_at(column * STRIDE, row * STRIDE));
        let mut west = edge(columns.start);
        for column in columns.clone() {
            let east = edge(column + 1);
            for (row, line) in lines.chunks_mut(target.width).enumerate() {
                let [start, end] = [west, east].map(|[north, south]| between(north, south, row));
                for (step, height) in line[column * STRIDE..].iter_mut().take(STRIDE).enumerate() {
                    *height = over(*height, survey, between(start, end, step));
                }
            }
            west = east;
        }
    });
}

#[inline]
fn between(from: DVec2, to: DVec2, steps: usize) -> DVec2 {
    from + (to - from) * (steps as f64 / STRIDE as f64)
}

/// The survey's height at a cell, laid over what is there already.
#[inline]
fn over(under: f32, survey: &Survey, cell: DVec2) -> f32 {
    let height = survey.sample(cell);
    if height.is_nan() {
        return under;
    }
    if under.is_nan() {
        return height;
    }
    let size = dvec2(survey.layout.width as f64, survey.layout.height as f64);
    let inside = cell.min(size - 1.0 - cell).min_element();
    lerp(under, height, smoothstep(0.0, FEATHER, inside as f32))
}
