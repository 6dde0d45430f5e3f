use std::f64::consts::TAU;
use std::sync::Arc;

use duskwing_math::{Angle, Attitude, DVec2, dvec2};
use duskwing_sim::{Actor, Element, Motion, Plan, Route, Thing};
use duskwing_world::Terrain;

use crate::support::bare;

fn once(element: Element, speed: f32, height: f32, points: &[[f64; 2]]) -> Plan {
    let points = points.iter().copied().map(DVec2::from);
    Plan { repeats: false, ..Plan::circuit(element, speed, height, points) }
}

fn moments(route: &Route) -> impl Iterator<Item = Motion> {
    (0..=(route.duration() * 10.0) as u32).map(|tenth| route.at(f64::from(tenth) / 10.0))
}

fn attitude(terrain: &Terrain, name: &str, route: Route, progress: f64) -> Attitude {
    let (model, motion) = (terrain.catalogue().find(name).unwrap(), route.at(progress));
    let actor = Actor {
        id: Thing::Unit(0),
        model,
        variant: 0,
        route: &Arc::new(route),
        progress,
        pace: 1.0,
        motion,
    };
    Attitude::from_rotation(actor.pose(terrain).rotation)
}

#[test]
fn a_straight_takes_its_length_over_its_speed_and_rests_at_its_ends() {
    let plan = once(Element::Land, 20.0, 0.0, &[[0.0, 0.0], [2_000.0, 0.0]]);
    let route = plan.route(&bare(|_| 100.0)).unwrap();
    // Getting from 4 m/s to 20 at 1.6 m/s each second loses 4 s, and so does slowing again.
    assert!((route.duration() - 108.0).abs() < 2.0);
    assert!((route.at(50.0).velocity.x - 20.0).abs() < 0.01);
    for (seconds, x) in [(-5.0, 0.0), (1e9, 2_000.0)] {
        let Motion { position, velocity, facing, .. } = route.at(seconds);
        assert!(position.truncate().distance(dvec2(x, 0.0)) < 0.01 && velocity.length() < 0.01);
        assert!(facing.x > 0.999);
    }
}

#[test]
fn a_driver_brakes_for_a_corner_keeps_near_it_and_turns_smoothly() {
    let plan = once(Element::Land, 20.0, 0.0, &[[-500.0, 0.0], [0.0, 0.0], [0.0, 500.0]]);
    let all: Vec<Motion> = moments(&plan.route(&bare(|_| 100.0)).unwrap()).collect();
    for pair in all[30..all.len() - 30].windows(2) {
        let (place, speed) = (pair[0].position.truncate(), pair[0].velocity.length());
        assert!(place.abs().min_element() < 1.9, "it is out of its lane at {place}");
        assert!(place.length() > 5.0 || speed < 5.5, "{speed} m/s in the corner");
        assert!(!(150.0..350.0).contains(&place.length()) || speed > 19.9);
        assert!(pair[0].acceleration.length() < 5.0);
        assert!(pair[0].facing.angle_to(pair[1].facing).abs() < 0.15);
    }
}

#[test]
fn a_lane_is_on_the_right_there_and_back() {
    let road = [DVec2::ZERO, dvec2(0.0, 600.0)];
    let plan = Plan::circuit(Element::Land, 15.0, 0.0, road).keeping_right(2.0);
    let route = plan.route(&bare(|_| 100.0)).unwrap();
    for Motion { position, facing, .. } in moments(&route) {
        let is_between_turns = (30.0..570.0).contains(&position.y);
        assert!(!is_between_turns || (position.x - 2.0 * f64::from(facing.y)).abs() < 0.01);
    }
    assert!(
        route.at(7.0).position.distance(route.at(7.0 + route.duration() * 1e3).position) < 0.01
    );
}

#[test]
fn an_aircraft_banks_as_a_level_turn_demands() {
    let terrain = bare(|_| -50.0);
    let clockwise = (0..24).map(|corner| Angle::from_radians(f64::from(corner) * TAU / 24.0));
    let circle = clockwise.map(|bearing| dvec2(bearing.sin(), bearing.cos()) * 2_000.0);
    let route = Plan::circuit(Element::Air, 80.0, 300.0, circle).route(&terrain).unwrap();
    let expected = Angle::atan2(80.0 * 80.0 / 2_000.0, 9.81).degrees();
    for (name, pitches) in [("jet", -0.5..0.5), ("hind", -14.0..-10.0)] {
        let Attitude { pitch, roll, .. } = attitude(&terrain, name, route.clone(), 33.0);
        assert!((roll.degrees() - expected).abs() < 1.5, "{name} banks {roll:?}");
        assert!(pitches.contains(&pitch.degrees()), "{name} pitches {pitch:?}");
    }
}

#[test]
fn an_aircraft_climbs_in_time_for_a_ridge_and_comes_down_after_it() {
    let terrain = bare(|point| 100.0 + (500.0 - point.x.abs() * 0.8).max(0.0));
    let plan = once(Element::Air, 45.0, 70.0, &[[-8_000.0, 0.0], [8_000.0, 900.0]]);
    for Motion { position, velocity, .. } in moments(&plan.route(&terrain).unwrap()) {
        let height = position.z - terrain.surface(position.truncate()).height;
        assert!(height > 45.0 && velocity.z.abs() < 8.1, "{height} m up at {position}");
        assert!(position.x.abs() < 5_000.0 || height < 75.0);
    }
}

#[test]
fn a_vehicle_tilts_with_the_ground() {
    let terrain = bare(|point| 900.0 + point.x * 0.025);
    let tilt = |to| {
        let route = once(Element::Land, 10.0, 0.0, &[[0.0, 0.0], to]).route(&terrain).unwrap();
        let all: Vec<_> =
            (1..200).map(|at| attitude(&terrain, "t72", route.clone(), f64::from(at))).collect();
        let mean =
            |of: fn(&Attitude) -> Angle| all.iter().map(|one| of(one).tan()).sum::<f64>() / 199.0;
        dvec2(mean(|one| one.pitch), mean(|one| one.roll))
    };
    assert!(tilt([2_000.0, 0.0]).abs_diff_eq(dvec2(0.025, 0.0), 0.005));
    assert!(tilt([0.0, 2_000.0]).abs_diff_eq(dvec2(0.0, -0.025), 0.005));
}

#[test]
fn a_plan_that_goes_nowhere_or_never_arrives_has_no_route() {
    let terrain = bare(|_| 100.0);
    let line = [[0.0, 0.0], [100.0, 0.0]];
    let plans: [(f32, &[[f64; 2]]); 6] = [
        (10.0, &[]),
        (10.0, &[[5.0, 5.0]; 3]),
        (10.0, &[[0.0, 0.0], [f64::NAN, 0.0]]),
        (10.0, &[[0.0, 0.0], [1e12, 0.0]]),
        (0.0, &line),
        (f32::NAN, &line),
    ];
    for (speed, points) in plans {
        assert_eq!(once(Element::Land, speed, 0.0, points).route(&terrain), None);
    }
}
