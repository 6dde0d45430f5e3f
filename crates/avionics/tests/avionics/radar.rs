use duskwing_avionics::Direction::{Backward, Forward};
use duskwing_avionics::{Choice, Command, Domain, Kind, Notice, Object, RadarSymbol, System};
use duskwing_math::{Rules, dvec2};

use crate::range::{Range, SCALE_MILE, flying, on_bearing, vehicle};

fn sorted(mut ids: Vec<u64>) -> Vec<u64> {
    ids.sort_unstable();
    ids
}

fn blips(range: &Range) -> Vec<u64> {
    range.avionics.tactical().blips().iter().map(|blip| blip.contact.object.id.0).collect()
}

/// Three in a line ahead, which rank in the order of their numbers.
fn column() -> Range {
    Range::with((1..=3).map(|id| vehicle(id, 0.0, 1000.0 * id as f64)))
}

#[test]
fn the_ground_fan_turns_with_the_heading() {
    let bearings = [29.0, 31.0, 149.0, 151.0, 270.0];
    let mut range = Range::with((0..).zip(bearings).map(|(id, to)| on_bearing(id, to, 2000.0)));
    range.head(90.0);
    assert_eq!(sorted(range.returns()), [1, 2]);

    range.head(270.0);
    assert!(range.avionics.radar().returns()[0].offset.abs_diff_eq(dvec2(0.0, 2000.0), 1e-6));
}

#[test]
fn the_air_mode_looks_all_round_and_only_at_aircraft() {
    let aircraft = |id, north| flying(vehicle(id, 0.0, north), 500.0);
    let mut range = Range::with([vehicle(0, 0.0, 900.0), aircraft(1, 900.0), aircraft(2, -2e3)]);
    assert_eq!(range.returns(), [0]);
    assert_eq!(range.press(Command::RadarMode(Domain::Air)).returns(), [1, 2]);
}

#[test]
fn each_range_is_twice_the_originals_half_range() {
    let metres = |half: u32| f64::from(half) * 2.0 / 256.0 * 0.3048;
    for (label, half, presses) in [(5.0, 0x3b_5600, 0), (10.0, 0x76_ac00, 1), (2.5, 0x1d_ab00, 2)] {
        let edge = metres(half);
        let mut range = Range::with([vehicle(0, 0.0, edge - 0.1), vehicle(1, 0.0, edge + 0.1)]);
        for _ in 0..presses {
            range.press(Command::RadarRange(Forward));
        }
        assert_eq!((range.avionics.radar().range_label(), range.returns()), (label, vec![0]));
    }
}

#[test]
fn the_filter_matches_exact_priorities() {
    let with = |id, priority| Object { priority, ..vehicle(id, 0.0, 900.0) };
    let mut range =
        Range::with((0..).zip([10_000, 30_000, 50_000, 50_001]).map(|(id, p)| with(id, p)));
    let shown = [(); 4].map(|()| sorted(range.press(Command::RadarFilter(Forward)).returns()));
    assert_eq!(shown, [vec![0], vec![1], vec![2], vec![0, 1, 2, 3]]);
}

#[test]
fn a_special_target_starts_from_the_highest_priority() {
    let threat = Object { priority: 50_000, ..vehicle(0, 0.0, 0.0) };
    let range = Range::with([threat, Object { is_special: true, ..vehicle(1, 0.0, 0.0) }]);
    let ranks: Vec<_> = range.avionics.radar().returns().iter().map(|found| found.rank).collect();
    assert_eq!((ranks, range.target()), (vec![65_535, 50_000], Some(1)));
}

#[test]
fn among_equals_the_newer_contact_comes_first() {
    let mut range = Range::with([vehicle(0, -90.0, 900.0), vehicle(1, 90.0, 900.0)]);
    assert_eq!(range.returns(), [1, 0]);

    range.world.hidden = vec![0];
    range.update();
    range.world.hidden.clear();
    for _ in 0..2 {
        range.update();
        assert_eq!(range.returns(), [0, 1]);
    }
}

#[test]
fn cycling_wraps_both_ways() {
    let mut range = column();
    let targets = [Forward, Forward, Forward, Backward, Backward]
        .map(|direction| range.press(Command::Target(direction)).target().unwrap());
    assert_eq!(targets, [2, 3, 1, 3, 2]);
}

#[test]
fn a_chosen_contact_that_vanishes_hands_back_to_automatic() {
    let mut range = column();
    range.press(Command::Target(Backward));
    assert_eq!(
        (range.target(), range.avionics.targeting().mode().choice),
        (Some(3), Choice::Manual)
    );

    range.world.hidden = vec![3];
    range.update();
    let choice = range.avionics.targeting().mode().choice;
    assert_eq!((range.target(), choice), (Some(1), Choice::Automatic));
}

#[test]
fn a_lock_outlasts_a_better_contact_but_not_the_fan() {
    let mut range = column();
    range.press(Command::Lock);
    range.world.objects.push(Object { is_special: true, ..vehicle(9, 0.0, 500.0) });
    assert_eq!((range.update(), range.target()), (vec![], Some(1)));
    assert_eq!((range.head(61.0), range.target()), (vec![Notice::LockLost], None));
}

#[test]
fn freezing_holds_the_picture_until_it_is_let_go_or_retuned() {
    for release in [Command::RadarFreeze, Command::RadarRange(Forward)] {
        let mut range = column();
        let picture = range.press(Command::RadarFreeze).avionics.radar().returns().to_vec();
        range.head(180.0);
        assert_eq!(range.avionics.radar().returns(), picture);
        assert_eq!(range.press(release).returns(), [0_u64; 0]);
    }
}

#[test]
fn a_frozen_picture_gives_only_targets_that_are_still_there_as_they_now_are() {
    let mut range = column();
    range.press(Command::RadarFreeze);
    range.world.objects[0].is_destroyed = true;
    range.world.objects[1].position.x = 70.0;
    range.update();
    assert_eq!(range.returns(), [1, 2, 3]);
    assert_eq!(range.avionics.targeting().target().unwrap().object, range.world.objects[1]);
    assert_eq!(range.press(Command::Target(Backward)).target(), Some(3));
}

#[test]
fn failure_blanks_both_pictures_until_it_is_repaired() {
    let mut range = column();
    range.avionics.faults_mut().fail(System::Radar);
    range.update();
    assert_eq!((range.returns(), blips(&range), range.target()), (vec![], vec![], None));

    range.avionics.faults_mut().repair(System::Radar);
    range.update();
    assert_eq!((range.returns(), blips(&range)), (vec![1, 2, 3], vec![1, 2, 3]));
}

#[test]
fn the_tactical_display_shows_everything_from_centre_to_edge() {
    let behind = |id, miles: f64| vehicle(id, 0.0, -miles * SCALE_MILE);
    let missile = Object { kind: Kind::Missile, ..behind(4, 1.0) };
    let far = [flying(behind(1, 2.51), 500.0), behind(2, 7.99), behind(3, 8.01)];
    let mut range = Range::with([behind(0, 2.49), missile].into_iter().chain(far));
    assert_eq!(blips(&range), [0, 4]);
    assert_eq!(blips(range.press(Command::TacticalRange)), [0, 1, 2, 4]);
}

#[test]
fn only_the_classic_tactical_display_omits_the_fourth_symbol() {
    let diamond = Object { symbol: Some(RadarSymbol::Diamond), ..vehicle(1, 0.0, 900.0) };
    let shown = |rules| blips(&Range::under(rules, [vehicle(0, 0.0, 900.0), diamond]));
    assert_eq!([Rules::Modern, Rules::Classic].map(shown), [vec![0, 1], vec![0]]);
}
