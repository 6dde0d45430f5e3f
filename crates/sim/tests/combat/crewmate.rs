//! The other seat, and the ground crew.

use duskwing_avionics::{System, Waypoint, Weapon};
use duskwing_math::dvec2;
use duskwing_sim::{
    Autopilot, Command, Controls, Handling, Incident, Load, Orders, Role, Scenario, Start, Status,
    Trigger,
};
use duskwing_world::model::Side;

use crate::range::{Crew, RIDGE, among, begin, first, scenario, unit};

#[test]
fn the_crewmate_holds_a_hover_in_a_wind_with_either_handling_until_the_stick_moves() {
    for handling in Handling::ALL {
        let start = Start { height: 60.0, ..Start::default() };
        let mut flight = begin(Scenario {
            handling,
            start,
            wind: dvec2(14.0, 0.0),
            load: Load { fuel: 25, pylons: [None; 4], ..Load::default() },
            ..scenario([])
        });
        flight.command(Command::Autopilot(Autopilot::Hover));
        flight.run(60.0);
        let held = flight.instruments();
        assert!(
            held.position.truncate().length() < 5.0 && (held.height - 60.0).abs() < 3.0,
            "{handling:?}: {held:?}"
        );
        flight.command(Command::Fly(Controls { cyclic: dvec2(0.0, 0.5), ..Controls::default() }));
        assert_eq!(flight.snapshot().combat.autopilot, None);
    }
}

#[test]
fn high_in_the_mountains_on_one_engine_only_assistance_keeps_a_hover() {
    let heights = Handling::ALL.map(|handling| {
        let triggers = vec![Trigger::after(0.0, Incident::Failure(System::LeftEngine))];
        let mut flight = begin(Scenario { handling, triggers, ..scenario([]) });
        flight.run(30.0);
        flight.instruments().height
    });
    assert!(heights[0] > 98.0 && heights[1] < 1.0, "{heights:?}");
}

#[test]
fn a_bob_up_rises_until_the_enemy_shows_calls_him_and_goes_back_down() {
    let start =
        Start { position: dvec2(0.0, RIDGE[0] - 1_000.0), height: 390.0, ..Start::default() };
    let mut flight =
        begin(Scenario { start, ..scenario([unit("t72", [0.0, RIDGE[0] + 2_000.0, 0.0])]) });
    assert_eq!(flight.target(), None);
    flight.command(Command::Autopilot(Autopilot::BobUp));
    flight.run(18.0);
    assert!(flight.target().is_some() && flight.instruments().height < 490.0);
    flight.run(45.0);
    assert!(
        first(&flight, "called T-72 TANK, 12 o'clock, 3.0 km").is_some(),
        "{:?}",
        flight.told()
    );
    assert!(flight.target().is_none() && (flight.instruments().height - 390.0).abs() < 3.0);
}

#[test]
fn the_route_is_flown_over_the_ridge_to_a_hover_at_its_end() {
    let places = [dvec2(0.0, RIDGE[0] + 1_500.0), dvec2(2_500.0, RIDGE[0] + 1_500.0)];
    let waypoints = places.map(|place| Waypoint { place, has_cue: false }).to_vec();
    let mut flight = begin(Scenario { waypoints, ..scenario([]) });
    flight.command(Command::Autopilot(Autopilot::Route));
    let lowest = (0..300).fold(f64::MAX, |lowest, _| {
        flight.run(1.0);
        flight.instruments().height.min(lowest)
    });
    let end = flight.instruments();
    assert!(
        lowest > 25.0 && end.position.truncate().distance(places[1]) < 10.0 && end.speed < 1.0,
        "{lowest} {end:?}"
    );
}

#[test]
fn beside_a_fuel_truck_it_is_rearmed_and_mended_but_not_out_in_the_open() {
    let tanker = Orders {
        role: Role { side: Some(Side::Friend), ..Role::default() },
        ..unit("fuel-truck", [40.0, 0.0, 0.0])
    };
    let triggers = vec![Trigger::after(0.0, Incident::Failure(System::Radar))];
    let served =
        [begin(Scenario { triggers, ..scenario([tanker]) }), among([])].map(|mut flight| {
            flight.select(Weapon::Gun);
            flight.fire(1.0);
            flight.command(Command::Fly(Controls { collective: -1.0, ..Controls::default() }));
            flight.run(50.0);
            assert!(
                flight.instruments().status == Status::Landed
                    && !flight.avionics().faults().has(System::Radar)
            );
            flight.avionics().armament().rounds(Weapon::Gun) == 1_200
        });
    assert_eq!(served, [true, false]);
}
