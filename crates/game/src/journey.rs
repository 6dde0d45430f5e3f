//! Journeys: a mission's name, and what the keys do at which second.
//!
//! ```
//! use duskwing_game::Journey;
//!
//! let journey: Journey = "
//!     mission = range
//!     1   press Enter E   # arm the gun, and lock
//!     +1  hold Space 2
//!     9   expect fired gun
//! "
//! .parse()?;
//! assert_eq!((journey.mission(), journey.duration().as_secs()), (Some("range"), 9));
//! # Ok::<(), duskwing_assets::data::DataError>(())
//! ```

mod expectation;

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use duskwing_assets::data::DataError;
use duskwing_assets::names;
use duskwing_math::ivec2;

pub(crate) use self::expectation::Expectation;
use crate::Event;
use crate::key::Chord;

/// No journey lasts more seconds than this.
const LONGEST: f64 = 86_400.0;

type Mistake = Box<dyn Error>;

/// A flight that plays itself, with the built-in keys.
#[derive(Clone, Debug, Default)]
pub struct Journey {
    /// With the number and the text of its line.
    mission: Option<(String, usize, String)>,
    /// In order of time.
    pub(crate) beats: Vec<(Duration, Beat)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Beat {
    Event(Event),
    Expect(Box<Expectation>),
    Rest,
}

#[derive(Clone, Copy)]
enum Verb {
    Press,
    Hold,
    Down,
    Up,
    Mouse,
    Expect,
    End,
}

impl Verb {
    const ALL: [(Self, &str); 7] = [
        (Self::Press, "press"),
        (Self::Hold, "hold"),
        (Self::Down, "down"),
        (Self::Up, "up"),
        (Self::Mouse, "mouse"),
        (Self::Expect, "expect"),
        (Self::End, "end"),
    ];
}

impl Journey {
    /// The name or the file of its mission. With none it is a free flight.
    pub fn mission(&self) -> Option<&str> {
        self.mission.as_ref().map(|(name, ..)| name.as_str())
    }

    /// A complaint about that, which points to its line.
    pub fn mission_error(&self, problem: impl Display) -> DataError {
        let (number, line) =
            self.mission.as_ref().map_or((1, ""), |(_, number, line)| (*number, line));
        DataError::on_line(number, line, problem)
    }

    /// Until the last thing that happens in it.
    pub fn duration(&self) -> Duration {
        self.beats.last().map_or(Duration::ZERO, |&(time, _)| time)
    }

    /// `now` is the time of the line before, and becomes this one's.
    fn read(&mut self, number: usize, line: &str, now: &mut Duration) -> Result<(), Mistake> {
        let content = without_comment(line).trim();
        if content.starts_with(char::is_alphabetic) {
            return self.read_setting(number, line, content);
        }
        let words: Vec<_> = content.split_whitespace().collect();
        let (time, verb, rest) = match words[..] {
            [] => return Ok(()),
            [time] => {
                return Err(format!("say what happens then, as in `{time} press Space`").into());
            }
            [time, verb, ref rest @ ..] => (time, names::find("verb", verb, Verb::ALL)?, rest),
        };
        let time = time
            .strip_prefix('+')
            .map_or_else(|| seconds(time), |later| Ok(*now + seconds(later)?))?;
        if time < *now {
            return Err(format!(
                "this is before the line above, which is at {} s",
                now.as_secs_f64()
            )
            .into());
        }
        *now = time;

        match (verb, rest) {
            (Verb::Press, [_, ..]) => {
                rest.iter().try_for_each(|key| self.hold(key, Some(time), Some(time)))?;
            }
            (Verb::Hold, [key, length]) => {
                self.hold(key, Some(time), Some(time + seconds(length)?))?;
            }
            (Verb::Down, [_, ..]) => {
                rest.iter().try_for_each(|key| self.hold(key, Some(time), None))?;
            }
            (Verb::Up, [_, ..]) => {
                rest.iter().try_for_each(|key| self.hold(key, None, Some(time)))?;
            }
            (Verb::Mouse, [right, down]) => {
                let count = |word: &str| {
                    word.parse::<i16>().or(Err(format!("`{word}` is not a whole number of counts")))
                };
                let moved = ivec2(count(right)?.into(), count(down)?.into());
                self.beats.push((time, Beat::Event(Event::MouseMoved(moved))));
            }
            (Verb::Expect, _) => {
                self.beats.push((time, Beat::Expect(Expectation::new(number, line, rest)?.into())));
            }
            (Verb::End, []) => self.beats.push((time, Beat::Rest)),
            (Verb::Press | Verb::Down | Verb::Up, _) => {
                return Err("name a key, such as Space".into());
            }
            (Verb::Hold, _) => return Err("give a key and its seconds, as in `hold Q 2.5`".into()),
            (Verb::Mouse, _) => {
                return Err("give counts to the right and down, as in `mouse 40 -10`".into());
            }
            (Verb::End, _) => return Err("nothing follows `end`".into()),
        }
        match self.duration().as_secs_f64() {
            ..=LONGEST => Ok(()),
            _ => Err(format!("this is past the limit of {LONGEST} seconds").into()),
        }
    }

