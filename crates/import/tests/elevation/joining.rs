//! Several files as one terrain.

use std::fmt::Write;

use duskwing_import::elevation::{Hints, Source};
use duskwing_math::{Angle, GroundFrame, LatLon, dvec2};

use crate::{Outcome, Samples, assert_same, assert_says, hills, join, placed, tile, worst_error};

/// A plane through the tiles beside a corner.
fn slope(place: LatLon, corner: LatLon) -> f64 {
    let east = (place.longitude - corner.longitude).signed();
    3000.0 + 900.0 * east.degrees() + 700.0 * (place.latitude - corner.latitude).degrees()
}

/// Tiles of that plane, each with its offset from the corner and its samples a side.
fn tiles(corner: LatLon, tiles: &[(&str, [f64; 2], usize)]) -> Outcome {
    let source = |&(name, [east, north], side): &(&str, [f64; 2], usize)| {
        Source::in_memory(
            name,
            &tile(side, |at| 3000.0 + 900.0 * (at.x + east) + 700.0 * (at.y + north)),
        )
    };
    let grid = join(&tiles.iter().map(source).collect::<Vec<_>>(), &Hints::default())?;
    assert!(worst_error(&grid, |place| slope(place, corner)) < 0.8);
    Ok(grid)
}

/// An ASCII grid of the hills, plus `lift`, in metres from no stated place.
fn patch(corner: [f64; 2], side: usize, cell: f64, lift: f64) -> Source {
    let [x, y] = corner;
    let mut text = format!("ncols {side} nrows {side} xllcorner {x} yllcorner {y} cellsize {cell}");
    for index in 0..side * side {
        let steps = dvec2((index % side) as f64, (side - 1 - index / side) as f64) + 0.5;
        write!(text, " {}", hills(dvec2(x, y) + steps * cell) + lift).unwrap();
    }
    Source::in_memory(format!("{x}-{y}.asc"), text.as_bytes())
}

#[test]
fn neighbours_share_their_edge_across_the_date_line() {
    let corner = LatLon::from_degrees(-17.0, 180.0);
    let [west, east] = [("S17E179.hgt", [-1.0, 0.0], 1201), ("S17W180.hgt", [0.0, 0.0], 1201)];
    for order in [[west, east], [east, west]] {
        let grid = tiles(corner, &order).unwrap();
        assert_eq!((grid.width(), grid.height(), grid.voids()), (2401, 1201, 0));
        assert!(
            (grid.centre().longitude - Angle::from_degrees(180.0)).signed().degrees().abs() < 1e-9
        );
    }
}

#[test]
fn a_coarse_tile_is_refined_to_meet_a_fine_one() {
    let pair = [("N46E007.hgt", [0.0, 0.0], 1201), ("N47E007.hgt", [0.0, 1.0], 3601)];
    let grid = tiles(LatLon::from_degrees(46.0, 7.0), &pair).unwrap();
    assert_eq!((grid.width(), grid.height(), grid.voids()), (3601, 7201, 0));
}

#[test]
fn a_missing_tile_is_a_void() {
    let pair = [("N46E007.hgt", [0.0, 0.0], 1201), ("N47E008.hgt", [1.0, 1.0], 1201)];
    assert_eq!(tiles(LatLon::from_degrees(46.0, 7.0), &pair).unwrap().voids(), 2 * 1200 * 1200);
}

#[test]
fn the_quarters_of_a_grid_are_the_grid() {
    let quarters =
        [[200.0, 0.0], [0.0, 0.0], [0.0, 200.0], [200.0, 200.0]].map(|at| patch(at, 20, 10.0, 0.0));
    let whole = join(&[patch([0.0; 2], 40, 10.0, 0.0)], &Hints::default()).unwrap();
    assert_same(&join(&quarters, &Hints::default()).unwrap(), &whole, "");
}

#[test]
fn abutting_grids_of_two_spacings_leave_no_gap() {
    let grid = join(
        &[patch([0.0; 2], 40, 10.0, 0.0), patch([400.0, 0.0], 16, 25.0, 0.0)],
        &Hints::default(),
    )
    .unwrap();
    assert_eq!((grid.width(), grid.height(), grid.voids()), (80, 40, 0));
    let frame = GroundFrame::new(grid.centre());
    assert!(worst_error(&grid, |place| hills(frame.to_ground(place) + dvec2(400.0, 200.0))) < 0.1);
}

#[test]
fn a_finer_survey_that_disagrees_wins_and_fades_in() {
    let grid = join(
        &[patch([200.0; 2], 40, 10.0, 12.0), patch([0.0; 2], 40, 20.0, 0.0)],
        &Hints::default(),
    )
    .unwrap();
    let frame = GroundFrame::new(grid.centre());
    let lifts = placed(&grid).map(|(place, height)| (frame.to_ground(place), height));
    let across = lifts.filter(|(at, _)| (0.0..grid.cell_size().y).contains(&at.y));
    let lifts: Vec<_> = across.map(|(at, height)| height - hills(at + 400.0)).collect();
    assert!(
        lifts[3].abs() < 1.5 && (lifts[lifts.len() / 2] - lifts[3] - 12.0).abs() < 0.5,
        "{lifts:?}"
    );
    assert!(lifts.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 2.0), "{lifts:?}");
}

#[test]
fn projections_and_formats_mix() {
    let sources = ["own-albers.tif", "oblong.asc", "rotated.tif", "big.tif"].map(Samples::source);
    let grid = join(&sources, &Hints::default()).unwrap();
    let frame = GroundFrame::new(LatLon::from_degrees(46.6, 10.9));
    assert!(worst_error(&grid, |place| hills(frame.to_ground(place))) < 2.0);
    assert!(placed(&grid).count() as f64 * grid.cell_size().element_product() > 1500.0 * 860.0);
}

#[test]
fn what_cannot_be_joined_is_refused_by_its_headers() {
    // With no heights in them, any other outcome would be a complaint that they are cut off.
    let headers = |names: &[String]| {
        let sources: Vec<_> = names.iter().map(|name| Source::in_memory(name, &[0; 8])).collect();
        join(&sources, &Hints::default())
    };
    assert_says(
        headers(&["N00E007.hgt".into(), "N00E017.hgt".into()]),
        &["far from", "neighbouring"],
    );
    let row: Vec<_> = (0..5).map(|east| format!("N46E{east:03}.hgt")).collect();
    assert_says(headers(&row), &["18001 x 3601", "16384"]);
    let mixed = [Samples::source("big.tif"), patch([0.0; 2], 4, 10.0, 0.0)];
    assert_says(join(&mixed, &Hints::default()), &["alone"]);
}
