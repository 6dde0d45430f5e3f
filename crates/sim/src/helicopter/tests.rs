//! Flight tests. Expected figures are the AH-64's published ones, or follow from momentum theory.

use duskwing_math::units::KNOT;
use duskwing_math::{Angle, Random, dvec2};

use super::*;
use crate::difficulty::Allowances;
use crate::landscape::{Obstacle, Plane};
use crate::{Aircraft, GRAVITY, STEP};

const HANDS_OFF: Controls = Controls { cyclic: DVec2::ZERO, collective: 0.0, pedals: 0.0 };
const UP: Controls = Controls { collective: 1.0, ..HANDS_OFF };
const DOWN: Controls = Controls { collective: -1.0, ..HANDS_OFF };
const FORWARD: Controls = Controls { cyclic: DVec2::Y, ..HANDS_OFF };

struct Sortie {
    figures: Figures,
    ground: Plane,
    helicopter: Helicopter,
}

impl Sortie {
    fn new(figures: Figures, ground: Plane, height: f64) -> Self {
        // That makes 7,484 kg, for which the figures are published.
        let allowances = Allowances { lone_engine: 1.0, ..Handling::Assisted.allowances() };
        let loading = Loading { fuel: figures.fuel, stores: 1_211.0, allowances };
        let helicopter =
            Helicopter::new(&figures, loading, &ground, &Start { height, ..Start::default() });
        Self { figures, ground, helicopter }
    }

    fn over(ground: Plane, height: f64) -> Self {
        Self::new(Aircraft::default().0, ground, height)
    }

    fn at(height: f64) -> Self {
        Self::over(Plane::default(), height)
    }

    fn fly(&mut self, controls: Controls, seconds: f64) -> Instruments {
        for _ in 0..(seconds / STEP).round() as u32 {
            self.helicopter.step(&self.figures, controls, &self.ground);
        }
        self.helicopter.instruments()
    }

    fn pose(&self) -> Pose {
        self.helicopter.flight.body.pose
    }

    fn kilowatts(&self) -> f64 {
        self.helicopter.flight.torque * self.figures.kilowatts
    }
}

/// The stick position that asks for a speed.
fn cruise(knots: f64) -> Controls {
    Controls { cyclic: dvec2(0.0, knots * KNOT / 100.0), ..HANDS_OFF }
}

fn slope(east: f64, north: f64) -> Plane {
    Plane { gradient: dvec2(east, north), ..Plane::default() }
}

#[track_caller]
fn assert_within(percent: f64, found: f64, expected: f64) {
    println!("flown {found:.1}, expected {expected:.1}");
    assert!((found / expected - 1.0).abs() * 100.0 < percent, "{found} is not near {expected}");
}

#[test]
fn hover_inflow_is_what_momentum_theory_gives() {
    assert_within(3.0, Sortie::at(200.0).helicopter.flight.main_rotor.inflow, 13.3);
}

#[test]
fn power_falls_to_a_minimum_near_70_knots_and_rises_again() {
    let curve = [(0.0, 1496.0), (40.0, 1035.0), (70.0, 846.0), (100.0, 942.0), (140.0, 1436.0)];
    let found = curve.map(|(knots, kilowatts)| {
        let mut sortie = Sortie::at(200.0);
        assert!((sortie.fly(cruise(knots), 90.0).speed / KNOT - knots).abs() < 1.0);
        assert_within(15.0, sortie.kilowatts(), kilowatts);
        sortie.kilowatts()
    });
    assert!(found[2] < found[1] && found[2] < found[3]);
}

#[test]
fn power_limits_level_speed_to_about_150_knots() {
    let end = Sortie::at(200.0).fly(FORWARD, 120.0);
    assert_within(15.0, end.speed / KNOT, 150.0);
    assert!(end.torque > 0.95 && (end.height - 200.0).abs() < 2.0, "{end:?}");
}

#[test]
fn power_limits_the_best_climb_to_about_2800_feet_a_minute() {
    let end = Sortie::at(200.0).fly(Controls { collective: 1.0, ..cruise(70.0) }, 90.0);
    assert_within(15.0, end.climb, 14.2);
    assert!(end.torque > 0.98, "{end:?}");
}

#[test]
fn ground_effect_saves_15_to_25_percent_of_hover_power() {
    let mut low = Sortie::at(0.0);
    while low.fly(Controls { collective: 0.02, ..HANDS_OFF }, STEP).height < 0.05 {}
    assert_eq!(low.fly(HANDS_OFF, 10.0).status, Status::Flying);
    let saving = 1.0 - low.kilowatts() / Sortie::at(200.0).kilowatts();
    assert!((0.15..0.25).contains(&saving), "{saving}");
}

