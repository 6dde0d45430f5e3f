//! What `duskwing sky` prints.

use std::fmt;

use duskwing_game::Vantage;
use duskwing_sky::authored::{Fog, Glimpse};
use duskwing_sky::{Bearing, moon, sun};
use serde::Serialize;

use crate::authored::{Gaps, Opened};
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
    groups: Vec<String>,
    #[serde(flatten)]
    first: Instant,
    /// One for each frame of a film.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub day: Vec<Instant>,
    #[serde(flatten)]
    gaps: Gaps,
}

/// An authored sky at one frame.
#[derive(Serialize)]
pub(super) struct Instant {
    group: Option<usize>,
    day_fraction: f32,
    light: Option<LightReport>,
}

#[derive(Serialize)]
struct LightReport {
    heading: f32,
    pitch: f32,
    brightness: f32,
    colour: String,
    ambient_brightness: f32,
    ambient_colour: String,
    fog: Option<FogReport>,
}

#[derive(Serialize)]
struct FogReport {
    near: f32,
    far: f32,
    colour: String,
}

/// Several reports, as an array or one after another.
#[derive(Serialize)]
pub(super) struct Each<T>(pub Vec<T>);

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
    pub(super) fn of(opened: &Opened, glimpse: &Glimpse) -> Self {
        Self {
            layers: opened.sky.parts(glimpse).to_vec(),
            day_seconds: opened.sky.day_length(),
            groups: opened.groups.clone(),
            first: Instant::of(opened, glimpse),
            day: Vec::new(),
            gaps: opened.gaps.clone(),
        }
    }
}

impl Instant {
    pub(super) fn of(Opened { sky, group, .. }: &Opened, glimpse: &Glimpse) -> Self {
        let hex = |[red, green, blue]: [u8; 3]| format!("{red:02X}{green:02X}{blue:02X}");
        let light = sky.at(glimpse).light.map(|light| LightReport {
            heading: light.sun.azimuth.degrees() as f32,
            pitch: light.sun.elevation.degrees() as f32,
            brightness: light.brightness,
            colour: hex(light.colour),
            ambient_brightness: light.ambient_brightness,
            ambient_colour: hex(light.ambient_colour),
            fog: light.fog.map(|Fog { near, far, colour }| FogReport {
                near,
                far,
                colour: hex(colour),
            }),
        });
        let group = group.or(sky.group(glimpse).map(|(number, _)| number));
        Self { group, day_fraction: sky.day_fraction(glimpse) as f32, light }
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
        if let Some(group) = self.first.group {
            write!(f, "Sky {group}, {}: ", self.groups[group])?;
        }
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

impl<T: fmt::Display> fmt::Display for Each<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(T::to_string).collect::<Vec<_>>().join("\n"))
    }
}
