//! The ground, against grids whose shape is known.

use duskwing_math::{DVec2, LatLon, Random, dvec2};
use duskwing_world::{Area, ElevationGrid, GridError, Recipe, Terrain};

const CELL: f64 = 90.0;
const SIDE: usize = 101;
/// From the centre to the edge of the data.
const REACH: f64 = 4_500.0;
/// The most that hummocks add to level ground.
const HUMMOCKS: f64 = 1.6;

fn grid(latitude: f64, height: impl Fn(DVec2) -> f64) -> ElevationGrid {
    let place = |index: usize| {
        dvec2((index % SIDE) as f64 * CELL - REACH, REACH - (index / SIDE) as f64 * CELL)
    };
    let heights = (0..SIDE * SIDE).map(|index| height(place(index)) as f32).collect();
    ElevationGrid::new(heights, SIDE, DVec2::splat(CELL), LatLon::from_degrees(latitude, 8.0))
        .unwrap()
}

fn terrain(height: impl Fn(DVec2) -> f64) -> Terrain {
    Terrain::bare(grid(46.0, height), Recipe::new(7))
}

fn scattered(reach: f64) -> impl Iterator<Item = DVec2> {
    let mut random = Random::new(1);
    (0..300).map(move |_| {
        dvec2(random.between(-1.0, 1.0).into(), random.between(-1.0, 1.0).into()) * reach
    })
}

fn incline(point: DVec2) -> f64 {
    400.0 + 0.02 * point.x + 0.01 * point.y
}

#[test]
fn impossible_grids_are_refused() {
    let new = |heights: Vec<f32>, width, cell| {
        ElevationGrid::new(heights, width, DVec2::splat(cell), LatLon::default()).unwrap_err()
    };
    assert_eq!(new(vec![1.0; 4], 0, 1.0), GridError::Size(0, 0));
    assert_eq!(new(vec![1.0; 2 * 16_385], 16_385, 1.0), GridError::Size(16_385, 2));
    assert_eq!(new(vec![1.0; 7], 3, 1.0), GridError::Ragged { count: 7, width: 3 });
    assert_eq!(new(vec![1.0; 4], 2, 0.0), GridError::CellSize(DVec2::ZERO));
    assert_eq!(new(vec![f32::NAN; 4], 2, 1.0), GridError::AllVoid);
}

#[test]
fn the_ground_follows_the_data_with_north_up_and_true_heights() {
    let terrain = terrain(incline);
    for point in scattered(REACH - CELL) {
        assert!((terrain.surface(point).height - incline(point)).abs() < HUMMOCKS, "at {point}");
    }
}

#[test]
fn the_normal_is_that_of_the_surface() {
    let terrain = terrain(|point| 3_000.0 + 0.5 * point.x);
    for point in scattered(900.0).map(|point| (point / 4.0).floor() * 4.0 + dvec2(2.5, 1.0)) {
        let (here, step) = (terrain.surface(point), dvec2(0.5, 0.4));
        let rise = terrain.surface(point + step).height - here.height;
        assert!(step.extend(rise).dot(here.normal).abs() < 2e-3);
    }
}

#[test]
fn a_small_hole_is_closed_to_within_a_few_metres() {
    let terrain = terrain(|point| if point.length() < 200.0 { f64::NAN } else { incline(point) });
    for point in scattered(200.0) {
        assert!((terrain.surface(point).height - incline(point)).abs() < 12.0, "at {point}");
    }
}

#[test]
fn a_void_along_the_border_is_outside_the_data() {
    let terrain = terrain(|point| if point.y > 0.0 { f64::NAN } else { incline(point) });
    assert_eq!(terrain.bounds(), Area { min: DVec2::splat(-REACH), max: dvec2(REACH, 0.0) });
    assert!(terrain.covers(dvec2(0.0, -2_000.0)) && !terrain.covers(dvec2(0.0, 2_000.0)));
}

#[test]
fn land_goes_on_as_land_and_sea_as_sea_with_no_step() {
    let terrain = terrain(|point| (point.x * 0.1).max(0.0));
    assert!(terrain.surface(dvec2(-60_000.0, 500.0)).water);
    assert!(terrain.surface(dvec2(REACH + 1_000.0, 500.0)).height > 250.0);
    for y in [-REACH, -700.0, REACH] {
        let heights: Vec<f64> = (0..9_000)
            .map(|x| terrain.surface(dvec2(f64::from(x) * 2.0, y + f64::from(x) * 0.1)).height)
            .collect();
        assert!(heights.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 2.0));
    }
}

