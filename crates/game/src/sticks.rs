//! Gamepads, joysticks, throttles and pedals: where their controls are, and what that asks for.

mod binding;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::binding::{Button, Control, Response};
use crate::Bindings;
use crate::action::{Action, Axis};

/// A control counts as pressed past this much of its travel.
const PRESSED: f32 = 0.5;
/// An axis does nothing until it has moved this far. A lever or a toe brake may rest anywhere.
const WAKING: f32 = 0.08;

/// What sort of device one is, for the bindings that it has from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    /// A gamepad, whose controls have the usual names.
    Pad,
    /// A joystick with a trigger.
    Stick,
    /// A throttle, pedals, a box of switches or the like.
    Other,
}

impl DeviceKind {
    /// That of a device with a trigger and two axes. A throttle's small stick and a pedal's brakes call
    /// themselves x and y too, and only their names tell them from a joystick.
    pub fn of_joystick(name: &str) -> Self {
        let name = name.to_lowercase();
        let is_other = ["throttle", "pedal", "rudder", "collective", "panel"]
            .iter()
            .any(|word| name.contains(word));
        if is_other { Self::Other } else { Self::Stick }
    }
}

/// Something that a device did. Every control goes from -1 to 1, and a button is at one or the other.
#[derive(Clone, Debug, PartialEq)]
pub enum StickEvent {
    /// It has been found.
    Plugged {
        /// The same each time that it is, and unlike that of any other that is plugged in.
        device: String,
        /// What it is.
        kind: DeviceKind,
        /// The name and the position of each.
        controls: Vec<(String, f32)>,
    },
    /// One of its controls has moved.
    Moved {
        /// Whose.
        device: String,
        /// Which.
        control: String,
        /// Where to.
        position: f32,
    },
    /// It has gone.
    Unplugged(String),
}

/// Every device that is plugged in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sticks(BTreeMap<String, Device>);

#[derive(Clone, Debug)]
struct Device {
    kind: DeviceKind,
    controls: BTreeMap<String, Travel>,
}

#[derive(Clone, Copy, Debug)]
struct Travel {
    position: f32,
    /// Where it was found, until it has left there.
    asleep_at: Option<f32>,
}

/// What the devices ask for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hands {
    pub held: BTreeSet<Action>,
    /// Only those that some control works.
    pub axes: BTreeMap<Axis, f64>,
}

impl Hands {
    pub(crate) fn axis(&self, axis: Axis) -> f64 {
        self.axes.get(&axis).copied().unwrap_or(0.0)
    }
}

impl Sticks {
    pub(crate) fn note(&mut self, event: &StickEvent) {
        match event {
            StickEvent::Plugged { device, kind, controls } => {
                let found = |(name, at): &(String, f32)| {
                    (name.clone(), Travel { position: *at, asleep_at: Some(*at) })
                };
                self.0.insert(
                    device.clone(),
                    Device { kind: *kind, controls: controls.iter().map(found).collect() },
                );
            }
            StickEvent::Moved { device, control, position } => {
                let Some(device) = self.0.get_mut(device).filter(|_| position.is_finite()) else {
                    return;
                };
                let unheard_of = Travel { position: 0.0, asleep_at: Some(0.0) };
                let travel = device.controls.entry(control.clone()).or_insert(unheard_of);
                travel.position = position.clamp(-1.0, 1.0);
                travel.asleep_at.take_if(|at| (*at - position).abs() > WAKING);
            }
            StickEvent::Unplugged(device) => _ = self.0.remove(device),
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Whether a device of some name or kind is plugged in.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(own, device)| device.answers_to(own, name))
    }

    /// Whether any control of a device has been moved.
    pub(crate) fn is_in_use(&self, device: &str) -> bool {
        self.0
            .get(device)
            .is_some_and(|device| device.controls.values().any(|travel| travel.asleep_at.is_none()))
    }

    pub(crate) fn hands(&self, bindings: &Bindings) -> Hands {
        let held = bindings
            .buttons
            .iter()
            .filter(|(_, buttons)| buttons.iter().any(|button| self.is_pressed(button)));
        let axes = bindings.axes.iter().filter_map(|(&axis, responses)| {
            let values = responses
                .iter()
                .flat_map(|response| self.positions(&response.control).map(|at| response.to(at)));
            Some((axis, values.max_by(|a, b| a.abs().total_cmp(&b.abs()))?))
        });
        Hands { held: held.map(|(&action, _)| action).collect(), axes: axes.collect() }
    }

    pub(crate) fn is_pressed(&self, Button { control, is_reversed }: &Button) -> bool {
        self.positions(control)
            .any(|position| if *is_reversed { -position } else { position } > PRESSED)
    }

    /// A control that has moved far since an earlier state, and the way that it went.
    pub(crate) fn moved_since(&self, earlier: &Self) -> Option<Button> {
        self.0.iter().find_map(|(name, device)| {
            device.controls.iter().find_map(|(control, travel)| {
                let change = travel.position
                    - earlier.0.get(name)?.controls.get(control).map_or(0.0, |was| was.position);
                // Coming back to the middle is not asking for anything.
                (change.abs() > PRESSED && travel.position * change.signum() > PRESSED / 2.0).then(
                    || {
                        let device = if device.kind == DeviceKind::Pad { "pad" } else { name };
                        Button {
                            control: Control { device: device.into(), name: control.clone() },
                            is_reversed: change < 0.0,
                        }
                    },
                )
            })
        })
    }

    /// Whether two names may be of one device.
    pub(crate) fn is_same_device(&self, one: &str, other: &str) -> bool {
        one == other
            || self.0.iter().any(|(name, device)| {
                device.answers_to(name, one) && device.answers_to(name, other)
            })
    }

    fn positions(&self, control: &Control) -> impl Iterator<Item = f32> {
        let devices =
            self.0.iter().filter(|(name, device)| device.answers_to(name, &control.device));
        let travels = devices.filter_map(|(_, device)| device.controls.get(&control.name));
        travels.filter(|travel| travel.asleep_at.is_none()).map(|travel| travel.position)
    }
}

impl Device {
    fn answers_to(&self, own_name: &str, name: &str) -> bool {
        let alias = match self.kind {
            DeviceKind::Pad => "pad",
            DeviceKind::Stick => "stick",
            DeviceKind::Other => own_name,
        };
        name.eq_ignore_ascii_case(own_name) || name.eq_ignore_ascii_case(alias)
    }
}
