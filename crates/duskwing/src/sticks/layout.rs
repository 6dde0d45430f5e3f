//! Naming the controls of a Linux event device, and scaling their travel.

use std::collections::BTreeMap;
use std::ops::Range;

use duskwing_game::{DeviceKind, StickEvent};
use evdev::{AbsoluteAxisCode as Axis, EventType, KeyCode as Key};

/// The codes of a joystick's buttons, of a gamepad's, and of the many more that some have.
const JOYSTICK_BUTTONS: Range<u16> = 0x120..0x130;
const GAMEPAD_BUTTONS: Range<u16> = 0x130..0x140;
const EXTRA_BUTTONS: Range<u16> = 0x2c0..0x300;
/// A device with any of these is a mouse, a touchpad or a tablet.
const POINTER_BUTTONS: [Key; 3] = [Key::BTN_LEFT, Key::BTN_TOUCH, Key::BTN_TOOL_PEN];

const PAD_AXES: [(Axis, &str); 10] = [
    (Axis::ABS_X, "left-x"),
    (Axis::ABS_Y, "left-y"),
    (Axis::ABS_RX, "right-x"),
    (Axis::ABS_RY, "right-y"),
    (Axis::ABS_Z, "left-trigger"),
    (Axis::ABS_RZ, "right-trigger"),
    (Axis::ABS_BRAKE, "left-trigger"),
    (Axis::ABS_GAS, "right-trigger"),
    (Axis::ABS_HAT0X, "dpad-x"),
    (Axis::ABS_HAT0Y, "dpad-y"),
];
/// Over Bluetooth, some pads have their right stick here, and their triggers as brake and gas.
const OTHER_RIGHT_STICK: [(Axis, &str); 2] = [(Axis::ABS_Z, "right-x"), (Axis::ABS_RZ, "right-y")];
/// Each with its positions when up and when down.
const PAD_BUTTONS: [(Key, &str, [f32; 2]); 17] = [
    (Key::BTN_SOUTH, "south", BUTTON),
    (Key::BTN_EAST, "east", BUTTON),
    (Key::BTN_NORTH, "north", BUTTON),
    (Key::BTN_WEST, "west", BUTTON),
    (Key::BTN_TL, "left-bumper", BUTTON),
    (Key::BTN_TR, "right-bumper", BUTTON),
    (Key::BTN_TL2, "left-trigger", BUTTON),
    (Key::BTN_TR2, "right-trigger", BUTTON),
    (Key::BTN_SELECT, "select", BUTTON),
    (Key::BTN_START, "start", BUTTON),
    (Key::BTN_MODE, "home", BUTTON),
    (Key::BTN_THUMBL, "left-stick", BUTTON),
    (Key::BTN_THUMBR, "right-stick", BUTTON),
    (Key::BTN_DPAD_LEFT, "dpad-x", [0.0, -1.0]),
    (Key::BTN_DPAD_RIGHT, "dpad-x", [0.0, 1.0]),
    (Key::BTN_DPAD_UP, "dpad-y", [0.0, -1.0]),
    (Key::BTN_DPAD_DOWN, "dpad-y", [0.0, 1.0]),
];
const BUTTON: [f32; 2] = [-1.0, 1.0];

/// What a device says of itself, by the kernel's codes.
#[derive(Debug, Default)]
pub(super) struct Description {
    /// The least, the present and the greatest value of each.
    pub axes: BTreeMap<u16, [i32; 3]>,
    /// Whether each is down.
    pub buttons: BTreeMap<u16, bool>,
    pub is_motion_sensor: bool,
}

pub(super) struct Layout {
    pub name: String,
    kind: DeviceKind,
    /// By the type and the code of their events.
    controls: BTreeMap<(u16, u16), Control>,
}

struct Control {
    name: String,
    /// Two of its values, and the positions that they stand for.
    values: [i32; 2],
    positions: [f32; 2],
}

