//! What `duskwing inspect` says of an elevation file.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use duskwing_math::{GroundFrame, dvec2};
use duskwing_raster::Size;
use duskwing_world::{Area, ElevationGrid};
use serde::Serialize;

use crate::coverage::Coverage;
use crate::picture::{Picture, Pixels};
use crate::report::Format;
use crate::{files, relief_map};

#[derive(clap::Args)]
pub(super) struct ElevationOptions;

impl ElevationOptions {
    pub(super) fn inspect(&self, file: &Path, output: Option<&Path>, format: Format) -> Result<()> {
        let grid = files::read_elevation(file)?;
        if let Some(path) = output {
            let size = Size::new(grid.width() as u32, grid.height() as u32)?;
            Picture { size, pixels: Pixels::Rgb(relief_map::draw(&grid)) }.save(path)?;
        }
        format.print(&Report::of(&grid))
    }
}

#[derive(Serialize)]
struct Report {
    width: usize,
    height: usize,
    min: f32,
    max: f32,
    voids: usize,
    cell_metres: [f64; 2],
    covers: Coverage,
}

impl Report {
    fn of(grid: &ElevationGrid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let (min, max) = grid.range();
        let reach = (dvec2(width as f64, height as f64) - 1.0) * grid.cell_size() / 2.0;
        let covers =
            Coverage::of(Area { min: -reach, max: reach }, GroundFrame::new(grid.centre()));
        let cell_metres = grid.cell_size().into();
        Self { width, height, min, max, voids: grid.voids(), cell_metres, covers }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, min, max, voids, cell_metres: [east, north], covers } = self;
        writeln!(f, "Grid     {width} x {height}, {east:.1} x {north:.1} m apart")?;
        writeln!(f, "Heights  {min} to {max} m")?;
        writeln!(f, "Voids    {voids}")?;
        write!(f, "Covers   {covers}")
    }
}
