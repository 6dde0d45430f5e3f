//! The moving map.

use std::collections::BTreeSet;

use duskwing_avionics::{Command, Direction, Kind, Object, Page};
use duskwing_cockpit::{Feature, MapSheet};
use duskwing_golden::assert_approved;
use duskwing_math::units::FOOT;
use duskwing_math::{DVec2, IVec2, dvec2};

use crate::rig::{AMBER, BRIGHT, Frame, MILE, PLAIN, Rig, along, assert_near, bounds, vehicle};

const WATER: u8 = 185;
const RIVER: u8 = 56;
const ROAD: u8 = 57;

/// Ten miles across, with heights in feet by miles east and north.
fn over(feet: impl Fn(DVec2) -> f64) -> Rig {
    let (side, cell) = (51, MILE / 5.0);
    let origin = DVec2::splat(-5.0 * MILE);
    let place = |at: usize| origin + dvec2((at % side) as f64, (at / side) as f64) * cell;
    let heights: Vec<_> =
        (0..side * side).map(|at| (feet(place(at) / MILE) * FOOT) as f32).collect();
    let wetness = heights.iter().map(|height| (-height / 100.0).clamp(-1.0, 1.0)).collect();
    let map = MapSheet {
        origin,
        cell,
        side,
        heights,
        wetness,
        relief: [0.0, 1_000.0],
        ..MapSheet::default()
    };
    Rig { map: Some(map), ..Rig::with([]) }
}

fn pixels_a_mile(page: &Frame) -> f64 {
    f64::from(page.area.size().y / 2) / 2.5
}

#[test]
fn there_are_six_ranges_each_half_the_last() {
    let mut rig = over(|_| 100.0);
    let spot = dvec2(0.25 * MILE, 0.0);
    rig.map.as_mut().unwrap().objects.push([spot; 4]);
    for (label, miles) in
        [("1.3", 1.25), ("0.7", 0.625), ("0.3", 0.3125), ("10", 10.0), ("5", 5.0), ("2.5", 2.5)]
    {
        let page = rig.apply(Command::MapRange(Direction::Forward)).page(Page::Map);
        assert!(page.says(&format!("{label} NM")));
        if miles < 3.0 {
            let pixels = f64::from(page.area.size().y / 2) * 0.25 / miles;
            assert_near(
                bounds(&page.marks(BRIGHT)).centre(),
                along(page.area.centre(), 90.0, pixels),
            );
        }
    }
}

#[test]
fn contours_are_a_thousand_feet_apart_omit_sea_level_and_turn_with_the_heading() {
    let mut rig = over(|miles| 1_000.0 * (miles.x - 0.1) - 500.0);
    for (heading, axis) in [(0.0, IVec2::X), (90.0, IVec2::NEG_Y)] {
        let page = rig.turn([heading, 0.0, 0.0]).page(Page::Map);
        let miles = |pixel: IVec2| {
            (f64::from((pixel - page.area.centre()).dot(axis)) / pixels_a_mile(&page) * 5.0).round()
                as i32
        };
        let fifths: BTreeSet<_> =
            page.marks(PLAIN).into_iter().map(miles).filter(|fifths| fifths.abs() < 11).collect();
        assert_eq!(Vec::from_iter(fifths), [-7, -2, 8], "0 ft would be at 3");
        assert_eq!(page.marks(WATER).into_iter().map(miles).max(), Some(3));
    }
}

#[test]
fn the_terrain_has_seven_pairs_of_colours() {
    let glow = |feet: f64, rise: f64| {
        let page = over(|miles| feet + rise * miles.x.clamp(-0.2, 0.2))
            .apply(Command::MapRange(Direction::Backward))
            .apply(Command::MapRange(Direction::Backward))
            .apply(Command::MapRange(Direction::Backward))
            .page(Page::Map);
        let patch = duskwing_cockpit::Rectangle::around(
            page.area.centre() + IVec2::splat(20),
            IVec2::splat(4),
        );
        patch.points().map(|pixel| u32::from(page.at(pixel) - 208)).sum::<u32>()
    };
    let pairs = [0, 1, 2, 3, 4, 5, 6].map(|band| {
        [0.0, -500.0].map(|rise| glow((f64::from(band) + 0.5) * 1_000.0 / 7.0 / FOOT, rise))
    });
    assert!(pairs.iter().all(|[lit, shaded]| lit > shaded), "{pairs:?}");
    assert!(
        pairs.array_windows().all(|[lower, higher]| lower[0] < higher[0] && lower[1] < higher[1]),
        "{pairs:?}"
    );
}

#[test]
fn objects_are_dots_or_outlines_which_bring_in_what_a_mission_has_placed() {
    let mut rig = over(|miles| 2_600.0 - 900.0 * (miles - dvec2(1.0, 0.5)).length());
    let sheet = rig.map.as_mut().unwrap();
    sheet.objects.push(
        [[-1.0, -0.5], [-0.5, -0.5], [-0.5, 0.0], [-1.0, 0.0]]
            .map(|corner| DVec2::from(corner) * MILE),
    );
    let line = |feature, ends: [[f64; 2]; 2]| (feature, ends.map(|end| DVec2::from(end) * MILE));
    sheet.features = vec![
        line(Feature::River, [[1.0, 0.0], [2.0, -2.3]]),
        line(Feature::Road, [[-1.5, 1.0], [3.0, 1.4]]),
    ];
    rig.objects
        .push(Object { kind: Kind::Installation { has_side: true }, ..vehicle(1, 150.0, 1.0) });

    let dots = rig.page(Page::Map);
    assert!(dots.marks(BRIGHT).len() == 4 && dots.marks(AMBER).is_empty());
    assert!(dots.marks(RIVER).len() > 30 && dots.marks(ROAD).len() > 60);
    let outlines = rig.apply(Command::MapOutlines).page(Page::Map);
    assert_near(
        bounds(&outlines.marks(BRIGHT)).size(),
        IVec2::splat(pixels_a_mile(&dots) as i32 / 2 + 1),
    );
    assert_near(
        bounds(&outlines.marks(AMBER)).centre(),
        along(dots.area.centre(), 150.0, pixels_a_mile(&dots)),
    );
    assert_approved!("map", outlines.picture());

    rig.map.as_mut().unwrap().features.clear();
    assert_eq!(
        rig.page(Page::Map).marks(PLAIN),
        outlines.marks(PLAIN),
        "contours go over all features"
    );
}
