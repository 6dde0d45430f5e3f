//! The square cells that the land is planned on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

use duskwing_math::{Vec2, noise, vec2};

use crate::Area;

/// A cell's number, counted in rows from the south-west.
pub(super) type Cell = usize;

/// Where the cells are. What is known of them is kept in lists beside it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grid {
    /// The centre of the first cell.
    origin: Vec2,
    /// The side of a cell in metres.
    pub(super) spacing: f32,
    pub(super) width: usize,
    pub(super) rows: usize,
}

impl Grid {
    /// Cells are as small as `finest` metres if no more than `most` of them then fill the area.
    pub(super) fn over(area: Area, finest: f32, most: usize) -> Self {
        let size = (area.max - area.min).as_vec2();
        let spacing = (size.element_product() / most as f32).sqrt().max(finest);
        let [width, rows] = size.to_array().map(|side| (side / spacing) as usize + 3);
        Self { origin: area.min.as_vec2() - spacing, spacing, width, rows }
    }

    pub(super) fn count(&self) -> usize {
        self.width * self.rows
    }

    /// The ground under one cell, in square kilometres.
    pub(super) fn cell_area(&self) -> f32 {
        self.spacing * self.spacing * 1.0e-6
    }

    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.origin + vec2((cell % self.width) as f32, (cell / self.width) as f32) * self.spacing
    }

    pub(super) fn is_border(&self, cell: Cell) -> bool {
        [0, self.width - 1].contains(&(cell % self.width))
            || [0, self.rows - 1].contains(&(cell / self.width))
    }

    /// The cell that holds a point, or else the nearest.
    pub(super) fn cell_at(&self, point: Vec2) -> Cell {
        let place = (point - self.origin) / self.spacing + 0.5;
        (place.y as usize).min(self.rows - 1) * self.width + (place.x as usize).min(self.width - 1)
    }

    /// The eight cells around one that is not on the border, each with its distance in cells.
    #[inline]
    pub(super) fn neighbours(&self, cell: Cell) -> [(Cell, f32); 8] {
        let (south, north) = (cell - self.width, cell + self.width);
        [
            (cell - 1, 1.0),
            (cell + 1, 1.0),
            (south, 1.0),
            (north, 1.0),
            (south - 1, SQRT_2),
            (south + 1, SQRT_2),
            (north - 1, SQRT_2),
            (north + 1, SQRT_2),
        ]
    }

    /// The cells whose centres are within `radius` of a point, leaving out the border.
    pub(super) fn cells_near(self, point: Vec2, radius: f32) -> impl Iterator<Item = Cell> {
        let (middle, reach) = ((point - self.origin) / self.spacing, radius / self.spacing);
        let span = move |middle: f32, count: usize| {
            ((middle - reach) as usize).max(1)..((middle + reach + 1.0) as usize).min(count - 1)
        };
        span(middle.y, self.rows).flat_map(move |row| {
            let is_near = move |&column: &usize| {
                vec2(column as f32, row as f32).distance_squared(middle) <= reach * reach
            };
            span(middle.x, self.width).filter(is_near).map(move |column| row * self.width + column)
        })
    }

    /// The four cells around a point and the weight of each, unless the point is off the grid.
    #[inline]
    pub(super) fn blend(&self, point: Vec2) -> Option<[(Cell, f32); 4]> {
        let (corner, Vec2 { x, y }) = noise::locate((point - self.origin) / self.spacing);
        let (column, row) = (corner.x as u32 as usize, corner.y as u32 as usize);
        (column < self.width.saturating_sub(1) && row < self.rows.saturating_sub(1)).then(|| {
            let (south, north) = (row * self.width + column, (row + 1) * self.width + column);
            [
                (south, (1.0 - x) * (1.0 - y)),
                (south + 1, x * (1.0 - y)),
                (north, (1.0 - x) * y),
                (north + 1, x * y),
            ]
        })
    }

    /// All the cells that `claim` accepts and that join `first`, which is offered to it too. It
    /// must accept no cell twice, and none on the border.
    pub(super) fn spread(&self, first: Cell, mut claim: impl FnMut(Cell) -> bool) -> Vec<Cell> {
        let mut cells = Vec::from_iter(claim(first).then_some(first));
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            let around = self.neighbours(cell).into_iter().map(|(cell, _)| cell);
            cells.extend(around.filter(|&cell| claim(cell)));
            next += 1;
        }
        cells
    }
}

/// Cells that wait their turn, the least first.
#[derive(Default)]
pub(super) struct Queue(BinaryHeap<Reverse<u64>>);

impl Queue {
    /// The key must not be negative.
    pub(super) fn push(&mut self, key: f32, cell: Cell) {
        self.0.push(Reverse(u64::from(key.to_bits()) << 32 | cell as u64));
    }

    pub(super) fn pop(&mut self) -> Option<(f32, Cell)> {
        self.0.pop().map(|Reverse(both)| (f32::from_bits((both >> 32) as u32), both as u32 as Cell))
    }
}
