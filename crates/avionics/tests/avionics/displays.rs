use duskwing_avionics::Direction::{Backward, Forward};
use duskwing_avionics::Page::{
    Damaged, Engine, FlightPlan, Flir, Map, Off, Radar, Status, Tactical, Weapons,
};
use duskwing_avionics::Panel::{Left, Right};
use duskwing_avionics::Seat::{Gunner, Pilot};
use duskwing_avionics::{Command, Page, System};

use crate::range::Range;

const POWER: Command = Command::Power(Left);

fn pages(range: &Range) -> [[Page; 2]; 2] {
    [Pilot, Gunner].map(|seat| [Left, Right].map(|side| range.avionics.displays().page(seat, side)))
}

/// What the pilot's left display shows after each.
fn after<const N: usize>(range: &mut Range, commands: [Command; N]) -> [Page; N] {
    commands.map(|command| pages(range.press(command))[0][0])
}

#[test]
fn each_seat_starts_with_its_own_pages_and_keeps_them() {
    let mut range = Range::with([]);
    assert_eq!(pages(&range), [[Radar, FlightPlan], [Weapons, Tactical]]);
    assert_eq!(range.avionics.displays().centre_page(), Flir);

    range.avionics.apply(Gunner, Command::Page(Right, Backward));
    assert_eq!(pages(&range), [[Radar, FlightPlan], [Weapons, Radar]]);
}

#[test]
fn cycling_wraps_and_skips_the_other_panels_page() {
    let mut range = Range::with([]);
    let forward = after(&mut range, [Command::Page(Left, Forward); 7]);
    assert_eq!(forward, [Tactical, Flir, Weapons, Engine, Status, Map, Radar]);
    let backward = after(&mut range, [Command::Page(Left, Backward); 7]);
    assert_eq!(backward, [Map, Status, Engine, Weapons, Flir, Tactical, Radar]);
}

#[test]
fn the_first_power_cycle_gives_status_or_what_comes_before_it() {
    assert_eq!(after(&mut Range::with([]), [POWER; 2]), [Off, Status]);

    let mut range = Range::with([]);
    assert_eq!(
        pages(range.press(Command::Power(Right)).press(Command::Power(Right)))[0][1],
        Status
    );
    assert_eq!(after(&mut range, [POWER; 2]), [Off, Engine]);
}

#[test]
fn a_key_sets_the_direction_even_on_a_dark_panel_in_the_other_seat() {
    let mut range = Range::with([]);
    range.avionics.apply(Gunner, POWER);
    range.avionics.apply(Gunner, Command::Page(Left, Forward));
    assert_eq!(pages(&range)[1][0], Off);
    assert_eq!(after(&mut range, [POWER; 2]), [Off, Radar]);
}

#[test]
fn damage_stays_until_the_panel_is_repaired_and_switched_off_and_on() {
    let mut range = Range::with([]);
    let cycle = Command::Page(Left, Backward);
    range.press(POWER).avionics.faults_mut().fail(System::Display(Pilot, Left));
    assert_eq!(after(&mut range, [cycle, POWER, cycle]), [Off, Damaged, Damaged]);

    range.avionics.faults_mut().repair(System::Display(Pilot, Left));
    assert_eq!(after(&mut range, [cycle, POWER, POWER]), [Damaged, Off, Status]);
}

#[test]
fn damage_shows_once_its_seat_is_watched() {
    let mut range = Range::with([]);
    range.avionics.faults_mut().fail(System::Display(Gunner, Right));
    range.avionics.faults_mut().fail(System::CentreDisplay);
    range.update();
    assert_eq!(pages(&range)[1], [Weapons, Tactical]);

    range.ownship.seat = Gunner;
    range.update();
    assert_eq!(pages(&range), [[Radar, FlightPlan], [Weapons, Damaged]]);
    assert_eq!(range.avionics.displays().centre_page(), Damaged);
}
