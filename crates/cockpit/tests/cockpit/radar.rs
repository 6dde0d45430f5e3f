//! The radar's page and the tactical page.

use duskwing_avionics::{
    Command, Direction, Domain, Kind, Mode, Object, Page, RadarSymbol, System,
};
use duskwing_golden::assert_approved;
use duskwing_math::{DVec3, IVec2, Rules};

use crate::rig::{BRIGHT, Frame, PLAIN, Rig, along, assert_near, bounds, vehicle};

const SYMBOLS: [(RadarSymbol, [&str; 5]); 6] = [
    (RadarSymbol::Cross, ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"]),
    (RadarSymbol::Square, ["#####", "#...#", "#...#", "#...#", "#####"]),
    (RadarSymbol::Plus, ["..#..", "..#..", "#####", "..#..", "..#.."]),
    (RadarSymbol::Diamond, ["..#..", ".#.#.", "#...#", ".#.#.", "..#.."]),
    (RadarSymbol::Tee, ["#####", "..#..", "..#..", "..#..", "..#.."]),
    (RadarSymbol::InvertedTee, ["..#..", "..#..", "..#..", "..#..", "#####"]),
];

fn shown_as(symbol: RadarSymbol, object: Object) -> Object {
    Object { symbol: Some(symbol), ..object }
}

fn flying(object: Object) -> Object {
    Object { kind: Kind::Aircraft, position: object.position + DVec3::Z * 300.0, ..object }
}

fn target(page: &Frame) -> IVec2 {
    bounds(&page.marks(BRIGHT)).centre()
}

/// The apex of the fan and its radius, measured from its outline.
fn fan(rig: &mut Rig) -> (IVec2, f64) {
    let outline = bounds(&rig.page(Page::Radar).marks(PLAIN));
    (outline.centre().with_y(outline.max.y - 1), f64::from(outline.size().y - 1))
}

#[test]
fn a_contact_two_miles_off_and_30_degrees_right_is_where_geometry_puts_it() {
    for (size, heading) in [("640x480", 0.0), ("1920x1080", 200.0), ("320x240", 90.0)] {
        let [mut empty, mut rig] = [Rig::with([]), Rig::with([vehicle(1, heading + 30.0, 2.0)])];
        (empty.size, rig.size) = (size.parse().unwrap(), size.parse().unwrap());
        let (apex, radius) = fan(&mut empty);
        rig.turn([heading, 0.0, 0.0]);
        for miles in [5.0, 10.0, 2.5] {
            let page = rig.page(Page::Radar);
            assert!(page.says(&format!("{miles} NM")));
            assert_near(target(&page), along(apex, 30.0, radius * 2.0 / miles));
            rig.apply(Command::RadarRange(Direction::Forward));
        }
    }
}

#[test]
fn each_of_the_six_symbols_has_its_shape() {
    for (symbol, shape) in SYMBOLS {
        let page = Rig::with([shown_as(symbol, vehicle(1, 20.0, 3.0))]).page(Page::Radar);
        assert_eq!(page.near(target(&page), 2).sketch(BRIGHT), shape);
    }
}

#[test]
fn the_selected_contact_is_brighter_and_drawn_over_the_rest() {
    let chosen = Object { priority: 50_000, ..shown_as(RadarSymbol::Plus, vehicle(1, 20.0, 3.0)) };
    for page in [Page::Radar, Page::Tactical] {
        let mut rig = Rig::with([
            Object { position: chosen.position / 2.0, ..chosen },
            vehicle(2, 20.0, 1.5),
        ]);
        let page = rig.page(page);
        let piece = page.near(target(&page), 2);
        assert_eq!(piece.sketch(BRIGHT), SYMBOLS[2].1);
        assert_eq!(piece.sketch(PLAIN), ["##.##", "#...#", ".....", "#...#", "##.##"]);
    }
}

#[test]
fn the_air_radar_turns_symbols_with_the_heading_and_the_tactical_page_only_their_places() {
    let mut rig = Rig::with([shown_as(RadarSymbol::Tee, flying(vehicle(1, 0.0, 2.0)))]);
    rig.apply(Command::RadarMode(Domain::Air)).turn([90.0, 0.0, 0.0]);
    let (air, tactical) = (rig.page(Page::Radar), rig.page(Page::Tactical));
    assert_eq!(
        air.near(target(&air), 2).sketch(BRIGHT),
        ["#....", "#....", "#####", "#....", "#...."]
    );
    assert_eq!(tactical.near(target(&tactical), 2).sketch(BRIGHT), SYMBOLS[4].1);
    let radius = f64::from(tactical.area.size().y / 2);
    assert_near(target(&tactical), along(tactical.area.centre(), -90.0, radius * 2.0 / 2.5));
}

#[test]
fn the_tactical_grid_is_a_mile_wide_and_only_the_classic_page_omits_the_fourth_class() {
    let page = |rules| {
        Rig::under(rules, [shown_as(RadarSymbol::Diamond, vehicle(1, 0.0, 1.0))])
            .page(Page::Tactical)
    };
    let (modern, classic) = (page(Rules::Modern), page(Rules::Classic));
    assert!(classic.marks(BRIGHT).is_empty());
    assert_eq!(classic.at(target(&modern) + IVec2::X * 9), 210, "the contact is on the first line");
}

#[test]
fn failure_freezing_and_the_sight_each_have_their_caption() {
    let mut rig = Rig::with([vehicle(1, 10.0, 2.0)]);
    assert_eq!(rig.page(Page::Radar).words(), ["GND", "360", "5 NM", "ALL", "AUTO"]);
    assert!(rig.apply(Command::RadarFilter(Direction::Forward)).page(Page::Radar).says("LOW"));
    assert!(rig.apply(Command::Targeting(Mode::SLEWED)).page(Page::Radar).says("TADS"));
    assert!(rig.apply(Command::Targeting(Mode::BORESIGHT)).page(Page::Radar).says("BORE"));
    assert!(rig.apply(Command::RadarFreeze).page(Page::Radar).says("FROZEN"));

    rig.avionics.faults_mut().fail(System::Radar);
    let failed = rig.page(Page::Radar);
    assert!(failed.says("FAILED") && failed.marks(BRIGHT).is_empty());
    assert_eq!(
        bounds(&failed.marks(PLAIN)),
        bounds(&Rig::with([]).page(Page::Radar).marks(PLAIN)),
        "the grid stays"
    );
    assert_approved!("radar_failed", failed.picture());
}

#[test]
fn a_range_ring_is_a_circle_to_the_pixel() {
    let ring = Rig::with([]).apply(Command::RadarMode(Domain::Air)).page(Page::Radar).marks(PLAIN);
    let (centre, radius) = (bounds(&ring).centre(), bounds(&ring).size().x as f32 / 2.0 - 0.5);
    assert!(ring.len() as f32 > 5.0 * radius);
    assert!(ring.iter().all(|&pixel| ((pixel - centre).as_vec2().length() - radius).abs() < 1.0));
}

#[test]
fn the_three_pictures_are_as_approved() {
    let all = |lift: fn(Object) -> Object| {
        (0_u8..).zip(SYMBOLS).map(move |(number, (symbol, _))| {
            lift(shown_as(
                symbol,
                vehicle(
                    number.into(),
                    f64::from(number) * 18.0 - 40.0,
                    1.2 + f64::from(number) * 0.5,
                ),
            ))
        })
    };
    let missile = Object { kind: Kind::Missile, ..vehicle(9, 200.0, 1.0) };
    let mut rig = Rig::with(all(|object| object).chain([missile]));
    assert_approved!("radar_ground", rig.page(Page::Radar).picture());
    assert_approved!(
        "tactical",
        rig.route(&[[-1.0, 1.0], [1.5, -1.0]]).page(Page::Tactical).picture()
    );
    let mut rig = Rig::with(all(flying));
    assert_approved!(
        "radar_air",
        rig.apply(Command::RadarMode(Domain::Air))
            .turn([45.0, 0.0, 0.0])
            .page(Page::Radar)
            .picture()
    );
}
