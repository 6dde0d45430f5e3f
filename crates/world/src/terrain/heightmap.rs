//! Grids of heights at halving resolutions, and interpolation between their samples.

use duskwing_math::{Vec2, lerp, noise, vec2};
use rayon::prelude::*;

use crate::Area;

/// Heights in rows from the south-west corner.
#[derive(Debug)]
pub(super) struct Heightmap {
    pub(super) heights: Vec<f32>,
    pub(super) width: usize,
    pub(super) rows: usize,
    /// The position of the first sample.
    pub(super) origin: Vec2,
    pub(super) cell: Vec2,
}

impl Heightmap {
    pub(super) fn bounds(&self) -> Area {
        let extent = self.cell * vec2((self.width - 1) as f32, (self.rows - 1) as f32);
        Area { min: self.origin.as_dvec2(), max: (self.origin + extent).as_dvec2() }
    }

    pub(super) fn position(&self, column: usize, row: usize) -> Vec2 {
        self.origin + self.cell * vec2(column as f32, row as f32)
    }

    pub(super) fn can_halve(&self) -> bool {
        self.width > 2 || self.rows > 2
    }

    /// Every second sample, averaged with its neighbours. Voids are left out of the averages.
    pub(super) fn halved(&self) -> Self {
        const TENT: [(i32, f32); 3] = [(-1, 1.0), (0, 2.0), (1, 1.0)];

        let (width, rows) = (self.width / 2 + 1, self.rows / 2 + 1);
        let mut heights = vec![0.0; width * rows];
        heights.par_chunks_mut(width).enumerate().for_each(|(row, line)| {
            let sources = TENT.map(|(step, weight)| (self.row(2 * row as i32 + step), weight));
            for (column, height) in line.iter_mut().enumerate() {
                let (mut sum, mut total) = (0.0, 0.0);
                for (step, across) in TENT {
                    let column = reflect(2 * column as i32 + step, self.width);
                    for (source, along) in sources {
                        if source[column].is_finite() {
                            sum += source[column] * across * along;
                            total += across * along;
                        }
                    }
                }
                *height = sum / total;
            }
        });
        Self { heights, width, rows, origin: self.origin, cell: self.cell * 2.0 }
    }

    /// The bilinear height. Points outside take the nearest edge's.
    #[inline]
    pub(super) fn linear(&self, point: Vec2) -> f32 {
        let last = vec2((self.width - 1) as f32, (self.rows - 1) as f32);
        let at = ((point - self.origin) / self.cell).clamp(Vec2::ZERO, last);
        let column = (at.x as u32 as usize).min(self.width - 2);
        let row = (at.y as u32 as usize).min(self.rows - 2);
        let along_row = |row: usize| {
            let pair = &self.heights[row * self.width + column..][..2];
            lerp(pair[0], pair[1], at.x - column as f32)
        };
        lerp(along_row(row), along_row(row + 1), at.y - row as f32)
    }

    /// The Catmull-Rom height, which passes through the samples without creases, and its gradient.
    pub(super) fn cubic(&self, point: Vec2) -> (f32, Vec2) {
        const STEPS: [i32; 4] = [-1, 0, 1, 2];

        let (cell, place) = noise::locate((point - self.origin) / self.cell);
        let columns = STEPS.map(|step| reflect(cell.x.saturating_add(step), self.width));
        let rows = STEPS.map(|step| {
            let row = self.row(cell.y.saturating_add(step));
            catmull_rom(columns.map(|column| row[column]), place.x)
        });
        let (height, northward) = catmull_rom(rows.map(|(height, _)| height), place.y);
        let (eastward, _) = catmull_rom(rows.map(|(_, rise)| rise), place.y);
        (height, vec2(eastward, northward) / self.cell)
    }

    /// The sample at a place that may be just past an edge.
    pub(super) fn sample(&self, column: i32, row: i32) -> f32 {
        self.row(row)[reflect(column, self.width)]
    }

    #[inline]
    pub(super) fn row(&self, row: i32) -> &[f32] {
        &self.heights[reflect(row, self.rows) * self.width..][..self.width]
    }
}

/// The sample that stands in for one just past either end.
#[inline]
fn reflect(index: i32, count: usize) -> usize {
    let last = count - 1;
    last.saturating_sub(last.abs_diff(index.unsigned_abs() as usize))
}

/// The value and derivative at `t` between the middle two of four samples.
#[inline]
fn catmull_rom([before, from, to, after]: [f32; 4], t: f32) -> (f32, f32) {
    let linear = 0.5 * (to - before);
    let cubic = 0.5 * (after - before) + 1.5 * (from - to);
    let square = to - from - linear - cubic;
    (from + t * (linear + t * (square + t * cubic)), linear + t * (2.0 * square + t * 3.0 * cubic))
}

/// A heightmap and its halvings, so that distant ground is averaged instead of aliased.
#[derive(Debug)]
pub(super) struct Pyramid {
    levels: Vec<Heightmap>,
    cell_size: f32,
}

impl Pyramid {
    pub(super) fn new(finest: Heightmap) -> Self {
        let cell_size = finest.cell.max_element();
        let halve = |level: &Heightmap| level.can_halve().then(|| level.halved());
        Self { levels: std::iter::successors(Some(finest), halve).collect(), cell_size }
    }

    /// The longer side of a cell of the data.
    pub(super) fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// The coarsest level whose cells are no larger than `spacing`, or else the finest.
    #[inline]
    pub(super) fn level(&self, spacing: f32) -> &Heightmap {
        let halvings = ((spacing / self.cell_size) as u32).max(1).ilog2();
        &self.levels[(halvings as usize).min(self.levels.len() - 1)]
    }

    /// The lowest that any ground some hundreds of metres across lies.
    pub(super) fn floor(&self) -> f32 {
        self.level(500.0).heights.iter().copied().fold(f32::MAX, f32::min)
    }

    /// The height that a tenth of the ground lies below.
    pub(super) fn lowland(&self) -> f32 {
        let mut heights = self.level(self.cell_size * 8.0).heights.clone();
        let tenth = heights.len() / 10;
        *heights.select_nth_unstable_by(tenth, f32::total_cmp).1
    }
}
