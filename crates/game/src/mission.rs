//! Missions: the file that says where a flight is, and who else is there.

mod built_in;
mod events;
mod generator;
mod load;
mod objectives;
mod place;
mod site;
mod units;
mod values;

use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use duskwing_assets::data::{self, DataError, Spanned};
use duskwing_assets::names;
use duskwing_avionics::Waypoint;
use duskwing_math::{Angle, Attitude, DVec2, LatLon, dvec2};
use duskwing_sim::{Scenario, Start, ViewKind};
use duskwing_sky::TimeOfDay;
use duskwing_world::{Conditions, Terrain, Weather};
use serde::Deserialize;

use self::place::Place;
use self::site::Site;
use self::values::{Parsed, Time, Within};

const USUAL_TIME: TimeOfDay = TimeOfDay::Solar(8.0 * 3600.0);
const USUAL_HEIGHT: f64 = 45.0;

/// A mission that has been read, and is ready to be laid out on its terrain.
#[derive(Clone, Debug)]
pub struct Mission {
    /// Kept for the mistakes that only the terrain can show.
    text: Arc<str>,
    file: Arc<File>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    title: String,
    about: String,
    briefing: String,
    terrain: Option<Spanned<String>>,
    seed: Option<u64>,
    time: Option<Time>,
    weather: Option<Parsed<Weather>>,
    wind: Option<Wind>,
    cloud_base: Option<Within<100, 20_000>>,
    sky: Option<Spanned<String>>,
    traffic: bool,
    settle: bool,
    start: StartTable,
    load: load::Table,
    waypoints: Vec<WaypointTable>,
    units: Vec<Spanned<units::Table>>,
    objectives: Vec<Spanned<objectives::Table>>,
    events: Vec<Spanned<events::Table>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StartTable {
    at: Option<Spanned<Place>>,
    height: Option<Within<0, 30_000>>,
    heading: Option<Within<-360, 360>>,
    view: Option<Parsed<ViewKind>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WaypointTable {
    at: Spanned<Place>,
    #[serde(default)]
    cue: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wind {
    from: Within<-360, 360>,
    speed: Within<0, 100>,
}

/// Where a mission's `ahead` and `right` are measured from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    /// Metres east and north in the terrain's frame.
    pub position: DVec2,
    /// Which way is ahead.
    pub heading: Angle,
}

impl From<(DVec2, Angle)> for Anchor {
    fn from((position, heading): (DVec2, Angle)) -> Self {
        Self { position, heading }
    }
}

impl Mission {
    /// No task, and a land full of traffic.
    pub fn free_flight() -> Self {
        let file = File { title: "Free flight".into(), traffic: true, ..File::default() };
        Self { text: "".into(), file: file.into() }
    }

    /// Reads a mission's file.
    ///
    /// # Errors
    ///
    /// If a key or a name is unknown, or a value is out of range.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        if text.trim().is_empty() {
            return Err(DataError::on_line(
                1,
                "",
                "the file is empty; for a free flight, name no mission",
            ));
        }
        Ok(Self { file: Arc::new(data::from_toml(text)?), text: text.into() })
    }

    /// Its file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What menus call it.
    pub fn title(&self) -> &str {
        if self.file.title.is_empty() { "Mission" } else { &self.file.title }
    }

    /// What the crew are told before it.
    pub fn briefing(&self) -> &str {
        if self.file.briefing.is_empty() { self.about() } else { &self.file.briefing }
    }

    /// A line that describes it.
    pub fn about(&self) -> &str {
        &self.file.about
    }

    /// The theatre or the file that it is flown over, if it says.
    pub fn terrain(&self) -> Option<&str> {
        self.file.terrain.as_ref().map(|name| name.get_ref().as_str())
    }

    /// A complaint about that, which points to its line.
    pub fn terrain_error(&self, problem: impl Display) -> DataError {
        self.error(self.file.terrain.as_ref().map_or_default(Spanned::span), problem)
    }

    /// The authored skies that it names, each with a way to complain about it at its line.
    pub fn skies(&self) -> impl Iterator<Item = (&str, impl Fn(&dyn Display) -> DataError)> {
        let later = self.file.events.iter().filter_map(|event| event.get_ref().sky.as_ref());
        let named = self.file.sky.iter().chain(later).filter(|name| !name.get_ref().is_empty());
        named.map(|name| {
            (name.get_ref().as_str(), |problem: &dyn Display| self.error(name.span(), problem))
        })
    }

