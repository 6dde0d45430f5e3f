//! What `duskwing inspect` says of an elevation file.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use duskwing_import::elevation::{self, DEFAULT_CENTRE, Hints, Survey};
use duskwing_import::theatres;
use duskwing_math::{DVec2, GroundFrame, LatLon, dvec2};
use duskwing_raster::Size;
use duskwing_world::{Area, ElevationGrid};
use serde::Serialize;

use crate::coverage::Coverage;
use crate::picture::{Picture, Pixels};
use crate::report::Format;
use crate::scene::{self, ScaleOptions};
use crate::values::{self, Spot};
use crate::{files, relief_map};

/// A heightmap with no scale is drawn as hills of this height and breadth, in metres.
const STAND_IN_RANGE: [f32; 2] = [0.0, 2000.0];
const STAND_IN_BREADTH: f64 = 20_000.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Terrain")]
pub(super) struct ElevationOptions {
    #[command(flatten)]
    scale: ScaleOptions,
    /// The centre of terrain with no location: degrees north and east, or a place's name
    #[arg(long, value_name = "LAT,LON|NAME")]
    #[arg(value_parser = values::spot, allow_hyphen_values = true)]
    at: Option<Spot>,
}

impl ElevationOptions {
    pub(super) fn inspect(&self, file: &Path, output: Option<&Path>, format: Format) -> Result<()> {
        let hints = self.scale.hints(self.at.map(|at| at.place));
        let unusable = || format!("cannot use {}", file.display());
        let (report, grid) = if let Some(theatre) = file.to_str().and_then(theatres::find) {
            let grid = theatre.elevation();
            (Report::of_grid(&grid, true), Some(grid))
        } else if scene::is_theatre(file) {
            let (grid, _) = scene::read_theatre(file, hints.centre)?;
            (Report::of_grid(&grid, true), Some(grid))
        } else {
            let surveys = files::read_surveys(&[file], &hints)?;
            if let [only] = &surveys[..] {
                let report = Report::of_survey(only, &hints).with_context(unusable)?;
                (report, output.map(|_| as_stored(only, &hints)).transpose()?)
            } else {
                let has_place = hints.centre.is_some() || surveys[0].layout().is_located();
                let grid = elevation::join(surveys, &hints).with_context(unusable)?;
                (Report::of_grid(&grid, has_place), Some(grid))
            }
        };
        if let Some((path, grid)) = output.zip(grid) {
            let size = Size::new(grid.width() as u32, grid.height() as u32)?;
            Picture { size, pixels: Pixels::Rgb(relief_map::draw(&grid)) }.save(path)?;
        }
        format.print(&report)
    }
}

/// The file's own rows and columns, for drawing.
fn as_stored(survey: &Survey, hints: &Hints) -> Result<ElevationGrid> {
    let layout = survey.layout();
    let hints = Hints { height_range: hints.height_range.or(Some(STAND_IN_RANGE)), ..*hints };
    let heights = survey.values().iter().filter_map(|&value| survey.metres(value, &hints));
    let cell_size =
        layout.cell_size().unwrap_or(DVec2::splat(STAND_IN_BREADTH / layout.width() as f64));
    Ok(ElevationGrid::new(heights.collect(), layout.width(), cell_size, DEFAULT_CENTRE)?)
}

/// What is unknown is `null`.
#[derive(Serialize)]
struct Report {
    width: usize,
    height: usize,
    /// As stored, which may be in feet or shades.
    min: f32,
    max: f32,
    /// The lowest and highest ground when it is flown.
    metres: Option<[f32; 2]>,
    voids: usize,
    cell_metres: Option<[f64; 2]>,
    covers: Option<Coverage>,
}

impl Report {
    fn of_grid(grid: &ElevationGrid, has_place: bool) -> Self {
        let (width, height, cell_size) = (grid.width(), grid.height(), grid.cell_size());
        let (min, max) = grid.range();
        Self {
            width,
            height,
            min,
            max,
            metres: Some([min, max]),
            voids: grid.voids(),
            cell_metres: Some(cell_size.into()),
            covers: has_place.then(|| around(grid.centre(), [width, height], cell_size)),
        }
    }

    fn of_survey(survey: &Survey, hints: &Hints) -> Result<Self> {
        let layout = survey.layout();
        let (width, height, cell_size) = (layout.width(), layout.height(), layout.cell_size());
        let (min, max) = survey.range();
        ensure!(min <= max, "every height is void; try another file");
        let hinted = || Some(around(hints.centre?, [width, height], cell_size?));
        Ok(Self {
            width,
            height,
            min,
            max,
            metres: survey.range_in_metres(hints),
            voids: survey.values().iter().filter(|value| value.is_nan()).count(),
            cell_metres: cell_size.map(Into::into),
            covers: layout.coverage().map(Coverage::in_degrees).or_else(hinted),
        })
    }
}

fn around(centre: LatLon, [width, height]: [usize; 2], cell_size: DVec2) -> Coverage {
    let reach = (dvec2(width as f64, height as f64) - 1.0) * cell_size / 2.0;
    Coverage::of(Area { min: -reach, max: reach }, GroundFrame::new(centre))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, min, max, metres, voids, cell_metres, covers } = self;
        write!(f, "Grid     {width} x {height}, ")?;
        match cell_metres {
            Some([across, down]) => writeln!(f, "{across:.1} x {down:.1} m apart")?,
            None => writeln!(f, "with no scale; flying it needs --cell-size")?,
        }
        match *metres {
            Some(metres) if metres == [*min, *max] => writeln!(f, "Heights  {min} to {max} m")?,
            Some([low, high]) => {
                writeln!(f, "Heights  {low:.1} to {high:.1} m, stored as {min} to {max}")?;
            }
            None => writeln!(f, "Heights  shades {min} to {max}; flying it needs --height-range")?,
        }
        writeln!(f, "Voids    {voids}")?;
        match covers {
            Some(covers) => write!(f, "Covers   {covers}"),
            None => write!(f, "Covers   no stated place; --at gives it one"),
        }
    }
}
