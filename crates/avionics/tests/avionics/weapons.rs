use duskwing_avionics::Weapon::{Gun, Hellfire, Hydra255, Stinger};
use duskwing_avionics::{Avionics, Command, Domain, Envelope, Kind, NoSolution, Object, Pod, Seat};
use duskwing_math::Angle;

use crate::range::{Range, flying, on_bearing, vehicle};

fn loaded() -> Avionics {
    let stores = [(Gun, 9), (Hellfire, 2), (Hydra255, 0), (Hellfire, 1), (Stinger, 1)];
    let mut avionics = Avionics::default();
    avionics.load(stores.map(|(weapon, rounds)| Pod { weapon, rounds, interval: 1.0 }).to_vec());
    avionics
}

#[test]
fn the_first_press_arms_and_later_ones_select_what_has_rounds() {
    let (mut avionics, arm) = (loaded(), Command::Arm);
    let states = [arm, arm, Command::Safe, arm, arm, arm].map(|command| {
        avionics.apply(Seat::Gunner, command);
        (avionics.armament().selected(), avionics.armament().is_armed())
    });
    assert_eq!(states.map(|state| state.0), [Gun, Hellfire, Hellfire, Hellfire, Stinger, Gun]);
    assert_eq!(states.map(|state| state.1), [true, true, false, true, true, true]);
}

#[test]
fn a_load_with_no_gun_starts_on_what_there_is() {
    let mut avionics = Avionics::default();
    avionics.load(vec![Pod { weapon: Stinger, rounds: 1, interval: 1.0 }]);
    assert_eq!(avionics.armament().selected(), Stinger);
}

#[test]
fn the_trigger_arms_without_firing_and_disarms_on_the_ground() {
    let mut avionics = loaded();
    let pulls = [(0.0, true), (2.0, false), (4.0, false), (6.0, true)].map(|(seconds, landed)| {
        (avionics.pull_trigger(seconds, landed).is_some(), avionics.armament().is_armed())
    });
    assert_eq!(pulls, [(false, false), (false, true), (true, true), (false, false)]);
    assert_eq!(avionics.armament().rounds(Gun), 8);
}

#[test]
fn pods_take_turns_after_each_deadline_with_no_target_until_they_are_empty() {
    let mut avionics = loaded();
    avionics.apply(Seat::Pilot, Command::Arm);
    avionics.apply(Seat::Pilot, Command::Arm);
    let pods = [0.0, 0.99, 1.0, 2.0, 3.0]
        .map(|seconds| avionics.pull_trigger(seconds, false).map(|shot| shot.pod));
    assert_eq!(pods, [Some(1), None, Some(3), Some(1), None]);
}

#[test]
fn a_missile_for_aircraft_says_why_it_has_no_solution() {
    let envelope = Envelope {
        least_range: 200.0,
        greatest_range: 4830.0,
        half_cone: Angle::from_degrees(20.0),
        domain: Some(Domain::Air),
    };
    let solve = |object: Option<Object>| {
        let range = Range::with(object);
        envelope.solve(range.ownship.pose, range.avionics.contacts().targetable().next())
    };
    let aircraft = |bearing, distance| Some(flying(on_bearing(0, bearing, distance), 30.0));
    let tower = Object { kind: Kind::Scenery, ..flying(vehicle(0, 0.0, 900.0), 300.0) };

    assert_eq!(solve(None), Err(NoSolution::NoTarget));
    assert_eq!(solve(Some(tower)), Err(NoSolution::WrongTarget));
    assert_eq!(solve(aircraft(0.0, 190.0)), Err(NoSolution::TooNear));
    assert_eq!(solve(aircraft(0.0, 4830.0)), Err(NoSolution::TooFar));
    assert_eq!(solve(aircraft(21.0, 3000.0)), Err(NoSolution::OffAxis));
    assert_eq!(solve(aircraft(0.0, 224.0)), Ok(226.0));
}
