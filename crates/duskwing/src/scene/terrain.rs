//! The options that say what ground to fly over.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use duskwing_import::elevation::{self, DEFAULT_CENTRE, Hints, Layout, Survey};
use duskwing_import::theatres::{self, BuiltIn, Theatre};
use duskwing_math::{Angle, DVec2, LatLon};
use duskwing_world::{Climate, ElevationGrid, Recipe, Terrain};

use crate::catalogue::CatalogueOptions;
use crate::coverage::Coverage;
use crate::earth::{self, EarthOptions};
use crate::report::remark;
use crate::{files, values};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Terrain")]
pub(crate) struct TerrainOptions {
    /// A theatre's name or .toml; earth, which downloads the land around --at; or elevation files or folders
    /// [default: the mission's, or jacksboro]
    #[arg(long, value_name = "NAME|FILE", num_args = 1..)]
    terrain: Vec<PathBuf>,
    #[command(flatten)]
    scale: ScaleOptions,
    /// Make all ground at or below this height sea [default: low ground that is joined to a coast]
    #[arg(long, value_name = "M", value_parser = values::altitude, allow_negative_numbers = true)]
    sea_level: Option<f32>,
    /// Temperate, alpine, polar, dry, desert, tropical, or a .toml [default: the theatre's or the place's]
    #[arg(long, value_name = "NAME|FILE")]
    climate: Option<PathBuf>,
    #[command(flatten)]
    catalogue: CatalogueOptions,
    #[command(flatten)]
    pub(super) earth: EarthOptions,
}

/// What an elevation file may lack.
#[derive(Clone, clap::Args)]
pub(crate) struct ScaleOptions {
    /// Metres between heights, such as 30 or 20x30, for a file that does not say
    #[arg(long, value_name = "M", value_parser = values::cell_size, allow_negative_numbers = true)]
    cell_size: Option<DVec2>,
    /// Metres of a heightmap's black and white, or of another file's lowest and highest ground
    #[arg(long, value_name = "LOW,HIGH")]
    #[arg(value_parser = values::height_range, allow_hyphen_values = true)]
    height_range: Option<[f32; 2]>,
}

impl TerrainOptions {
    /// Whether the user has named one.
    pub(super) fn is_chosen(&self) -> bool {
        !self.terrain.is_empty()
    }

    /// The same options, for another terrain if the user has named none.
    pub(super) fn or(&self, other: Option<PathBuf>) -> Self {
        let usual = || vec![other.unwrap_or(theatres::JACKSBORO.name().into())];
        Self {
            terrain: if self.is_chosen() { self.terrain.clone() } else { usual() },
            ..self.clone()
        }
    }

    /// The terrain, around `at` if it can be anywhere.
    pub(crate) fn load(&self, at: Option<LatLon>, seed: u64) -> Result<Terrain> {
        let catalogue = Arc::new(self.catalogue.load()?);
        let chosen =
            self.climate.as_deref().map(|name| read_climate(name, Path::new(""))).transpose()?;
        let (grid, theatre, folder) = self.heights(at)?;
        let grid = match self.sea_level.or(theatre.sea_level) {
            Some(metres) => grid.with_sea_level(metres),
            None => grid,
        };
        let own = theatre.climate.as_deref().unwrap_or(Climate::name_at(grid.centre()));
        let climate = chosen.map_or_else(|| read_climate(Path::new(own), folder), Ok)?;
        Ok(Terrain::from_recipe(grid, Recipe { seed, climate, catalogue }))
    }

    /// The heights, what a theatre says of them, and the folder that the names in that are in.
    fn heights(&self, at: Option<LatLon>) -> Result<(ElevationGrid, Theatre, &Path)> {
        let origin = self.origin();
        if !matches!(origin, Origin::Files) && self.scale.hints(None) != Hints::default() {
            bail!(
                "--cell-size and --height-range are for elevation files; leave them out, or name one with --terrain"
            );
        }
        let nowhere = Path::new("");
        Ok(match origin {
            Origin::BuiltIn(theatre) => (theatre.elevation(), theatre.theatre(), nowhere),
            Origin::Theatre(path) => {
                let (grid, theatre) = read_theatre(path, at)?;
                (grid, theatre, path.parent().unwrap_or(nowhere))
            }
            Origin::Earth => {
                let place = at.context("--terrain earth needs a place; add --at, such as --at matterhorn or --at 46.02,7.75")?;
                let grid = self.earth.load(place)?;
                remark(earth::CREDIT);
                (grid, Theatre::default(), nowhere)
            }
            Origin::Files => {
                (read_files(&self.terrain, &self.scale.hints(at))?, Theatre::default(), nowhere)
            }
        })
    }

