//! Where a file's samples lie.

use duskwing_math::{Angle, DVec2, GroundFrame, LatLon, dvec2};
use duskwing_world::{Area, MAX_GRID_SIDE};
use glam::DAffine2;

use super::error::{ElevationError, Result};
use super::projection::Projection;

/// Points along each edge of a projected grid, whose edges are curves in degrees.
const EDGE_POINTS: u32 = 8;

/// What a file's coordinates measure.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Space {
    /// Longitude and latitude.
    Degrees,
    /// A map of the Earth.
    Projected(Projection),
    /// Metres from an unknown place.
    Local,
    /// There are no coordinates, and no metres either unless it is scaled.
    Picture { scaled: bool },
}

/// The size, place and spacing of a file's grid.
///
/// Files are joined in a plane whose coordinates are longitude and latitude, or metres if they have
/// no location. A cell is a column and a row, and is whole at each sample.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) width: usize,
    pub(super) height: usize,
    /// From cells to the coordinates of `space`.
    pub(super) cells: DAffine2,
    pub(super) space: Space,
}

/// The cells of rows that run east and follow one another south from a first sample.
pub(super) fn north_up(first: DVec2, spacing: DVec2) -> DAffine2 {
    DAffine2::from_cols(dvec2(spacing.x, 0.0), dvec2(0.0, -spacing.y), first)
}

/// Refuses a size before any memory is taken for it.
pub(super) fn check_size(size @ [width, height]: [usize; 2]) -> Result<()> {
    let fits = size.iter().all(|side| (2..=MAX_GRID_SIDE).contains(side));
    if fits { Ok(()) } else { Err(ElevationError::Size(width, height)) }
}

/// The cell midway between the corner samples.
pub(super) fn middle([width, height]: [usize; 2]) -> DVec2 {
    (dvec2(width as f64, height as f64) - 1.0) / 2.0
}

/// Metres between two nearby longitudes and latitudes, even with a pole between them.
fn distance(from: DVec2, to: DVec2) -> f64 {
    let [start, end] = [from, to]
        .map(|place| GroundFrame::new(LatLon::from_degrees(place.y, place.x)).metres_per_degree());
    let parallel_radius = (start.x * end.x).sqrt() / 1_f64.to_radians();
    let chord = 2.0 * parallel_radius * Angle::from_degrees((to.x - from.x) / 2.0).sin();
    dvec2(chord, (to.y - from.y) * start.y.midpoint(end.y)).length()
}

impl Layout {
    pub(super) fn new(size: [usize; 2], cells: DAffine2, space: Space) -> Result<Self> {
        check_size(size)?;
        if !(cells.is_finite() && cells.inverse().is_finite()) {
            return Err(ElevationError::NoScale("its cell size is zero or not a number".into()));
        }
        let mut layout = Self { width: size[0], height: size[1], cells, space };
        if layout.space == Space::Degrees {
            if !layout.fits_the_globe() {
                let cause = "its coordinates are said to be degrees, but are not on the globe";
                return Err(ElevationError::NoScale(cause.into()));
            }
            layout.turn_toward(0.0);
        }
        if !layout.centre().is_finite() {
            return Err(ElevationError::NoScale("it lies outside its own projection".into()));
        }
        Ok(layout)
    }

    /// Samples in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Rows of samples.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether the file says where on Earth it is.
    pub fn is_located(&self) -> bool {
        matches!(self.space, Space::Degrees | Space::Projected(_))
    }

    /// Metres on the ground between columns and between rows, at the centre, if that is known.
    pub fn cell_size(&self) -> Option<DVec2> {
        let [across, down] = match &self.space {
            Space::Projected(_) => {
                self.baselines().map(|([from, to], cells)| distance(from, to) / cells)
            }
            _ => self.steps().map(|step| (step * self.metres_per_unit()).length()),
        };
        (self.space != Space::Picture { scaled: false }).then_some(dvec2(across, down))
    }

    /// The longitudes (x) and latitudes (y) that the samples span, if the file is located.
    pub fn coverage(&self) -> Option<Area> {
        self.is_located().then(|| self.bounds())
    }

