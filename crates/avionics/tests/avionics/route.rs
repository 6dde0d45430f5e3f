use duskwing_avionics::Direction::{Backward, Forward};
use duskwing_avionics::{Command, Notice, Waypoint};
use duskwing_math::{dvec2, dvec3};

use crate::range::Range;

/// Waypoints so many metres north, the second with a cue.
fn route(norths: &[f64]) -> Range {
    let mut range = Range::with([]);
    let waypoint = |(n, &north)| Waypoint { place: dvec2(0.0, north), has_cue: n == 1 };
    range.avionics.set_route(norths.iter().enumerate().map(waypoint).collect());
    range
}

/// Flies north, high up and so far east of the route, and says where each notice came.
fn fly(range: &mut Range, east: f64) -> Vec<(i32, Notice)> {
    let mut notices = Vec::new();
    for north in (0..12_000).step_by(100) {
        range.ownship.pose.position = dvec3(east, north.into(), 3000.0);
        notices.extend(range.update().into_iter().map(|notice| (north, notice)));
    }
    notices
}

#[test]
fn waypoints_are_passed_on_moving_away_and_the_last_asks_once_for_a_landing() {
    let passed = |waypoint, has_cue| Notice::Passed { waypoint, has_cue };
    let expected = [(3100, passed(0, false)), (3600, passed(1, true)), (9100, Notice::Land)];
    assert_eq!(fly(&mut route(&[3000.0, 3500.0, 9000.0]), 0.0), expected);
}

#[test]
fn passing_needs_a_horizontal_distance_under_a_statute_mile() {
    // 100 m past, these are 1,608 and 1,611 m away.
    assert_eq!([1605.0, 1608.0].map(|east| fly(&mut route(&[3000.0]), east).len()), [1, 0]);
}

#[test]
fn nobody_is_asked_to_land_on_water() {
    let mut range = route(&[3000.0]);
    range.world.is_water = true;
    assert_eq!(fly(&mut range, 0.0), []);
}

#[test]
fn cycling_wraps_both_ways() {
    let mut range = route(&[3000.0, 6000.0, 9000.0]);
    let active = [Backward, Forward, Forward]
        .map(|direction| range.press(Command::Waypoint(direction)).avionics.route().active());
    assert_eq!(active, [2, 0, 1].map(Some));
    assert_eq!(route(&[]).press(Command::Waypoint(Forward)).avionics.route().active(), None);
}

#[test]
fn cycling_keeps_the_last_distance() {
    let mut range = route(&[500.0, 1000.0, 9000.0]);
    range.update();
    // 1,000 m after 500 m looks like moving away.
    assert_eq!(range.press(Command::Waypoint(Forward)).avionics.route().active(), Some(2));
}