#[test]
fn without_assistance_full_collective_slows_the_rotor_and_spins_the_nose_right() {
    let Sortie { figures, ground, helicopter: Helicopter { mut flight, .. } } = Sortie::at(200.0);
    for _ in 0..2 * STEPS_PER_SECOND {
        flight.step(&figures, Controls { pedals: -0.25, ..UP }, &ground);
    }
    assert!(flight.torque == 1.0 && flight.rotor_speed < 0.9);
    assert!(flight.body.spin.z < -0.1);
}

#[test]
fn a_start_in_the_air_is_a_trimmed_hover() {
    let mut sortie = Sortie::at(50.0);
    let start = sortie.pose();
    for _ in 0..60 {
        sortie.fly(HANDS_OFF, 1.0);
        assert!(sortie.pose().position.distance(start.position) < 0.2);
        assert!(sortie.pose().rotation.angle_between(start.rotation) < 1_f64.to_radians());
    }
}

#[test]
fn hands_off_it_comes_to_a_level_hover_on_its_heading_and_height() {
    let mut sortie = Sortie::at(100.0);
    sortie.fly(FORWARD, 20.0);
    sortie.fly(Controls { cyclic: DVec2::ONE, ..HANDS_OFF }, 5.0);
    let released = sortie.fly(HANDS_OFF, 2.0);
    let end = sortie.fly(HANDS_OFF, 40.0);
    assert!(released.speed > 40.0 && end.speed < 0.1, "{end:?}");
    assert!((end.height - 100.0).abs() < 0.5, "{end:?}");
    assert!((end.heading - released.heading).signed().degrees().abs() < 3.0, "{end:?}");
    assert!((sortie.pose().rotation * DVec3::Z).z > Angle::from_degrees(1.0).cos());
}

#[test]
fn a_banked_turn_is_coordinated() {
    let mut sortie = Sortie::at(100.0);
    sortie.fly(cruise(90.0), 40.0);
    let turning = Controls { cyclic: cruise(90.0).cyclic + dvec2(0.7, 0.0), ..HANDS_OFF };
    let before = sortie.fly(turning, 8.0);
    let after = sortie.fly(turning, 1.0);

    let bank = Attitude::from_rotation(sortie.pose().rotation).roll;
    let rate = (after.heading - before.heading).signed();
    assert_within(8.0, rate.degrees(), (GRAVITY * bank.tan() / after.speed).to_degrees());
    let track = sortie.helicopter.flight.body.velocity;
    assert!((Angle::atan2(track.x, track.y) - after.heading).signed().degrees().abs() < 1.0);
    assert!(bank.degrees() > 30.0 && (after.height - 100.0).abs() < 2.0);
}

#[test]
fn in_a_hover_the_pedals_turn_on_the_spot_and_the_stick_sidesteps() {
    let mut sortie = Sortie::at(30.0);
    // At 55 degrees a second, less the quarter of a second that easing in costs.
    sortie.fly(Controls { pedals: 1.0, ..HANDS_OFF }, 1.85);
    let turned = sortie.fly(HANDS_OFF, 3.0);
    assert_within(10.0, turned.heading.degrees(), 90.0);
    assert!(sortie.pose().position.truncate().length() < 1.0);

    let stepped = sortie.fly(Controls { cyclic: DVec2::X, ..HANDS_OFF }, 6.0);
    assert!((stepped.heading - turned.heading).signed().degrees().abs() < 2.0);
    assert!(sortie.pose().position.y < -30.0, "right of east is south");
}

#[test]
fn it_lifts_off_and_lands_on_slopes_with_the_lever_alone() {
    for ground in
        [slope(0.0, 0.0), slope(0.27, 0.0), slope(-0.27, 0.0), slope(0.05, 0.26), slope(0.0, -0.27)]
    {
        let mut sortie = Sortie::over(ground, 0.0);
        assert_eq!(sortie.fly(HANDS_OFF, 1.0).status, Status::Landed, "{ground:?}");
        assert!(sortie.fly(UP, 10.0).height > 30.0, "{ground:?}");
        sortie.fly(HANDS_OFF, 5.0);
        let mut sink = 0.0;
        while sortie.helicopter.flight.wheels_down() == 0 {
            sink = -sortie.fly(DOWN, STEP).climb;
            assert_eq!(sortie.helicopter.crash, None, "{ground:?}");
        }
        assert!(sink < 1.0, "touched down at {sink} m/s");
        assert_eq!(sortie.fly(DOWN, 12.0).status, Status::Landed, "{ground:?}");
        assert!(sortie.pose().position.truncate().length() < 5.0, "{ground:?}");
    }
}

#[test]
fn parked_on_a_slope_it_does_not_creep() {
    let mut sortie = Sortie::over(slope(0.15, -0.15), 0.0);
    let start = sortie.pose().position;
    assert_eq!(sortie.fly(Controls { pedals: 1.0, ..FORWARD }, 120.0).status, Status::Landed);
    assert!(sortie.pose().position.distance(start) < 0.002);
}

