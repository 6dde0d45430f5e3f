//! The pages that have no contacts on them, but for the map.

use duskwing_avionics::Engine;
use duskwing_avionics::{Command, Direction, Domain, Page, System, Weapon};
use duskwing_cockpit::CloseUp;
use duskwing_golden::assert_approved;
use duskwing_math::units::KNOT;
use duskwing_math::{DVec3, IVec2, Rules, ivec2};

use crate::rig::{AMBER, BRIGHT, DARK, Frame, PLAIN, Rig, along, assert_near, pods, vehicle};

/// How many separate patches some pixels make.
fn patches(mut pixels: Vec<IVec2>) -> usize {
    let mut count = 0;
    while let Some(first) = pixels.pop() {
        let mut edge = vec![first];
        while let Some(pixel) = edge.pop() {
            edge.extend(pixels.extract_if(.., |other| (*other - pixel).abs().max_element() == 1));
        }
        count += 1;
    }
    count
}

#[test]
fn a_display_that_is_off_is_dark() {
    let page = Rig::with([]).page(Page::Off);
    assert!(page.area.points().all(|pixel| page.at(pixel) == DARK));
    assert_approved!("off", page.picture());
}

#[test]
fn a_damaged_display_has_one_band_in_each_32_rows_that_moves_with_time_alone() {
    let at = |seconds| Rig { seconds, ..Rig::with([]) }.page(Page::Damaged);
    for page in [0.0, 1.0, 2.0].map(at) {
        let rows = page.sketch(BRIGHT);
        assert!(page.area.points().all(|pixel| [DARK, BRIGHT].contains(&page.at(pixel))));
        assert!(rows.iter().all(|row| !row.contains(".#") && !row.contains("#.")));
        assert!(rows.as_chunks::<32>().0.iter().all(|group| {
            group.chunk_by(|a, b| a == b).filter(|run| run[0].starts_with('#')).count() == 1
        }));
    }
    assert!(at(0.0) == at(0.0) && at(0.0) != at(1.0));
    assert_approved!("damaged", at(0.0).picture());
}

#[test]
fn the_engine_page_has_eight_bars_two_pixels_wide_and_as_tall_as_their_values() {
    let mut rig = Rig::with([]);
    rig.flight.engines = [
        Engine { torque: 0.3, temperature: 500.0, speed: 0.6 },
        Engine { torque: 0.9, temperature: 750.0, speed: 0.9 },
    ];
    (rig.flight.rotor_speed, rig.flight.collective) = (0.96, 1.0);
    let page = rig.page(Page::Engine);
    let marks = page.marks(BRIGHT);
    let heights = (page.area.min.x..page.area.max.x)
        .map(|x| marks.iter().filter(|pixel| pixel.x == x).count());
    let columns: Vec<_> = heights.filter(|&height| height > 1).collect();
    let (bars, []) = columns.as_chunks::<2>() else { panic!("{columns:?}") };
    let shares =
        [30.0 / 120.0, 90.0 / 120.0, 0.5, 0.75, 60.0 / 120.0, 96.0 / 120.0, 90.0 / 120.0, 1.0];
    assert_eq!(bars.len(), shares.len());
    for (bar, share) in bars.iter().zip(shares) {
        assert!(
            bar[0] == bar[1] && (bar[0] as f64 - share * bars[7][0] as f64).abs() < 1.5,
            "{bars:?}"
        );
    }
    assert_approved!("engine", page.picture());
    rig.flight.engines[0].torque = 1.05;
    assert!(page.marks(AMBER).is_empty() && !rig.page(Page::Engine).marks(AMBER).is_empty());
}

#[test]
fn the_status_page_lists_the_radars_mode_and_the_failures_that_fit() {
    let mut rig = Rig::with([]);
    rig.avionics.faults_mut().fail(System::Helmet);
    let page = rig.apply(Command::RadarMode(Domain::Air)).page(Page::Status);
    assert_eq!(page.words()[1..7], ["RADAR MODE", "AIR", "HELMET", "FAIL", "RADAR", "OK"]);
    assert_approved!("status", page.picture());

    for (system, _) in System::ALL.into_iter().filter(|(_, name)| *name != "pilot-left") {
        rig.avionics.faults_mut().fail(system);
    }
    let full = rig.page(Page::Status);
    assert!(
        !full.says("OK")
            && (9..15).contains(&full.words().iter().filter(|&&word| word == "FAIL").count())
    );
}

#[test]
fn the_weapons_page_shows_each_missile_that_is_left_and_the_counts_and_states() {
    let missiles = |weapon| {
        let page = Rig::with([]).arm(weapon).page(Page::Weapons);
        patches(page.marks(BRIGHT))
    };
    assert_eq!([Weapon::Hellfire, Weapon::Stinger].map(missiles), [7, 3]);

    let mut rig = Rig::with([]);
    let words =
        ["SAFE", "GUN 1200", "MSL 7", "ATA 3", "H255 19", "H261 7", "CHF 30", "FLR 12", "AUTO"];
    assert_eq!(rig.page(Page::Weapons).words(), words);
    let armed = rig.arm(Weapon::Hellfire).page(Page::Weapons);
    assert!(armed.says("ARM"));
    assert_approved!("weapons", armed.picture());
}

