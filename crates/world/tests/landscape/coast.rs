use duskwing_math::{DVec2, LatLon, dvec2};
use duskwing_world::{ElevationGrid, Recipe, Terrain};

use crate::support::grid;

const HOLLOW: DVec2 = dvec2(0.0, 3_000.0);
const OFFSHORE: DVec2 = dvec2(0.0, -6_000.0);

fn bare(grid: ElevationGrid) -> Terrain {
    Terrain::bare(grid, Recipe::new(7))
}

/// A deep sea in the south, a plateau, and a hollow in it whose floor is 80 m below the sea.
fn coast_with_hollow(point: DVec2) -> f64 {
    if point.y < -4_000.0 {
        -900.0
    } else {
        (point.distance(HOLLOW) * 0.1 - 150.0).clamp(-80.0, 60.0)
    }
}

#[test]
fn low_ground_is_sea_only_where_it_is_joined_to_a_coast() {
    let terrain = Terrain::new(grid(coast_with_hollow), 7);
    let (sea, floor) = (terrain.surface(OFFSHORE), terrain.surface(HOLLOW));
    assert!(sea.water && sea.height == 0.0);
    assert!(!floor.water && (floor.height + 80.0).abs() < 2.0, "{floor:?}");
}

#[test]
fn a_stated_sea_level_floods_hollows_too() {
    let terrain = bare(grid(coast_with_hollow).with_sea_level(-50.0));
    assert!(terrain.surface(HOLLOW).water && terrain.surface(OFFSHORE).water);
    assert!((terrain.surface(dvec2(5_000.0, 0.0)).height - 110.0).abs() < 2.0);
}

#[test]
fn a_small_dip_at_the_edge_is_no_coast() {
    let dip = dvec2(7_200.0, 0.0);
    let terrain = bare(grid(|point| (point.distance(dip) * 0.1 - 20.0).min(30.0)));
    assert!(!terrain.surface(dip - 50.0).water);
}

#[test]
fn a_rift_that_runs_off_the_data_is_sea_unless_it_is_known_to_be_dry() {
    let rift = grid(|point| point.x.abs() * 0.1 - 80.0 + point.y * 0.001);
    let floor_at = |north, east| {
        let centre = LatLon::from_degrees(north, east);
        let moved =
            ElevationGrid::new(rift.heights().to_vec(), rift.width(), rift.cell_size(), centre);
        bare(moved.unwrap()).surface(DVec2::ZERO)
    };
    let (fjord, death_valley) = (floor_at(61.0, 6.0), floor_at(36.25, -116.82));
    assert!(fjord.water && !death_valley.water && death_valley.height < -70.0);
}

#[test]
fn void_is_sea_around_an_island_and_land_around_a_plateau() {
    let round =
        |rim: f64| {
            grid(move |point| {
                if point.length() < 6_000.0 { rim + 600.0 - point.length() * 0.1 } else { f64::NAN }
            })
        };
    let corner = dvec2(5_500.0, 5_500.0);
    assert!(bare(round(1.0)).surface(corner).water);
    assert!(bare(round(400.0)).surface(corner).height > 300.0);
}

#[test]
fn lone_spikes_are_tamed_but_a_real_peak_is_kept() {
    let (spike, pit, peak) = (dvec2(900.0, 0.0), dvec2(-1_800.0, 90.0), dvec2(0.0, 4_500.0));
    let terrain = bare(grid(|point| match point {
        _ if point == spike => 9_000.0,
        _ if point == pit => -500.0,
        _ => 300.0 + (900.0 - point.distance(peak)).max(0.0),
    }));
    for fault in [spike, pit] {
        assert!((terrain.surface(fault).height - 300.0).abs() < 15.0);
    }
    assert_eq!(terrain.rough_height(peak, 0.0), 1_200.0);
}
