//! Where the rain goes.

use duskwing_math::noise;

use super::grid::{Cell, Queue};
use super::survey::{Land, Survey};
use crate::chance::Chance;

/// Added to heights so that none is negative.
const DEEPEST: f32 = 12_000.0;

/// The way that water takes from every cell to the sea, the border or the floor of a basin.
pub(super) struct Drainage {
    /// The next cell on the way. Where the way ends, a cell names itself.
    pub(super) next: Vec<u32>,
    /// The height to which each cell would fill before its water could go on.
    pub(super) brim: Vec<f32>,
}

impl Drainage {
    /// Climbs from the outlets, always by the lowest cell yet seen. So water leaves a hollow by its
    /// lowest pass, and keeps to the valley floor on the way there.
    pub(super) fn of(survey: &Survey) -> Self {
        const UNSEEN: u32 = u32::MAX;

        let Survey { grid, heights, land, terrain, .. } = survey;
        // Without this, water would cross a flat in a straight line.
        let seed = terrain.noise_seed(Chance::Drainage);
        let ripple = |cell| 0.9 * noise::smooth(seed, grid.centre(cell) / (grid.spacing * 4.3));

        let is_outlet = |cell| grid.is_border(cell) || land[cell] == Land::Sea;
        let outlets =
            (0..grid.count()).map(|cell| if is_outlet(cell) { cell as u32 } else { UNSEEN });
        let mut drainage = Self { next: outlets.collect(), brim: heights.clone() };
        let mut queue = Queue::default();
        for cell in (0..grid.count()).filter(|&cell| !is_outlet(cell)) {
            let outlets = grid.neighbours(cell).into_iter().filter(|&(other, _)| is_outlet(other));
            if let Some((outlet, _)) = outlets.min_by(|a, b| heights[a.0].total_cmp(&heights[b.0]))
            {
                drainage.join(cell, outlet);
                queue.push(drainage.brim[cell] + DEEPEST, cell);
            }
        }
        while let Some((_, cell)) = queue.pop() {
            for (above, _) in grid.neighbours(cell) {
                if drainage.next[above] == UNSEEN {
                    drainage.join(above, cell);
                    queue.push(heights[above] + ripple(above) + DEEPEST, above);
                }
            }
        }
        drainage
    }

    fn join(&mut self, cell: Cell, next: Cell) {
        self.next[cell] = next as u32;
        self.brim[cell] = self.brim[cell].max(self.brim[next]);
    }

    /// The cell after this one, unless the way ends here.
    pub(super) fn after(&self, cell: Cell) -> Option<Cell> {
        Some(self.next[cell] as Cell).filter(|&next| next != cell)
    }

    /// Makes a basin keep its water, by turning back the way from its floor to its pass.
    pub(super) fn close(&mut self, floor: Cell, heights: &[f32]) {
        let (mut cell, mut previous) = (floor, floor);
        while let Some(next) = self.after(cell).filter(|_| heights[cell] < self.brim[floor]) {
            self.next[cell] = previous as u32;
            (cell, previous) = (next, cell);
        }
    }

    /// For each cell, how many drain through it, itself among them.
    pub(super) fn catchments(&self) -> Vec<u32> {
        const DONE: u8 = u8::MAX;

        let cells = 0..self.next.len();
        let (mut catchments, mut waiting) = (vec![1; cells.len()], vec![0_u8; cells.len()]);
        for next in cells.clone().filter_map(|cell| self.after(cell)) {
            waiting[next] += 1;
        }
        for mut cell in cells {
            while let Some(next) = self.after(cell).filter(|_| waiting[cell] == 0) {
                waiting[cell] = DONE;
                catchments[next] += catchments[cell];
                waiting[next] -= 1;
                cell = next;
            }
        }
        catchments
    }
}