    /// What a mission's `terrain` would be for it, if that alone would give the same.
    pub(crate) fn name_for_a_mission(&self) -> Result<Option<String>> {
        let is_plain = self.scale.hints(None) == Hints::default()
            && self.sea_level.is_none()
            && self.climate.is_none();
        Ok(match (self.origin(), &self.terrain[..]) {
            (Origin::BuiltIn(theatre), _) if is_plain => Some(theatre.name().into()),
            (Origin::Theatre(_) | Origin::Files, [only]) if is_plain => {
                std::path::absolute(only)?.to_str().map(String::from)
            }
            _ => None,
        })
    }

    /// What must be shown in a window over this terrain.
    pub(super) fn credit(&self) -> Option<&'static str> {
        matches!(self.origin(), Origin::Earth).then_some(earth::SHORT_CREDIT)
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

    fn origin(&self) -> Origin<'_> {
        let only = match &self.terrain[..] {
            [] => return Origin::BuiltIn(theatres::JACKSBORO),
            [only] => only,
            _ => return Origin::Files,
        };
        match only.to_str() {
            Some(name) if name.eq_ignore_ascii_case("earth") => Origin::Earth,
            _ if is_theatre(only) => Origin::Theatre(only),
            name => name.and_then(theatres::find).map_or(Origin::Files, Origin::BuiltIn),
        }
    }
}

/// Where the heights come from.
enum Origin<'a> {
    BuiltIn(BuiltIn),
    Theatre(&'a Path),
    Earth,
    Files,
}

pub(crate) fn is_theatre(file: &Path) -> bool {
    file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml"))
}

/// A theatre's file, and the heights that it names.
pub(crate) fn read_theatre(file: &Path, at: Option<LatLon>) -> Result<(ElevationGrid, Theatre)> {
    let theatre = files::read_text(file, Theatre::from_toml)?;
    let paths: Vec<PathBuf> =
        theatre.heights.iter().map(|name| file.with_file_name("").join(name)).collect();
    let hints = Hints { centre: theatre.hints().centre.or(at), ..theatre.hints() };
    let grid =
        read_files(&paths, &hints).with_context(|| format!("in the theatre {}", file.display()))?;
    Ok((grid, theatre))
}

fn read_files(paths: &[PathBuf], hints: &Hints) -> Result<ElevationGrid> {
    let name = files::list(paths);
    let surveys = files::read_surveys(paths, hints)?;
    let is_located = surveys.iter().map(Survey::layout).any(Layout::is_located);
    let grid = elevation::join(surveys, hints).with_context(|| format!("cannot use {name}"))?;
    if is_located && hints.cell_size.is_some() {
        remark(&format!("note: {name} has its own cell size, so --cell-size is not used"));
    }
    if !is_located && hints.centre.is_none() {
        let [north, east] = [DEFAULT_CENTRE.latitude, DEFAULT_CENTRE.longitude].map(Angle::degrees);
        remark(&format!(
            "note: {name} has no location, so it is centred at {north},{east}; --at moves it"
        ));
    }
    Ok(grid)
}

/// A built-in climate, or else the one in a file of some folder.
fn read_climate(name: &Path, folder: &Path) -> Result<Climate> {
    if let Some(climate) = name.to_str().and_then(Climate::named) {
        return Ok(climate);
    }
    let names: Vec<_> = Climate::names().collect();
    ensure!(
        folder.join(name).exists(),
        "{} is no climate or file; the climates are: {}",
        name.display(),
        names.join(", ")
    );
    files::read_text(&folder.join(name), Climate::from_toml)
}

impl ScaleOptions {
    pub(crate) fn hints(&self, centre: Option<LatLon>) -> Hints {
        Hints { cell_size: self.cell_size, height_range: self.height_range, centre }
    }
}
