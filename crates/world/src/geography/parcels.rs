//! What has been made of each cell of the plan, as the ground and its cover need to know it.

use duskwing_math::{DVec2, Vec2};

use super::grid::{Cell, Grid};
use super::lakes::Lake;
use super::survey::Survey;

#[derive(Clone, Copy, Debug, Default)]
struct Parcel {
    is_tamed: bool,
    is_cleared: bool,
    is_flooded: bool,
    /// The level of the lake that is in it or beside it.
    lake: Option<f32>,
}

#[derive(Debug, Default)]
pub(crate) struct Parcels {
    grid: Grid,
    parcels: Vec<Parcel>,
}

/// The parcels around a point, blended. Each share runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Locality {
    /// How far its gullies have been smoothed away.
    pub(crate) tamed: f32,
    /// How far its woods have been felled for building.
    pub(crate) cleared: f32,
    /// Over a half, ground below the level of the lake is under water.
    pub(crate) flooded: f32,
    pub(crate) lake: Option<f32>,
}

impl Parcels {
    pub(super) fn new(survey: &Survey, lakes: &[Lake]) -> Self {
        let (grid, mut parcels) = (survey.grid, vec![Parcel::default(); survey.grid.count()]);
        for Lake { level, cells } in lakes {
            // The shore is somewhere among the higher cells around it.
            for (bank, _) in cells.iter().flat_map(|&cell| grid.neighbours(cell)) {
                parcels[bank].lake = Some(*level);
                parcels[bank].is_flooded |= survey.heights[bank] > level - 2.0;
            }
            for &cell in cells {
                parcels[cell] = Parcel {
                    is_tamed: true,
                    is_flooded: true,
                    lake: Some(*level),
                    is_cleared: false,
                };
            }
        }
        Self { grid, parcels }
    }

    /// The level of the lake that is in a cell or beside it.
    pub(super) fn lake_level(&self, cell: Cell) -> Option<f32> {
        self.parcels[cell].lake
    }

    pub(super) fn tame(&mut self, point: Vec2, radius: f32) {
        for cell in self.grid.cells_near(point, radius + self.grid.spacing) {
            self.parcels[cell].is_tamed = true;
        }
    }

    pub(super) fn clear(&mut self, point: Vec2, radius: f32) {
        for cell in self.grid.cells_near(point, radius + self.grid.spacing * 0.72) {
            self.parcels[cell].is_tamed = true;
            self.parcels[cell].is_cleared = true;
        }
    }

    #[inline]
    pub(crate) fn at(&self, point: DVec2) -> Locality {
        let mut locality = Locality::default();
        for (cell, weight) in self.grid.blend(point.as_vec2()).into_iter().flatten() {
            let Parcel { is_tamed, is_cleared, is_flooded, lake } = self.parcels[cell];
            locality.tamed += weight * f32::from(is_tamed);
            locality.cleared += weight * f32::from(is_cleared);
            locality.flooded += weight * f32::from(is_flooded);
            locality.lake = locality.lake.or(lake);
        }
        locality
    }
}
