use duskwing_avionics::Device::{Direct, Infrared, Television};
use duskwing_avionics::Direction::{Backward, Forward};
use duskwing_avionics::{Command, System};

use crate::range::Range;

#[test]
fn devices_cycle_and_each_remembers_its_magnification() {
    let mut range = Range::with([]);
    let (next, more, less) = (Command::NextDevice, Command::Zoom(Forward), Command::Zoom(Backward));
    let seen = [less, more, next, next, more, more, more, next, next].map(|command| {
        let optics = range.press(command).avionics.optics();
        (optics.device(), optics.magnification())
    });
    let television = [4, 16, 64, 64].map(|times| (Television, times));
    assert_eq!(seen[..3], [(Direct, 1), (Direct, 4), (Infrared, 1)]);
    assert_eq!(seen[3..7], television);
    assert_eq!(seen[7..], [(Direct, 4), (Infrared, 1)]);
}

#[test]
fn failed_devices_are_skipped_and_left() {
    let mut range = Range::with([]);
    range.avionics.faults_mut().fail(System::Optics(Infrared));
    assert_eq!(range.press(Command::NextDevice).avionics.optics().device(), Television);

    range.avionics.faults_mut().fail(System::Optics(Television));
    range.update();
    assert_eq!(range.avionics.optics().device(), Direct);
    assert_eq!(range.press(Command::NextDevice).avionics.optics().device(), Direct);
}
