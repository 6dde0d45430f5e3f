//! The heights of the invented theatres.
//!
//! Each theatre is a plan of where rock rises, how hard it is and where water leaves. `erosion`
//! lets rivers cut that plan until they balance its uplift, and then ice, sediment, strata and wind
//! finish the land. Places on a plan are kilometres east and north of its middle; all else is in
//! metres.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "most lines move between cells and metres"
)]

mod course;
mod desert;
mod drainage;
mod dunes;
mod erosion;
mod glaciers;
mod grid;
mod highlands;
mod islands;
mod pattern;
mod sediment;
mod strata;
mod talus;
#[cfg(test)]
mod test_valley;
mod wadis;

use std::fs;

use anyhow::{Context, Result};
use clap::ValueEnum;

use self::grid::Grid;
use crate::shell;

const FOLDER: &str = "crates/import/data/theatres";
/// Fine enough that no plain shows terraces. `duskwing_import::theatres` reads with the same scale.
const LEVELS_PER_METRE: f32 = 4.0;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Which to generate
    #[arg(default_values = ["highlands", "desert", "islands"])]
    theatres: Vec<Theatre>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Theatre {
    Highlands,
    Desert,
    Islands,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    for theatre in &options.theatres {
        let (name, land) = match theatre {
            Theatre::Highlands => ("highlands", highlands::generate()),
            Theatre::Desert => ("desert", desert::generate()),
            Theatre::Islands => ("islands", islands::generate()),
        };
        let file = format!("{FOLDER}/{name}.bends");
        let packed = encode(&land)?;
        fs::write(shell::root().join(&file), &packed)
            .with_context(|| format!("cannot write {file}"))?;
        println!("{:>7} bytes  {file}", packed.len());
    }
    Ok(())
}

/// Rounding up keeps the lowest shore out of the sea.
fn encode(land: &Grid<f32>) -> Result<Vec<u8>> {
    let levels: Vec<_> =
        land.values().map(|height| (height * LEVELS_PER_METRE).ceil() as u16).collect();
    Ok(duskwing_import::elevation::pack(&levels, land.side().try_into()?)?)
}
