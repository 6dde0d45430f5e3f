//! The options that say what ground to fly over.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use duskwing_import::elevation::{self, DEFAULT_CENTRE, Hints, Layout, Survey};
use duskwing_import::theatres::{self, Theatre};
use duskwing_math::{Angle, DVec2, LatLon};
use duskwing_world::{ElevationGrid, Terrain};

use crate::coverage::Coverage;
use crate::earth::{self, EarthOptions};
use crate::{files, values};

#[derive(clap::Args)]
#[command(next_help_heading = "Terrain")]
pub(crate) struct TerrainOptions {
    /// A theatre's name; earth, which downloads the land around --at; or elevation files or folders
    #[arg(long, value_name = "NAME|FILE", num_args = 1..)]
    #[arg(default_value = theatres::JACKSBORO.name())]
    terrain: Vec<PathBuf>,
    #[command(flatten)]
    scale: ScaleOptions,
    /// Make all ground at or below this height sea [default: low ground that is joined to a coast]
    #[arg(long, value_name = "M", value_parser = values::altitude, allow_negative_numbers = true)]
    sea_level: Option<f32>,
    #[command(flatten)]
    earth: EarthOptions,
}

/// What an elevation file may lack.
#[derive(clap::Args)]
pub(crate) struct ScaleOptions {
    /// Metres between heights, such as 30 or 20x30, for a file that does not say
    #[arg(long, value_name = "M", value_parser = values::cell_size, allow_negative_numbers = true)]
    cell_size: Option<DVec2>,
    /// Metres of a heightmap's black and white, or of another file's lowest and highest ground
    #[arg(long, value_name = "LOW,HIGH")]
    #[arg(value_parser = values::height_range, allow_hyphen_values = true)]
    height_range: Option<[f32; 2]>,
}

/// Where the heights come from.
enum Origin {
    Theatre(&'static Theatre),
    Earth,
    Files,
}

impl TerrainOptions {
    /// The heights, around `at` if they can be anywhere.
    pub(super) fn load(&self, at: Option<LatLon>) -> Result<ElevationGrid> {
        let origin = self.origin();
        if !matches!(origin, Origin::Files) && self.scale.hints(None) != Hints::default() {
            bail!(
                "--cell-size and --height-range are for files; leave them out, or name a file with --terrain"
            );
        }
        let grid = match origin {
            Origin::Theatre(theatre) => theatre.elevation(),
            Origin::Earth => self.earth.load(at.context(
                "--terrain earth needs a place; add --at, such as --at matterhorn or --at 46.02,7.75",
            )?)?,
            Origin::Files => self.read_files(at)?,
        };
        if let Some(credit) = self.credit() {
            remark(credit);
        }
        Ok(match self.sea_level {
            Some(metres) => grid.with_sea_level(metres),
            None => grid,
        })
    }

    /// What must be shown wherever this terrain is.
    pub(crate) fn credit(&self) -> Option<&'static str> {
        matches!(self.origin(), Origin::Earth).then_some(earth::CREDIT)
    }

    /// Where a place is on the terrain that was loaded.
    pub(super) fn locate(&self, place: LatLon, terrain: &Terrain) -> Result<DVec2> {
        let position = terrain.frame().to_ground(place);
        if !terrain.covers(position) {
            let coverage = Coverage::of(terrain.bounds(), terrain.frame());
            bail!(
                "--at is outside {}, which covers {coverage}; use --terrain earth to download that place, or try --at {}",
                files::list(&self.terrain),
                coverage.middle(),
            );
        }
        Ok(position)
    }

    fn origin(&self) -> Origin {
        let [only] = &self.terrain[..] else { return Origin::Files };
        match only.to_str() {
            Some(name) if name.eq_ignore_ascii_case("earth") => Origin::Earth,
            name => name.and_then(theatres::find).map_or(Origin::Files, Origin::Theatre),
        }
    }

    fn read_files(&self, at: Option<LatLon>) -> Result<ElevationGrid> {
        let (hints, name) = (self.scale.hints(at), files::list(&self.terrain));
        let surveys = files::read_surveys(&self.terrain, &hints)?;
        let is_located = surveys.iter().map(Survey::layout).any(Layout::is_located);
        let grid =
            elevation::join(surveys, &hints).with_context(|| format!("cannot use {name}"))?;
        if is_located && hints.cell_size.is_some() {
            remark(&format!("note: {name} has its own cell size, so --cell-size is not used"));
        }
        if !is_located && at.is_none() {
            let [north, east] =
                [DEFAULT_CENTRE.latitude, DEFAULT_CENTRE.longitude].map(Angle::degrees);
            remark(&format!(
                "note: {name} has no location, so it is centred at {north},{east}; --at moves it"
            ));
        }
        Ok(grid)
    }
}

impl ScaleOptions {
    pub(crate) fn hints(&self, centre: Option<LatLon>) -> Hints {
        Hints { cell_size: self.cell_size, height_range: self.height_range, centre }
    }
}

/// Tells the player something on standard error. A flight does not depend on anyone reading it.
pub(crate) fn remark(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
