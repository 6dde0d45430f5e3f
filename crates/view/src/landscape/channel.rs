//! Values over a patch that slide from its own toward its parent's.

use std::array;
use std::ops::Range;

use super::level::{CELLS, SIDE, Square, VERTICES};

/// A value for each vertex, in rows from the south-west.
pub(super) type Values = [f32; VERTICES];

/// A value at each vertex, and what the coarser patch has at the same places.
pub(super) struct Channel {
    pub(super) own: Values,
    pub(super) coarser: Values,
}

impl Channel {
    pub(super) fn new(own: &Values, square: Square, parent: Option<&Self>) -> Self {
        let first = (square.index & 1) * (CELLS / 2) as i32;
        // An odd vertex is halfway along an edge of the parent's, or along a diagonal.
        let between = |parent: &Self, column: usize, row: usize| {
            let at = |column: usize, row: usize| {
                parent.own[(first.y as usize + row) * SIDE + first.x as usize + column]
            };
            f32::midpoint(at(column / 2, row / 2), at(column.div_ceil(2), row.div_ceil(2)))
        };
        let coarser =
            parent.map_or(*own, |parent| array::from_fn(|i| between(parent, i % SIDE, i / SIDE)));
        Self { own: *own, coarser }
    }

    /// Exactly the own values at full detail, and exactly the coarser ones at none.
    #[inline(always)]
    pub(super) fn morph(&self, detail: &Values, values: &mut Values) {
        for i in 0..VERTICES {
            values[i] = self.at(i, detail[i]);
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, vertex: usize, detail: f32) -> f32 {
        self.own[vertex] * detail + self.coarser[vertex] * (1.0 - detail)
    }

    pub(super) fn range(&self) -> Range<f32> {
        let values = self.own.iter().chain(&self.coarser);
        values
            .fold(f32::MAX..f32::MIN, |range, &value| range.start.min(value)..range.end.max(value))
    }
}
