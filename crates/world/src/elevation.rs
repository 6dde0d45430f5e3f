//! Heights as a file gives them.

use duskwing_math::{DVec2, LatLon};

/// The most samples that a grid may have along a side.
pub const MAX_GRID_SIDE: usize = 16_384;

/// Why samples do not make a grid.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GridError {
    /// A side is too short or too long.
    #[error("a grid of {0} x {1} heights is outside the limit of 2 to {MAX_GRID_SIDE} a side")]
    Size(usize, usize),
    /// The samples do not fill whole rows.
    #[error("{count} heights do not fill rows of {width}")]
    Ragged {
        /// Samples given.
        count: usize,
        /// Samples in a row.
        width: usize,
    },
    /// The spacing is not a positive length.
    #[error("the cell size {0} is not a positive number of metres")]
    CellSize(DVec2),
    /// The ground is flat, and what moves on it takes memory by its area.
    #[error("it is {0:.3e} m across, which is past the limit of 8,000 km")]
    Extent(f64),
    /// There is not one real height.
    #[error("every height is void")]
    AllVoid,
}

/// In metres.
const MAX_EXTENT: f64 = 8e6;

/// A regular grid of heights with its place on Earth.
#[derive(Clone, Debug)]
pub struct ElevationGrid {
    heights: Vec<f32>,
    width: usize,
    cell_size: DVec2,
    centre: LatLon,
    stated_sea: bool,
}

impl ElevationGrid {
    /// A grid of metres above sea level, in rows of `width` from the north-west corner, with NaN
    /// for a void. `cell_size` is the eastward and northward spacing in metres.
    ///
    /// # Errors
    ///
    /// If the size or spacing is impossible, or no height is known.
    pub fn new(
        heights: Vec<f32>,
        width: usize,
        cell_size: DVec2,
        centre: LatLon,
    ) -> Result<Self, GridError> {
        let rows = heights.len().checked_div(width).unwrap_or(0);
        if ![width, rows].iter().all(|side| (2..=MAX_GRID_SIDE).contains(side)) {
            return Err(GridError::Size(width, rows));
        }
        if rows * width != heights.len() {
            return Err(GridError::Ragged { count: heights.len(), width });
        }
        if !(cell_size.is_finite() && cell_size.min_element() > 0.0) {
            return Err(GridError::CellSize(cell_size));
        }
        let samples = DVec2::new(width as f64, (heights.len() / width) as f64);
        let extent = ((samples - 1.0) * cell_size).max_element();
        if extent > MAX_EXTENT {
            return Err(GridError::Extent(extent));
        }
        if !heights.iter().any(|height| height.is_finite()) {
            return Err(GridError::AllVoid);
        }
        Ok(Self { heights, width, cell_size, centre, stated_sea: false })
    }

    /// The same land with the sea `metres` up it, from where heights are then measured.
    pub fn with_sea_level(mut self, metres: f32) -> Self {
        for height in &mut self.heights {
            *height -= metres;
        }
        Self { stated_sea: true, ..self }
    }

    /// Whether the sea's level was stated. All ground at or below it is then sea, enclosed or not.
    pub fn has_stated_sea(&self) -> bool {
        self.stated_sea
    }

    /// Samples from west to east.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Samples from north to south.
    pub fn height(&self) -> usize {
        self.heights.len() / self.width
    }

    /// The samples, row by row from the north-west corner. Voids are NaN.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// The eastward and northward spacing in metres.
    pub fn cell_size(&self) -> DVec2 {
        self.cell_size
    }

    /// The place midway between the corner samples.
    pub fn centre(&self) -> LatLon {
        self.centre
    }

    /// The lowest and highest sample, leaving out voids.
    pub fn range(&self) -> (f32, f32) {
        let known = self.heights.iter().filter(|height| height.is_finite());
        known.fold((f32::MAX, f32::MIN), |(low, high), &h| (low.min(h), high.max(h)))
    }

    /// How many samples are void.
    pub fn voids(&self) -> usize {
        self.heights.iter().filter(|height| !height.is_finite()).count()
    }
}
