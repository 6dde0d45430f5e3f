//! The helmet's symbols.

use duskwing_avionics::{
    Command, Decoy, Direction, Domain, Kind, NoSolution, Object, SightLine, Stage, System, Threat,
    Weapon,
};
use duskwing_cockpit::{Rectangle, Visor};
use duskwing_golden::assert_approved;
use duskwing_math::units::{FOOT, KNOT};
use duskwing_math::{Angle, DVec3, IVec2, Rules, dvec3, ivec2};

use crate::rig::{AMBER, BRIGHT, DARK, Frame, Rig, SKY, assert_near, bounds, toward, vehicle};

const CENTRE: IVec2 = ivec2(320, 240);
/// At 640 pixels across 62 degrees.
const FOCAL_LENGTH: f64 = 532.57;

impl Rig {
    fn sight(&self) -> Frame {
        self.helmet(Visor::Sight)
    }

    /// With no ladder in the way.
    fn aiming(mut self, weapon: Weapon) -> Self {
        self.arm(weapon).apply(Command::Declutter);
        self
    }

    /// Where a point is, by the pinhole's own geometry, while the nose is level and north.
    fn pixel_of(&self, point: DVec3) -> IVec2 {
        let seen = point - self.flight.pose.position;
        (self.size.width() as i32 / 2 * IVec2::X + self.size.height() as i32 / 2 * IVec2::Y)
            + (dvec3(seen.x, -seen.z, 0.0) * FOCAL_LENGTH * f64::from(self.size.width())
                / 640.0
                / seen.y)
                .truncate()
                .floor()
                .as_ivec2()
    }
}

/// How many separate runs of bright pixels a row has between two columns.
fn dashes(frame: &Frame, row: i32, [left, right]: [i32; 2]) -> usize {
    let line =
        frame.cut(Rectangle { min: ivec2(left, row), max: ivec2(right, row + 1) }).sketch(BRIGHT);
    line[0].split('.').filter(|run| !run.is_empty()).count()
}

#[test]
fn the_horizon_line_lies_on_the_horizon_at_any_pitch_and_roll() {
    for (pitch, roll) in [(0.0, 0.0), (7.0, 0.0), (-6.0, 25.0), (3.0, -140.0)] {
        let mut rig = Rig::with([]);
        let frame = rig.turn([0.0, pitch, roll]).sight();
        for bearing in [-12.0, -7.0, 7.0, 12.0] {
            let pixel =
                rig.camera().project(toward(bearing).extend(0.0).as_vec3()).unwrap().as_ivec2();
            assert!(
                !frame.near(pixel, 1).marks(BRIGHT).is_empty(),
                "at {pitch}, {roll}, {bearing}"
            );
        }
    }
}

#[test]
fn rungs_are_solid_above_the_horizon_and_dashed_below() {
    let frame = Rig::with([]).sight();
    let rise = FOCAL_LENGTH * Angle::from_degrees(5.0).tan();
    let [above, below] =
        [-rise, rise].map(|down| dashes(&frame, (240.0 + down) as i32, [355, 402]));
    assert!(above == 1 && below > 3, "{above}, {below}");
}

#[test]
fn the_ladders_numbers_count_down_again_past_the_vertical() {
    let frame = Rig::with([]).turn([0.0, 88.0, 0.0]).sight();
    let mut rungs: Vec<_> = frame
        .labels
        .iter()
        .filter(|label| {
            (350..450).contains(&label.area.centre().x) && (120..360).contains(&label.area.min.y)
        })
        .collect();
    rungs.sort_by_key(|label| label.area.min.y);
    assert_eq!(
        rungs.iter().map(|label| label.text.as_str()).collect::<Vec<_>>(),
        ["85", "90", "85", "80"]
    );
}

#[test]
fn the_bank_scale_and_the_larger_font_come_at_640_by_480() {
    let arc = |size: &str| {
        let frame = Rig { size: size.parse().unwrap(), ..Rig::with([]) }.sight();
        let reach = frame.area.size().y as f32 * 395.0 / 720.0;
        let tick = frame.area.centre()
            + (toward(-30.0).as_vec2() * (0.53 * reach + 2.0)).as_ivec2() * ivec2(1, -1);
        (!frame.near(tick, 2).marks(BRIGHT).is_empty(), frame.label("360").size().y)
    };
    assert_eq!(["320x240", "640x480", "1920x1080"].map(arc), [(false, 5), (true, 7), (true, 21)]);
}

