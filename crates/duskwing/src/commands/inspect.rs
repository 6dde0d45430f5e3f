//! `duskwing inspect`.

mod elevation;
mod model;
mod model_report;
mod texture;
mod warcraft;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PathBufValueParser, TypedValueParser};

use self::elevation::ElevationOptions;
use self::model::ModelOptions;
use crate::authored::AuthoredOptions;
use crate::authored::warcraft::Kind;
use crate::picture;
use crate::report::Format;

const EXAMPLES: &str = "\
Examples:
  duskwing inspect N46E007.hgt.zip
  duskwing inspect jacksboro -o map.png
  duskwing inspect truck.glb -o truck.png
  duskwing inspect models -o sheet.png
  duskwing inspect MyMap.w3x
  duskwing inspect Clouds.blp -o clouds.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Inspect {
    /// An elevation file, a glTF file, a Warcraft III model, map or texture, a theatre's or a model's name, or `models` for all of those
    file: PathBuf,
    /// Draw it: terrain as a shaded map with one pixel for each height, a model from four sides, a sky all round
    #[arg(short, long, value_name = "FILE.png")]
    #[arg(value_parser = PathBufValueParser::new().try_map(picture::png_path))]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    elevation: ElevationOptions,
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    authored: AuthoredOptions,
}

impl Inspect {
    pub(crate) fn run(&self) -> Result<()> {
        let output = self.output.as_deref();
        if texture::is_texture(&self.file) {
            return texture::inspect(&self.file, output, self.format);
        } else if let Some(kind) = Kind::of(&self.file) {
            return warcraft::inspect(&self.file, kind, &self.authored, output, self.format);
        }
        match self.model.subject(&self.file)? {
            Some(models) => self.model.inspect(&models, output, self.format),
            None => self.elevation.inspect(&self.file, output, self.format).map_err(|error| {
                let may_be_a_name = self.file.extension().is_none() && !self.file.exists();
                if may_be_a_name {
                    anyhow!("{error:#}; `duskwing list models` names the models")
                } else {
                    error
                }
            }),
        }
    }
}
