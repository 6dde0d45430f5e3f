//! The one table that says what each key does.

use std::collections::BTreeMap;
use std::fmt;

use duskwing_assets::data::{self, DataError};
use serde::{Deserialize, Serialize};

use crate::Key;

const BUILT_IN: &str = include_str!("../data/keys.toml");

/// Something that a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Forward,
    Back,
    Left,
    Right,
    Climb,
    Sink,
    PedalLeft,
    PedalRight,
    View,
    Vision,
    Pause,
    Restart,
    KeyCard,
    FullScreen,
    Quit,
    Earlier,
    Later,
    DayBefore,
    DayAfter,
    Weather,
}

/// As a file spells it.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    keys: BTreeMap<Action, Vec<Key>>,
}

/// The keys of every action. No key has two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Action, Vec<Key>>);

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
        for (action, keys) in changes {
            if let Some((key, other)) = keys.iter().find_map(|&key| Some((key, self.action(key)?)))
            {
                return Err(DataError::Value {
                    field: format!("keys.{action}"),
                    problem: format!(
                        "shares {key} with `{other}`; give one of them another key, or write \
                         `{other} = []` for none"
                    ),
                });
            }
            self.0.insert(action, keys);
        }
        Ok(self)
    }

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find_map(|(&action, keys)| keys.contains(&key).then_some(action))
    }

    /// The key to tell the player about.
    pub(crate) fn first_key(&self, action: Action) -> Option<Key> {
        self.0.get(&action)?.first().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_the_actions_that_it_lists() {
        let bindings =
            Bindings::from_toml("[keys]\nclimb = ['a', 'Space']\nsink = ['KeyQ']").unwrap();
        let actions =
            ["A", "Space", "Q", "Up", "W"].map(|key| bindings.action(key.parse().unwrap()));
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
            ("keys.pedal_left = ['KeyA']", "`keys.pedal_left` shares KeyA with `sink`"),
        ] {
            let message = Bindings::from_toml(text).unwrap_err().to_string();
            assert!(message.contains(complaint), "{message}");
        }
    }
}
