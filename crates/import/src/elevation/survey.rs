//! One file's heights, as it stores them.

use duskwing_world::GridError;
use rayon::prelude::*;

use super::error::{ElevationError, Result};
use super::{Hints, Layout, terraces};

/// Metres in a foot. The US survey foot differs by 2 cm at the top of Everest.
pub(super) const FOOT: f64 = 0.3048;

/// What a stored value means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Units {
    /// It is `value * scale + offset` metres.
    Length { scale: f32, offset: f32 },
    /// It is a grey from black at zero, and only the player knows how high those are.
    Shades { white: f32 },
}

impl Units {
    pub(super) const METRES: Self = Self::of(1.0);

    pub(super) const fn of(metres: f64) -> Self {
        Self::Length { scale: metres as f32, offset: 0.0 }
    }

    /// The scale and offset that give metres.
    fn to_metres(self, hints: &Hints) -> Option<(f32, f32)> {
        match self {
            Self::Length { scale, offset } => Some((scale, offset)),
            Self::Shades { white } => {
                hints.height_range.map(|[low, high]| ((high - low) / white, low))
            }
        }
    }
}

/// Which stored values are voids.
#[derive(Clone, Copy)]
pub(super) struct Nodata(pub Option<f32>);

impl Nodata {
    /// What programs write for a void, often without saying so.
    const CUSTOMARY: [f32; 6] = [-9999.0, -32767.0, -32768.0, -99999.0, 32767.0, 65535.0];

    /// The value, or NaN for a void.
    #[inline]
    pub(super) fn screen(self, value: f32) -> f32 {
        let is_marked = match self.0 {
            Some(marker) => value == marker,
            None => Self::CUSTOMARY.contains(&value),
        };
        // The largest float is a usual marker, and is seldom declared with all of its digits.
        if is_marked || value.abs() > 1e30 { f32::NAN } else { value }
    }
}

/// One file's heights as it stores them, and where they lie.
#[derive(Clone, Debug)]
pub struct Survey {
    pub(super) layout: Layout,
    pub(super) values: Vec<f32>,
    pub(super) units: Units,
}

impl Survey {
    pub(super) fn new(layout: Layout, values: Vec<f32>, units: Units) -> Result<Self> {
        if values.len() != layout.samples() {
            return Err(GridError::Ragged { count: values.len(), width: layout.width }.into());
        }
        Ok(Self { layout, values, units })
    }

    /// Its size, place and spacing.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The samples row by row, in the file's own order and units. Voids are NaN.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// A stored value in metres, unless it is a heightmap's and no hint gives their range.
    pub fn metres(&self, value: f32, hints: &Hints) -> Option<f32> {
        self.units.to_metres(hints).map(|(scale, offset)| value * scale + offset)
    }

    /// The lowest and highest stored value. If all are void, the first is above the second.
    pub fn range(&self) -> (f32, f32) {
        range(&self.values)
    }

    /// The lowest and highest ground once the hints are applied, if that is known.
    pub fn range_in_metres(&self, hints: &Hints) -> Option<[f32; 2]> {
        let stretched = hints.height_range.filter(|_| matches!(self.units, Units::Length { .. }));
        let (lowest, highest) = self.range();
        stretched.or(Some([self.metres(lowest, hints)?, self.metres(highest, hints)?]))
    }

    /// The same heights in metres.
    pub(super) fn into_metres(mut self, hints: &Hints) -> Result<Self> {
        let (scale, offset) = match (self.layout.cell_size(), self.units.to_metres(hints)) {
            (Some(_), Some(conversion)) => conversion,
            (Some(_), None) => return Err(ElevationError::NoHeightRange),
            (None, Some(_)) => {
                return Err(ElevationError::NoScale("it does not say how wide it is".into()));
            }
            (None, None) => return Err(ElevationError::NoScales),
        };
        if let Units::Shades { white } = self.units {
            terraces::smooth(&mut self.values, self.layout.width, white);
        }
        if (scale, offset) != (1.0, 0.0) {
            self.values.par_iter_mut().for_each(|value| *value = *value * scale + offset);
        }
        Ok(Self { units: Units::METRES, ..self })
    }
}

/// The least and greatest. `min` and `max` pass over NaN.
pub(super) fn range(values: &[f32]) -> (f32, f32) {
    values
        .iter()
        .fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)))
}
