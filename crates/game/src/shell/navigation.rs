//! The keys and buttons that work menus. They are not rebound, so no binding can lock anyone out.

use crate::Key;
use crate::sticks::{Button, Sticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// By so many rows.
    Down(isize),
    /// By so many of a row's values.
    Right(isize),
    Choose,
    Back,
    Clear,
}

const BUTTONS: [(Move, &[&str]); 7] = [
    (Move::Down(-1), &["pad: dpad-y-", "pad: left-y-", "stick: hat0y-"]),
    (Move::Down(1), &["pad: dpad-y+", "pad: left-y+", "stick: hat0y+"]),
    (Move::Right(-1), &["pad: dpad-x-", "pad: left-x-", "stick: hat0x-"]),
    (Move::Right(1), &["pad: dpad-x+", "pad: left-x+", "stick: hat0x+"]),
    (Move::Choose, &["pad: south", "stick: button 1"]),
    (Move::Back, &["pad: east", "pad: start", "stick: button 2"]),
    (Move::Clear, &["pad: west"]),
];

impl Move {
    /// A key that is held repeats only the moves that do no harm.
    pub(super) fn of_key(key: Key, is_repeat: bool) -> Option<Self> {
        Some(match key.code() {
            "ArrowUp" | "WheelUp" => Self::Down(-1),
            "ArrowDown" | "WheelDown" | "Tab" => Self::Down(1),
            "PageUp" => Self::Down(-10),
            "PageDown" => Self::Down(10),
            "ArrowLeft" => Self::Right(-1),
            "ArrowRight" => Self::Right(1),
            _ if is_repeat => return None,
            // Not Space, which a player may still be firing with when the debriefing opens.
            "Enter" | "NumpadEnter" => Self::Choose,
            "Escape" | "MouseRight" => Self::Back,
            "Delete" | "Backspace" => Self::Clear,
            _ => return None,
        })
    }

    /// That of a button which has gone down between two states.
    pub(super) fn of_sticks(before: &Sticks, now: &Sticks) -> Option<Self> {
        let is_fresh = |name: &&str| {
            Button::try_from((*name).to_owned())
                .is_ok_and(|button| now.is_pressed(&button) && !before.is_pressed(&button))
        };
        BUTTONS.into_iter().find_map(|(made, names)| names.iter().any(is_fresh).then_some(made))
    }
}