#[test]
fn the_climb_marker_stops_at_100_feet_a_second_and_the_bar_at_200_feet_while_its_figure_goes_on() {
    let climbing = |feet: f64| {
        let mut rig = Rig::with([]);
        rig.flight.velocity.z = feet * FOOT;
        rig.sight()
    };
    let marker =
        |feet| bounds(&climbing(feet).added_to(&climbing(0.0), BRIGHT)).centre().y - CENTRE.y;
    assert!(marker(99.0) < marker(50.0) && marker(50.0) < 0 && marker(-100.0) == -marker(100.0));
    assert!(
        climbing(100.0) == climbing(300.0)
            && climbing(-100.0) == climbing(-300.0)
            && climbing(100.0) != climbing(90.0)
    );

    let bar = |feet: f64| {
        let mut rig = Rig::with([]);
        (rig.flight.height, rig.flight.altitude) = (feet * FOOT, 1_234.0 * FOOT);
        let frame = rig.sight();
        assert!(frame.says(&feet.max(0.0).to_string()) && frame.says("1234"));
        (120..360).filter(|&row| ![SKY, DARK].contains(&frame.at(ivec2(582, row)))).count() as i32
            - 1
    };
    let [low, half, full, high] = [-3.0, 100.0, 200.0, 900.0].map(bar);
    assert!(low == 0 && (2 * half - full).abs() <= 1 && full == high, "{low}, {half}, {full}");
}

#[test]
fn the_waypoints_caret_rides_the_heading_tape_and_stops_at_its_end() {
    let caret = |bearing: f64| {
        let mut rig = Rig::with([]);
        let (bare, routed) = (rig.sight(), rig.route(&[(toward(bearing) * 2.1).into()]).sight());
        assert!(routed.says("W01 2.1NM") && routed.says("--:--"));
        bounds(&routed.added_to(&bare, BRIGHT)).centre().x
    };
    assert!((caret(60.0) - Rig::with([]).sight().label("6").centre().x).abs() <= 1);
    assert!(caret(-100.0) == caret(-170.0) && caret(-100.0) < caret(-70.0));
}

#[test]
fn there_are_four_layouts_and_a_failure_hides_them_all() {
    let mut rig = Rig::with([vehicle(1, 8.0, 0.4)]);
    rig.route(&[[1.0, 2.0]]).turn([0.0, -2.0, 8.0]).flight.velocity = dvec3(2.0, 5.0, 3.0);
    rig.cues.impact = Some(dvec3(-40.0, 500.0, 0.0));
    let layouts = [
        ("flight", None),
        ("hover", Some(Command::Declutter)),
        ("weapon", Some(Command::Arm)),
        ("weapon_and_scales", Some(Command::Declutter)),
    ];
    let shown = layouts.map(|(name, command)| {
        let frame = command.into_iter().fold(&mut rig, Rig::apply).helmet(Visor::Sight);
        assert_approved!(format!("helmet_{name}"), frame.picture());
        ["5", "72%", "W01 2.2NM", "GUN 1200"].map(|text| u8::from(frame.says(text)))
    });
    assert_eq!(shown, [[1, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 1], [1, 1, 0, 1]]);

    rig.avionics.faults_mut().fail(System::Helmet);
    for frame in [Visor::Cockpit, Visor::Sight, Visor::Optics].map(|visor| rig.helmet(visor)) {
        assert!(frame.area.points().all(|pixel| frame.at(pixel) == SKY));
    }
}

#[test]
fn the_gun_cross_is_on_the_impact_and_by_the_classic_rules_shows_only_while_the_target_projects() {
    let impact = dvec3(120.0, 600.0, 0.0);
    let frame = |rules, target: Option<f64>| {
        let mut rig =
            Rig::under(rules, target.map(|bearing| vehicle(1, bearing, 1.0))).aiming(Weapon::Gun);
        rig.cues.impact = Some(impact);
        (rig.sight(), rig.pixel_of(impact))
    };
    let (modern, pixel) = frame(Rules::Modern, None);
    assert_near(bounds(&modern.marks(AMBER)).centre(), pixel);
    assert!(
        !modern.near((pixel + CENTRE) / 2, 1).marks(BRIGHT).is_empty(),
        "a line joins it to the middle"
    );
    assert_approved!("gun", modern.near(CENTRE + ivec2(40, 10), 80).picture());
    let is_shown = |target| !frame(Rules::Classic, target).0.marks(AMBER).is_empty();
    assert_eq!([None, Some(-50.0), Some(-10.0)].map(is_shown), [false, false, true]);
}