impl Layout {
    /// If it is something to fly with.
    pub(super) fn of(name: String, description: &Description) -> Option<Self> {
        let kind = description.kind(&name)?;
        let is_pad = kind == DeviceKind::Pad;
        let right_stick = if description.axes.contains_key(&Axis::ABS_RX.0) {
            &[][..]
        } else {
            &OTHER_RIGHT_STICK
        };
        let axes = description.axes.iter().map(|(&code, &[least, _, most])| {
            let usual =
                right_stick.iter().chain(&PAD_AXES).find(|(axis, _)| is_pad && axis.0 == code);
            let name = usual.map_or_else(|| axis_name(code), |(_, name)| (*name).into());
            (
                (EventType::ABSOLUTE.0, code),
                Control { name, values: [least, most], positions: [-1.0, 1.0] },
            )
        });
        // As the system's own joystick tools number them: from the trigger on, and then any before it.
        let codes = description
            .buttons
            .range(JOYSTICK_BUTTONS.start..)
            .chain(description.buttons.range(..JOYSTICK_BUTTONS.start));
        let buttons = (1..).zip(codes).map(|(number, (&code, _))| {
            let usual = PAD_BUTTONS.iter().find(|(key, ..)| is_pad && key.0 == code);
            let (name, positions) = usual
                .map_or((format!("button {number}"), BUTTON), |&(_, name, positions)| {
                    (name.into(), positions)
                });
            ((EventType::KEY.0, code), Control { name, values: [0, 1], positions })
        });
        Some(Self { name, kind, controls: axes.chain(buttons).collect() })
    }

    pub(super) fn plugged(&self, description: &Description) -> StickEvent {
        let axes = description
            .axes
            .iter()
            .map(|(&code, &[_, value, _])| (EventType::ABSOLUTE.0, code, value));
        let buttons = description
            .buttons
            .iter()
            .map(|(&code, &is_down)| (EventType::KEY.0, code, is_down.into()));
        let controls = buttons
            .chain(axes)
            .filter_map(|(kind, code, value)| self.read(kind, code, value))
            .collect();
        StickEvent::Plugged { device: self.name.clone(), kind: self.kind, controls }
    }

    pub(super) fn translate(&self, kind: u16, code: u16, value: i32) -> Option<StickEvent> {
        let (control, position) = self.read(kind, code, value)?;
        Some(StickEvent::Moved { device: self.name.clone(), control, position })
    }

    fn read(&self, kind: u16, code: u16, value: i32) -> Option<(String, f32)> {
        let Control { name, values: [least, most], positions: [from, to] } =
            self.controls.get(&(kind, code))?;
        let share = (f64::from(value) - f64::from(*least)) / (f64::from(*most) - f64::from(*least));
        share.is_finite().then(|| (name.clone(), from + (to - from) * share.clamp(0.0, 1.0) as f32))
    }
}

impl Description {
    fn kind(&self, name: &str) -> Option<DeviceKind> {
        let has = |key: Key| self.buttons.contains_key(&key.0);
        let has_any = |codes: Range<u16>| self.buttons.range(codes).next().is_some();
        let has_axis = |axis: Axis| self.axes.contains_key(&axis.0);
        let is_pedals = self.buttons.is_empty() && has_axis(Axis::ABS_X);
        if self.is_motion_sensor || POINTER_BUTTONS.into_iter().any(has) {
            None
        } else if has(Key::BTN_SOUTH) && !has_any(JOYSTICK_BUTTONS) && has_axis(Axis::ABS_X) {
            Some(DeviceKind::Pad)
        } else if has(Key::BTN_TRIGGER) && [Axis::ABS_X, Axis::ABS_Y].into_iter().all(has_axis) {
            Some(DeviceKind::of_joystick(name))
        } else {
            ([JOYSTICK_BUTTONS, GAMEPAD_BUTTONS, EXTRA_BUTTONS].into_iter().any(has_any)
                || is_pedals)
                .then_some(DeviceKind::Other)
        }
    }
}

fn axis_name(code: u16) -> String {
    format!("{:?}", Axis(code))
        .strip_prefix("ABS_")
        .map_or(format!("axis {code}"), str::to_lowercase)
}

#[cfg(test)]
mod tests;
