use duskwing_avionics::{
    Choice, Command, Direction, Eyepiece, Kind, Mode, Notice, Object, Sensor, SightLine, System,
};
use duskwing_math::Rules;
use duskwing_math::units::FOOT;

use crate::range::{Range, flying, on_bearing, vehicle};

const SLEWED: Mode = Mode { sensor: Sensor::Sight, choice: Choice::Manual };
const BORESIGHT: Mode = Mode { sensor: Sensor::Sight, choice: Choice::Automatic };
const HELMET: Command = Command::LookThrough(Some(Eyepiece::Helmet));
const OPTICS: Command = Command::LookThrough(Some(Eyepiece::Optics));
const NAKED_EYE: Command = Command::LookThrough(None);

fn sighting(rules: Rules, objects: impl IntoIterator<Item = Object>) -> Range {
    let mut range = Range::under(rules, objects);
    range.press(Command::Targeting(SLEWED));
    range
}

fn picked(objects: impl IntoIterator<Item = Object>) -> Option<u64> {
    sighting(Rules::Modern, objects).target()
}

fn locked() -> Range {
    let mut range = sighting(Rules::Modern, [vehicle(0, 0.0, 2000.0)]);
    assert!(range.press(Command::Lock).avionics.targeting().is_locked());
    range
}

fn mode(range: &Range) -> Mode {
    range.avionics.targeting().mode()
}

fn line(range: &Range) -> [f64; 2] {
    let SightLine { azimuth, elevation } = range.avionics.targeting().sight_line();
    [azimuth, elevation].map(|angle| angle.degrees().round())
}

#[test]
fn the_pick_goes_by_metres_from_the_line_and_not_by_angle() {
    assert_eq!(picked([vehicle(0, 30.0, 5000.0), vehicle(1, 20.0, 100.0)]), Some(1));
}

#[test]
fn the_two_offsets_are_added() {
    assert_eq!(picked([flying(vehicle(0, 30.0, 900.0), 30.0), vehicle(1, 59.0, 900.0)]), Some(1));
}

#[test]
fn nothing_behind_or_4096_feet_aside_is_picked() {
    assert_eq!(picked([vehicle(0, 0.0, -900.0), vehicle(1, 4097.0 * FOOT, 9000.0)]), None);
    assert_eq!(picked([vehicle(0, 0.0, -900.0), vehicle(1, 4095.0 * FOOT, 9000.0)]), Some(1));
}

#[test]
fn a_tie_goes_to_the_earlier_and_fixed_contacts_are_earlier() {
    let (left, right) = (vehicle(0, -50.0, 900.0), vehicle(1, 50.0, 900.0));
    assert_eq!(picked([left, right]), Some(0));
    assert_eq!(picked([left, Object { kind: Kind::Scenery, ..right }]), Some(1));
}

#[test]
fn a_choice_off_the_screen_is_not_replaced_by_the_next_best() {
    assert_eq!(picked([vehicle(0, 20.0, 5.0), vehicle(1, 30.0, 900.0)]), None);
}

#[test]
fn the_classic_bounds_are_800_pixels_wide_whatever_the_screen() {
    // 320 pixels of focal length put these at columns 704, 832 and -64.
    let picks = |rules| {
        [120.0, 160.0, -120.0].map(|east| sighting(rules, [vehicle(0, east, 100.0)]).target())
    };
    assert_eq!(picks(Rules::Modern), [None; 3]);
    assert_eq!(picks(Rules::Classic), [Some(0), None, None]);
}

#[test]
fn an_outside_view_picks_nothing_new() {
    let mut range = sighting(Rules::Modern, [vehicle(0, 0.0, 900.0), vehicle(1, 900.0, 0.0)]);
    let screen = range.ownship.screen.take();
    range.head(90.0);
    assert_eq!(range.target(), Some(0));

    range.ownship.screen = screen;
    range.update();
    assert_eq!(range.target(), Some(1));
}

#[test]
fn the_sight_slews_to_its_stops_and_boresight_brings_it_back() {
    let mut range = sighting(Rules::Modern, [vehicle(0, 0.0, 900.0), on_bearing(1, 70.0, 900.0)]);
    let slew = |right, up| Command::Slew(SightLine::from_degrees(right, up));
    assert_eq!(range.press(slew(70.0, 0.0)).target(), Some(1));
    assert_eq!(line(range.press(slew(90.0, 90.0))), [135.0, 30.0]);
    assert_eq!(line(range.press(slew(-360.0, -180.0))), [-135.0, -60.0]);
    assert_eq!(range.press(Command::Targeting(BORESIGHT)).target(), Some(0));
}

#[test]
fn a_lock_is_followed_through_270_degrees() {
    for side in [1.0, -1.0] {
        let mut range = locked();
        assert_eq!(range.head(134.0 * side), []);
        assert_eq!((range.target(), line(&range)), (Some(0), [-134.0 * side, 0.0]));
        assert_eq!(range.head(136.0 * side), [Notice::LockLost]);
    }
}

#[test]
fn a_lock_is_lost_behind_terrain() {
    let mut range = locked();
    range.world.hidden = vec![0];
    assert_eq!((range.update(), range.target()), (vec![Notice::LockLost], None));
}

#[test]
fn damage_ends_optical_targeting_and_keeps_it_off() {
    let mut range = locked();
    range.avionics.faults_mut().fail(System::Sight);
    assert_eq!(range.update(), [Notice::LockLost]);
    for command in [Command::Targeting(SLEWED), HELMET, OPTICS] {
        range.avionics.apply(range.ownship.seat, command);
        assert_eq!(mode(&range), Mode::default());
    }
}

#[test]
fn an_eyepiece_takes_the_sight_and_gives_the_old_mode_back_unless_locked() {
    let mut range = Range::with([vehicle(0, 0.0, 900.0)]);
    let before = mode(range.press(Command::Target(Direction::Forward)));
    assert_eq!(mode(range.press(HELMET)), SLEWED);
    assert_eq!(mode(range.press(OPTICS)), SLEWED);
    assert_eq!(mode(range.press(NAKED_EYE)), before);
    assert_eq!(mode(range.press(HELMET).press(Command::Lock).press(NAKED_EYE)), SLEWED);
}

#[test]
fn leaving_the_optics_classically_restores_what_the_helmet_saved() {
    let after = |rules| {
        let mut range = Range::under(rules, []);
        range.press(HELMET).press(NAKED_EYE).press(Command::Targeting(BORESIGHT));
        mode(range.press(OPTICS).press(NAKED_EYE))
    };
    assert_eq!([Rules::Modern, Rules::Classic].map(after), [BORESIGHT, Mode::default()]);
}