    /// Where on Earth it starts, if it says.
    pub fn place(&self) -> Option<LatLon> {
        self.file.start.at.as_ref()?.get_ref().on_earth()
    }

    /// When it starts.
    pub fn time(&self) -> TimeOfDay {
        self.file.time.as_ref().map_or(USUAL_TIME, |time| time.0)
    }

    /// Its weather and its seed.
    pub fn conditions(&self) -> Conditions {
        let (file, usual) = (&self.file, Conditions::default());
        let wind = file.wind.as_ref().map(|Wind { from, speed }| -toward(from.degrees()) * speed.0);
        Conditions {
            weather: file.weather.as_ref().map_or(usual.weather, |weather| weather.0),
            cloud_base: file.cloud_base.map(|base| base.0),
            wind: wind.unwrap_or(usual.wind),
            seed: file.seed.unwrap_or(usual.seed),
            ..usual
        }
    }

    /// Its start on its own terrain. If it names none, that is somewhere with a view.
    ///
    /// # Errors
    ///
    /// If the start is not on the terrain.
    pub fn anchor(&self, terrain: &Terrain) -> Result<Anchor, DataError> {
        let StartTable { at, heading, .. } = &self.file.start;
        let (position, scenic) = match at {
            Some(at) if at.get_ref().on_earth().is_none() => {
                return Err(self.error(at.span(), "the start needs a latitude and a longitude"));
            }
            Some(at) => (
                self.locate(at, terrain, Anchor { position: DVec2::ZERO, heading: Angle::ZERO })?,
                Angle::ZERO,
            ),
            None => terrain.scenic_start(),
        };
        Ok(Anchor { position, heading: heading.map_or(scenic, Within::degrees) })
    }

    /// The flight that it describes, laid out from an anchor.
    ///
    /// # Errors
    ///
    /// If it names a model or a unit that there is not, or puts something where that cannot be.
    pub fn scenario(&self, terrain: &Terrain, anchor: Anchor) -> Result<Scenario, DataError> {
        let file = &self.file;
        let waypoint = |WaypointTable { at, cue }: &WaypointTable| {
            Ok(Waypoint { place: self.locate(at, terrain, anchor)?, has_cue: *cue })
        };
        let mut site = Site::new(terrain, anchor, file.settle);
        let height = file.start.height.map_or(USUAL_HEIGHT, |height| height.0);
        let position = if height > 0.0 { anchor.position } else { site.landing(anchor.position) };
        let (actors, names) = self.muster(&mut site)?;
        let start = Start {
            position,
            height,
            attitude: Attitude::level(anchor.heading),
            moment: self.time().moment(terrain.frame().to_lat_lon(anchor.position)),
            view: file.start.view.as_ref().map_or_default(|view| view.0),
        };
        Ok(Scenario {
            seed: self.conditions().seed,
            wind: self.conditions().wind,
            load: file.load.load(),
            start,
            waypoints: file.waypoints.iter().map(waypoint).collect::<Result<_, DataError>>()?,
            objectives: self.objectives(&site, &actors, &names)?,
            actors,
            has_traffic: file.traffic,
            sky: file
                .sky
                .as_ref()
                .map(|name| name.get_ref().as_str())
                .filter(|name| !name.is_empty())
                .map(Into::into),
            triggers: file
                .events
                .iter()
                .map(|event| self.trigger(event, &site, &names))
                .collect::<Result<_, _>>()?,
            ..Scenario::default()
        })
    }

    fn find<'a, T>(
        &self,
        kind: &'static str,
        name: &Spanned<String>,
        choices: impl IntoIterator<Item = (T, &'a str)>,
    ) -> Result<T, DataError> {
        names::find(kind, name.get_ref(), choices)
            .map_err(|unknown| self.error(name.span(), unknown))
    }

    fn error(&self, span: Range<usize>, problem: impl Display) -> DataError {
        DataError::at(&self.text, span, problem)
    }
}

/// The unit vector of a bearing.
fn toward(bearing: Angle) -> DVec2 {
    dvec2(bearing.sin(), bearing.cos())
}
