//! Traffic on roads and streets.
//!
//! Every driver takes the rightmost road at each fork, and turns round at a dead end. That parts the
//! lanes into circuits which use every lane once and never cross, so no one appears or vanishes.

use std::sync::Arc;

use duskwing_math::{Angle, DVec2, Random};
use duskwing_world::{Area, Way, WayKind};

use super::service::Service;
use super::{Country, District};
use crate::{Element, Plan};

/// Seconds between the vehicles of a convoy. Even at a crawl that is more than a tank's length.
const HEADWAY: f64 = 3.0;

/// The traffic on a kind of way.
#[derive(Clone, Copy)]
struct Flow {
    kind: WayKind,
    /// In metres a second.
    speed: f32,
    /// The chances that two headways hold a vehicle, and the start of a convoy.
    vehicles: f32,
    convoys: f32,
}

const FLOWS: [Flow; 2] = [
    Flow { kind: WayKind::Road, speed: 17.0, vehicles: 0.42, convoys: 0.006 },
    Flow { kind: WayKind::Street, speed: 9.0, vehicles: 0.09, convoys: 0.0 },
];

/// One side of a way: twice the way's number, and one more if it runs from the last point.
#[derive(Clone, Copy, PartialEq)]
struct Lane(usize);

impl Lane {
    fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn points(self, ways: &[Way]) -> impl Iterator<Item = DVec2> {
        let points = &ways[self.0 / 2].points;
        let point =
            move |at| &points[if self.0.is_multiple_of(2) { at } else { points.len() - 1 - at }];
        (0..points.len()).map(move |at| point(at).position.truncate().as_dvec2())
    }
}

pub(super) fn districts(country: &Arc<Country>) -> Vec<District> {
    let ways = country.terrain.geography().ways();
    let district = |flow: Flow, lanes: Vec<Lane>| {
        let reach = Area::spanning(lanes.iter().flat_map(|lane| lane.points(ways))).grown(20.0);
        country.district(reach, move |country, random| {
            service(country, flow, &lanes, random).into_iter().collect()
        })
    };
    let of_a_kind =
        |flow: Flow| circuits(ways, flow.kind).into_iter().map(move |lanes| district(flow, lanes));
    FLOWS.into_iter().flat_map(of_a_kind).collect()
}

fn circuits(ways: &[Way], kind: WayKind) -> Vec<Vec<Lane>> {
    let lanes = || (0..ways.len() * 2).map(Lane).filter(|lane| ways[lane.0 / 2].kind == kind);
    let exit = |lane: Lane| {
        let mut points = lane.points(ways);
        let (first, second) = (points.next()?, points.next()?);
        let bearing = Angle::atan2(second.y - first.y, second.x - first.x).radians();
        Some((first.to_array().map(f64::to_bits), bearing, lane))
    };
    let mut exits: Vec<_> = lanes().filter_map(exit).collect();
    exits.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));

    let mut next = vec![None; ways.len() * 2];
    for fork in exits.chunk_by(|a, b| a.0 == b.0) {
        for (at, (.., lane)) in fork.iter().enumerate() {
            next[lane.opposite().0] = Some(fork[(at + 1) % fork.len()].2);
        }
    }
    let follow = |first: Lane| {
        let mut lane = first;
        let onward = || {
            lane = next[lane.0].take()?;
            Some(lane)
        };
        std::iter::from_fn(onward).collect::<Vec<_>>()
    };
    lanes().map(follow).filter(|circuit| !circuit.is_empty()).collect()
}

fn service(country: &Country, flow: Flow, lanes: &[Lane], random: &mut Random) -> Option<Service> {
    let (terrain, fleets) = (&*country.terrain, &country.fleets);
    let (ways, catalogue) = (terrain.geography().ways(), terrain.catalogue());
    let half_width = ways[lanes[0].0 / 2].points[0].half_width;
    let points = lanes.iter().flat_map(|lane| lane.points(ways));
    let plan = Plan::circuit(Element::Land, flow.speed, 0.0, points);
    let mut service = Service::new(plan.keeping_right((half_width / 2.0).into()).route(terrain)?);

    let (mut lead, last) = (HEADWAY, service.period() - HEADWAY);
    while lead < last {
        let roll = random.unit();
        if roll < flow.convoys {
            let side = catalogue[fleets.convoy.pick(random)?].properties.side;
            let army = fleets.convoy.those(catalogue, |model| model.properties.side == side);
            for _ in 0..5 + random.below(5) {
                if lead < last {
                    service.add(army.pick(random)?, lead, random);
                }
                lead += HEADWAY;
            }
        } else if roll < flow.vehicles
            && let Some(model) = fleets.road.pick(random)
        {
            service.add(model, lead + HEADWAY * f64::from(random.between(-0.4, 0.4)), random);
        }
        lead += 2.0 * HEADWAY;
    }
    Some(service)
}
