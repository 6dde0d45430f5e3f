//! A square of values that covers a theatre, coarsely or finely.

use std::f32::consts::SQRT_2;
use std::ops::{Index, IndexMut, Range};

use duskwing_math::{IVec2, Vec2, ivec2, lerp, noise, vec2};

/// The width of every theatre.
pub(super) const KILOMETRES: f32 = 42.24;
/// Samples along the side of a finished theatre, which puts them 60 m apart.
pub(super) const FULL_SIDE: usize = 705;

const NEIGHBOURS: [(IVec2, f32); 8] = [
    (ivec2(1, 0), 1.0),
    (ivec2(0, 1), 1.0),
    (ivec2(-1, 0), 1.0),
    (ivec2(0, -1), 1.0),
    (ivec2(1, 1), SQRT_2),
    (ivec2(-1, 1), SQRT_2),
    (ivec2(-1, -1), SQRT_2),
    (ivec2(1, -1), SQRT_2),
];

/// Values in rows from the north-west corner. A cell is named by its position in that order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid<T> {
    side: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// What `value` gives for the place of each cell.
    pub(super) fn survey(side: usize, value: impl Fn(Vec2) -> T) -> Self {
        let shape = Grid { side, values: vec![(); side * side] };
        shape.map(|cell| value(shape.place(cell)))
    }

    /// A grid of the same size, of what `value` gives for each cell.
    pub(super) fn map<U>(&self, value: impl FnMut(usize) -> U) -> Grid<U> {
        Grid { side: self.side, values: self.cells().map(value).collect() }
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn cells(&self) -> Range<usize> {
        0..self.values.len()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter()
    }

    /// Metres from one cell to the next.
    pub(super) fn spacing(&self) -> f32 {
        KILOMETRES * 1000.0 / (self.side - 1) as f32
    }

    pub(super) fn place(&self, cell: usize) -> Vec2 {
        let from_middle = self.column_and_row(cell).as_vec2() / (self.side - 1) as f32 - 0.5;
        from_middle * vec2(KILOMETRES, -KILOMETRES)
    }

    pub(super) fn is_edge(&self, cell: usize) -> bool {
        self.neighbours(cell).count() < NEIGHBOURS.len()
    }

    /// The cell so many columns and rows from another, unless that is past the edge.
    pub(super) fn step(&self, cell: usize, by: IVec2) -> Option<usize> {
        self.cell_at(self.column_and_row(cell) + by)
    }

    /// The cells that touch one, and the metres to each.
    pub(super) fn neighbours(&self, cell: usize) -> impl Iterator<Item = (usize, f32)> {
        let (from, spacing) = (self.column_and_row(cell), self.spacing());
        (NEIGHBOURS.iter())
            .filter_map(move |&(by, cells)| Some((self.cell_at(from + by)?, cells * spacing)))
    }

    /// The cells within `radius` metres of one, and the metres to each.
    pub(super) fn disc(&self, cell: usize, radius: f32) -> impl Iterator<Item = (usize, f32)> {
        let (from, spacing) = (self.column_and_row(cell), self.spacing());
        let reach = (radius / spacing) as i32;
        (-reach..=reach)
            .flat_map(move |y| (-reach..=reach).map(move |x| ivec2(x, y)))
            .filter_map(move |by| Some((self.cell_at(from + by)?, by.as_vec2().length() * spacing)))
            .filter(move |&(_, distance)| distance <= radius)
    }

    fn column_and_row(&self, cell: usize) -> IVec2 {
        vec2((cell % self.side) as f32, (cell / self.side) as f32).as_ivec2()
    }

    fn cell_at(&self, at: IVec2) -> Option<usize> {
        let (column, row) = (at.x as usize, at.y as usize);
        (column < self.side && row < self.side).then(|| row * self.side + column)
    }
}

impl Grid<f32> {
    /// The value at a place between cells. Past the edge it is the edge's.
    pub(super) fn at(&self, place: Vec2) -> f32 {
        let last = (self.side - 1) as f32;
        let point = (place / vec2(KILOMETRES, -KILOMETRES) + 0.5) * last;
        let (corner, part) = noise::locate(point.clamp(Vec2::ZERO, Vec2::splat(last)));
        let value = |x, y| self.cell_at(corner + ivec2(x, y)).map_or(0.0, |cell| self[cell]);
        lerp(lerp(value(0, 0), value(1, 0), part.x), lerp(value(0, 1), value(1, 1), part.x), part.y)
    }

    /// Moves each value toward the mean of its neighbours, by the fraction that `strength` gives.
    pub(super) fn soften(&mut self, strength: impl Fn(usize) -> f32) {
        *self = self.map(|cell| {
            let sum: f32 = self.neighbours(cell).map(|(neighbour, _)| self[neighbour]).sum();
            lerp(self[cell], sum / self.neighbours(cell).count() as f32, strength(cell))
        });
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, cell: usize) -> &T {
        &self.values[cell]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, cell: usize) -> &mut T {
        &mut self.values[cell]
    }
}
