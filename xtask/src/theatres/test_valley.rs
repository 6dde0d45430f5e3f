//! A straight V-shaped valley for tests to work on.

use duskwing_math::{Random, Vec2};

use super::drainage::Drainage;
use super::grid::Grid;

/// It runs south along the middle, 1,000 m up at the centre, between walls with a slope of 0.3.
pub(super) fn valley() -> (Grid<f32>, Drainage) {
    let mut land = Grid::survey(177, |place| 1000.0 + 10.0 * place.y + 300.0 * place.x.abs());
    let mouth = land.cells().len() - 1 - land.side() / 2;
    let drainage = Drainage::establish(&mut land, |cell| cell == mouth, &mut Random::new(1));
    (land, drainage)
}

/// How far the ground at the centre is below that so many kilometres east.
pub(super) fn wall_height(land: &Grid<f32>, east: f32) -> f32 {
    land.at(Vec2::X * east) - land.at(Vec2::ZERO)
}
