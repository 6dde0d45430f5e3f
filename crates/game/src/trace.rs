//! The state's hash after every step, to find where two runs part.

use std::fmt;
use std::str::FromStr;

use duskwing_assets::data::DataError;
use duskwing_sim::Simulation;

const HEADER: &str = "format = 1";
const DATA: &str = "data = ";

/// Ticks, each with its hash. As text it has a line for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The hash of the figures and settings that it was flown with.
    data: u64,
    steps: Vec<(u64, u64)>,
}

impl Trace {
    pub(crate) fn new(simulation: &Simulation) -> Self {
        Self { data: simulation.data_hash(), steps: Vec::new() }
    }

    /// Whether two runs had the same aircraft, weapons and settings.
    pub fn has_same_data(&self, other: &Self) -> bool {
        self.data == other.data
    }

    pub(crate) fn record(&mut self, simulation: &Simulation) {
        self.steps.push((simulation.tick(), simulation.hash()));
    }

    /// The first tick at which two runs differ, or that only one of them reached.
    pub fn first_difference(&self, other: &Self) -> Option<u64> {
        let same =
            self.steps.iter().zip(&other.steps).take_while(|(own, other)| own == other).count();
        self.steps.get(same).or(other.steps.get(same)).map(|&(tick, _)| tick)
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{HEADER}\n{DATA}{:016x}", self.data)?;
        self.steps.iter().try_for_each(|(tick, hash)| writeln!(formatter, "{tick} {hash:016x}"))
    }
}

impl FromStr for Trace {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Self, DataError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let steps = lines
            .filter(|(_, line)| !["", HEADER].contains(&line.trim()) && !line.starts_with(DATA))
            .map(|(number, line)| {
                let (tick, hash) = line.trim().split_once(' ').unwrap_or_default();
                let step = tick.parse().ok().zip(u64::from_str_radix(hash, 16).ok());
                step.ok_or_else(|| {
                    DataError::on_line(number, line, "a trace has a tick and a hash on each line")
                })
            });
        let data = text
            .lines()
            .find_map(|line| u64::from_str_radix(line.strip_prefix(DATA)?.trim(), 16).ok());
        Ok(Self { data: data.unwrap_or_default(), steps: steps.collect::<Result<_, _>>()? })
    }
}