#[test]
fn a_running_landing_brakes_to_a_stop() {
    let mut sortie = Sortie::at(20.0);
    sortie.fly(cruise(25.0), 15.0);
    let end = sortie.fly(Controls { collective: -1.0, ..cruise(25.0) }, 25.0);
    assert!(end.status == Status::Landed && end.speed < 0.01, "{end:?}");
}

#[test]
fn full_stick_just_over_flat_ground_is_safe() {
    for cyclic in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y, DVec2::ONE] {
        let mut sortie = Sortie::at(3.0);
        sortie.fly(Controls { cyclic, ..HANDS_OFF }, 20.0);
        let end = sortie.fly(HANDS_OFF, 40.0);
        assert!(end.status == Status::Flying && end.speed < 0.1, "{cyclic}: {end:?}");
    }
}

#[test]
fn each_kind_of_collision_ends_the_flight() {
    let tree = Obstacle { position: dvec2(7.0, 100.0), height: 18.0, radius: 4.0 };
    let wood = Plane { tree: Some(tree), ..Plane::default() };
    let sea = Plane { water: true, ..Plane::default() };
    let sidestep = Controls { cyclic: DVec2::X, ..HANDS_OFF };
    for (ground, height, controls, expected) in [
        (wood, 8.0, FORWARD, Status::Crashed(Crash::Tree)),
        (wood, 22.0, FORWARD, Status::Flying),
        (sea, 10.0, DOWN, Status::Crashed(Crash::Ditched)),
        (slope(0.0, 0.5), 30.0, FORWARD, Status::Crashed(Crash::BodyStrike)),
        (slope(0.8, 0.0), 30.0, sidestep, Status::Crashed(Crash::RotorStrike)),
    ] {
        assert_eq!(Sortie::over(ground, height).fly(controls, 20.0).status, expected);
    }
}

#[test]
fn a_hard_landing_leaves_a_wreck_that_answers_no_control() {
    let mut sortie = Sortie::at(2.0);
    sortie.helicopter.flight.body.velocity.z = -9.0;
    assert_eq!(sortie.fly(HANDS_OFF, 1.0).status, Status::Crashed(Crash::HardLanding));
    let wreck = sortie.pose();
    let end = sortie.fly(UP, 5.0);
    assert_eq!((sortie.pose(), end.climb, end.torque), (wreck, 0.0, 0.0));
}

#[test]
fn a_start_with_no_room_hovers_just_above_what_is_there() {
    let tree = Obstacle { position: DVec2::ZERO, height: 15.0, radius: 6.0 };
    for (ground, asked, heights) in [
        (Plane { tree: Some(tree), ..Plane::default() }, 5.0, 12.0..20.0),
        (Plane { water: true, ..Plane::default() }, 0.0, 1.0..4.0),
        (slope(1.0, 0.0), 0.0, 2.0..8.0),
    ] {
        let end = Sortie::over(ground, asked).fly(HANDS_OFF, 20.0);
        assert!(end.status == Status::Flying && heights.contains(&end.height), "{end:?}");
    }
}

#[test]
fn random_controls_never_upset_it() {
    let mut random = Random::new(7);
    let mut sortie = Sortie::at(9000.0);
    for _ in 0..2000 {
        let mut key = || [-1.0, 0.0, 1.0, 1.0, -1.0, f64::NAN, 1e9, -0.4][random.below(8)];
        let controls = Controls { cyclic: dvec2(key(), key()), collective: key(), pedals: key() };
        let end = sortie.fly(controls, random.between(0.02, 3.0).into());
        assert!(end.status == Status::Flying && end.speed < 110.0, "{end:?}");
        assert!((sortie.pose().rotation * DVec3::Z).z > 0.4, "{end:?}");
        assert!((0.9..1.15).contains(&sortie.helicopter.flight.rotor_speed), "{end:?}");
    }
}

#[test]
fn figures_that_cannot_fly_still_give_finite_values() {
    let mut random = Random::new(11);
    for (from, to) in [
        ("[50000, 8000, 47000]", "[10, 10, 10]"),
        ("power = 2133", "power = 10"),
        ("rpm = 289", "rpm = 10000"),
        ("blade_inertia = 1290", "blade_inertia = 1"),
        ("radius = 1.4", "radius = 25"),
    ] {
        for height in [0.0, 500.0] {
            let mut sortie =
                Sortie::new(Figures::edited(from, to).unwrap(), slope(0.1, 0.0), height);
            for _ in 0..30 {
                let mut axis = || f64::from(random.between(-1.0, 1.0));
                let cyclic = dvec2(axis(), axis());
                sortie.fly(Controls { cyclic, collective: axis(), pedals: axis() }, 1.0);
            }
            let state = format!("{:?}", sortie.helicopter);
            assert!(
                !state.contains("NaN") && !state.replace("inflow", "").contains("inf"),
                "{to}: {state}"
            );
        }
    }
}

mod advanced;
