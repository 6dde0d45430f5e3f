//! The troughs and cirques that ice leaves.

use duskwing_math::smoothstep;

use super::drainage::Drainage;
use super::grid::Grid;

/// The square kilometres of snowfield that it takes for ice to flow.
const SMALLEST_SNOWFIELD: f32 = 0.25;
/// The radius to which a glacier fed by one square kilometre rounds its bed.
const BED_RADIUS: f32 = 330.0;
/// How far ice lowers its bed, over that radius.
const DEEPENING: f32 = 0.05;

/// Widens each valley that drains ground above the snow line from a V to a U.
pub(super) fn carve(land: &mut Grid<f32>, drainage: &Drainage, snow_line: f32) {
    let before = land.clone();
    let cell_area = land.spacing() * land.spacing() / 1e6;
    let snow = |cell| cell_area * smoothstep(snow_line - 300.0, snow_line + 300.0, before[cell]);
    let snowfields = drainage.gather(land.map(snow));
    for cell in before.cells().filter(|&cell| snowfields[cell] > SMALLEST_SNOWFIELD) {
        let radius = BED_RADIUS * libm::powf(snowfields[cell], 0.3);
        let bed = before[cell] - DEEPENING * radius;
        for (other, distance) in before.disc(cell, 3.0 * radius) {
            land[other] = land[other].min(bed + distance * distance / (2.0 * radius));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theatres::test_valley::{valley, wall_height};

    #[test]
    fn ice_rounds_a_valley_only_below_snow() {
        let (before, drainage) = valley();
        let [mut warm, mut cold] = [before.clone(), before.clone()];
        carve(&mut warm, &drainage, 9000.0);
        carve(&mut cold, &drainage, 2000.0);
        assert_eq!(warm, before);
        assert!(before.cells().all(|cell| cold[cell] <= before[cell]));
        // A V is twice as high at twice the distance, and a parabola four times.
        assert!(wall_height(&cold, 0.48) > 3.0 * wall_height(&cold, 0.24));
    }
}
