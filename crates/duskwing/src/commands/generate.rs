//! `duskwing generate`.

use std::path::PathBuf;

use anyhow::Result;
use duskwing_game::Mission;

use crate::scene::TerrainOptions;
use crate::values::{self, Spot};
use crate::{files, report};

const EXAMPLES: &str = "\
`duskwing fly random` flies the same mission with no file.

Examples:
  duskwing generate --terrain highlands --seed 7
  duskwing generate --terrain N46E007.hgt.zip -o raid.toml && duskwing fly raid.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    /// The place to download, or the centre of terrain with no location
    #[arg(long, value_name = "LAT,LON|NAME")]
    #[arg(value_parser = values::spot, allow_hyphen_values = true)]
    at: Option<Spot>,
    /// Decides the mission, and all that is invented for the terrain
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    seed: u64,
    #[command(flatten)]
    terrain: TerrainOptions,
}

impl Generate {
    pub(crate) fn run(&self) -> Result<()> {
        let terrain = self.terrain.load(self.at.map(|at| at.place), self.seed)?;
        let name = self.terrain.name_for_a_mission()?;
        if name.is_none() {
            report::remark(
                "note: the mission cannot name this terrain; fly it with the same terrain options",
            );
        }
        let mission = Mission::generate(&terrain, self.seed, name.as_deref());
        match &self.output {
            Some(path) => files::write(path, mission.text().as_bytes()),
            None => report::print_line(&mission.text().trim_end()),
        }
    }
}
