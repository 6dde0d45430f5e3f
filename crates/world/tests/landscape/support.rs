use std::sync::LazyLock;

use duskwing_math::{DVec2, LatLon, dvec2, noise};
use duskwing_world::{Climate, ElevationGrid, Recipe, Terrain, Way, WayKind};

pub(crate) const CELL: f64 = 90.0;
const SIDE: usize = 161;
/// From the centre to the edge of the data.
pub(crate) const REACH: f64 = 7_200.0;

pub(crate) fn grid(height: impl Fn(DVec2) -> f64) -> ElevationGrid {
    let place = |index: usize| {
        dvec2((index % SIDE) as f64 * CELL - REACH, REACH - (index / SIDE) as f64 * CELL)
    };
    let heights = (0..SIDE * SIDE).map(|index| height(place(index)) as f32).collect();
    ElevationGrid::new(heights, SIDE, DVec2::splat(CELL), LatLon::from_degrees(50.0, 8.0)).unwrap()
}

pub(crate) fn in_climate(name: &str, grid: ElevationGrid) -> Terrain {
    Terrain::from_recipe(grid, Recipe { climate: Climate::named(name).unwrap(), ..Recipe::new(7) })
}

/// A valley along the y axis, which falls to a sea in the south.
pub(crate) fn valley(point: DVec2) -> f64 {
    let knolls = f64::from(noise::smooth(1, point.as_vec2() / 1_500.0)) * point.x.abs() * 0.008;
    if point.y < -5_000.0 {
        0.0
    } else {
        (point.y + 5_000.0) * 0.008 + point.x.abs() * 0.02 + knolls + 3.0
    }
}

pub(crate) static VALLEY: LazyLock<Terrain> = LazyLock::new(|| Terrain::new(grid(valley), 7));

pub(crate) fn ways(terrain: &Terrain, kind: WayKind) -> impl Iterator<Item = &Way> {
    terrain.geography().ways().iter().filter(move |way| way.kind == kind)
}
