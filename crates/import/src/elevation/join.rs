//! Surveys laid out as one north-up grid in metres.

mod lattice;
mod plan;
mod resample;

use duskwing_math::{Angle, DVec2, LatLon};
use duskwing_world::ElevationGrid;
use rayon::prelude::*;

pub(super) use self::plan::check;
use super::error::{ElevationError, Result};
use super::layout::Space;
use super::survey::{Units, range};
use super::{DEFAULT_CENTRE, Hints, Survey};

/// From below the deepest trench to above the highest mountain on Mars.
const PLAUSIBLE_METRES: std::ops::RangeInclusive<f32> = -12_000.0..=25_000.0;
/// Degrees of longitude. Straightening more meridians than this would smear the land near a pole.
const WIDEST_STRAIGHTENED: f64 = 60.0;
/// Degrees. A ground frame at the pole itself would have no east.
const HIGHEST_CENTRE: f64 = 89.0;
const POLAR_LATITUDE: f64 = 70.0;

/// Makes one terrain. Tiles that share a lattice are copied exactly. Others are resampled, and
/// where they overlap the finer one is used.
///
/// # Errors
///
/// If there is no survey or no scale, or they are too far apart or too large together.
pub fn join(surveys: Vec<Survey>, hints: &Hints) -> Result<ElevationGrid> {
    let mut layouts: Vec<_> = surveys.iter().map(|survey| survey.layout.clone()).collect();
    check(&layouts).map_err(|(_, cause)| cause)?;
    plan::gather(&mut layouts);
    let has_shades = surveys.iter().any(|survey| matches!(survey.units, Units::Shades { .. }));
    let surveys = surveys
        .into_iter()
        .zip(layouts)
        .map(|(survey, layout)| Survey { layout, ..survey }.into_metres(hints));

    let Survey { layout, mut values, .. } =
        match <[_; 1]>::try_from(lattice::merge(surveys.collect::<Result<_>>()?)) {
            Ok([only]) if only.layout.is_north_up() || surrounds_a_pole(&only) => only,
            Ok(only) => resample::onto_one_grid(only.into())?,
            Err(several) => resample::onto_one_grid(several)?,
        };
    match hints.height_range {
        Some(range) if !has_shades => stretch(&mut values, range),
        _ => void_the_impossible(&mut values)?,
    }
    let DVec2 { x: longitude, y: latitude } = layout.centre();
    let own = LatLon {
        latitude: Angle::from_degrees(latitude.clamp(-HIGHEST_CENTRE, HIGHEST_CENTRE)),
        longitude: Angle::from_degrees(longitude).signed(),
    };
    let centre = if layout.is_located() { own } else { hints.centre.unwrap_or(DEFAULT_CENTRE) };
    Ok(ElevationGrid::new(values, layout.width, layout.cell_size().unwrap_or_default(), centre)?)
}

fn surrounds_a_pole(Survey { layout, .. }: &Survey) -> bool {
    let bounds = layout.bounds();
    matches!(layout.space, Space::Projected(_))
        && bounds.max.x - bounds.min.x > WIDEST_STRAIGHTENED
        && layout.centre().y.abs() > POLAR_LATITUDE
}

fn stretch(heights: &mut [f32], [low, high]: [f32; 2]) {
    let (lowest, highest) = range(heights);
    let scale = if highest > lowest { (high - low) / (highest - lowest) } else { 0.0 };
    heights.par_iter_mut().for_each(|height| *height = (*height - lowest) * scale + low);
}

/// A few such heights are faults. Many mean that the unit is not the metre.
fn void_the_impossible(heights: &mut [f32]) -> Result<()> {
    let is_impossible =
        |height: &f32| (height < PLAUSIBLE_METRES.start()) | (height > PLAUSIBLE_METRES.end());
    let count = |part: &[f32]| part.iter().filter(|height| is_impossible(height)).count();
    match heights.par_chunks(1 << 16).map(count).sum() {
        0_usize => {}
        many if many > heights.len() / 2 => {
            let (lowest, highest) = range(heights);
            return Err(ElevationError::NotMetres(lowest, highest));
        }
        _ => heights.iter_mut().filter(|height| is_impossible(height)).for_each(|h| *h = f32::NAN),
    }
    Ok(())
}
