//! Slopes too steep to stand.

use std::f32::consts::SQRT_2;

use duskwing_math::{IVec2, ivec2};

use super::grid::Grid;

/// Lowers ground that is steeper than its `limit`, if it has one.
pub(super) fn slump(land: &mut Grid<f32>, limit: impl Fn(usize) -> Option<f32>) {
    let mut rising: Vec<usize> = land.cells().collect();
    rising.sort_by_cached_key(|&cell| land[cell].to_bits());
    for cell in rising {
        let Some(slope) = limit(cell) else { continue };
        let rise = slope * land.spacing();
        let square = highest_standing(land, cell, ivec2(1, 0), rise);
        let diagonal = highest_standing(land, cell, ivec2(1, 1), rise * SQRT_2);
        land[cell] = land[cell].min(square).min(diagonal);
    }
}

/// The height at which a cell's slope is `rise` a step, judged along `axis` and across it at once.
/// Judging each neighbour alone would cut every peak into an eight-sided pyramid.
fn highest_standing(land: &Grid<f32>, cell: usize, axis: IVec2, rise: f32) -> f32 {
    let [a, b] = [axis, axis.perp()].map(|axis| {
        let sides = [axis, -axis].into_iter().filter_map(|by| land.step(cell, by));
        sides.map(|side| land[side]).fold(f32::INFINITY, f32::min)
    });
    let gap = (a - b).abs();
    if gap < rise {
        a.midpoint(b) + (2.0 * rise * rise - gap * gap).sqrt() / 2.0
    } else {
        a.min(b) + rise
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walls_of_a_shaft_fall_to_a_round_funnel_at_the_limit() {
        let mut land = Grid::survey(61, |place| 1e5 * place.length());
        slump(&mut land, |_| Some(0.5));
        for cell in land.cells() {
            let cone = 0.5 * 1000.0 * land.place(cell).length();
            // Eight flat faces would be 8% too high between their edges.
            assert!((land[cell] - cone).abs() < 0.02 * cone + 100.0, "{} for {cone}", land[cell]);
        }
    }

    #[test]
    fn gentle_slopes_and_ground_with_no_limit_stay() {
        let ramp = Grid::survey(20, |place| 10_000.0 + 400.0 * place.x);
        for limit in [Some(0.5), None] {
            let mut land = ramp.clone();
            slump(&mut land, |_| limit);
            assert_eq!(land, ramp);
        }
    }
}
