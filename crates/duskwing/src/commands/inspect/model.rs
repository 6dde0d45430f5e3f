//! What `duskwing inspect` shows of models.

use std::path::Path;

use anyhow::{Context, Result};
use duskwing_import::models;
use duskwing_math::{Angle, Attitude};
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_view::{Plate, Portrait, Sheet, State};
use duskwing_world::model::{Aim, Axis, Catalogue, Model, Properties, Source};

use super::model_report::{Report, Reports};
use crate::catalogue::CatalogueOptions;
use crate::folder::Folder;
use crate::picture::{Picture, Pixels};
use crate::report::Format;
use crate::values;

/// The word that stands for every model.
const ALL: &str = "models";
/// One model's pictures: each one's caption, and the camera's bearing and elevation.
const SIDES: [(&str, f64, f64); 4] =
    [("front", -40.0, 18.0), ("back", 140.0, 24.0), ("right", 90.0, 9.0), ("top", -90.0, 75.0)];

#[derive(clap::Args)]
#[command(next_help_heading = "Models")]
pub(super) struct ModelOptions {
    #[command(flatten)]
    catalogue: CatalogueOptions,
    /// Point their guns: degrees to the right and up
    #[arg(long, value_name = "BEARING,ELEVATION", default_value = "0,0")]
    #[arg(value_parser = values::attitude, allow_hyphen_values = true)]
    aim: Attitude,
    /// Draw them destroyed
    #[arg(long)]
    wrecked: bool,
    /// Draw them by moonlight, with their engines running and their lamps on
    #[arg(long)]
    night: bool,
    /// Draw them as a thermal imager shows them, with their engines running
    #[arg(long, conflicts_with = "night")]
    thermal: bool,
}

/// The models that an argument names.
pub(super) enum Subject {
    All(Catalogue),
    One(Model),
}

impl ModelOptions {
    /// What an argument names, if that is a model or all of them.
    pub(super) fn subject(&self, argument: &Path) -> Result<Option<Subject>> {
        let catalogue = self.catalogue.load()?;
        let extension = argument.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "glb" || extension == "gltf" {
            let model = read(argument, catalogue.iter().count());
            return Ok(Some(Subject::One(
                model.with_context(|| format!("cannot read {}", argument.display()))?,
            )));
        }
        let name = argument.to_string_lossy();
        Ok(match catalogue.find(&name) {
            _ if argument.is_file() => None,
            Some(id) => Some(Subject::One(catalogue[id].clone())),
            None => (name == ALL).then_some(Subject::All(catalogue)),
        })
    }

    pub(super) fn inspect(
        &self,
        subject: &Subject,
        output: Option<&Path>,
        format: Format,
    ) -> Result<()> {
        if let Some(path) = output {
            let Plate { size, entries, palette } = self.draw(subject)?;
            Picture {
                size,
                pixels: Pixels::Indexed { entries, palette: Box::new(*palette.colours()) },
            }
            .save(path)?;
        }
        match subject {
            Subject::All(catalogue) => format.print(&Reports::of(catalogue)),
            Subject::One(model) => format.print(&Report::of(model)),
        }
    }

    fn draw(&self, subject: &Subject) -> Result<Plate> {
        let state = match self {
            Self { wrecked: true, .. } => State::Wrecked,
            Self { night: false, thermal: false, .. } => State::Idle,
            _ => State::Running,
        };
        let aim = Aim { bearing: self.aim.heading, elevation: self.aim.pitch };
        let (cell, portraits): (_, Vec<_>) = match subject {
            Subject::All(catalogue) => {
                let portraits = catalogue.iter().map(|(id, model)| Portrait {
                    state,
                    aim,
                    variant: id.index() as u32,
                    ..Portrait::of(model)
                });
                (Size::new(320, 208)?, portraits.collect())
            }
            Subject::One(model) => {
                let portraits = SIDES.map(|(side, bearing, elevation)| {
                    let [bearing, elevation] = [bearing, elevation].map(Angle::from_degrees);
                    Portrait {
                        caption: side.to_owned(),
                        bearing,
                        elevation,
                        state,
                        aim,
                        ..Portrait::of(model)
                    }
                });
                (Size::new(720, 450)?, portraits.into())
            }
        };
        let vision = if self.thermal { Vision::Thermal } else { Vision::Normal };
        let columns = portraits.len().isqrt() as u32;
        Ok(Sheet { cell, columns, is_night: self.night, vision }.draw(&portraits)?)
    }
}

/// A file as it would be if a manifest gave only its name.
fn read(path: &Path, number: usize) -> Result<Model> {
    let (file, name) = (
        path.file_name().unwrap_or_default().to_string_lossy(),
        path.file_stem().unwrap_or_default(),
    );
    let (source, properties) = (
        Source { file: &file, length: None, forward: Axis::default() },
        Properties::unnamed(number),
    );
    let shape = models::read_shape(source, properties.class, 0.0, &Folder::holding(path))?;
    Ok(Model::new(name.to_string_lossy().into_owned(), properties, shape))
}
