//! The missions that come with the game.

use duskwing_assets::names::{self, UnknownName};

use super::Mission;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../data/missions/", $name, ".toml")))),*]
    };
}

const LESSONS: [(&str, &str); 5] =
    files!["first-flight", "guns", "hellfires", "survival", "wingman"];
const CAMPAIGN: [(&str, &str); 12] = files![
    "border-post",
    "convoy",
    "blind-spot",
    "beachhead",
    "blockade",
    "downed-crew",
    "relief-column",
    "high-pass",
    "intercept",
    "fuel-dump",
    "last-stand",
    "airfield"
];
const OTHERS: [(&str, &str); 1] = files!["range"];

impl Mission {
    /// The names of the lessons, in the order to take them.
    pub fn lessons() -> impl Iterator<Item = &'static str> + Clone {
        LESSONS.iter().map(|&(name, _)| name)
    }

    /// Likewise for the campaign.
    pub fn campaign() -> impl Iterator<Item = &'static str> + Clone {
        CAMPAIGN.iter().map(|&(name, _)| name)
    }

    /// The names of all that come with the game.
    pub fn names() -> impl Iterator<Item = &'static str> {
        all().map(|(_, name)| name)
    }

    /// One that comes with the game.
    ///
    /// # Errors
    ///
    /// If none has the name.
    #[expect(clippy::missing_panics_doc, reason = "a test reads each of them")]
    pub fn built_in(name: &str) -> Result<Self, UnknownName> {
        Ok(Self::from_toml(names::find("mission", name, all())?)
            .expect("the built-in missions are valid"))
    }
}

/// Each text, with its name.
fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    LESSONS.into_iter().chain(CAMPAIGN).chain(OTHERS).map(|(name, text)| (text, name))
}
