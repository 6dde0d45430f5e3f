//! What the others fight with.

use duskwing_assets::data::DataError;
use duskwing_avionics::Domain;
use serde::Deserialize;

use super::Munition;

/// The weapons of one model, and how its crew use them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arms {
    pub sight: f64,
    pub reaction: f64,
    #[serde(default)]
    pub weapons: Vec<Mounted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mounted {
    pub fires: Munition,
    pub against: Option<Domain>,
    pub range: f64,
    #[serde(default = "one")]
    pub burst: u8,
    pub pause: f64,
    /// How many bursts it has, if they can run out.
    pub bursts: Option<u16>,
}

fn one() -> u8 {
    1
}

impl Arms {
    pub(crate) const MOST_WEAPONS: usize = 4;

    pub(super) fn check(&self, model: &str) -> Result<(), DataError> {
        let own = [
            ("sight", self.sight, 100.0..=20_000.0),
            ("reaction", self.reaction, 0.0..=120.0),
            ("weapons", self.weapons.len() as f64, 0.0..=Self::MOST_WEAPONS as f64),
        ];
        let mounted = self.weapons.iter().flat_map(|weapon| {
            [
                ("weapons.range", weapon.range, 10.0..=self.sight),
                ("weapons.burst", weapon.burst.into(), 1.0..=50.0),
                ("weapons.pause", weapon.pause, 1.0..=600.0),
            ]
        });
        own.into_iter().chain(mounted).try_for_each(|(key, value, range)| {
            DataError::check(format_args!("arms.{model}.{key}"), value, range)
        })
    }
}
