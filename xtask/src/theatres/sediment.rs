//! What rivers lay down: flat valley floors, and fans where they leave the mountains.

use super::drainage::{Drainage, Flow};
use super::grid::Grid;

/// The slope at which a valley floor rises from its river.
const FLOOR_SLOPE: f32 = 0.002;
const THICKENING: f32 = 0.012;
/// The square metres that a stream must drain to build a fan.
const SMALLEST_FAN_CATCHMENT: f32 = 0.5e6;

/// Buries valley bottoms. `depth` is how deeply, where a river drains so many square kilometres.
pub(super) fn fill_valleys(land: &mut Grid<f32>, drainage: &Drainage, depth: impl Fn(f32) -> f32) {
    let catchments = drainage.catchments(land);
    let mut floor = land.clone();
    for Flow { from, to, run } in drainage.upstream() {
        let deepest = land[from] + depth(catchments[from] / 1e6);
        // The fill thickens gradually upstream, so that it ends in no step.
        let steepest = floor[to] + (land[from] - land[to]) + run * THICKENING;
        floor[from] = deepest.min(steepest).max(floor[to] + run * FLOOR_SLOPE);
    }
    let buried = land.map(|cell| floor[cell] > land[cell] + 1.0);
    *land = floor;
    for _ in 0..4 {
        land.soften(|cell| if buried[cell] { 0.8 } else { 0.0 });
    }
}

/// The fan of a stream that drains one square kilometre. Larger streams build larger ones.
pub(super) struct Fan {
    pub(super) radius: f32,
    pub(super) height: f32,
}

impl Fan {
    /// Builds one wherever a stream runs out onto a plain.
    pub(super) fn spread(
        &self,
        land: &mut Grid<f32>,
        drainage: &Drainage,
        is_plain: impl Fn(usize) -> bool,
    ) {
        let before = land.clone();
        let catchments = drainage.catchments(land);
        let mouths = drainage.upstream().filter(|flow| !is_plain(flow.from) && is_plain(flow.to));
        for mouth in mouths.filter(|flow| catchments[flow.from] > SMALLEST_FAN_CATCHMENT) {
            let scale = (catchments[mouth.from] / 1e6).sqrt().sqrt().min(2.0);
            let (radius, height) = (self.radius * scale, self.height * scale);
            for (cell, distance) in before.disc(mouth.from, radius) {
                let nearness = 1.0 - distance / radius;
                let footing = before[cell].min(before[mouth.to]);
                land[cell] = land[cell].max(footing + height * nearness * nearness.sqrt());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use duskwing_math::{Vec2, vec2};

    use super::*;
    use crate::theatres::test_valley::{valley, wall_height};

    #[test]
    fn a_filled_valley_has_a_flat_floor_between_its_old_walls() {
        let (before, drainage) = valley();
        let mut land = before.clone();
        fill_valleys(&mut land, &drainage, |catchment| if catchment > 200.0 { 200.0 } else { 0.0 });
        assert!(land.at(Vec2::ZERO) > before.at(Vec2::ZERO) + 150.0);
        assert!(wall_height(&land, 0.24) < 0.3 * wall_height(&before, 0.24));
        assert_eq!(land.at(vec2(3.0, 0.0)), before.at(vec2(3.0, 0.0)));
    }

    #[test]
    fn a_fan_thins_away_from_the_mouth_of_its_stream() {
        let (before, drainage) = valley();
        let mut land = before.clone();
        let is_plain = |cell| before.place(cell).y < 0.0;
        Fan { radius: 1000.0, height: 50.0 }.spread(&mut land, &drainage, is_plain);
        let [near, far, beyond] =
            [-0.24, -1.2, -2.4].map(|y| land.at(vec2(0.0, y)) - before.at(vec2(0.0, y)));
        assert!(near > far && far > 0.0 && beyond == 0.0, "{near} {far} {beyond}");
    }
}
