//! Where water goes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use duskwing_math::Random;

use super::grid::Grid;

/// The range of slopes left on a filled hollow. Their variety makes streams wander across it.
const FILL_SLOPES: (f32, f32) = (0.000_05, 0.001);

/// One cell's water passing to a neighbour.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    pub(super) from: usize,
    pub(super) to: usize,
    /// Metres between the two.
    pub(super) run: f32,
}

/// The way from every cell to an outlet.
pub(super) struct Drainage {
    /// Each comes after the flow that it feeds. Outlets have none.
    flows: Vec<Flow>,
}

impl Drainage {
    /// Fills every hollow to its brim, and sends each cell's water to a lower neighbour.
    ///
    /// Always taking the steepest would rule valleys along the grid's eight directions, so chance
    /// has a say.
    pub(super) fn establish(
        land: &mut Grid<f32>,
        is_outlet: impl Fn(usize) -> bool,
        random: &mut Random,
    ) -> Self {
        let rising = flood(land, is_outlet, random);
        let downhill = |from: usize| {
            let pulls =
                land.neighbours(from).filter(|&(to, _)| land[to] < land[from]).map(|(to, run)| {
                    ((land[from] - land[to]) / run * random.between(0.25, 1.0), to, run)
                });
            pulls.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, to, run)| Flow { from, to, run })
        };
        Self { flows: rising.into_iter().filter_map(downhill).collect() }
    }

    /// Every flow, from the outlets toward the ridges.
    pub(super) fn upstream(&self) -> impl DoubleEndedIterator<Item = Flow> {
        self.flows.iter().copied()
    }

    /// For each cell, the sum of what falls on it and on all that drain through it.
    pub(super) fn gather(&self, mut fall: Grid<f32>) -> Grid<f32> {
        for Flow { from, to, .. } in self.upstream().rev() {
            fall[to] += fall[from];
        }
        fall
    }

    /// The square metres that drain through each cell.
    pub(super) fn catchments(&self, land: &Grid<f32>) -> Grid<f32> {
        self.gather(land.map(|_| land.spacing() * land.spacing()))
    }
}

/// Lets water rise from the outlets, lifting what it finds below itself (Barnes's priority flood).
/// Gives the other cells from lowest to highest.
fn flood(
    land: &mut Grid<f32>,
    is_outlet: impl Fn(usize) -> bool,
    random: &mut Random,
) -> Vec<usize> {
    // No height is negative, so their bits sort as they do.
    let entry = |height: f32, cell: usize| Reverse((height.to_bits(), cell));
    let mut reached = land.map(&is_outlet);
    let shape = land.map(|_| ());
    let on_shore =
        |&cell: &usize| reached[cell] && shape.neighbours(cell).any(|(n, _)| !reached[n]);
    let mut shore: BinaryHeap<_> =
        land.cells().filter(on_shore).map(|cell| entry(land[cell], cell)).collect();

    let mut rising = Vec::new();
    while let Some(Reverse((_, cell))) = shore.pop() {
        if !is_outlet(cell) {
            rising.push(cell);
        }
        for (next, run) in shape.neighbours(cell) {
            if !std::mem::replace(&mut reached[next], true) {
                let brim = land[cell] + run * random.between(FILL_SLOPES.0, FILL_SLOPES.1);
                land[next] = land[next].max(brim);
                shore.push(entry(land[next], next));
            }
        }
    }
    rising
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theatres::pattern::patches;

    fn pitted() -> Grid<f32> {
        Grid::survey(40, |place| 500.0 + 200.0 * patches(1, place, 4.0))
    }

    fn pits(land: &Grid<f32>) -> usize {
        let is_pit =
            |&cell: &usize| land.neighbours(cell).all(|(next, _)| land[next] >= land[cell]);
        land.cells().filter(|&cell| !land.is_edge(cell)).filter(is_pit).count()
    }

    #[test]
    fn all_the_rain_runs_downhill_to_the_outlet() {
        let mut land = pitted();
        let drainage = Drainage::establish(&mut land, |cell| cell == 0, &mut Random::new(1));
        assert!(drainage.upstream().all(|flow| land[flow.to] < land[flow.from]));
        assert_eq!(drainage.gather(land.map(|_| 1.0))[0], 40.0 * 40.0);
    }

    #[test]
    fn filling_leaves_no_pit_and_lowers_nothing() {
        let land = pitted();
        let mut filled = land.clone();
        Drainage::establish(&mut filled, |cell| land.is_edge(cell), &mut Random::new(1));
        assert!(pits(&land) > 10);
        assert_eq!(pits(&filled), 0);
        assert!(land.cells().all(|cell| filled[cell] >= land[cell]));
    }
}
