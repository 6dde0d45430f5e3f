//! How hard a flight is made.

use serde::{Deserialize, Serialize};

/// How good the enemy is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// They are slow and wild, hits do little harm, and decoys release themselves.
    Easy,
    /// As the weapons' figures have it.
    #[default]
    Normal,
    /// They are quick and steady, and less easily fooled.
    Hard,
}

/// How the controls reach the blades. The aircraft is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Handling {
    /// They ask for speed, climb and turn, and hands off it hovers. Neither thin air nor the loss of one
    /// engine stops that.
    #[default]
    Assisted,
    /// They move the blades.
    Realistic,
}

/// What a difficulty changes. All but the last are factors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    pub reaction: f64,
    pub wildness: f64,
    pub harm: f64,
    /// The chance that a missile prefers a decoy.
    pub appeal: f32,
}

impl Difficulty {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// What files call it.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub(crate) fn odds(self) -> Odds {
        match self {
            Self::Easy => Odds { reaction: 1.8, wildness: 2.0, harm: 0.35, appeal: 0.75 },
            Self::Normal => Odds { reaction: 1.0, wildness: 1.0, harm: 1.0, appeal: 0.5 },
            Self::Hard => Odds { reaction: 0.6, wildness: 0.6, harm: 1.3, appeal: 0.35 },
        }
    }
}

impl Handling {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Assisted, Self::Realistic];

    /// What files call it.
    pub const fn name(self) -> &'static str {
        ["assisted", "realistic"][self as usize]
    }

    pub(crate) fn allowances(self) -> Allowances {
        match self {
            Self::Assisted => Allowances { thinnest_air: 1_500.0, lone_engine: 1.45 },
            Self::Realistic => Allowances { thinnest_air: f64::MAX, lone_engine: 1.0 },
        }
    }
}

/// What keeps a hover within reach.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowances {
    /// The metres over the sea above which the air gets no thinner.
    pub thinnest_air: f64,
    /// How many times its usual power an engine can give while the other is out.
    pub lone_engine: f64,
}
