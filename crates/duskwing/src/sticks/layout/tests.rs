//! Streams of the kernel's events. Each lists a device's axes with their least, present and greatest
//! values, its buttons, and then what it sends. Codes are in hex.

use super::*;

/// A gamepad on the kernel's `xpad` driver.
const PAD: &str = "
    A: 00 -32768 0 32767, A: 01 -32768 0 32767, A: 02 0 0 255, A: 03 -32768 0 32767, A: 04 -32768 0 32767,
    A: 05 0 0 255, A: 10 -1 0 1, A: 11 -1 0 1, B: 130 131 133 134 136 137 13a 13b 13c 13d 13e,
    E: 03 04 -32768, E: 00 00 0, E: 03 05 255, E: 01 130 1, E: 04 04 9, E: 01 130 0, E: 03 11 -1";
/// A joystick with a twist, a slider and sixteen buttons.
const STICK: &str = "
    A: 00 0 8192 16384, A: 01 0 8192 16384, A: 05 0 128 256, A: 06 0 255 255, A: 10 -1 0 1, A: 11 -1 0 1,
    B: 120 121 122 123 124 125 126 127 128 129 12a 12b 12c 12d 12e 12f,
    E: 03 00 12288, E: 03 06 0, E: 01 120 1, E: 01 12f 1, E: 03 10 1";
/// A throttle whose buttons run on into the kernel's extra ones.
const THROTTLE: &str = "A: 00 0 512 1024, A: 01 0 512 1024, A: 02 0 0 16383, B: 120 12f 2c0 2c1, E: 01 2c1 1, E: 03 02 16383";
const PEDALS: &str = "A: 00 0 0 127, A: 01 0 0 127, A: 05 0 256 512, E: 03 05 0";
const TOUCHPAD: &str = "A: 00 0 0 1200, A: 01 0 0 800, B: 110 14a";

/// Its kind, and each event as a control and a position.
fn play(name: &str, recording: &str) -> Option<(DeviceKind, Vec<String>)> {
    let (mut description, mut events) = (Description::default(), Vec::new());
    let code = |word: &str| u16::from_str_radix(word, 16).unwrap();
    for line in recording.split(',') {
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["A:", axis, least, now, most] => {
                _ = description
                    .axes
                    .insert(code(axis), [least, now, most].map(|value| value.parse().unwrap()));
            }
            ["B:", buttons @ ..] => {
                description.buttons.extend(buttons.iter().map(|button| (code(button), false)));
            }
            ["E:", kind, control, value] => {
                events.push((code(kind), code(control), value.parse().unwrap()));
            }
            other => panic!("{other:?}"),
        }
    }
    let layout = Layout::of(name.into(), &description)?;
    let moves = events.into_iter().filter_map(|(kind, code, value)| layout.read(kind, code, value));
    Some((layout.kind, moves.map(|(control, position)| format!("{control} {position}")).collect()))
}

#[test]
fn a_pad_has_the_usual_names() {
    let (kind, moves) = play("X-Box 360 pad", PAD).unwrap();
    assert_eq!(kind, DeviceKind::Pad);
    assert_eq!(moves, ["right-y -1", "right-trigger 1", "south 1", "south -1", "dpad-y -1"]);
}

#[test]
fn a_joystick_has_numbered_buttons_and_axes_of_any_range() {
    let (kind, moves) = play("T.16000M", STICK).unwrap();
    assert_eq!(kind, DeviceKind::Stick);
    assert_eq!(moves, ["x 0.5", "throttle -1", "button 1 1", "button 16 1", "hat0x 1"]);
}

#[test]
fn a_throttle_and_pedals_are_found_but_not_taken_for_the_stick() {
    assert_eq!(
        play("TWCS Throttle", THROTTLE),
        Some((DeviceKind::Other, vec!["button 4 1".into(), "z 1".into()]))
    );
    assert_eq!(play("Pro Flight", PEDALS), Some((DeviceKind::Other, vec!["rz -1".into()])));
    assert_eq!(play("Touchpad", TOUCHPAD), None);
}

#[test]
fn two_alike_have_different_names_and_a_replugged_one_gets_its_own_back() {
    let name = |others: &[&str]| crate::sticks::distinct("T.16000M ", others.iter().copied());
    assert_eq!(
        [name(&[]), name(&["T.16000M"]), name(&["T.16000M #2"])],
        ["T.16000M", "T.16000M #2", "T.16000M"]
    );
}
