//! Deciding where a grid lies, from what its file, its numbers and the player say.

use duskwing_math::{DVec2, dvec2};
use glam::DAffine2;
use proj_core::CrsDef;

use super::error::{ElevationError, Result};
use super::layout::{Space, middle, north_up};
use super::projection::{Projection, datum_shift};
use super::system::System;
use super::{Hints, Layout};

/// The layout of a grid with no coordinates.
pub(super) fn picture(size: [usize; 2], hints: &Hints) -> Result<Layout> {
    let cells = north_up(DVec2::ZERO, hints.cell_size.unwrap_or(DVec2::ONE));
    Layout::new(size, cells, Space::Picture { scaled: hints.cell_size.is_some() })
}

/// The layout of a grid with coordinates. The player's cell size serves unless they locate it.
pub(super) fn place(
    size: [usize; 2],
    cells: DAffine2,
    system: &System,
    hints: &Hints,
) -> Result<Layout> {
    let own = match system {
        System::Wgs84 => Layout::new(size, cells, Space::Degrees),
        System::Known(system) => locate(size, cells, system),
        System::Unstated => guess(size, cells),
        System::Unknown(cause) => Err(not_understood(cause)),
    };
    match hints.cell_size {
        Some(wanted) if own.is_err() || matches!(system, System::Unstated) => {
            // The origin is scaled too, so that neighbouring tiles still meet.
            let stated = dvec2(cells.matrix2.x_axis.length(), cells.matrix2.y_axis.length());
            Layout::new(size, DAffine2::from_scale(wanted / stated) * cells, Space::Local)
                .or_else(|_| picture(size, hints))
        }
        _ => own,
    }
}

fn locate(size: [usize; 2], mut cells: DAffine2, system: &CrsDef) -> Result<Layout> {
    let centre = cells.transform_point2(middle(size));
    let system = system.horizontal_crs().ok_or_else(|| not_understood("it is not a map"))?;
    let system = system.with_axis_order(proj_core::AxisOrder::EastNorth);
    let space = if let Some(map) = system.as_projected() {
        Space::Projected(Projection::new(map, centre).map_err(not_understood)?)
    } else {
        cells.translation += datum_shift(&system, centre, centre);
        Space::Degrees
    };
    Layout::new(size, cells, space)
}

/// Tells degrees from metres where only one of them makes sense.
fn guess(size: [usize; 2], cells: DAffine2) -> Result<Layout> {
    let local = Layout::new(size, cells, Space::Local)?;
    let cell = cells.matrix2.y_axis.length();
    match (local.fits_the_globe(), cell) {
        (true, ..0.1) => Layout::new(size, cells, Space::Degrees),
        (true, 1.0..) | (false, 0.01..) => Ok(local),
        _ => Err(ElevationError::NoScale(format!(
            "no .prj file beside it says whether its cell size of {cell} is in degrees or metres"
        ))),
    }
}

fn not_understood(cause: impl std::fmt::Display) -> ElevationError {
    ElevationError::NoScale(format!("its coordinate system is not understood ({cause})"))
}
