//! Pads, sticks, throttles and pedals, from their events.

use duskwing_game::{DeviceKind, StickEvent};
use duskwing_sim::{Handling, Weapon};

use crate::player::{Disk, Player};

type Device = (&'static str, DeviceKind, &'static [(&'static str, f32)]);

const PAD: Device = (
    "Wireless pad",
    DeviceKind::Pad,
    &[("right-y", 0.0), ("dpad-y", 0.0), ("south", -1.0), ("right-trigger", -1.0)],
);
const STICK: Device = (
    "Flight stick",
    DeviceKind::Stick,
    &[("x", 0.0), ("y", 0.0), ("hat0y", 0.0), ("button 1", -1.0), ("throttle", -1.0)],
);
const THROTTLE: Device = (
    "Quadrant",
    DeviceKind::Other,
    &[("z", 1.0), ("rx", 0.0), ("button 57", -1.0), ("button 9", 1.0)],
);
/// Its toe brakes rest at one end.
const PEDALS: Device = ("Pro pedals", DeviceKind::Other, &[("x", -1.0), ("y", -1.0), ("rz", 0.0)]);

impl Player {
    fn plug(&mut self, devices: &[Device]) {
        for &(device, kind, controls) in devices {
            let controls = controls.iter().map(|&(name, at)| (name.into(), at)).collect();
            self.feel(&StickEvent::Plugged { device: device.into(), kind, controls });
        }
    }

    fn push(&mut self, (device, ..): Device, control: &str, positions: &[f32]) {
        for &position in positions {
            self.feel(&StickEvent::Moved {
                device: device.into(),
                control: control.into(),
                position,
            });
        }
    }
}

#[test]
fn a_pad_works_the_menus_and_flies_as_soon_as_it_is_plugged_in() {
    let mut player = Player::flying(&Disk::default(), Handling::Assisted);
    player.plug(&[PAD]);
    player.push(PAD, "start", &[1.0, -1.0]);
    player.push(PAD, "dpad-y", &[1.0, 0.0, 1.0, 0.0]);
    player.push(PAD, "south", &[1.0, -1.0]);
    assert_eq!(player.menu().title, "Settings");
    player.push(PAD, "east", &[1.0, -1.0, 1.0, -1.0]);
    assert_eq!(player.flight().snapshot().combat.decoys.flares, 30);

    player.push(PAD, "right-y", &[-1.0]);
    player.push(PAD, "south", &[1.0, -1.0]);
    player.push(PAD, "right-trigger", &[1.0]);
    player.wait(4.0);
    assert!(
        player.flight().instruments().velocity.y > 5.0
            && player.flight().avionics().armament().rounds(Weapon::Gun) < 1_170
    );
}

#[test]
fn controls_that_rest_at_an_end_do_nothing_until_they_move() {
    let mut player = Player::flying(&Disk::default(), Handling::Assisted);
    player.plug(&[STICK, THROTTLE, PEDALS]);
    player.push(STICK, "throttle", &[-0.98]);
    player.wait(4.0);
    assert!(player.flight().instruments().velocity.length() < 0.1);
    player.push(STICK, "throttle", &[-0.8]);
    player.wait(4.0);
    assert!(player.flight().instruments().climb > 5.0);
}

#[test]
fn any_axis_of_three_devices_binds_to_any_control_and_survives_replugging() {
    let disk = Disk::default();
    let mut player = Player::at_the_title(&disk);
    player.plug(&[STICK, THROTTLE, PEDALS]);
    player.choose(&["Settings", "Axes", "pitch"]);
    player.push(PEDALS, "y", &[-0.97]);
    player.push(STICK, "x", &[0.3, 0.9, 0.0]);
    player.choose(&["collective"]);
    player.push(THROTTLE, "z", &[0.7, 0.0, -1.0]);
    player.choose(&["pedals"]);
    player.push(PEDALS, "rz", &[-0.8, 0.0]);
    player.choose(&["Pro pedals: rz", "Invert", "Dead zone", "Curve"]);
    assert_eq!(["Invert", "Dead zone", "Curve"].map(|row| player.value(row)), ["no", "6%", "30%"]);

    let mut next_day = Player::flying(&disk, Handling::Assisted);
    next_day.plug(&[PEDALS, THROTTLE, STICK]);
    next_day.push(STICK, "x", &[0.5]);
    next_day.feel(&StickEvent::Unplugged(STICK.0.into()));
    assert_eq!(next_day.menu().remark, "A controller has been unplugged");
    next_day.plug(&[STICK]);
    next_day.tap("Escape");
    next_day.push(STICK, "x", &[0.6]);
    next_day.push(THROTTLE, "z", &[-0.6]);
    next_day.push(PEDALS, "rz", &[0.3]);
    next_day.wait(3.0);
    let now = next_day.flight().instruments();
    assert!(
        now.velocity.y > 3.0 && now.climb > 2.0 && (5.0..45.0).contains(&now.heading.degrees()),
        "{now:?}"
    );
}

#[test]
fn hats_high_buttons_and_both_ways_of_a_switch_bind() {
    let mut player = Player::flying(&Disk::default(), Handling::Assisted);
    player.plug(&[STICK, THROTTLE]);
    player.tap("Escape");
    player.choose(&["Settings", "Keys and buttons"]);
    let bindings = [
        ("safe", THROTTLE, "button 9", -1.0),
        ("arm", THROTTLE, "button 9", 1.0),
        ("flare", THROTTLE, "button 57", 1.0),
        ("chaff", STICK, "hat0y", -1.0),
    ];
    for (action, device, control, position) in bindings {
        player.choose(&[action]);
        player.push(device, control, &[position]);
    }
    player.tap("Escape Escape Escape");
    player.push(THROTTLE, "button 57", &[-1.0, 1.0]);
    player.push(STICK, "hat0y", &[0.0, -1.0, 0.0, -1.0]);
    let decoys = player.flight().snapshot().combat.decoys;
    assert_eq!([decoys.flares, decoys.chaff], [29, 28]);
    for (position, is_armed) in [(-1.0, false), (1.0, true), (-1.0, false)] {
        player.push(THROTTLE, "button 9", &[position]);
        assert_eq!(player.flight().avionics().armament().is_armed(), is_armed);
    }
}

#[test]
fn a_lever_sets_the_collective_and_axes_turn_the_head_and_the_sight() {
    let settings = "[controls.axes]
        look_across = [{ control = 'Quadrant: rx', dead_zone = 0, curve = 0 }]
        slew_up = [{ control = 'Pro pedals: rz' }]";
    let mut player =
        Player::flying(&Disk::with(&[("settings.toml", settings)]), Handling::Realistic);
    player.plug(&[STICK, THROTTLE, PEDALS]);
    player.push(STICK, "throttle", &[-0.5]);
    player.push(THROTTLE, "rx", &[0.5]);
    player.push(PEDALS, "rz", &[1.0]);
    player.wait(0.5);
    let now = player.flight().snapshot();
    let turn =
        (now.eye.rotation.inverse() * now.combat.boresight).to_scaled_axis().length().to_degrees();
    assert!(now.instruments.collective == 0.75 && (turn - 60.0).abs() < 1.0, "{turn}");
    assert!(now.avionics.targeting().sight_line().elevation.degrees() > 2.0);
}