#[test]
fn symbols_are_rejected_by_the_frame_or_by_the_classic_rules_at_800_by_600() {
    let is_boxed = |rules, bearing| {
        let target = vehicle(1, bearing, 1.0);
        let rig = Rig {
            size: "1280x720".parse().unwrap(),
            ..Rig::under(rules, [target]).aiming(Weapon::Gun)
        };
        !rig.sight()
            .near(rig.pixel_of(target.position) + IVec2::splat(20), 1)
            .marks(BRIGHT)
            .is_empty()
    };
    assert!(
        is_boxed(Rules::Modern, 25.0)
            && !is_boxed(Rules::Classic, 25.0)
            && is_boxed(Rules::Classic, -25.0)
    );
}

#[test]
fn the_hellfire_box_keeps_level_and_is_dashed_with_no_solution_except_by_the_classic_rules() {
    let frame = |rules, solution, roll| {
        let mut rig = Rig::under(rules, [vehicle(1, 0.0, 3.0)]).aiming(Weapon::Hellfire);
        rig.turn([0.0, 6.0, roll]).cues.solution = solution;
        let pixel =
            rig.camera().project((rig.objects[0].position - rig.flight.pose.position).as_vec3());
        (rig.sight(), pixel.unwrap().as_ivec2())
    };
    let pieces =
        |(frame, pixel): (Frame, IVec2)| dashes(&frame, pixel.y + 23, [pixel.x - 30, pixel.x + 30]);
    assert_eq!(pieces(frame(Rules::Modern, Ok(5e3), 0.0)), 1);
    assert!(pieces(frame(Rules::Modern, Err(NoSolution::TooFar), 0.0)) > 3);
    assert_eq!(pieces(frame(Rules::Classic, Err(NoSolution::TooFar), 0.0)), 1);

    let (rolled, pixel) = frame(Rules::Modern, Ok(5e3), 45.0);
    assert_eq!(rolled.at(pixel + IVec2::X * 33), BRIGHT, "a corner points to the side");
    assert_approved!(
        "hellfire",
        frame(Rules::Modern, Err(NoSolution::TooFar), 15.0)
            .0
            .near(CENTRE + ivec2(0, 60), 80)
            .picture()
    );
}

#[test]
fn the_rocket_beam_shows_which_way_to_turn_and_the_cross_where_they_would_land() {
    let mut rig = Rig::with([]).aiming(Weapon::Hydra255);
    let (bare, impact) = (rig.sight(), dvec3(-90.0, 900.0, 0.0));
    (rig.cues.steering, rig.cues.impact) = (Some(toward(3.0).extend(0.0)), Some(impact));
    let frame = rig.sight();
    let beam: Vec<_> =
        frame.added_to(&bare, BRIGHT).into_iter().filter(|pixel| pixel.x > 330).collect();
    assert_near(bounds(&beam).centre(), CENTRE + IVec2::X * (263 * 3 / 15));
    assert!(bounds(&beam).size().y > 2 * bounds(&beam).size().x);
    assert_near(bounds(&frame.marks(AMBER)).centre(), rig.pixel_of(impact));
    assert_approved!("hydra", frame.near(CENTRE, 80).picture());
}

#[test]
fn the_stinger_diamond_goes_to_the_aircraft_whose_readouts_are_given() {
    let position = dvec3(200.0, 2_000.0, 1_000.0 * FOOT);
    let jet = Object {
        kind: Kind::Aircraft,
        position,
        velocity: DVec3::NEG_X * 300.0 * KNOT,
        ..vehicle(1, 0.0, 1.0)
    };
    let mut rig = Rig::with([jet]).aiming(Weapon::Stinger);
    let searching = rig.apply(Command::RadarMode(Domain::Air)).sight();
    (rig.cues.seeker, rig.cues.solution) = (Some(position), Ok(2e3));
    let (frame, pixel) = (rig.sight(), rig.pixel_of(position));
    assert_near(bounds(&frame.added_to(&searching, BRIGHT)).centre(), pixel);
    assert!(
        ["BRG 006", "ALT 1000", "SPD 300", "HDG 270", "STINGER 3", "ARMED TONE"]
            .iter()
            .all(|text| frame.says(text)),
        "{:?}",
        frame.words()
    );
    assert_approved!("stinger", frame.near(CENTRE + ivec2(20, -40), 80).picture());
}

