//! `duskwing inspect`.

mod elevation;

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};

use self::elevation::ElevationOptions;
use crate::picture;
use crate::report::Format;

const EXAMPLES: &str = "\
Examples:
  duskwing inspect N46E007.hgt.zip
  duskwing inspect jacksboro -o map.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Inspect {
    /// An elevation file, or a theatre's name
    file: PathBuf,
    /// Draw it as a shaded map, with one pixel for each height
    #[arg(short, long, value_name = "FILE.png")]
    #[arg(value_parser = PathBufValueParser::new().try_map(picture::png_path))]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    elevation: ElevationOptions,
}

impl Inspect {
    pub(crate) fn run(&self) -> Result<()> {
        self.elevation.inspect(&self.file, self.output.as_deref(), self.format)
    }
}
