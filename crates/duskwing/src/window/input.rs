//! The window system's keys, buttons and wheel, as the game's events.

use duskwing_game::{Event, Key};
use duskwing_math::{DVec2, IVec2};
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta};
use winit::keyboard::PhysicalKey;

/// A touchpad scrolls this many pixels for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

pub(super) fn key(event: &KeyEvent) -> Option<Event> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    // winit and the game both name keys by their W3C codes.
    named(&format!("{code:?}"), event.state)
}

/// What a press writes, in the player's own layout.
pub(super) fn typed(event: &KeyEvent) -> impl Iterator<Item = Event> {
    event
        .text
        .iter()
        .filter(|_| event.state.is_pressed())
        .flat_map(|text| text.chars())
        .map(Event::Typed)
}

pub(super) fn button(button: MouseButton, state: ElementState) -> Option<Event> {
    named(&format!("Mouse{button:?}"), state)
}

fn named(name: &str, state: ElementState) -> Option<Event> {
    let key: Key = name.parse().ok()?;
    Some(if state.is_pressed() { Event::KeyDown(key) } else { Event::KeyUp(key) })
}

/// The fractions of a count and of a notch that have not yet added up to one.
#[derive(Default)]
pub(super) struct Mouse {
    counts: DVec2,
    notches: f64,
}

impl Mouse {
    pub(super) fn moved(&mut self, by: DVec2) -> IVec2 {
        let total = self.counts + by;
        self.counts = total.fract();
        total.as_ivec2()
    }

    /// A press and a release for each whole notch.
    pub(super) fn wheel(&mut self, delta: MouseScrollDelta) -> impl Iterator<Item = Event> + use<> {
        let total = self.notches
            + match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
            };
        self.notches = total.fract();
        let name = if total > 0.0 { "WheelUp" } else { "WheelDown" };
        let notch = [ElementState::Pressed, ElementState::Released].map(|state| named(name, state));
        (0..total.abs() as u8).flat_map(move |_| notch).flatten()
    }
}
