//! What has happened, in words that a journey can expect.

use std::fmt;

use duskwing_avionics::{NoSolution, System};

use crate::{Crash, Decoy, Munition};

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Since the flight began.
    pub seconds: f64,
    /// What it was.
    pub happening: Happening,
}

/// Something worth telling. Things are called by their names in the mission, or else their models'.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// A target was locked.
    Locked(String),
    /// The locked target could no longer be followed.
    LostLock,
    /// A munition left for a target, or for none. The reason is given if it had no solution.
    Fired(Munition, Option<String>, Option<NoSolution>),
    /// A missile in flight took a target.
    Acquired(Munition, String),
    /// Something was harmed, and survived.
    Hit(String, Munition),
    /// Something was destroyed.
    Destroyed(String, Munition),
    /// A decoy was released.
    Released(Decoy),
    /// A missile went after a decoy.
    Decoyed(Munition),
    /// A system broke.
    Failed(System),
    /// A system was mended.
    Repaired(System),
    /// The route moved on from a waypoint, counted from 1, which may have had a cue.
    Passed(usize, bool),
    /// The route ended over land.
    Arrived,
    /// The radio spoke.
    Heard(String),
    /// The crewmate or the wingman spoke.
    Called(String),
    /// An objective was met.
    Completed(String),
    /// An objective was lost.
    Missed(String),
    /// The helicopter was refuelled, rearmed and mended.
    Serviced,
    /// The flight ended badly.
    Crashed(Crash),
}

impl Happening {
    /// The words that they start with.
    pub const VERBS: [&str; 18] = [
        "locked",
        "lost",
        "fired",
        "acquired",
        "hit",
        "destroyed",
        "released",
        "decoyed",
        "failed",
        "repaired",
        "passed",
        "arrived",
        "heard",
        "called",
        "completed",
        "missed",
        "serviced",
        "crashed",
    ];

    /// What the radio says of it, if anything.
    pub fn message(&self) -> Option<String> {
        Some(match self {
            Self::Heard(words) | Self::Called(words) => words.clone(),
            Self::Completed(task) => format!("Done: {task}"),
            Self::Missed(task) => format!("Failed: {task}"),
            Self::Serviced => "Rearmed and repaired".into(),
            Self::LostLock => "Lock lost".into(),
            Self::Fired(munition, ..) if Munition::HOSTILE.contains(munition) => {
                format!("Launch! {}", munition.name().replace('-', " "))
            }
            Self::Destroyed(name, _) => format!("{name} destroyed"),
            Self::Failed(system) => format!("{} failed", system.name().replace('-', " ")),
            Self::Passed(number, false) => format!("Waypoint {number} passed"),
            Self::Passed(_, true) => "Target area ahead. Weapons free".into(),
            Self::Arrived => "End of route. Cleared to land".into(),
            _ => return None,
        })
    }
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Locked(name) => write!(f, "locked {name}"),
            Self::LostLock => write!(f, "lost lock"),
            Self::Fired(munition, target, flaw) => {
                write!(
                    f,
                    "fired {} at {}",
                    munition.name(),
                    target.as_deref().unwrap_or("nothing")
                )?;
                flaw.map_or(Ok(()), |flaw| write!(f, ": {flaw}"))
            }
            Self::Acquired(munition, name) => write!(f, "acquired {name} with {}", munition.name()),
            Self::Hit(name, munition) => write!(f, "hit {name} with {}", munition.name()),
            Self::Destroyed(name, munition) => {
                write!(f, "destroyed {name} with {}", munition.name())
            }
            Self::Released(Decoy::Chaff) => write!(f, "released chaff"),
            Self::Released(Decoy::Flare) => write!(f, "released flare"),
            Self::Decoyed(munition) => write!(f, "decoyed {}", munition.name()),
            Self::Failed(system) => write!(f, "failed {}", system.name()),
            Self::Repaired(system) => write!(f, "repaired {}", system.name()),
            Self::Passed(number, false) => write!(f, "passed waypoint {number}"),
            Self::Passed(number, true) => write!(f, "passed waypoint {number} with a cue"),
            Self::Arrived => write!(f, "arrived"),
            Self::Heard(words) => write!(f, "heard {words}"),
            Self::Called(words) => write!(f, "called {words}"),
            Self::Completed(task) => write!(f, "completed {task}"),
            Self::Missed(task) => write!(f, "missed {task}"),
            Self::Serviced => write!(f, "serviced"),
            Self::Crashed(crash) => write!(f, "crashed: {crash}"),
        }
    }
}

/// All that has happened, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log(Vec<Entry>);

impl Log {
    /// A burst of fire is told once, not for every round.
    pub(crate) fn note(&mut self, seconds: f64, happening: Happening) {
        const BURST: f64 = 2.0;

        let mut recent = self.0.iter().rev().take_while(|entry| seconds - entry.seconds < BURST);
        let repeats = matches!(happening, Happening::Fired(..) | Happening::Hit(..));
        if !(repeats && recent.any(|entry| entry.happening == happening)) {
            self.0.push(Entry { seconds, happening });
        }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// How long it is since the radio spoke, up to so many seconds.
    pub(crate) fn seconds_of_silence(&self, seconds: f64, most: f64) -> f64 {
        let mut recent = self.0.iter().rev().take_while(|entry| seconds - entry.seconds < most);
        recent
            .find(|entry| entry.happening.message().is_some())
            .map_or(most, |entry| seconds - entry.seconds)
    }

    /// What the radio said last, for as long as that stays on show.
    pub(crate) fn message(&self, seconds: f64) -> Option<String> {
        const SHOWN: f64 = 8.0;

        let mut recent = self.0.iter().rev().take_while(|entry| seconds - entry.seconds < SHOWN);
        recent.find_map(|entry| entry.happening.message())
    }
}