#[test]
fn a_target_out_of_view_gets_a_line_toward_it_which_is_dashed_if_it_is_behind() {
    let pieces = |bearing: f64| {
        let object = Object {
            kind: Kind::Aircraft,
            position: (toward(bearing) * 2e3).extend(50.0),
            ..vehicle(1, 0.0, 1.0)
        };
        let frame =
            Rig::with([object]).aiming(Weapon::Gun).apply(Command::RadarMode(Domain::Air)).sight();
        [[200, 290], [350, 440]].map(|columns| dashes(&frame, CENTRE.y, columns))
    };
    assert_eq!([pieces(60.0), pieces(-60.0)], [[0, 1], [1, 0]]);
    assert!(matches!(pieces(120.0), [0, 4..=20]));
}

#[test]
fn the_text_has_the_rounds_the_state_the_range_the_reason_and_the_time_to_impact() {
    let mut rig = Rig::with([vehicle(1, 0.0, 0.2)]);
    assert!(rig.sight().says("SAFE"));
    (rig.cues.solution, rig.cues.time_to_impact, rig.incoming) =
        (Err(NoSolution::TooNear), Some(6.2), Some(Decoy::Chaff));
    let frame = rig.arm(Weapon::Hellfire).sight();
    for text in [
        "HELLFIRE 7",
        "ARMED LOAL",
        "RADAR",
        "0.4 KM",
        "T-72 TANK",
        "TOO NEAR",
        "IMPACT 7",
        "MISSILE: CHAFF",
    ] {
        assert!(frame.says(text), "{text}");
    }
    rig.apply(Command::Lock).cues.seeker = Some(DVec3::Y);
    assert!(rig.sight().says("ARMED LASER") && rig.sight().says("RADAR LOCK"));
    rig.avionics.faults_mut().fail(System::Weapon(Weapon::Hellfire));
    assert!(rig.sight().says("FAILED"));
}

#[test]
fn the_optics_name_their_device_and_magnification_and_show_the_sight_within_its_travel() {
    let mut rig = Rig::with([]);
    rig.apply(Command::LookThrough(Some(duskwing_avionics::Eyepiece::Optics)));
    let ahead = rig
        .apply(Command::NextDevice)
        .apply(Command::Zoom(Direction::Forward))
        .helmet(Visor::Optics);
    assert!(ahead.says("FLIR X2"));
    assert_approved!("optics", ahead.picture());

    let travel = Rectangle::around(CENTRE + IVec2::Y * 163, ivec2(133, 33));
    let turned =
        rig.apply(Command::Slew(SightLine::from_degrees(-170.0, -80.0))).helmet(Visor::Optics);
    let small = bounds(&turned.cut(travel).added_to(&ahead, BRIGHT));
    assert_near(ivec2(small.min.x, small.max.y), ivec2(travel.min.x + 1, travel.max.y - 1));
}

#[test]
fn no_bright_pixel_touches_the_scenery() {
    for size in ["320x240", "1920x1080"] {
        let mut rig = Rig { size: size.parse().unwrap(), ..Rig::with([vehicle(1, 5.0, 1.0)]) };
        let frame = rig.arm(Weapon::Hellfire).turn([17.0, -4.0, 33.0]).helmet(Visor::Cockpit);
        let lit = frame.area.grown(-1).points().filter(|&pixel| frame.at(pixel) == BRIGHT);
        let beside = lit.flat_map(|pixel| {
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| pixel + step)
        });
        assert_eq!(beside.filter(|&pixel| frame.at(pixel) == SKY).count(), 0, "at {size}");
    }
}

#[test]
fn an_arrowhead_points_to_a_threat_and_a_diamond_floats_over_the_goal() {
    let mut rig = Rig::with([]);
    let (plain, here) = (rig.sight(), rig.flight.pose.position);
    rig.threats =
        vec![Threat { position: here + DVec3::X * 900.0, reach: 2_400.0, stage: Stage::Aiming }];
    let arrow = bounds(&rig.sight().added_to(&plain, AMBER));
    assert!(arrow.min.x > CENTRE.x + 40 && (arrow.centre().y - CENTRE.y).abs() <= 1);

    let goal = here + dvec3(-200.0, 2_000.0, -300.0);
    (rig.threats, rig.goal) = (Vec::new(), Some(goal));
    let above = rig.pixel_of(goal) - bounds(&rig.sight().added_to(&plain, AMBER)).centre();
    assert!(above.x.abs() <= 1 && (10..40).contains(&above.y), "{above}");
    rig.goal = Some(here + dvec3(-200.0, -2_000.0, 0.0));
    assert!(bounds(&rig.sight().added_to(&plain, AMBER)).max.x < CENTRE.x - 60);
}
