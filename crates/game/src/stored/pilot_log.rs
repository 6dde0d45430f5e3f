//! Every flight that the player has made. Progress follows from it.

use duskwing_sim::{Difficulty, Outcome};
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::Shelf;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PilotLog {
    pub name: String,
    /// Oldest first.
    pub flights: Vec<Flight>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flight {
    /// In UTC, as 2027-06-21.
    pub date: String,
    pub title: String,
    /// Its name, if it is a built-in one that was flown as it comes.
    pub mission: Option<String>,
    pub outcome: Outcome,
    pub difficulty: Difficulty,
    pub seconds: u32,
    pub kills: u32,
    pub score: i64,
}

impl Default for PilotLog {
    fn default() -> Self {
        Self { name: "Duskwing".into(), flights: Vec::new() }
    }
}

impl Stored for PilotLog {
    const SHELF: Shelf = Shelf::Progress;
    const STEM: &str = "pilot";
}

impl PilotLog {
    /// The hardest, and then the highest-scoring, of the flights that won a mission.
    pub(crate) fn best(&self, mission: &str) -> Option<&Flight> {
        let wins = self.flights.iter().filter(|flight| flight.outcome == Outcome::Success);
        wins.filter(|flight| flight.mission.as_deref() == Some(mission))
            .max_by_key(|flight| (flight.difficulty, flight.score))
    }
}
