//! The traffic and the smoke of a free flight.
//!
//! None of it is stepped. Everything runs to a timetable that is worked out when its area is first
//! asked for, so it costs nothing where no one looks, and tomorrow is as quick to find as today.

mod fleet;
mod flights;
mod roads;
mod service;
mod shipping;
mod smoke;

use std::sync::{Arc, LazyLock};

use duskwing_math::{DVec2, IVec2, Random, ivec2};
use duskwing_world::{Area, Sectors, Terrain};

use self::fleet::Fleets;
use self::service::Service;
use crate::{Actor, Effect, Orders, Thing};

/// Ships and aircraft are found this many metres past the data.
const MARGIN: f64 = 60_000.0;
const SECTOR: f64 = 6_000.0;
/// The two sorts of district. One's number is twice its place among its sort, plus its sort.
const ON_ROADS: usize = 0;
const AT_LARGE: usize = 1;

/// What timetables are made from.
struct Country {
    terrain: Arc<Terrain>,
    fleets: Fleets,
    seed: u64,
}

/// Timetables that are made together.
struct District {
    reach: Area,
    services: LazyLock<Vec<Service>, Box<dyn FnOnce() -> Vec<Service> + Send>>,
}

/// Cars, convoys, ships, aircraft, chimneys and burning wrecks: the same for the same terrain, seed
/// and second.
pub struct Life {
    /// Those [on roads](ON_ROADS), and those [at large](AT_LARGE).
    districts: [Sectors<District>; 2],
    effects: Sectors<Effect>,
}

impl Life {
    /// The life of a terrain.
    pub fn new(terrain: Arc<Terrain>, seed: u64) -> Self {
        let country = Arc::new(Country { fleets: Fleets::of(&terrain), terrain, seed });
        let filed =
            |districts| Sectors::new(SECTOR, districts, |district: &District| district.reach);
        let at_large = shipping::districts(&country).chain(flights::districts(&country));
        Self {
            districts: [filed(roads::districts(&country)), filed(at_large.collect())],
            effects: Sectors::new(SECTOR, smoke::sources(&country), |effect| {
                Area::around(effect.place, 0.0)
            }),
        }
    }

    /// The vehicles in an area, at some second of the flight.
    pub fn on_roads(&self, area: Area, seconds: f64) -> impl Iterator<Item = Actor<'_>> {
        self.actors(ON_ROADS, area, seconds)
    }

    /// The ships and aircraft in an area, likewise.
    pub fn at_large(&self, area: Area, seconds: f64) -> impl Iterator<Item = Actor<'_>> {
        self.actors(AT_LARGE, area, seconds)
    }

    /// The fires, wrecks and chimneys in an area.
    pub fn effects(&self, area: Area) -> impl Iterator<Item = &Effect> {
        self.effects.within(area).filter(move |effect| area.contains(effect.place))
    }

    /// Orders for so many actors to do as the nearest traffic does, or as many as there are.
    pub fn muster(&self, centre: DVec2, count: usize) -> Vec<Orders> {
        let mut found = Vec::new();
        for radius in (0..8).map(|doublings| f64::from(2_000 << doublings)) {
            let area = Area::around(centre, radius);
            found = self.on_roads(area, 0.0).chain(self.at_large(area, 0.0)).collect();
            if found.len() >= count {
                break;
            }
        }
        found.sort_by(|a, b| a.place().distance(centre).total_cmp(&b.place().distance(centre)));
        found.into_iter().take(count).map(Orders::from).collect()
    }

    /// One that has been found before.
    pub(crate) fn member(
        &self,
        district: u32,
        service: u8,
        member: u16,
        seconds: f64,
    ) -> Actor<'_> {
        let services = &self.districts[district as usize % 2].all()[district as usize / 2].services;
        let id = Thing::Traffic { district, service, member };
        services[usize::from(service)].actor(id, member, seconds)
    }

    fn actors(&self, sort: usize, area: Area, seconds: f64) -> impl Iterator<Item = Actor<'_>> {
        let index = &self.districts[sort];
        let near =
            index.numbers_within(area).filter(move |&at| index.all()[at].reach.overlaps(&area));
        let actors = near.flat_map(move |at| {
            let services = (0..=u8::MAX).zip(index.all()[at].services.iter());
            services.flat_map(move |(service, timetable)| {
                timetable.members(area, seconds).map(move |member| {
                    let id = Thing::Traffic { district: (2 * at + sort) as u32, service, member };
                    timetable.actor(id, member, seconds)
                })
            })
        });
        actors.filter(move |actor| area.contains(actor.place()))
    }
}

impl Country {
    /// A district whose timetables stay within `reach`, with a stream of random numbers of its own.
    fn district(
        self: &Arc<Self>,
        reach: Area,
        plan: impl FnOnce(&Self, &mut Random) -> Vec<Service> + Send + 'static,
    ) -> District {
        let (country, size) = (Arc::clone(self), (reach.max - reach.min).as_ivec2());
        let mut random = self.random(reach.min.as_ivec2().wrapping_add(ivec2(size.y, -size.x)));
        District { reach, services: LazyLock::new(Box::new(move || plan(&country, &mut random))) }
    }

    fn random(&self, place: IVec2) -> Random {
        Random::for_cell(self.seed, place)
    }

    /// Squares that cover the data and its margin.
    fn squares(&self, side: f64) -> impl Iterator<Item = Area> + use<> {
        let cells = self.terrain.bounds().grown(MARGIN).cells(side);
        cells.map(move |cell| Area::around((cell.as_dvec2() + 0.5) * side, side / 2.0))
    }
}
