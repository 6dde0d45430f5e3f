use std::sync::{Arc, LazyLock};

use duskwing_math::{DVec2, LatLon, dvec2, noise};
use duskwing_world::{ElevationGrid, Recipe, Terrain};

fn grid(height: impl Fn(DVec2) -> f64) -> ElevationGrid {
    let place = |at: u32| dvec2(f64::from(at % 201) - 100.0, 100.0 - f64::from(at / 201)) * 90.0;
    let heights = (0..201 * 201).map(|at| height(place(at)) as f32).collect();
    ElevationGrid::new(heights, 201, DVec2::splat(90.0), LatLon::from_degrees(46.0, 8.0)).unwrap()
}

/// Land of some shape, 18 km across, with nothing built on it.
pub(crate) fn bare(height: impl Fn(DVec2) -> f64) -> Arc<Terrain> {
    Arc::new(Terrain::bare(grid(height), Recipe::new(1)))
}

/// A slope with a hollow that fills with a lake.
pub(crate) fn basin() -> Arc<Terrain> {
    let height = |point: DVec2| 500.0 + point.x * 0.01 - (60.0 - point.length() * 0.05).max(0.0);
    Arc::new(Terrain::new(grid(height), 1))
}

/// Sea in the west, and settled hills that rise to the east.
pub(crate) static COAST: LazyLock<Arc<Terrain>> = LazyLock::new(|| {
    let hills = |point: DVec2| f64::from(noise::fractal(5, point.as_vec2() / 2_500.0, 3));
    Arc::new(Terrain::new(grid(|point| (point.x + 5_000.0) * (0.014 + 0.005 * hills(point))), 3))
});