#[test]
fn each_rocket_label_goes_by_its_own_count_or_by_the_classic_rules_both_by_the_261s() {
    let labels = |rules, rocket| {
        let mut rig = Rig::under(rules, []);
        rig.avionics.load(pods([
            (rocket, 5),
            (Weapon::Gun, 0),
            (Weapon::Gun, 0),
            (rocket, 5),
            (Weapon::Gun, 0),
            (Weapon::Gun, 0),
        ]));
        let page = rig.page(Page::Weapons);
        page.words()
            .into_iter()
            .filter(|word| word.starts_with("H2"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let both = |rules| [Weapon::Hydra255, Weapon::Hydra261].map(|rocket| labels(rules, rocket));
    assert_eq!(both(Rules::Modern), ["H255 10", "H261 10"]);
    assert_eq!(both(Rules::Classic), ["", "H255 0, H261 10"]);
}

#[test]
fn the_flight_plans_corners_have_heading_bearing_distance_and_time() {
    let mut rig = Rig::with([]);
    rig.route(&[[3.0, 4.0]]).turn([20.0, 0.0, 0.0]);
    assert_eq!(rig.page(Page::FlightPlan).words()[..4], ["HDG 020", "BRG 037", "5.0 NM", "--:--"]);
    // 5 miles of 6,076 ft are 7,777,280 units, and 100 knots are 43,200 a second.
    rig.flight.velocity = DVec3::Y * 100.0 * KNOT;
    assert!(rig.page(Page::FlightPlan).says("03:00"));
}

#[test]
fn the_flight_plan_reaches_the_next_waypoint_or_at_the_end_the_one_before() {
    let mut rig = Rig::with([]);
    rig.route(&[[0.0, 2.0], [4.0, 0.0], [0.0, -8.0], [-4.0, 0.0]]).turn([90.0, 0.0, 0.0]);
    let place = |page: &Frame, number| page.label(number).centre();
    let first = rig.page(Page::FlightPlan);
    let (centre, reach) =
        (first.area.centre(), f64::from(first.area.centre().y - place(&first, "2").y));
    assert_near(place(&first, "1"), along(centre, -90.0, reach / 2.0));
    assert!(!first.says("3") && first.near(centre, 4).sketch(60)[4] == "#########");
    assert_approved!("flight_plan", first.picture());

    let last = rig.apply(Command::Waypoint(Direction::Backward)).page(Page::FlightPlan);
    assert_near(place(&last, "3"), along(centre, 90.0, reach));
    assert_near(place(&last, "4"), along(centre, 180.0, reach / 2.0));
    let marks = |page: &Frame, number| page.near(place(page, number), 6).marks(BRIGHT).len();
    assert!(marks(&last, "4") > 20 && marks(&last, "3") == 0 && !last.marks(PLAIN).is_empty());
}

#[test]
fn the_flight_plans_grid_changes_at_six_distances_and_does_not_turn() {
    for (miles, step) in
        [(0.9, 0.25), (1.9, 0.5), (4.0, 1.0), (9.0, 2.0), (20.0, 5.0), (45.0, 10.0), (100.0, 50.0)]
    {
        let mut rig = Rig { size: "1920x1080".parse().unwrap(), ..Rig::with([]) };
        let page = rig.route(&[[0.0, miles]]).turn([270.0, 0.0, 0.0]).page(Page::FlightPlan);
        let centre = page.area.centre();
        let a_mile = f64::from(page.label("1").centre().x - centre.x) / miles;
        let first_line = (2..200).find(|&left| page.at(centre + ivec2(-left, 11)) == 210).unwrap();
        assert!((f64::from(first_line) - step * a_mile).abs() < 1.5, "at {miles} miles");
    }
}

#[test]
fn the_close_up_has_its_picture_and_its_name_or_says_that_there_is_no_target() {
    let none = Rig::with([]).page(Page::Flir);
    assert_eq!(none.words(), ["NO TARGET"]);
    assert_approved!("no_target", none.picture());

    let mut rig = Rig::with([vehicle(1, 0.0, 1.0)]);
    let entries = (0..72 * 57).map(|at| {
        if (at % 72 - 36_i32).abs() + (at / 72 - 28_i32).abs() < 12 { 214 } else { DARK }
    });
    rig.close_up = Some(CloseUp { width: 72, entries: entries.collect() });
    let page = rig.page(Page::Flir);
    assert_eq!(page.words(), ["FLIR", "1.9 KM", "T-72 TANK"]);
    assert_eq!(page.marks(214).len(), 4 * (2 * 12 * 11 + 1), "each of its pixels is two by two");
    assert_approved!("close_up", page.picture());
}
