//! `duskwing inspect`.

mod dereth;
mod elevation;
mod model;
mod model_report;
mod texture;
mod warcraft;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::builder::{PathBufValueParser, TypedValueParser};
use duskwing_dereth::Id;
use duskwing_raster::{Panorama, Size, VectorLevel};
use duskwing_view::{Framing, LayerView};

use self::elevation::ElevationOptions;
use self::model::ModelOptions;
use crate::authored::warcraft::Kind;
use crate::authored::{self, AuthoredOptions, Fate};
use crate::picture::{self, Picture, Pixels};
use crate::report::Format;

const EXAMPLES: &str = "\
Examples:
  duskwing inspect N46E007.hgt.zip
  duskwing inspect jacksboro -o map.png
  duskwing inspect truck.glb -o truck.png
  duskwing inspect models -o sheet.png
  duskwing inspect MyMap.w3x
  duskwing inspect Clouds.blp -o clouds.png
  duskwing inspect client_portal.dat --record 0x060037AF -o overcast.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Inspect {
    /// An elevation file, a glTF file, a Warcraft III model, map or texture, an Asheron's Call DAT, a theatre's or a model's name, or `models` for all of those
    file: PathBuf,
    /// Draw it: terrain as a shaded map with one pixel for each height, a model from four sides, a sky all round
    #[arg(short, long, value_name = "FILE.png")]
    #[arg(value_parser = PathBufValueParser::new().try_map(picture::png_path))]
    output: Option<PathBuf>,
    /// Print one record of a DAT, such as 0x13000000; with -o, save its picture
    #[arg(long, value_name = "ID")]
    record: Option<Id>,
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
        let dat = authored::dereth::find(&self.file);
        if let Some(id) = self.record {
            return dereth::inspect_record(
                dat.as_ref().unwrap_or(&self.file),
                id,
                output,
                self.format,
            );
        } else if let Some(dat) = dat {
            return dereth::inspect(&dat, &self.authored, output, self.format);
        } else if texture::is_texture(&self.file) {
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

/// An authored sky all round, at its first moment.
fn panorama(path: &Path, options: &AuthoredOptions) -> Result<Picture> {
    let mut view = LayerView::new(options.show(path, Fate::Export)?.0, VectorLevel::default());
    view.is_seamless = true;
    let size = Size::new(1024, 512)?;
    let colours = Panorama::new(size)?.draw(|attitude, size, field_of_view| {
        let framing = Framing { size, field_of_view };
        Picture::of_layers(&mut view, 0.0, attitude, &framing).colours().into_owned()
    });
    Ok(Picture { size, pixels: Pixels::Rgb(colours) })
}
