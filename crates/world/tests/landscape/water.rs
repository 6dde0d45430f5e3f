use duskwing_math::{DVec2, dvec2};
use duskwing_world::{Terrain, WayKind};

use crate::support::{REACH, VALLEY, grid, in_climate, valley, ways};

#[test]
fn the_greatest_river_keeps_to_the_valley_floor_and_widens_toward_the_sea() {
    let mouth_width =
        |river: &&duskwing_world::Way| river.points.last().unwrap().half_width.to_bits();
    let river = ways(&VALLEY, WayKind::River).max_by_key(mouth_width).unwrap();
    let mut measured = river.points.clone();
    measured.retain(|point| point.position.y < 4_000.0);
    assert!(measured.iter().all(|point| point.position.x.abs() < 250.0));
    let (first, last) = (measured[0], measured[measured.len() - 1]);
    assert!(first.position.y > 3_000.0 && last.position.y < -4_800.0);
    assert!(last.half_width > first.half_width);
}

#[test]
fn no_river_runs_uphill_and_each_is_water_at_its_own_level() {
    let mut checked = 0;
    for river in ways(&VALLEY, WayKind::River) {
        assert!(
            river.points.is_sorted_by(|above, below| above.position.z >= below.position.z - 0.01)
        );
        // Its last points lie in whatever it runs into.
        for point in
            river.points.iter().rev().skip(6).step_by(7).filter(|point| point.half_width > 4.0)
        {
            let surface = VALLEY.surface(point.position.truncate().as_dvec2());
            assert!(
                surface.water && (surface.height - f64::from(point.position.z)).abs() < 1.0,
                "{point:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn rain_fills_a_deep_hollow_level_unless_the_land_is_a_desert() {
    let basin = dvec2(0.0, 1_000.0);
    let dug =
        || grid(|point| valley(point) + 60.0 - (1_000.0 - point.distance(basin)).max(0.0) * 0.06);
    let wet = in_climate("temperate", dug());
    let [middle, near] = [basin, basin + 250.0].map(|point| wet.surface(point));
    assert!(middle.water && near.water && (middle.height - near.height).abs() < 1e-3);
    assert!(middle.height > valley(basin) + 15.0);
    assert!(!in_climate("desert", dug()).surface(basin + 250.0).water);
}

#[test]
fn level_ground_is_a_lake_between_banks_but_not_on_a_plateau() {
    let off_centre = dvec2(700.0, 300.0);
    let shaped = |side: f64| {
        let height =
            move |point: DVec2| 800.0 + side * (point.length() - 1_500.0).clamp(0.0, REACH) * 0.08;
        Terrain::new(grid(height), 7).surface(off_centre)
    };
    assert!(shaped(1.0).water && (shaped(1.0).height - 800.0).abs() < 2.0);
    assert!(!shaped(-1.0).water);
}
