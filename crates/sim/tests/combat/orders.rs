use duskwing_avionics::{Command as Switch, Direction, Page, Panel, Seat, System, Waypoint};
use duskwing_math::units::FOOT;
use duskwing_math::{DVec2, dvec2};
use duskwing_sim::{Command, Controls, Incident, Order, Scenario, Trigger, ViewKind};

use crate::range::{Crew, among, begin, scenario};

const NEXT_PAGE: Command = Command::Switch(Switch::Page(Panel::Left, Direction::Forward));

#[test]
fn an_order_waits_for_its_tick_and_acts_on_its_own_seat() {
    let mut flight = among([]);
    flight.issue(Order { tick: 3, seat: Seat::Gunner, command: NEXT_PAGE });
    let pages = [(); 4].map(|()| {
        flight.step();
        [Seat::Pilot, Seat::Gunner].map(|seat| flight.avionics().displays().page(seat, Panel::Left))
    });
    let (before, after) = ([Page::Radar, Page::Weapons], [Page::Radar, Page::FlightPlan]);
    assert_eq!(pages, [before, before, after, after]);
}

#[test]
fn two_players_orders_give_one_flight_whichever_arrives_first() {
    let orders = [(Seat::Pilot, ViewKind::Remote), (Seat::Gunner, ViewKind::Optics)]
        .map(|(seat, view)| Order { tick: 5, seat, command: Command::View(view) });
    let endings = [[0, 1], [1, 0]].map(|arrivals| {
        let mut flight = among([]);
        for number in arrivals {
            flight.issue(orders[number]);
        }
        flight.run(0.1);
        (flight.view(), flight.hash())
    });
    assert_eq!(endings, [(ViewKind::Optics, endings[0].1); 2]);
}

#[test]
fn damage_shows_on_a_seats_display_once_that_seat_is_looked_from() {
    let failure = Incident::Failure(System::Display(Seat::Gunner, Panel::Left));
    let mut flight =
        begin(Scenario { triggers: vec![Trigger::after(1.0, failure)], ..scenario([]) });
    flight.run(2.0);
    assert_eq!(flight.told(), ["failed gunner-left"]);
    assert_eq!(flight.avionics().displays().page(Seat::Gunner, Panel::Left), Page::Weapons);
    flight.view_from(ViewKind::GUNNER);
    flight.step();
    assert_eq!(flight.avionics().displays().page(Seat::Gunner, Panel::Left), Page::Damaged);
}

#[test]
fn a_route_is_passed_by_flying_it_and_not_by_hovering_near_it() {
    let waypoints = [(500.0, true), (1_200.0, false)]
        .map(|(north, has_cue)| Waypoint { place: dvec2(30.0, north), has_cue });
    let mut flight = begin(Scenario { waypoints: waypoints.into(), ..scenario([]) });
    flight.run(20.0);
    assert!(flight.told().is_empty());
    flight.command(Command::Fly(Controls { cyclic: DVec2::Y, ..Controls::default() }));
    flight.run(32.0);
    assert_eq!(flight.told(), ["passed waypoint 1 with a cue", "arrived"]);
    assert_eq!(flight.snapshot().combat.message.unwrap(), "End of route. Cleared to land");
}

#[test]
fn the_altimeter_reads_nine_feet_less_and_the_radar_height_the_wheels() {
    let snapshot = among([]).snapshot();
    assert_eq!(snapshot.instruments.altitude, snapshot.aircraft.position.z - 9.0 * FOOT);
    assert!((snapshot.instruments.height - 100.0).abs() < 0.1);
}
