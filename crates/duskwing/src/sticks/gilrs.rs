//! The devices of Windows and macOS.

use std::collections::BTreeMap;

use duskwing_game::{DeviceKind, StickEvent};
use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};

pub(super) struct Devices {
    gilrs: Gilrs,
    /// By their numbers.
    known: BTreeMap<usize, (String, DeviceKind)>,
}

impl Devices {
    /// The game has dead zones of its own.
    pub(super) fn open() -> Option<Self> {
        Some(Self {
            gilrs: GilrsBuilder::new().with_default_filters(false).build().ok()?,
            known: BTreeMap::new(),
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.known.is_empty()
    }

    pub(super) fn poll(&mut self) -> Vec<StickEvent> {
        let fresh: Vec<_> = std::iter::from_fn(|| self.gilrs.next_event()).collect();
        let present: Vec<_> = self.gilrs.gamepads().map(|(id, _)| id).collect();
        let mut events: Vec<_> = present.into_iter().filter_map(|id| self.greet(id)).collect();
        events.extend(fresh.into_iter().filter_map(|event| self.translate(event.id, event.event)));
        events
    }

    fn greet(&mut self, id: GamepadId) -> Option<StickEvent> {
        let pad = Some(self.gilrs.gamepad(id)).filter(|_| !self.known.contains_key(&id.into()))?;
        let device =
            super::distinct(pad.os_name(), self.known.values().map(|(name, _)| name.as_str()));
        let kind = if pad.mapping_source() == MappingSource::None {
            DeviceKind::of_joystick(&device)
        } else {
            DeviceKind::Pad
        };

        self.known.insert(id.into(), (device.clone(), kind));
        Some(StickEvent::Plugged { device, kind, controls: Vec::new() })
    }

    fn translate(&mut self, id: GamepadId, event: EventType) -> Option<StickEvent> {
        let (device, kind) = self.known.get(&id.into())?.clone();
        let (control, position) = match event {
            EventType::Disconnected => {
                return self.known.remove(&id.into()).map(|_| StickEvent::Unplugged(device));
            }
            EventType::AxisChanged(axis, position, code) => of_axis(kind, axis, position, code),
            EventType::ButtonChanged(button, pressure, code) => {
                of_button(kind, button, pressure, code)
            }
            _ => return None,
        };
        Some(StickEvent::Moved { device, control, position })
    }
}

/// The names are Linux's, where down is positive.
fn of_axis(kind: DeviceKind, axis: Axis, position: f32, code: Code) -> (String, f32) {
    let ([on_a_pad, elsewhere], sign) = match axis {
        Axis::LeftStickX => (["left-x", "x"], 1.0),
        Axis::LeftStickY => (["left-y", "y"], -1.0),
        Axis::RightStickX => (["right-x", "rx"], 1.0),
        Axis::RightStickY => (["right-y", "ry"], -1.0),
        Axis::LeftZ => (["left-trigger", "z"], 1.0),
        Axis::RightZ => (["right-trigger", "rz"], 1.0),
        Axis::DPadX => (["dpad-x", "hat0x"], 1.0),
        Axis::DPadY => (["dpad-y", "hat0y"], -1.0),
        Axis::Unknown => return (format!("axis {}", code.into_u32() & 0xffff), position),
    };
    (if kind == DeviceKind::Pad { on_a_pad } else { elsewhere }.into(), position * sign)
}

fn of_button(kind: DeviceKind, button: Button, pressure: f32, code: Code) -> (String, f32) {
    let position = pressure * 2.0 - 1.0;
    let name = match button {
        Button::DPadLeft => return of_axis(kind, Axis::DPadX, -pressure, code),
        Button::DPadRight => return of_axis(kind, Axis::DPadX, pressure, code),
        Button::DPadUp => return of_axis(kind, Axis::DPadY, pressure, code),
        Button::DPadDown => return of_axis(kind, Axis::DPadY, -pressure, code),
        _ if kind != DeviceKind::Pad => None,
        Button::South => Some("south"),
        Button::East => Some("east"),
        Button::North => Some("north"),
        Button::West => Some("west"),
        Button::LeftTrigger => Some("left-bumper"),
        Button::RightTrigger => Some("right-bumper"),
        Button::LeftTrigger2 => Some("left-trigger"),
        Button::RightTrigger2 => Some("right-trigger"),
        Button::LeftThumb => Some("left-stick"),
        Button::RightThumb => Some("right-stick"),
        Button::Select => Some("select"),
        Button::Start => Some("start"),
        _ => None,
    };
    // The system numbers a joystick's buttons from 1 on macOS, and from 0 on Windows.
    let number = (code.into_u32() & 0xffff) + u32::from(cfg!(windows));
    (name.map_or(format!("button {number}"), String::from), position)
}
