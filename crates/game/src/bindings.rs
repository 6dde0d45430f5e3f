//! The one table that says what each key does.

use std::collections::BTreeMap;

use duskwing_assets::data::{self, DataError};
use serde::Deserialize;

use crate::action::{Action, Purpose};
use crate::key::Chord;

const BUILT_IN: &str = include_str!("../data/keys.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    keys: BTreeMap<Action, Vec<Chord>>,
}

/// The keys of every action. No key has two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Action, Vec<Chord>>);

impl Bindings {
    /// The keys that the game comes with.
    #[expect(clippy::missing_panics_doc, reason = "every test reads the embedded file")]
    pub fn built_in() -> Self {
        Self(BTreeMap::new()).overridden_by(BUILT_IN).expect("the built-in keys are valid")
    }

    /// The built-in keys, except for the actions that a player's file lists.
    ///
    /// # Errors
    ///
    /// If an action or a key is unknown, or a key would have two actions.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        Self::built_in().overridden_by(text)
    }

    fn overridden_by(mut self, text: &str) -> Result<Self, DataError> {
        let File { keys: changes } = data::from_toml(text)?;
        self.0.retain(|action, _| !changes.contains_key(action));
        for (action, chords) in changes {
            let purposes = [Purpose::Flight, Purpose::Sky, Purpose::Layers]
                .into_iter()
                .filter(|&one| action.serves(one));
            let mut uses =
                purposes.flat_map(|purpose| chords.iter().map(move |&chord| (chord, purpose)));
            if let Some((chord, other)) =
                uses.find_map(|(chord, purpose)| Some((chord, self.exactly(chord, purpose)?)))
            {
                return Err(DataError::Value {
                    field: format!("keys.{action}"),
                    problem: format!(
                        "shares {chord} with `{other}`; give one of them another key, or write \
                         `{other} = []` for none"
                    ),
                });
            }
            self.0.insert(action, chords);
        }
        Ok(self)
    }

    /// Every action as a file spells it, with its keys.
    pub fn iter(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        self.0.iter().map(|(action, chords)| {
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
        self.0.get(&action)?.first().copied()
    }

    fn exactly(&self, chord: Chord, purpose: Purpose) -> Option<Action> {
        let mut serving = self.0.iter().filter(|(action, _)| action.serves(purpose));
        serving.find_map(|(&action, chords)| chords.contains(&chord).then_some(action))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_the_actions_that_it_lists() {
        let bindings =
            Bindings::from_toml("[keys]\nclimb = ['a', 'Tab']\nsink = ['KeyQ']").unwrap();
        let actions = ["A", "Tab", "Q", "Shift+Up", "S"]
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
