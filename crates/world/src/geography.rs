//! All that is invented on a large scale: rivers, lakes, towns, roads and airfields.
//!
//! It is planned once, on a grid, in the order in which such things come to be. Water finds its way
//! down; people settle beside it; roads join them; and buildings line the roads.

mod aerodrome;
mod airfields;
mod builder;
mod construction;
mod countryside;
mod drainage;
mod grid;
mod housing;
mod lakes;
mod line;
mod network;
mod parcels;
mod power;
mod rivers;
mod road_map;
mod roads;
mod stock;
mod streets;
mod survey;
mod towns;
mod works;

use duskwing_math::Vec2;
use rayon::prelude::*;

pub use self::airfields::Airfield;
use self::airfields::Site;
use self::drainage::Drainage;
pub(crate) use self::parcels::Locality;
use self::parcels::Parcels;
pub use self::road_map::RoadMap;
use self::streets::Streets;
use self::survey::Survey;
use self::towns::Settlers;
pub use self::towns::{Stature, Town};
use self::works::{Axes, Works};
use crate::way::{Way, WayKind, Ways};
use crate::{Area, Bridge, Light, Pad, Paving, Sectors, Span, Structure, Terrain};

/// The side in metres of the sectors that things are filed under.
const SECTOR: f64 = 192.0;

/// What has been invented for a terrain.
#[derive(Debug, Default)]
pub struct Geography {
    /// Cities, then towns, then villages, each from the best site down.
    pub towns: Vec<Town>,
    /// In the order of the cities that they serve.
    pub airfields: Vec<Airfield>,
    /// Those of the airfields, and then those that stand alone.
    pub pads: Vec<Pad>,
    /// Filed under the ground that they cover.
    pub structures: Sectors<Structure>,
    /// Filed under their positions.
    pub lights: Sectors<Light>,
    /// Filed under their first ends.
    pub spans: Sectors<Span>,
    /// Filed under their first ends.
    pub bridges: Sectors<Bridge>,
    pub(crate) ways: Ways,
    pub(crate) pavings: Sectors<Paving>,
    pub(crate) parcels: Parcels,
}

impl Geography {
    /// The rivers, roads, streets and levelled strips. Roads that meet end at the very same point.
    pub fn ways(&self) -> &[Way] {
        &self.ways.all
    }

    /// Plans a terrain that has nothing on it yet.
    pub(crate) fn invent(terrain: &Terrain) -> Self {
        let Some(mut survey) = Survey::of(terrain) else { return Self::default() };
        let mut drainage = Drainage::of(&survey);
        let lakes = lakes::find(&mut survey, &mut drainage);
        let mut parcels = Parcels::new(&survey, &lakes);
        let mut ways =
            Ways::new(rivers::trace(&mut survey, &drainage, |cell| parcels.lake_level(cell)));

        let (towns, sites) = settle(&mut survey);
        let gates = sites.iter().filter_map(|site| site.gate(&survey));
        let places: Vec<Vec2> =
            towns.iter().map(|town| town.centre.as_vec2()).chain(gates).collect();
        let roads = roads::build(&survey, &places, &ways, &parcels);
        ways = ways.with(roads).with(sites.iter().flat_map(|site| site.ways(&survey)));

        let streets: Vec<Streets> =
            towns.par_iter().map(|town| Streets::plan(&survey, &ways, town)).collect();
        let large = || towns.iter().filter(|town| town.stature > Stature::Village);
        let find_outpost = |town| countryside::find_outpost(&survey, &ways, town);
        let (outposts, platforms): (Vec<Axes>, Vec<Way>) = large().filter_map(find_outpost).unzip();
        ways = ways.with(streets.iter().flat_map(Streets::ways).chain(platforms));

        let mut works = construction::build(&survey, &ways, &towns, &sites, &outposts);
        works.pavings.extend(
            streets.iter().zip(&towns).flat_map(|(streets, town)| streets.yards(&survey, town)),
        );
        clear_ground(&mut parcels, &ways, &works);

        let covered = |structure: &Structure| {
            Area::around(structure.position.as_dvec2(), terrain.reach_of(structure).into())
        };
        let bridges = ways.all.iter().flat_map(Way::bridges).collect();
        Self {
            towns,
            airfields: sites.iter().map(Site::airfield).collect(),
            pads: works.pads,
            structures: Sectors::new(SECTOR / 2.0, works.structures, covered),
            lights: by_place(works.lights, |light| light.position.truncate()),
            spans: by_place(works.spans, |Span([first, _])| first.position),
            bridges: by_place(bridges, |bridge| bridge.deck[0].truncate()),
            pavings: Sectors::new(SECTOR, works.pavings, |paving| Area::spanning(paving.corners)),
            ways,
            parcels,
        }
    }
}

/// Cities have the first choice of ground, and their airfields the second.
fn settle(survey: &mut Survey) -> (Vec<Town>, Vec<Site>) {
    let mut settlers = Settlers::new(survey);
    settlers.settle(survey, Stature::City);
    let sites = settlers.towns.iter().filter_map(|city| Site::find(survey, city)).collect();
    settlers.settle(survey, Stature::Town);
    settlers.settle(survey, Stature::Village);
    (settlers.towns, sites)
}

/// Ways smooth the ground that they cross, and whatever is lit has had its woods felled.
fn clear_ground(parcels: &mut Parcels, ways: &Ways, works: &Works) {
    for way in &ways.all {
        for point in &way.points {
            match way.kind {
                WayKind::Platform | WayKind::Clearway => {
                    parcels.clear(point.position.truncate(), point.half_width * 1.2);
                }
                _ => parcels.tame(point.position.truncate(), point.half_width),
            }
        }
    }
    works.structures.iter().for_each(|structure| parcels.tame(structure.position, 0.0));
    works.lights.iter().for_each(|light| parcels.clear(light.position.truncate(), 0.0));
}

fn by_place<T>(things: Vec<T>, place: impl Fn(&T) -> Vec2) -> Sectors<T> {
    Sectors::new(SECTOR, things, |thing| Area::around(place(thing).as_dvec2(), 0.0))
}
