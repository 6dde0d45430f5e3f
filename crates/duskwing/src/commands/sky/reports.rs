//! What `duskwing sky` prints.

use std::fmt;

use duskwing_game::Vantage;
use duskwing_sky::authored::AuthoredSky;
use duskwing_sky::{Bearing, moon, sun};
use serde::Serialize;

use crate::authored::Gaps;
use crate::{film, report};

/// A sky at the first frame, and what was drawn of it.
#[derive(Serialize)]
pub(super) struct Report<T> {
    #[serde(flatten)]
    pub sky: T,
    #[serde(flatten)]
    pub drawn: Option<film::Report>,
}

#[derive(Serialize)]
pub(super) struct OwnSky {
    latitude: f64,
    longitude: f64,
    unix_seconds: f64,
    sun: Position,
    moon: MoonReport,
}

/// In degrees, with no refraction.
#[derive(Serialize)]
struct Position {
    azimuth: f64,
    elevation: f64,
}

#[derive(Serialize)]
struct MoonReport {
    #[serde(flatten)]
    position: Position,
    lit: f64,
}

#[derive(Serialize)]
pub(super) struct Authored {
    layers: Vec<String>,
    day_seconds: f64,
    #[serde(flatten)]
    gaps: Gaps,
}

impl OwnSky {
    pub(super) fn of(&Vantage { place, moment, .. }: &Vantage) -> Self {
        let moon = moon(place, moment);
        Self {
            latitude: place.latitude.degrees(),
            longitude: place.longitude.degrees(),
            unix_seconds: moment.unix_seconds(),
            sun: sun(place, moment).into(),
            moon: MoonReport { position: moon.bearing.into(), lit: moon.lit },
        }
    }
}

impl Authored {
    pub(super) fn of(sky: &dyn AuthoredSky, gaps: Gaps) -> Self {
        Self { layers: sky.parts().to_vec(), day_seconds: sky.day_length(), gaps }
    }
}

impl From<Bearing> for Position {
    fn from(bearing: Bearing) -> Self {
        Self { azimuth: bearing.azimuth.degrees(), elevation: bearing.elevation.degrees() }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "azimuth {:.1}, elevation {:.1}", self.azimuth, self.elevation)
    }
}

impl fmt::Display for OwnSky {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Sun   {}", self.sun)?;
        write!(f, "Moon  {}, {:.0}% lit", self.moon.position, self.moon.lit * 100.0)
    }
}

impl fmt::Display for Authored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, and a day of {} s",
            report::counted(self.layers.len(), "layer"),
            self.day_seconds
        )
    }
}

impl<T: fmt::Display> fmt::Display for Report<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sky.fmt(f)?;
        self.drawn.iter().try_for_each(|drawn| write!(f, "\n{drawn}"))
    }
}