#[test]
fn one_known_height_is_enough() {
    for corner in [DVec2::ZERO, DVec2::splat(REACH), DVec2::splat(-REACH)] {
        let terrain = terrain(|point| if point == corner { 300.0 } else { f64::NAN });
        assert!(
            scattered(50_000.0).all(|point| (terrain.surface(point).height - 300.0).abs() < 70.0)
        );
    }
}

#[test]
fn cover_runs_from_forest_through_meadow_to_snow_and_follows_latitude() {
    let share = |latitude, altitude: f64, of: fn(duskwing_world::Cover) -> f32| {
        let terrain = Terrain::new(grid(latitude, |point| altitude + 0.45 * point.x), 7);
        let has = |y: &f64| {
            let (point, ground) = (dvec2(0.0, *y), terrain.ground(dvec2(0.0, *y), 16.0));
            of(terrain.cover(point, 16.0, ground, ground.slope)) > 0.0
        };
        scattered(4_000.0).map(|point| point.y).filter(has).count() as f32 / 300.0
    };
    assert!(share(46.0, 600.0, |cover| cover.forest) > 0.8);
    assert_eq!(share(46.0, 600.0, |cover| cover.snow.max(cover.rock)), 0.0);
    assert_eq!(share(46.0, 2_400.0, |cover| cover.forest), 0.0);
    assert!(share(46.0, 2_400.0, |cover| cover.snow) > 0.8);
    assert!(share(10.0, 2_400.0, |cover| cover.forest) > 0.8);
}

#[test]
fn the_antarctic_is_ice_down_to_the_sea_and_svalbard_has_a_bare_shore() {
    let snow = |latitude, height| {
        let terrain = Terrain::new(grid(latitude, |_| height), 7);
        assert_eq!(terrain.trees_near(DVec2::ZERO, 300.0).count(), 0);
        terrain.cover(DVec2::ZERO, 4.0, terrain.ground(DVec2::ZERO, 4.0), 0.0).snow > 0.0
    };
    assert_eq!([snow(-77.5, 10.0), snow(78.2, 10.0), snow(78.2, 600.0)], [true, false, true]);
}

#[test]
fn trees_are_the_same_however_the_ground_is_divided() {
    let terrain = terrain(|point| 200.0 + (point.x * 0.3).max(0.0));
    let positions = |areas: &[Area]| {
        let trees =
            areas.iter().flat_map(|&area| terrain.trees_in(area, &terrain.fields_in(area), 1.0));
        let mut positions: Vec<_> =
            trees.map(|tree| tree.position.to_array().map(f64::to_bits)).collect();
        positions.sort_unstable();
        positions
    };
    let pieces: Vec<Area> = (Area::around(DVec2::ZERO, 767.0).cells(48.0))
        .map(|cell| Area { min: cell.as_dvec2() * 48.0, max: (cell + 1).as_dvec2() * 48.0 })
        .collect();
    let whole = positions(&[Area::around(DVec2::ZERO, 768.0)]);
    assert!(whole.len() > 3_000, "{} trees", whole.len());
    assert!(whole == positions(&pieces));
}

#[test]
fn nothing_grows_in_the_sea_and_fields_never_overlap() {
    let terrain = terrain(|point| (point.x * 0.03).max(0.0));
    let area = Area::around(DVec2::ZERO, 1_500.0);
    let fields = terrain.fields_in(area);
    assert!(fields.len() > 50);
    assert!(
        terrain
            .trees_in(area, &fields, 1.0)
            .iter()
            .all(|tree| !terrain.surface(tree.position).water)
    );
    assert!(
        fields.iter().flat_map(|field| field.corners).all(|corner| !terrain.surface(corner).water)
    );
    assert!(
        scattered(1_500.0)
            .all(|point| fields.iter().filter(|field| field.contains(point)).count() <= 1)
    );
}

#[test]
fn the_start_is_in_a_clearing_on_the_only_island_and_faces_its_mountain() {
    let summit = dvec2(1_500.0, 1_500.0);
    let island = |point: DVec2| match point.distance(summit) {
        3_000.0.. => 0.0,
        distance => 20.0 + (900.0 - distance).max(0.0) * 0.6,
    };
    let terrain = terrain(island);
    let (start, heading) = terrain.scenic_start();
    assert!(!terrain.surface(start).water);
    assert_eq!(terrain.trees_near(start, 20.0).count(), 0);
    assert!(dvec2(heading.sin(), heading.cos()).dot((summit - start).normalize()) > 0.8);
}

#[test]
fn the_seed_decides_what_is_invented() {
    let height = |seed| Terrain::new(grid(46.0, incline), seed).surface(dvec2(12.0, 34.0)).height;
    assert_eq!(height(1), height(1));
    assert_ne!(height(1), height(2));
}
