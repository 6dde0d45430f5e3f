//! The keys that are down, and what they ask for.

use std::collections::BTreeMap;

use crate::action::{Action, Purpose};
use crate::key::Chord;
use crate::{Bindings, Event, Key};

pub(crate) struct Keyboard {
    pub bindings: Bindings,
    purpose: Purpose,
    /// Each with what it meant as it went down, whatever the modifiers do later.
    held: BTreeMap<Key, Option<Action>>,
}

impl Keyboard {
    pub(crate) fn new(bindings: Bindings, purpose: Purpose) -> Self {
        Self { bindings, purpose, held: BTreeMap::new() }
    }

    /// Takes note of an event, and returns the action if it is a fresh press of a bound key.
    pub(crate) fn note(&mut self, event: Event) -> Option<Action> {
        match event {
            Event::KeyDown(key) if !self.is_down(key) => {
                let action = self.bindings.action(self.chord(key), self.purpose);
                self.held.insert(key, action);
                return action;
            }
            Event::KeyUp(key) => _ = self.held.remove(&key),
            Event::FocusLost => self.held.clear(),
            _ => {}
        }
        None
    }

    /// A key with the modifiers that are down.
    pub(crate) fn chord(&self, key: Key) -> Chord {
        let [control, shift] =
            [Key::CONTROLS, Key::SHIFTS].map(|pair| pair.iter().any(|&key| self.is_down(key)));
        Chord { key, control, shift }
    }

    /// Has a key that is down do nothing.
    pub(crate) fn disregard(&mut self, key: Key) {
        self.held.entry(key).and_modify(|action| *action = None);
    }

    pub(crate) fn is_down(&self, key: Key) -> bool {
        self.held.contains_key(&key)
    }

    pub(crate) fn is_held(&self, action: Action) -> bool {
        self.held.values().any(|&held| held == Some(action))
    }

    /// -1, 0 or 1, by which of two opposed actions are held.
    pub(crate) fn axis(&self, less: Action, more: Action) -> f64 {
        f64::from(self.is_held(more)) - f64::from(self.is_held(less))
    }
}

/// The choice that a key steps on to, going round at the end.
pub(crate) fn next_of<T: Copy + PartialEq>(all: &[T], present: T) -> T {
    stepped(all, present, 1)
}

/// The same for so many steps, forward or back.
pub(crate) fn stepped<T: Copy + PartialEq>(all: &[T], present: T, steps: isize) -> T {
    let after =
        all.iter().position(|&choice| choice == present).map_or(0, |index| index as isize + steps);
    all[after.rem_euclid(all.len() as isize) as usize]
}
