//! Telling the user what part of the Earth some heights cover.

use std::fmt;

use duskwing_math::{Angle, GroundFrame, dvec2};
use duskwing_world::Area;
use serde::Serialize;

/// The edges of an area in degrees north and east.
#[derive(Serialize)]
pub(crate) struct Coverage {
    south: f64,
    north: f64,
    west: f64,
    east: f64,
}

impl Coverage {
    pub(crate) fn of(area: Area, frame: GroundFrame) -> Self {
        // Counted on from the origin, so that an edge on the date line keeps its side's sign.
        let origin = frame.origin();
        let origin = dvec2(origin.longitude.degrees(), origin.latitude.degrees());
        let [min, max] =
            [area.min, area.max].map(|corner| origin + corner / frame.metres_per_degree());
        Self::in_degrees(Area { min, max })
    }

    /// From longitudes in x and latitudes in y.
    pub(crate) fn in_degrees(Area { min, max }: Area) -> Self {
        Self {
            south: rounded(min.y),
            north: rounded(max.y),
            west: rounded(min.x),
            east: rounded(max.x),
        }
    }

    /// The middle, as `--at` takes it.
    pub(crate) fn middle(&self) -> String {
        let longitude = Angle::from_degrees(self.west.midpoint(self.east)).signed();
        format!("{:.3},{:.3}", self.south.midpoint(self.north), longitude.degrees())
    }
}

/// To about ten metres. Adding zero turns -0 into 0.
fn rounded(degrees: f64) -> f64 {
    (degrees * 1e4).round() / 1e4 + 0.0
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { south, north, west, east } = self;
        write!(f, "latitudes {south} to {north} and longitudes {west} to {east}")
    }
}