    pub(super) fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    pub(super) fn samples(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn is_picture(&self) -> bool {
        matches!(self.space, Space::Picture { .. })
    }

    /// Whether rows run east and follow one another south in the plane.
    pub(super) fn is_north_up(&self) -> bool {
        let [across, down] = [self.cells.matrix2.x_axis, self.cells.matrix2.y_axis];
        !matches!(self.space, Space::Projected(_))
            && (across.x > 0.0 && across.y == 0.0)
            && (down.x == 0.0 && down.y < 0.0)
    }

    /// A cell's point in the plane, or NaN if it is off the map.
    pub(super) fn to_plane(&self, cell: DVec2) -> DVec2 {
        let point = self.cells.transform_point2(cell);
        match &self.space {
            Space::Projected(projection) => projection.to_degrees(point),
            _ => point,
        }
    }

    /// The cell at a point of the plane, or NaN if it is off the map.
    pub(super) fn to_cell(&self, point: DVec2) -> DVec2 {
        /// Fine enough to move no height noticeably, and coarse enough to hide the last bits of the
        /// platform's trigonometry, which the projections use.
        const STEPS: f64 = 64.0;

        let to_cell = self.cells.inverse();
        match &self.space {
            Space::Projected(projection) => {
                (to_cell.transform_point2(projection.to_map(point)) * STEPS).round() / STEPS
            }
            _ => to_cell.transform_point2(point),
        }
    }

    pub(super) fn centre(&self) -> DVec2 {
        self.to_plane(middle(self.size()))
    }

    /// The box in the plane around every sample.
    pub(super) fn bounds(&self) -> Area {
        let last = middle(self.size()) * 2.0;
        let edges = (0..=EDGE_POINTS).flat_map(|point| {
            let along = f64::from(point) / f64::from(EDGE_POINTS);
            [dvec2(along, 0.0), dvec2(along, 1.0), dvec2(0.0, along), dvec2(1.0, along)]
        });
        let points = edges.chain([DVec2::splat(0.5)]).map(|share| self.to_plane(share * last));
        Area::spanning(points.filter(|point| point.is_finite()))
    }

    /// How far one column and one row move in the plane, at the centre.
    pub(super) fn steps(&self) -> [DVec2; 2] {
        match self.space {
            Space::Projected(_) => self.baselines().map(|([from, to], cells)| (to - from) / cells),
            _ => [self.cells.matrix2.x_axis, self.cells.matrix2.y_axis],
        }
    }

    /// The ends of a line through the centre along each axis, and how many cells long it is.
    fn baselines(&self) -> [([DVec2; 2], f64); 2] {
        /// In the map's units. Degrees are rounded, so one cell would be too short to measure.
        const REACH: f64 = 1000.0;

        [DVec2::X, DVec2::Y].map(|axis| {
            let reach = REACH / (self.cells.matrix2 * axis).length();
            (
                [-reach, reach].map(|cells| self.to_plane(middle(self.size()) + axis * cells)),
                2.0 * reach,
            )
        })
    }

    /// The length of the plane's units at the centre.
    pub(super) fn metres_per_unit(&self) -> DVec2 {
        let centre = self.centre();
        let frame = GroundFrame::new(LatLon::from_degrees(centre.y, centre.x));
        if self.is_located() { frame.metres_per_degree() } else { DVec2::ONE }
    }

    /// Counts longitudes from whichever turn of the Earth brings them nearest to `longitude`.
    pub(super) fn turn_toward(&mut self, longitude: f64) {
        let turns = 360.0 * ((longitude - self.centre().x) / 360.0).round();
        match &mut self.space {
            Space::Degrees => self.cells.translation.x += turns,
            Space::Projected(projection) => projection.turn(turns),
            Space::Local | Space::Picture { .. } => {}
        }
    }

    pub(super) fn fits_the_globe(&self) -> bool {
        let globe = Area { min: dvec2(-360.0, -90.0), max: dvec2(360.0, 90.0) }.grown(0.5);
        self.bounds().corners().into_iter().all(|corner| globe.contains(corner))
    }
}
