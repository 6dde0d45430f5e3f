//! The flat, steep-banked beds that flash floods cut into a plain.

use duskwing_math::smoothstep;

use super::drainage::Drainage;
use super::grid::Grid;

/// The square metres whose rain it takes to cut a bed.
const SMALLEST_CATCHMENT: f32 = 1e6;
const BANK_WIDTH: f32 = 90.0;

/// Sinks a bed along every large stream, wider and deeper downstream.
pub(super) fn scour(land: &mut Grid<f32>, drainage: &Drainage) {
    let (before, catchments) = (land.clone(), drainage.catchments(land));
    for cell in before.cells().filter(|&cell| catchments[cell] > SMALLEST_CATCHMENT) {
        let size = (catchments[cell] / SMALLEST_CATCHMENT).sqrt().sqrt().min(3.5);
        let (brink, depth) = (50.0 + 55.0 * size, 6.0 * (size - 0.9));
        for (other, distance) in before.disc(cell, brink) {
            let cut = depth * smoothstep(brink, brink - BANK_WIDTH, distance);
            land[other] = land[other].min(before[other] - cut);
        }
    }
}

#[cfg(test)]
mod tests {
    use duskwing_math::vec2;

    use super::*;
    use crate::theatres::test_valley::valley;

    #[test]
    fn a_bed_deepens_downstream() {
        let (before, drainage) = valley();
        let mut land = before.clone();
        scour(&mut land, &drainage);
        let [head, mouth] = [20.4, -18.0].map(|y| before.at(vec2(0.0, y)) - land.at(vec2(0.0, y)));
        assert!(0.0 < head && head < mouth, "{head} {mouth}");
    }
}
