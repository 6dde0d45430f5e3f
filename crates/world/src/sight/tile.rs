//! What is known of one square kilometre of ground.

use std::ops::Range;

use duskwing_math::{IVec2, dvec2, ivec2};

use super::cell::{Cell, Corner};
use super::ray::Ray;
use crate::{Area, FINEST_CELL, Terrain};

/// A tile has this many plots each way, and a plot as many cells.
const SPLIT: i32 = 16;
const PLOT: f64 = FINEST_CELL * SPLIT as f64;
pub(super) const SIDE: f64 = PLOT * SPLIT as f64;
const CORNERS: usize = SPLIT as usize + 1;

#[derive(Clone)]
pub(super) struct Tile {
    first_plot: IVec2,
    ceiling: f32,
    plots: Vec<Plot>,
}

#[derive(Clone)]
struct Plot {
    ceiling: f32,
    /// Those of its cells, once a ray has dipped under its ceiling.
    corners: Option<Box<[[Corner; CORNERS]; CORNERS]>>,
}

impl Tile {
    pub(super) fn new(terrain: &Terrain, index: IVec2) -> Self {
        let square =
            |index: IVec2, side: f64| Area::around((index.as_dvec2() + 0.5) * side, side / 2.0);
        let first_plot = index.saturating_mul(IVec2::splat(SPLIT));
        let plots = (0..SPLIT * SPLIT).map(|number| {
            let index = first_plot.saturating_add(ivec2(number % SPLIT, number / SPLIT));
            Plot { ceiling: terrain.ceiling(square(index, PLOT)), corners: None }
        });
        let mut tile = Self { first_plot, ceiling: f32::MIN, plots: plots.collect() };
        for (area, height) in terrain.embankments(square(index, SIDE)) {
            for plot in area.cells(PLOT) {
                if let Some(plot) = tile.plot(plot) {
                    plot.ceiling = plot.ceiling.max(height);
                }
            }
        }
        tile.ceiling = tile.plots.iter().map(|plot| plot.ceiling).fold(f32::MIN, f32::max);
        tile
    }

    /// Where a span of a ray first meets the surface. `kept` counts the plots that are measured.
    pub(super) fn trace(
        &mut self,
        terrain: &Terrain,
        ray: &Ray,
        span: Range<f64>,
        kept: &mut usize,
    ) -> Option<f64> {
        if !ray.dips_under(self.ceiling, &span) {
            return None;
        }
        ray.squares(PLOT, span).find_map(|(index, span)| {
            let plot = self.plot(index).filter(|plot| ray.dips_under(plot.ceiling, &span))?;
            let known = plot.corners.get_or_insert_with(|| {
                *kept += 1;
                Box::new([[Corner::UNKNOWN; CORNERS]; CORNERS])
            });
            let first_cell = index.saturating_mul(IVec2::splat(SPLIT));
            ray.squares(FINEST_CELL, span).find_map(|(index, span)| {
                let [column, row] = local(index, first_cell)?;
                let corners = [0, 1].map(|y| {
                    [0, 1].map(|x| {
                        let place = index.as_dvec2() + dvec2(x as f64, y as f64);
                        known[row + y][column + x].measured(terrain, place * FINEST_CELL)
                    })
                });
                Cell { index, corners }.trace(ray, span)
            })
        })
    }

    fn plot(&mut self, index: IVec2) -> Option<&mut Plot> {
        local(index, self.first_plot).map(|[x, y]| &mut self.plots[y * SPLIT as usize + x])
    }
}

/// The place of a square among those that start at `first`. Rounding can add a sliver of a
/// neighbour to a span, and that has none.
#[inline]
fn local(index: IVec2, first: IVec2) -> Option<[usize; 2]> {
    let place = index.wrapping_sub(first).to_array();
    place.iter().all(|along| (0..SPLIT).contains(along)).then(|| place.map(|along| along as usize))
}
