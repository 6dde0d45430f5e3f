//! What the planners know of each cell, and what they have already claimed it for.

use duskwing_math::{DVec2, Vec2};
use rayon::prelude::*;

use super::grid::{Cell, Grid};
use super::stock::Stock;
use crate::{Area, Terrain};

/// The side of a cell in metres, unless there would then be too many.
const FINEST: f32 = 80.0;
const MOST_CELLS: usize = 1_000_000;
/// Life goes on for this many metres past the data, so that its edge does not show.
const MARGIN: f64 = 8_000.0;
/// No one builds on ground that is steeper.
const STEEPEST_PLOT: f32 = 0.19;

/// What a cell is given over to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Land {
    Open,
    Sea,
    Lake,
    River,
    Airfield,
}

pub(super) struct Survey<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) stock: Stock,
    pub(super) grid: Grid,
    pub(super) heights: Vec<f32>,
    pub(super) slopes: Vec<f32>,
    pub(super) land: Vec<Land>,
}

impl<'a> Survey<'a> {
    /// Surveys the land and its margin, unless there is only sea.
    pub(super) fn of(terrain: &'a Terrain) -> Option<Self> {
        let grid = Grid::over(dry_land(terrain)?.grown(MARGIN), FINEST, MOST_CELLS);
        let measure = |cell| {
            let point = grid.centre(cell).as_dvec2();
            let height = terrain.rough_height(point, 0.0);
            (height, if terrain.above_sea(point, height) > 0.0 { Land::Open } else { Land::Sea })
        };
        let (heights, land): (Vec<f32>, _) = (0..grid.count()).into_par_iter().map(measure).unzip();
        let slope = |cell| {
            if grid.is_border(cell) {
                return f32::MAX;
            }
            let rise = |step: usize| heights[cell + step] - heights[cell - step];
            Vec2::new(rise(1), rise(grid.width)).length() / (2.0 * grid.spacing)
        };
        let slopes = (0..grid.count()).into_par_iter().map(slope).collect();
        Some(Self { terrain, stock: Stock::new(terrain), grid, heights, slopes, land })
    }

    /// Whether people would build in a cell.
    pub(super) fn is_habitable(&self, cell: Cell) -> bool {
        self.land[cell] == Land::Open
            && self.slopes[cell] < STEEPEST_PLOT
            && self.heights[cell]
                < (self.terrain.tree_line() - 150.0).max(self.terrain.tree_line().min(0.0) + 120.0)
    }

    /// Whether the ground at a point is gentle, as well as [dry](Self::is_dry).
    pub(super) fn is_buildable(&self, point: Vec2) -> bool {
        self.terrain.hillside(point.as_dvec2(), 0.0).1.length() < STEEPEST_PLOT * 1.3
            && self.is_dry(point)
    }

    /// Whether a point is clear of the sea, of lakes and of airfields.
    pub(super) fn is_dry(&self, point: Vec2) -> bool {
        let is_free =
            |(cell, _): (Cell, f32)| !matches!(self.land[cell], Land::Lake | Land::Airfield);
        self.grid.blend(point).is_some_and(|cells| cells.into_iter().all(is_free))
            && self.terrain.above_sea(point.as_dvec2(), self.height_at(point)) > 1.8
    }

    /// The measured height at a point.
    pub(super) fn height_at(&self, point: Vec2) -> f32 {
        self.terrain.hillside(point.as_dvec2(), 0.0).0
    }

    /// Gives over the open cells around a point.
    pub(super) fn claim(&mut self, point: Vec2, radius: f32, land: Land) {
        for cell in self.grid.cells_near(point, radius) {
            if self.land[cell] == Land::Open {
                self.land[cell] = land;
            }
        }
    }
}

/// The part of the data that has land in it.
fn dry_land(terrain: &Terrain) -> Option<Area> {
    const SAMPLES: usize = 40_000;

    let grid = Grid::over(terrain.bounds(), FINEST, SAMPLES);
    let is_dry = |&point: &DVec2| terrain.above_sea(point, terrain.rough_height(point, 0.0)) > 0.0;
    let points = (0..grid.count()).map(|cell| grid.centre(cell).as_dvec2());
    Some(Area::spanning(points.filter(is_dry))).filter(|area| area.min.is_finite())
}
