//! The one table that says what each key, button and axis does.

use std::collections::BTreeMap;

use duskwing_assets::data::{self, DataError};
use duskwing_sim::Snapshot;
use serde::{Deserialize, Serialize};

use crate::action::{Action, Axis, Purpose};
use crate::key::Chord;
use crate::sticks::{Button, Response};

const BUILT_IN: &str = include_str!("../data/keys.toml");

/// The keys and buttons of every action, and what works each axis. No key has two actions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    pub(crate) keys: BTreeMap<Action, Vec<Chord>>,
    pub(crate) buttons: BTreeMap<Action, Vec<Button>>,
    pub(crate) axes: BTreeMap<Axis, Vec<Response>>,
}

impl Bindings {
    /// Those that the game comes with.
    #[expect(clippy::missing_panics_doc, reason = "every test reads the embedded file")]
    pub fn built_in() -> Self {
        Self::default().overridden_by(BUILT_IN).expect("the built-in keys are valid")
    }

    /// The built-in ones, except for what a player's file lists.
    ///
    /// # Errors
    ///
    /// If an action or a key is unknown, or a key would have two actions.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        Self::built_in().overridden_by(text)
    }

    fn overridden_by(mut self, text: &str) -> Result<Self, DataError> {
        let changes: Self = data::from_toml(text)?;
        self.keys.retain(|action, _| !changes.keys.contains_key(action));
        for (&action, chords) in &changes.keys {
            if let Some((chord, other)) =
                chords.iter().find_map(|&chord| Some((chord, self.rival(chord, action)?)))
            {
                return Err(DataError::Value {
                    field: format!("keys.{action}"),
                    problem: format!(
                        "shares {chord} with `{other}`; give one of them another key, or write `{other} = []` for none"
                    ),
                });
            }
            self.keys.insert(action, chords.clone());
        }
        Ok(self.with(&changes))
    }

    /// With some changes, which take their keys and buttons from whatever had them.
    pub(crate) fn with(mut self, changes: &Self) -> Self {
        for (&action, chords) in &changes.keys {
            self.bind_keys(action, chords.clone());
        }
        for (&action, buttons) in &changes.buttons {
            self.bind_buttons(action, buttons.clone());
        }
        self.axes.extend(changes.axes.clone());
        self
    }

    /// What makes the built-in ones into these. A later release can add to the rest.
    pub(crate) fn changes(&self) -> Self {
        fn differing<K: Ord + Copy, V: PartialEq + Clone>(
            own: &BTreeMap<K, V>,
            usual: &BTreeMap<K, V>,
        ) -> BTreeMap<K, V> {
            let changed = own.iter().filter(|(key, value)| usual.get(key) != Some(value));
            changed.map(|(&key, value)| (key, value.clone())).collect()
        }
        let usual = Self::built_in();
        Self {
            keys: differing(&self.keys, &usual.keys),
            buttons: differing(&self.buttons, &usual.buttons),
            axes: differing(&self.axes, &usual.axes),
        }
    }

    /// Returns an action that lost a key by it: one of flight, if any did.
    pub(crate) fn bind_keys(&mut self, action: Action, chords: Vec<Chord>) -> Option<Action> {
        let mut loser = None;
        for &chord in &chords {
            while let Some(rival) = self.rival(chord, action) {
                self.keys.entry(rival).or_default().retain(|&own| own != chord);
                loser =
                    loser.filter(|first: &Action| first.serves(Purpose::Flight)).or(Some(rival));
            }
        }
        self.keys.insert(action, chords);
        loser
    }

    pub(crate) fn bind_buttons(&mut self, action: Action, buttons: Vec<Button>) {
        self.buttons.values_mut().for_each(|own| own.retain(|button| !buttons.contains(button)));
        self.buttons.insert(action, buttons);
    }

    /// A snapshot whose radio names these keys.
    pub fn named_in(&self, mut snapshot: Snapshot) -> Snapshot {
        snapshot.combat.message = snapshot.combat.message.map(|message| self.fill_in(&message));
        snapshot
    }

    /// A text with each `{action}` replaced by its key.
    pub(crate) fn fill_in(&self, text: &str) -> String {
        let actions = self.keys.keys().filter(|_| text.contains('{'));
        actions.fold(text.to_owned(), |text, &action| {
            let key = self.first_key(action).map_or("(no key)".into(), |key| format!("[{key}]"));
            text.replace(&format!("{{{action}}}"), &key)
        })
    }

    /// Every action as a file spells it, with its keys.
    pub fn iter(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        self.keys.iter().map(|(action, chords)| {
            (action.to_string(), chords.iter().map(Chord::to_string).collect())
        })
    }

    /// A modifier that means nothing with a key is ignored, so that one can be held for other reasons.
    pub(crate) fn action(&self, chord: Chord, purpose: Purpose) -> Option<Action> {
        let plainer = [chord, Chord { shift: false, ..chord }, Chord { control: false, ..chord }];
        let plain = Chord { control: false, shift: false, ..chord };
        plainer.into_iter().chain([plain]).find_map(|chord| self.exactly(chord, purpose))
    }

    /// The key to tell the player about.
    pub(crate) fn first_key(&self, action: Action) -> Option<Chord> {
        self.keys.get(&action)?.first().copied()
    }

    /// Another action that has a key wherever this one is used.
    fn rival(&self, chord: Chord, action: Action) -> Option<Action> {
        let shares = |other: Action| {
            [Purpose::Flight, Purpose::Sky, Purpose::Layers]
                .into_iter()
                .any(|one| action.serves(one) && other.serves(one))
        };
        let mut others =
            self.keys.iter().filter(|(other, chords)| **other != action && chords.contains(&chord));
        others.find_map(|(&other, _)| shares(other).then_some(other))
    }

    fn exactly(&self, chord: Chord, purpose: Purpose) -> Option<Action> {
        let mut serving = self.keys.iter().filter(|(action, _)| action.serves(purpose));
        serving.find_map(|(&action, chords)| chords.contains(&chord).then_some(action))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_the_actions_that_it_lists() {
        let bindings =
            Bindings::from_toml("[keys]\nclimb = ['a', 'Home']\nsink = ['KeyQ']").unwrap();
        let actions = ["A", "Home", "Q", "Shift+Up", "End"]
            .map(|key| bindings.action(key.parse().unwrap(), Purpose::Flight));
        let [climb, sink, forward] = [Action::Climb, Action::Sink, Action::Forward].map(Some);
        assert_eq!(actions, [climb, climb, sink, forward, None]);
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, complaint) in [
            ("format = 2", "`format` is 2"),
            ("[kyes]", "unknown field `kyes`"),
            ("keys.jump = ['Space']", "unknown variant `jump`, expected one of `forward`"),
            ("keys.climb = ['Shift']", "there is no key `Shift`"),
            ("keys.pedal_left = ['KeyA']", "`keys.pedal_left` shares A with `sink`"),
        ] {
            let message = Bindings::from_toml(text).unwrap_err().to_string();
            assert!(message.contains(complaint), "{message}");
        }
    }
}