    fn read_setting(&mut self, number: usize, line: &str, content: &str) -> Result<(), Mistake> {
        let (key, value) = content.split_once('=').ok_or("a line starts with its time in seconds, as in `2.5 press Space`, or is `mission = NAME`")?;
        let value = value.trim().trim_matches(['"', '\'']);
        match names::find("setting", key, [("format", "format"), ("mission", "mission")])? {
            "format" if value == "1" => Ok(()),
            "format" => Err(DataError::Format(value.to_owned()).into()),
            _ if self.mission.is_some() => Err("a journey has only one mission".into()),
            _ => {
                self.mission = Some((value.to_owned(), number, line.to_owned()));
                Ok(())
            }
        }
    }

    /// Modifiers go down before their key, and come up after it.
    fn hold(
        &mut self,
        chord: &str,
        down: Option<Duration>,
        up: Option<Duration>,
    ) -> Result<(), Mistake> {
        let chord: Chord = chord.parse()?;
        let presses = chord.keys().filter_map(|key| Some((down?, Event::KeyDown(key))));
        let releases = chord.keys().rev().filter_map(|key| Some((up?, Event::KeyUp(key))));
        self.beats.extend(presses.chain(releases).map(|(time, event)| (time, Beat::Event(event))));
        Ok(())
    }
}

impl FromStr for Journey {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Self, DataError> {
        let (mut journey, mut now) = (Self::default(), Duration::ZERO);
        for (number, line) in
            (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')))
        {
            journey
                .read(number, line, &mut now)
                .map_err(|cause| DataError::on_line(number, line, cause))?;
        }
        if journey.beats.is_empty() {
            return Err(DataError::on_line(
                1,
                "",
                "nothing happens in this journey; add a line such as `1 press Space`",
            ));
        }
        journey.beats.sort_by_key(|&(time, _)| time);
        Ok(journey)
    }
}

/// A `#` starts a comment unless it is inside a word, as it may be in a file's name.
fn without_comment(line: &str) -> &str {
    let starts =
        |&(at, _): &(usize, &str)| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices('#').find(starts).map_or(line, |(at, _)| &line[..at])
}

/// Seconds, or minutes and seconds as in `1:30`.
fn seconds(word: &str) -> Result<Duration, Mistake> {
    let (minutes, rest) = word.split_once(':').unwrap_or(("0", word));
    let parts = minutes.parse::<u16>().ok().zip(rest.parse::<f64>().ok());
    let total = parts
        .filter(|(_, seconds)| *seconds >= 0.0)
        .map(|(minutes, seconds)| f64::from(minutes) * 60.0 + seconds);
    match total {
        Some(total @ ..=LONGEST) => Ok(Duration::from_secs_f64(total.abs())),
        _ => Err(format!(
            "`{word}` is not a time; give up to {LONGEST} seconds, such as 2.5 or 1:30"
        )
        .into()),
    }
}
