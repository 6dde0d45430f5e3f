//! The browser's gamepads, which are looked at rather than heard from.

use std::collections::BTreeMap;

use duskwing_game::{DeviceKind, StickEvent};

/// Those of the W3C's standard layout, in its order. The four buttons after these are the pad's cross.
const PAD_AXES: [&str; 4] = ["left-x", "left-y", "right-x", "right-y"];
const PAD_BUTTONS: [&str; 12] = [
    "south",
    "east",
    "west",
    "north",
    "left-bumper",
    "right-bumper",
    "left-trigger",
    "right-trigger",
    "select",
    "start",
    "left-stick",
    "right-stick",
];
const OTHER_AXES: [&str; 7] = ["x", "y", "z", "rx", "ry", "rz", "throttle"];

/// Each one's controls, as they were last seen.
#[derive(Default)]
pub(crate) struct Pads(BTreeMap<String, Vec<(String, f32)>>);

impl Pads {
    pub(crate) fn note(
        &mut self,
        name: &str,
        is_standard: bool,
        axes: &[f32],
        buttons: &[f32],
    ) -> Vec<StickEvent> {
        let (device, controls) = (name.to_owned(), controls(is_standard, axes, buttons));
        if axes.is_empty() && buttons.is_empty() {
            return self
                .0
                .remove(name)
                .map(|_| StickEvent::Unplugged(device))
                .into_iter()
                .collect();
        }
        let Some(before) = self.0.insert(device.clone(), controls.clone()) else {
            let kind = if is_standard { DeviceKind::Pad } else { DeviceKind::of_joystick(name) };
            return vec![StickEvent::Plugged { device, kind, controls }];
        };
        let moved = controls.into_iter().filter(|control| !before.contains(control));
        moved
            .map(|(control, position)| StickEvent::Moved {
                device: device.clone(),
                control,
                position,
            })
            .collect()
    }
}

fn controls(is_standard: bool, axes: &[f32], buttons: &[f32]) -> Vec<(String, f32)> {
    let (axis_names, button_names): (&[_], &[_]) =
        if is_standard { (&PAD_AXES, &PAD_BUTTONS) } else { (&OTHER_AXES, &[]) };
    let name = |names: &[&str], kind, at: usize| {
        names.get(at).map_or(format!("{kind} {}", at + 1), |name| (*name).to_owned())
    };
    let mut controls: Vec<_> = axes
        .iter()
        .enumerate()
        .map(|(at, &position)| (name(axis_names, "axis", at), position))
        .collect();
    let (buttons, cross) = buttons.split_at(if is_standard {
        buttons.len().min(PAD_BUTTONS.len())
    } else {
        buttons.len()
    });
    controls.extend(
        buttons
            .iter()
            .enumerate()
            .map(|(at, pressure)| (name(button_names, "button", at), pressure * 2.0 - 1.0)),
    );
    if let [up, down, left, right, ..] = cross {
        controls.extend([("dpad-x".into(), right - left), ("dpad-y".into(), down - up)]);
    }
    controls
}
