//! Keys, by where they are rather than by what they type.

use std::fmt;
use std::str::FromStr;

use duskwing_assets::names::{self, UnknownName};
use serde::{Deserialize, Serialize};

/// The W3C `code` values of a full-size keyboard, and then the mouse.
const CODES: &str = "
    Escape F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause
    Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal
    Backspace Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight
    Backslash CapsLock KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Enter
    ShiftLeft IntlBackslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight
    ControlLeft AltLeft Space AltRight ContextMenu ControlRight
    Insert Home PageUp Delete End PageDown ArrowUp ArrowLeft ArrowDown ArrowRight
    NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter NumpadDecimal
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    MouseLeft MouseMiddle MouseRight WheelUp WheelDown";

/// Keys that are better known by what is printed on them.
const MARKINGS: [(&str, &str); 8] = [
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
];

/// A place on the keyboard, or a button of the mouse. Parse one from its W3C code, such as `KeyQ` or
/// `ArrowUp`, or from the short form `Q` or `Up`, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(&'static str);

impl Key {
    pub(crate) const SHIFTS: [Self; 2] = [Self("ShiftLeft"), Self("ShiftRight")];
    pub(crate) const CONTROLS: [Self; 2] = [Self("ControlLeft"), Self("ControlRight")];
    /// The button that works what is under the pointer.
    pub(crate) const CLICK: Self = Self("MouseLeft");
    /// The button that is held to look around.
    pub(crate) const DRAG: Self = Self("MouseRight");

    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CODES.split_whitespace().map(Self)
    }

    /// The short form of its name.
    pub fn label(self) -> &'static str {
        let marking =
            MARKINGS.iter().find(|(code, _)| *code == self.0).map(|&(_, marking)| marking);
        let shortened = ["Key", "Digit", "Arrow"].iter().find_map(|kind| self.0.strip_prefix(kind));
        marking.or(shortened).unwrap_or(self.0)
    }

    pub(crate) fn code(self) -> &'static str {
        self.0
    }

    pub(crate) fn is_modifier(self) -> bool {
        Self::SHIFTS.contains(&self) || Self::CONTROLS.contains(&self)
    }

    pub(crate) fn is_mouse_button(self) -> bool {
        self.0.starts_with("Mouse")
    }

    /// A notch of the wheel is never held.
    pub(crate) fn is_wheel(self) -> bool {
        self.0.starts_with("Wheel")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl FromStr for Key {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        names::find("key", name, Self::all().flat_map(|key| [(key, key.0), (key, key.label())]))
    }
}

/// A key with the modifiers that must be held, as in `Ctrl+Enter`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chord {
    pub key: Key,
    pub control: bool,
    pub shift: bool,
}

impl Chord {
    /// The keys to press, in order.
    pub(crate) fn keys(self) -> impl DoubleEndedIterator<Item = Key> {
        let modifiers =
            [self.control.then_some(Key::CONTROLS[0]), self.shift.then_some(Key::SHIFTS[0])];
        modifiers.into_iter().flatten().chain([self.key])
    }
}

/// With the short form of the key's name.
impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let control = if self.control { "Ctrl+" } else { "" };
        write!(formatter, "{control}{}{}", if self.shift { "Shift+" } else { "" }, self.key.label())
    }
}

impl FromStr for Chord {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let (modifiers, key) =
            text.rsplit_once('+').map_or((None, text), |(all, key)| (Some(all), key));
        let mut chord = Self { key: key.parse()?, control: false, shift: false };
        for modifier in modifiers.into_iter().flat_map(|all| all.split('+')) {
            let is_shift = names::find(
                "modifier",
                modifier,
                [(false, "Ctrl"), (false, "Control"), (true, "Shift")],
            )?;
            *(if is_shift { &mut chord.shift } else { &mut chord.control }) = true;
        }
        Ok(chord)
    }
}

impl Serialize for Chord {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Chord {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_answers_to_both_its_names_in_any_case() {
        for key in Key::all() {
            assert_eq!(key.to_string().to_lowercase().parse(), Ok(key));
            assert_eq!(key.label().to_uppercase().parse(), Ok(key));
        }
    }

    #[test]
    fn modifiers_come_in_any_order_and_case() {
        let chord: Chord = "shift + CONTROL + bracketleft".parse().unwrap();
        assert_eq!(chord.to_string(), "Ctrl+Shift+[");
        assert!("Alt+Q".parse::<Chord>().unwrap_err().to_string().contains("no modifier `Alt`"));
    }
}
