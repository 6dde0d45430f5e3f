//! The state's hash after every step, to find where two runs part.

use std::fmt;
use std::str::FromStr;

use duskwing_assets::data::DataError;
use duskwing_sim::Simulation;

const HEADER: &str = "format = 1";

/// Ticks, each with its hash. As text it has a line for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace(Vec<(u64, u64)>);

impl Trace {
    pub(crate) fn record(&mut self, simulation: &Simulation) {
        self.0.push((simulation.tick(), simulation.hash()));
    }

    /// The first tick at which two runs differ, or that only one of them reached.
    pub fn first_difference(&self, other: &Self) -> Option<u64> {
        let same = self.0.iter().zip(&other.0).take_while(|(own, other)| own == other).count();
        self.0.get(same).or(other.0.get(same)).map(|&(tick, _)| tick)
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{HEADER}")?;
        self.0.iter().try_for_each(|(tick, hash)| writeln!(formatter, "{tick} {hash:016x}"))
    }
}

impl FromStr for Trace {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Self, DataError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let steps =
            lines.filter(|(_, line)| !["", HEADER].contains(&line.trim())).map(|(number, line)| {
                let (tick, hash) = line.trim().split_once(' ').unwrap_or_default();
                let step = tick.parse().ok().zip(u64::from_str_radix(hash, 16).ok());
                step.ok_or_else(|| {
                    DataError::on_line(number, line, "a trace has a tick and a hash on each line")
                })
            });
        steps.collect::<Result<_, _>>().map(Self)
    }
}
