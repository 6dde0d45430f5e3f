use std::collections::BTreeSet;

use duskwing_math::{DVec2, LatLon, Random, Vec2, dvec2};
use duskwing_world::{Area, ElevationGrid, Pavement, Paving, Stature, Structure, Terrain, WayKind};

use crate::support::{VALLEY, grid, valley, ways};

/// The corners of the ground that a structure covers.
fn outline(structure: &Structure) -> [Vec2; 4] {
    let size = VALLEY.catalogue()[structure.model].bounds().footprint();
    let (forward, left) = (structure.facing * size.y / 2.0, structure.facing.perp() * size.x / 2.0);
    [-forward - left, forward - left, forward + left, left - forward]
        .map(|corner| structure.position + corner)
}

fn holds(corners: [DVec2; 4], point: DVec2) -> bool {
    Paving { kind: Pavement::Yard, corners }.contains(point)
}

fn pavements_at(point: DVec2) -> Vec<Pavement> {
    let pavings = VALLEY.pavings_in(Area::around(point, 1.0), 0.0);
    pavings.iter().filter(|paving| paving.contains(point)).map(|paving| paving.kind).collect()
}

fn is_on_a_way(point: DVec2) -> bool {
    pavements_at(point)
        .iter()
        .any(|kind| matches!(kind, Pavement::Road | Pavement::Street | Pavement::Water))
}

#[test]
fn one_can_drive_from_the_city_to_every_town() {
    let key = |point: Vec2| point.to_array().map(f32::to_bits);
    let towns = &VALLEY.geography().towns;
    let ends: Vec<_> = ways(&VALLEY, WayKind::Road)
        .map(|road| {
            [road.points[0], road.points[road.points.len() - 1]]
                .map(|end| key(end.position.truncate()))
        })
        .collect();
    let mut reached = BTreeSet::from([key(towns[0].centre.as_vec2())]);
    for _ in &ends {
        let joined: Vec<_> =
            ends.iter().filter(|ends| ends.iter().any(|end| reached.contains(end))).collect();
        reached.extend(joined.into_iter().flatten());
    }
    assert!(towns.len() > 20 && towns[0].stature == Stature::City);
    for town in towns.iter().filter(|town| VALLEY.covers(town.centre)) {
        assert!(reached.contains(&key(town.centre.as_vec2())), "{town:?}");
    }
}

#[test]
fn a_road_lies_on_the_ground_and_crosses_water_only_on_a_bridge() {
    let (mut bridged, mut astray, mut all) = (0, 0, 0);
    for pair in ways(&VALLEY, WayKind::Road).flat_map(|road| road.points.windows(2)) {
        let middle = pair[0].position.midpoint(pair[1].position).as_dvec3();
        let surface = VALLEY.surface(middle.truncate());
        assert!(!surface.water || pair[0].is_bridge && middle.z > surface.height + 3.0, "{middle}");
        bridged += usize::from(surface.water);
        astray += usize::from(!pair[0].is_bridge && (middle.z - surface.height).abs() > 0.3);
        all += 1;
    }
    // Where roads fork, the ground has to meet more than one.
    assert!(bridged > 0 && astray * 500 < all, "{astray} of {all}");
}

#[test]
fn every_town_has_streets_houses_and_lamps() {
    let geography = VALLEY.geography();
    for town in geography.towns.iter().filter(|town| town.stature > Stature::Village) {
        let area = Area::around(town.centre, town.radius.into());
        let streets = VALLEY
            .pavings_in(area, 0.0)
            .iter()
            .filter(|paving| paving.kind == Pavement::Street)
            .count();
        assert!(
            streets > 30
                && geography.structures.within(area).count() > 100
                && geography.lights.within(area).count() > 50
        );
    }
}

#[test]
fn no_building_stands_in_water_in_the_road_or_in_another() {
    let structures = &VALLEY.geography().structures;
    for structure in structures.all().iter().step_by(5) {
        let middle = structure.position.as_dvec2();
        assert!(!VALLEY.surface(middle).water, "{structure:?}");
        if pavements_at(middle)
            .iter()
            .any(|kind| matches!(kind, Pavement::Concrete | Pavement::Lawn))
        {
            continue;
        }
        for corner in outline(structure).map(duskwing_math::Vec2::as_dvec2) {
            assert!(!is_on_a_way(corner), "{structure:?}");
            let mut others = structures.at(corner).filter(|other| *other != structure);
            assert!(
                !others
                    .any(|other| holds(outline(other).map(duskwing_math::Vec2::as_dvec2), corner)),
                "{structure:?}"
            );
        }
    }
}

#[test]
fn no_tree_grows_in_a_road_a_river_or_a_runway() {
    let geography = VALLEY.geography();
    for centre in [geography.towns[0].centre, geography.airfields[0].centre, dvec2(0.0, -2_000.0)] {
        let trees: Vec<_> = VALLEY.trees_near(centre, 500.0).collect();
        assert!(trees.len() > 50);
        assert!(
            trees
                .iter()
                .all(|tree| pavements_at(tree.position).iter().all(|&kind| kind < Pavement::Water))
        );
    }
}

#[test]
fn a_runway_is_one_gentle_plane_and_a_pad_is_level() {
    let geography = VALLEY.geography();
    assert!(!geography.airfields.is_empty() && geography.pads.len() > 5);
    for airfield in &geography.airfields {
        let place = |along: f64, across: f64| {
            airfield.centre + airfield.direction.rotate(dvec2(along, across))
        };
        let height = |along, across| VALLEY.surface(place(along, across)).height;
        let grade = (height(700.0, 0.0) - height(-700.0, 0.0)) / 1_400.0;
        assert!(grade.abs() < 0.0125);
        for (along, across) in [(-555.0, 20.0), (-90.0, -20.0), (333.0, 7.0)] {
            assert!((height(along, across) - height(0.0, 0.0) - grade * along).abs() < 0.15);
            assert!(pavements_at(place(along, across)).contains(&Pavement::Runway));
        }
    }
    assert!(geography.pads.iter().all(|pad| VALLEY.surface(pad.centre).normal.z > 0.9998));
}

#[test]
fn the_seed_alone_decides_what_is_built() {
    let on_one_thread = |seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        pool.install(|| Terrain::new(grid(valley), seed))
    };
    let built = |terrain: &Terrain| {
        (terrain.geography().structures.all().to_vec(), terrain.geography().ways().to_vec())
    };
    assert!(built(&on_one_thread(7)) == built(&VALLEY));
    assert!(built(&on_one_thread(8)) != built(&VALLEY));
}

#[test]
fn any_grid_at_all_can_be_planned_and_stood_on() {
    let mut random = Random::new(5);
    for (width, rows, cell, [low, high]) in [
        (2, 2, 0.01, [5.0, 6.0]),
        (2, 90, 1.0, [-3.0, 3.0]),
        (40, 3, 9_000.0, [-400.0, 800.0]),
        (30, 30, 200.0, [-11_000.0, 9_000.0]),
        (25, 25, 60.0, [-300.0, -200.0]),
        (9, 9, 30.0, [1.0e-9, 1.0e9]),
    ] {
        let mut height = || if random.below(9) == 0 { f32::NAN } else { random.between(low, high) };
        let heights = (0..width * rows).map(|_| height()).collect();
        let terrain = Terrain::new(
            ElevationGrid::new(heights, width, DVec2::splat(cell), LatLon::default()).unwrap(),
            1,
        );
        let (start, _) = terrain.scenic_start();
        assert!(
            terrain.surface(start).height.is_finite() && terrain.covers(start),
            "{width} x {rows}"
        );
    }
}
