//! Contour lines, against cones and planes.

use std::f64::consts::PI;

use duskwing_math::{DVec2, LatLon, dvec2};
use duskwing_world::{Area, Contour, ElevationGrid, Recipe, Terrain};

const AREA: Area = Area { min: DVec2::splat(-3_000.0), max: DVec2::splat(3_000.0) };

fn heights(contours: &[Contour]) -> Vec<f64> {
    contours.iter().map(|contour| contour.height).collect()
}

/// Positive if the ring runs counter-clockwise.
fn enclosed(ring: &Contour) -> f64 {
    ring.points.windows(2).map(|ends| ends[0].perp_dot(ends[1])).sum::<f64>() / 2.0
}

#[test]
fn a_cone_has_one_circle_for_each_thousand_feet_and_none_at_sea_level() {
    let cone = |point: DVec2| (1_000.0 - 0.5 * point.length()).max(-100.0);
    let rings = Contour::trace(AREA, 20.0, Contour::MAP_INTERVAL, cone);
    assert_eq!(heights(&rings), [1.0, 2.0, 3.0].map(|level| level * 304.8));
    for ring in rings {
        let radius = (1_000.0 - ring.height) * 2.0;
        assert!(ring.is_closed());
        assert!(ring.points.iter().all(|point| (point.length() - radius).abs() < 1.0));
        assert!((enclosed(&ring) / (PI * radius * radius) - 1.0).abs() < 0.01);
    }
}

#[test]
fn a_hollow_is_circled_the_other_way_even_below_sea_level() {
    let rings =
        Contour::trace(AREA, 50.0, 100.0, |point| (point.length() * 0.1 - 150.0).min(120.0));
    assert_eq!(heights(&rings), [-100.0, 100.0]);
    assert!(rings.iter().all(|ring| ring.is_closed() && enclosed(ring) < 0.0));
}

#[test]
fn a_plane_has_straight_lines_from_edge_to_edge_even_through_its_samples() {
    let lines = Contour::trace(AREA, 100.0, 100.0, |point| 500.0 + point.x / 16.0);
    assert_eq!(heights(&lines), [400.0, 500.0, 600.0]);
    for Contour { height, points } in lines {
        let x = (height - 500.0) * 16.0;
        assert!(points.iter().all(|point| (point.x - x).abs() < 1e-9));
        assert!(points.windows(2).all(|ends| ends[1].y < ends[0].y));
        assert_eq!([points[0].y, points[points.len() - 1].y], [3_000.0, -3_000.0]);
    }
}

#[test]
fn two_peaks_share_a_ring_only_below_their_saddle() {
    let peaks = |point: DVec2| (350.0 - 0.2 * point.abs().distance(dvec2(600.0, 0.0))).max(0.0);
    assert_eq!(heights(&Contour::trace(AREA, 25.0, 100.0, peaks)), [100.0, 200.0, 300.0, 300.0]);
}

#[test]
fn nonsense_gives_no_lines() {
    for (spacing, interval) in [(100.0, 0.0), (100.0, f64::NAN), (-5.0, 10.0)] {
        assert_eq!(Contour::trace(AREA, spacing, interval, |point| point.x), []);
    }
    assert_eq!(Contour::trace(AREA, 100.0, 10.0, |_| f64::NAN), []);
}

#[test]
fn a_terrains_lines_lie_at_their_heights() {
    let heights = (0..101 * 101).map(|at| 200.0 + (at % 101) as f32 * 9.0).collect();
    let grid = ElevationGrid::new(heights, 101, DVec2::splat(90.0), LatLon::default()).unwrap();
    let terrain = Terrain::bare(grid, Recipe::new(1));
    let lines = terrain.contours(AREA, 30.0, Contour::MAP_INTERVAL);
    assert!(lines.iter().filter(|line| !line.is_closed()).count() >= 2);
    for line in lines {
        let error = |&point: &DVec2| (terrain.surface(point).height - line.height).abs();
        assert!(line.points.iter().all(|point| error(point) < 3.0));
    }
}
