//! Line of sight, against walking along each ray and asking for the surface.

use std::sync::{Arc, LazyLock};

use duskwing_math::{DVec2, DVec3, LatLon, Random, dvec2, dvec3, noise};
use duskwing_world::{ElevationGrid, Recipe, Sight, Terrain, WayKind};

/// Metres between the steps of the walk.
const STRIDE: f64 = 0.5;

fn grid(cell: f64, height: impl Fn(DVec2) -> f64) -> ElevationGrid {
    let place = |at: u32| dvec2(f64::from(at % 121) - 60.0, 60.0 - f64::from(at / 121)) * cell;
    let heights = (0..121 * 121).map(|at| height(place(at)) as f32).collect();
    ElevationGrid::new(heights, 121, DVec2::splat(cell), LatLon::from_degrees(46.0, 8.0)).unwrap()
}

/// Sea in the west, a settled plain, and mountains in the east.
static COAST: LazyLock<Arc<Terrain>> = LazyLock::new(|| {
    let height = |point: DVec2| {
        let crags = f64::from(1.0 - noise::fractal(5, point.as_vec2() / 1_500.0, 4).abs());
        (point.x + 3_500.0) * 0.012 + 9.0 * crags + (point.x - 1_500.0).max(0.0) * 0.3 * crags
    };
    Arc::new(Terrain::new(grid(90.0, height), 3))
});

fn scatter(random: &mut Random, reach: f32) -> DVec2 {
    dvec2(random.between(-reach, reach).into(), random.between(-reach, reach).into())
}

fn over(terrain: &Terrain, point: DVec2, height: f64) -> DVec3 {
    point.extend(terrain.surface(point).height + height)
}

/// Checks one ray, and tells whether it was blocked.
fn agrees(sight: &mut Sight, terrain: &Terrain, from: DVec3, to: DVec3) -> bool {
    let clearance = |point: DVec3| point.z - terrain.surface(point.truncate()).height;
    let hit = sight.first_hit(from, to);
    assert_eq!(sight.is_clear(from, to), hit.is_none());
    // Under sea level, a ray can meet the sea's edge from a hollow beside it.
    if let Some(hit) = hit.filter(|hit| hit.z < -0.1) {
        assert!(clearance(hit.move_towards(to, 0.02)) < 0.0, "{hit} is not at the ground");
    } else if let Some(hit) = hit {
        assert!((clearance(hit) + Sight::GRAZE).abs() < 0.002, "{hit} is not on the ground");
    }
    let end = hit.unwrap_or(to);
    let steps = (from.distance(end) / STRIDE).ceil();
    for point in (0..steps as u32).map(|step| from.lerp(end, f64::from(step) / steps)) {
        assert!(clearance(point) > -Sight::GRAZE - 0.002, "{from} to {to} is buried at {point}");
    }
    hit.is_some()
}

#[test]
fn it_agrees_with_a_walk_over_land_and_sea_and_past_the_data() {
    let (terrain, mut random) = (&*COAST, Random::new(1));
    let mut sight = Sight::new(Arc::clone(terrain));
    let mut blocked = 0;
    for _ in 0..150 {
        let start = scatter(&mut random, 12_000.0);
        let from = over(terrain, start, random.between(1.0, 90.0).into());
        let to =
            over(terrain, start + scatter(&mut random, 1_500.0), random.between(-8.0, 30.0).into());
        blocked += u32::from(agrees(&mut sight, terrain, from, to));
    }
    assert!((40..110).contains(&blocked), "{blocked} of 150 were blocked");
}

/// A ceiling that is too low anywhere lets a ray from above go into the ground.
fn assert_found_from_above(terrain: &Arc<Terrain>, points: impl Iterator<Item = DVec2>) {
    let mut sight = Sight::new(Arc::clone(terrain));
    for point in points {
        let hit = sight.first_hit(over(terrain, point, 0.05), over(terrain, point, -0.05));
        assert!(
            hit.is_some_and(|hit| hit.distance(over(terrain, point, 0.0)) < 0.02),
            "at {point}"
        );
    }
}

#[test]
fn no_spur_embankment_or_lake_is_overlooked() {
    let mut random = Random::new(2);
    let ways = COAST.geography().ways();
    assert!(ways.iter().any(|way| way.kind == WayKind::Road));
    let beside_ways = ways.iter().flat_map(|way| &way.points).step_by(3);
    let points =
        beside_ways.map(|at| at.position.truncate().as_dvec2() + scatter(&mut random, 15.0));
    assert_found_from_above(&COAST, points);
    assert_found_from_above(&COAST, (0..30_000).map(|_| scatter(&mut random, 13_000.0)));

    // An even slope leaves the bound on the relief nothing to hide behind.
    for (cell, slope) in [(2.0, 0.8), (30.0, 1.2), (90.0, 0.0), (250.0, 0.3)] {
        let incline = grid(cell, |point| 100.0 + slope * (point.x + 60.0 * cell));
        let terrain = Arc::new(Terrain::bare(incline, Recipe::new(4)));
        let reach = (cell as f32 * 70.0).min(3_000.0);
        assert_found_from_above(&terrain, (0..10_000).map(|_| scatter(&mut random, reach)));
    }
}

#[test]
fn rays_along_the_meshs_own_lines_are_no_different() {
    let mut sight = Sight::new(Arc::clone(&COAST));
    let start = dvec2(3_072.0, 0.0);
    for along in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y, DVec2::ONE, dvec2(1.0, -1.0)] {
        let [from, to] = [start, start + along * 1_024.0].map(|end| over(&COAST, end, 20.0));
        agrees(&mut sight, &COAST, from, to);
    }
}

#[test]
fn an_eye_under_the_ground_sees_nothing_and_nonsense_hits_nothing() {
    let mut sight = Sight::new(Arc::clone(&COAST));
    for place in [dvec2(3_000.0, 0.0), dvec2(-5_300.0, 0.0)] {
        let eye = over(&COAST, place, -1.0);
        assert!(sight.first_hit(eye, eye + DVec3::Z * 500.0).unwrap().distance(eye) < 1e-9);
    }
    assert_eq!(sight.first_hit(DVec3::NAN, DVec3::ZERO), None);
    assert_eq!(sight.first_hit(dvec3(0.0, 0.0, 9e3), DVec3::INFINITY), None);
}
