//! From a choice in a menu to a flight on its terrain.

use std::sync::Arc;
use std::task::Poll;

use duskwing_import::places::{self, Place};
use duskwing_import::theatres::{self, BuiltIn};
use duskwing_math::{Angle, Attitude};
use duskwing_raster::VectorLevel;
use duskwing_sim::{Scenario, Start, ViewKind};
use duskwing_sky::TimeOfDay;
use duskwing_view::View;
use duskwing_world::{Climate, Conditions, ElevationGrid, Recipe, Terrain, Weather};

use crate::{Anchor, Host, Mission};

/// The hours that a free flight can be at.
pub(super) const HOURS: [&str; 9] =
    ["dawn", "08:00", "10:00", "noon", "14:00", "16:00", "dusk", "21:00", "night"];

/// Where a flight comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    BuiltIn(&'static str),
    /// Made up from a seed.
    Instant(u64),
    Free(FreeFlight),
    /// Handed over whole by the host.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FreeFlight {
    /// Among the theatres, and then the places on Earth.
    pub place: usize,
    pub hour: &'static str,
    pub weather: Weather,
    pub starts_landed: bool,
}

impl Default for FreeFlight {
    fn default() -> Self {
        Self { place: 0, hour: HOURS[1], weather: Weather::Clear, starts_landed: false }
    }
}

impl FreeFlight {
    pub(super) fn places() -> usize {
        theatres::ALL.len() + places::all().len()
    }

    /// A theatre, or else a place that must be downloaded.
    pub(super) fn ground(self) -> Result<BuiltIn, &'static Place> {
        theatres::ALL
            .get(self.place)
            .copied()
            .ok_or_else(|| &places::all()[self.place - theatres::ALL.len()])
    }
}

/// A flight that is ready to begin.
pub(super) struct Loaded {
    pub mission: Mission,
    pub terrain: Arc<Terrain>,
    pub scenario: Scenario,
    pub view: View,
    pub credit: Option<&'static str>,
}

/// Keeps the last theatre, since the next mission is often in it.
pub(super) struct Loader {
    level: VectorLevel,
    last: Option<((&'static str, u64), Arc<Terrain>)>,
}

impl Loader {
    pub(super) fn new(level: VectorLevel) -> Self {
        Self { level, last: None }
    }

    pub(super) fn load(
        &mut self,
        origin: Origin,
        host: &mut dyn Host,
    ) -> Poll<Result<Loaded, String>> {
        Poll::Ready(match origin {
            Origin::BuiltIn(name) => self.built_in(name),
            Origin::Instant(seed) => {
                let terrain =
                    self.theatre(theatres::ALL[seed as usize % theatres::ALL.len()], seed);
                self.lay_out(Mission::generate(&terrain, seed, None), terrain, None)
            }
            Origin::Free(flight) => return self.free_flight(flight, host),
            Origin::Given => Err("there is nothing to load".into()),
        })
    }

    pub(super) fn built_in(&mut self, name: &str) -> Result<Loaded, String> {
        let mission = Mission::built_in(name).map_err(|error| error.to_string())?;
        let theatre = mission.terrain().and_then(theatres::find).unwrap_or(theatres::JACKSBORO);
        let terrain = self.theatre(theatre, mission.conditions().seed);
        self.lay_out(mission, terrain, None)
    }

    pub(super) fn over(&self, grid: ElevationGrid) -> Result<Loaded, String> {
        self.lay_out(Mission::free_flight(), terrain(grid), None)
    }

    fn free_flight(
        &mut self,
        flight: FreeFlight,
        host: &mut dyn Host,
    ) -> Poll<Result<Loaded, String>> {
        let seed = Conditions::default().seed;
        let (terrain, anchor) = match flight.ground() {
            Ok(theatre) => (self.theatre(theatre, seed), None),
            Err(place) => {
                let terrain = terrain(std::task::ready!(host.earth(place.start()))?);
                let position = terrain.frame().to_ground(place.start());
                (terrain, Some(Anchor { position, heading: place.heading() }))
            }
        };
        let mut loaded = self.lay_out(Mission::free_flight(), terrain, anchor)?;
        let Loaded { terrain, scenario, view, credit, .. } = &mut loaded;
        *credit = anchor.map(|_| host.earth_credit());
        view.setting_mut().conditions.weather = flight.weather;

        let here = scenario.start.position;
        let hour: TimeOfDay = flight.hour.parse().map_err(|_| "there is no such hour")?;
        scenario.start = Start {
            moment: hour.moment(terrain.frame().to_lat_lon(here)),
            view: ViewKind::Chase,
            ..scenario.start
        };
        let pads = terrain.geography().pads.iter().filter(|_| flight.starts_landed);
        if let Some(pad) = pads.min_by_key(|pad| pad.centre.distance(here) as u64) {
            let attitude = Attitude::level(Angle::atan2(pad.direction.x, pad.direction.y));
            scenario.start =
                Start { position: pad.centre, height: 0.0, attitude, ..scenario.start };
        }
        Poll::Ready(Ok(loaded))
    }

    fn theatre(&mut self, theatre: BuiltIn, seed: u64) -> Arc<Terrain> {
        let key = (theatre.name(), seed);
        self.last.take_if(|(last, _)| *last != key);
        let made = || (key, Arc::new(theatre.terrain(seed)));
        Arc::clone(&self.last.get_or_insert_with(made).1)
    }

    fn lay_out(
        &self,
        mission: Mission,
        terrain: Arc<Terrain>,
        anchor: Option<Anchor>,
    ) -> Result<Loaded, String> {
        let anchor = anchor.map_or_else(|| mission.anchor(&terrain), Ok);
        let scenario = anchor
            .and_then(|anchor| mission.scenario(&terrain, anchor))
            .map_err(|error| error.to_string())?;
        let mut view = View::new(Arc::clone(&terrain), self.level);
        view.setting_mut().conditions = mission.conditions();
        Ok(Loaded { mission, terrain, scenario, view, credit: None })
    }
}

/// In the climate of its place.
fn terrain(grid: ElevationGrid) -> Arc<Terrain> {
    let usual = Recipe::new(Conditions::default().seed);
    let climate = Climate::named(Climate::name_at(grid.centre())).unwrap_or(usual.climate);
    Arc::new(Terrain::from_recipe(grid, Recipe { climate, ..usual }))
}
