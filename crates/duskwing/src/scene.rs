//! The options that describe a scene, the same for every command that shows one.

mod conditions;
mod drawing;
mod sky;
mod start;
mod terrain;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use duskwing_game::Bindings;
use duskwing_math::{Angle, Attitude};
use duskwing_sim::{Aircraft, Simulation, Start, ViewKind};
use duskwing_view::View;
use duskwing_world::Terrain;

use self::conditions::ConditionOptions;
use self::drawing::DrawingOptions;
pub(crate) use self::sky::SkyOptions;
use self::start::Landmark;
pub(crate) use self::terrain::{ScaleOptions, TerrainOptions, is_theatre, read_theatre, remark};
use crate::files;
use crate::values::{self, Spot};

#[derive(clap::Args)]
#[command(next_help_heading = "Scene")]
pub(crate) struct SceneOptions {
    /// Where to start: degrees north and east, or a place's name [default: somewhere with a view]
    #[arg(long, value_name = "LAT,LON|NAME")]
    #[arg(value_parser = values::spot, allow_hyphen_values = true)]
    at: Option<Spot>,
    /// Start at one of these, the nearest to --at
    #[arg(long, value_name = "WHAT")]
    start: Option<Landmark>,
    /// Metres over the ground; 0 starts landed
    #[arg(long, value_name = "M", default_value = "45")]
    #[arg(value_parser = values::height, allow_negative_numbers = true)]
    height: f64,
    /// Degrees clockwise from north, nose up and right side down [default: at the view, or north]
    #[arg(long, value_name = "HEADING,PITCH[,ROLL]")]
    #[arg(value_parser = values::attitude, allow_hyphen_values = true)]
    look: Option<Attitude>,
    /// The camera: chase, pilot or spectator
    #[arg(long, value_name = "NAME", default_value_t)]
    view: ViewKind,
    /// Another helicopter's figures, in TOML
    #[arg(long, value_name = "FILE")]
    aircraft: Option<PathBuf>,
    /// Other keys to fly with, in TOML
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    #[command(flatten)]
    pub terrain: TerrainOptions,
    #[command(flatten)]
    conditions: ConditionOptions,
    #[command(flatten)]
    pub drawing: DrawingOptions,
}

/// A flight that is ready to be drawn or flown.
pub(crate) struct Scene {
    pub simulation: Simulation,
    pub view: View,
    pub bindings: Bindings,
}

impl SceneOptions {
    /// Starts the threads, reads the files and places the aircraft.
    pub(crate) fn load(&self) -> Result<Scene> {
        self.drawing.start_threads()?;
        let aircraft = match &self.aircraft {
            Some(path) => files::read_text(path, Aircraft::from_toml)?,
            None => Aircraft::built_in(),
        };
        let bindings = read_bindings(self.keys.as_deref())?;
        let terrain =
            Arc::new(self.terrain.load(self.at.map(|at| at.place), self.conditions.seed)?);
        let view = self.drawing.view(Arc::clone(&terrain), self.conditions.conditions())?;
        let start = self.start(&terrain)?;
        let mut simulation = Simulation::new(aircraft, terrain, start);
        simulation.run(self.conditions.after);
        Ok(Scene { simulation, view, bindings })
    }

    fn start(&self, terrain: &Terrain) -> Result<Start> {
        let asked = self.at.map(|at| self.terrain.locate(at.place, terrain)).transpose()?;
        let (position, heading) = match (self.start, asked) {
            (Some(landmark), _) => landmark.find(terrain, asked)?,
            (None, Some(position)) => {
                (position, self.at.and_then(|at| at.heading).unwrap_or(Angle::ZERO))
            }
            (None, None) => terrain.scenic_start(),
        };
        Ok(Start {
            position,
            height: self.height,
            attitude: self.look.unwrap_or(Attitude::level(heading)),
            moment: self.conditions.time.moment(terrain.frame().to_lat_lon(position)),
            view: self.view,
        })
    }
}

/// The keys that `--keys` asks for.
pub(crate) fn read_bindings(file: Option<&Path>) -> Result<Bindings> {
    file.map_or_else(
        || Ok(Bindings::built_in()),
        |path| files::read_text(path, Bindings::from_toml),
    )
}
