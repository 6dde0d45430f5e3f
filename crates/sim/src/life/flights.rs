//! Aircraft: on patrol everywhere, between landing pads, and in each airfield's circuit.

use std::sync::Arc;

use duskwing_math::{DVec2, Random, dvec2};
use duskwing_world::model::{Class, ModelId, Side};
use duskwing_world::{Airfield, Area};

use super::service::{Service, ring};
use super::{Country, District};
use crate::{Element, Plan, Turnpoint};

/// The sides in metres of the squares that have one patrol each.
const HELICOPTERS_SQUARE: f64 = 7_000.0;
const AEROPLANES_SQUARE: f64 = 19_000.0;
/// Pads that are nearer each other than the first distance count as one, and none is flown to from
/// farther than the second.
const HOP: [f64; 2] = [2_000.0, 25_000.0];

/// Metres along the runway and to its left, metres over the ground, and metres a second.
const CIRCUIT: [[f32; 4]; 8] = [
    [-5_200.0, 0.0, 260.0, 75.0],
    [-1_700.0, 0.0, 70.0, 68.0],
    [-600.0, 0.0, 14.0, 66.0],
    [400.0, 0.0, 12.0, 70.0],
    [1_500.0, 0.0, 100.0, 75.0],
    [5_000.0, 0.0, 380.0, 80.0],
    [5_000.0, -3_600.0, 400.0, 80.0],
    [-5_200.0, -3_600.0, 400.0, 80.0],
];
/// The same about a pad, toward the other pad: in, slowly across, and out again.
const VISIT: [[f32; 4]; 6] = [
    [700.0, 130.0, 100.0, 45.0],
    [130.0, 40.0, 48.0, 16.0],
    [0.0, 16.0, 15.0, 3.0],
    [0.0, -16.0, 15.0, 3.0],
    [130.0, -40.0, 48.0, 16.0],
    [700.0, -130.0, 100.0, 45.0],
];

pub(super) fn districts(country: &Arc<Country>) -> impl Iterator<Item = District> {
    let patrols = [(HELICOPTERS_SQUARE, Class::Helicopter), (AEROPLANES_SQUARE, Class::Aeroplane)];
    let patrols = patrols.into_iter().flat_map(move |(side, class)| {
        country.squares(side).map(move |square| {
            country.district(square, move |country, random| {
                patrol(country, square, class, random).into_iter().collect()
            })
        })
    });
    let circuits =
        country.terrain.geography().airfields.iter().map(|&Airfield { centre, direction }| {
            scheduled(country, Class::Aeroplane, placed(&CIRCUIT, centre, direction).collect())
        });
    let shuttles = hops(country).into_iter().map(|[from, to]| {
        let direction = (to - from).normalize();
        let visits = placed(&VISIT, from, direction).chain(placed(&VISIT, to, -direction));
        scheduled(country, Class::Helicopter, visits.collect())
    });
    patrols.chain(circuits).chain(shuttles)
}

fn patrol(country: &Country, square: Area, class: Class, random: &mut Random) -> Option<Service> {
    let model = pick(country, class, random)?;
    let is_civil = country.terrain.catalogue()[model].properties.side == Side::Civil;
    let (speed, height, count) = match class {
        Class::Helicopter => {
            (random.between(38.0, 52.0), random.between(70.0, 150.0), 1 + random.below(2))
        }
        _ if is_civil => (130.0, random.between(1_500.0, 2_600.0), 1),
        _ => (170.0, random.between(350.0, 800.0), 2),
    };
    let plan = Plan::circuit(Element::Air, speed, height, ring(square, 6, random));
    Some(Service::in_trail(plan.route(&country.terrain)?, model, count, 2.0, random))
}

/// One aircraft that flies through the same points again and again.
fn scheduled(country: &Arc<Country>, class: Class, points: Vec<Turnpoint>) -> District {
    let reach = Area::spanning(points.iter().map(|point| point.position));
    country.district(reach, move |country, random| {
        let route = Plan { element: Element::Air, points, repeats: true }.route(&country.terrain);
        let crewed = route.zip(pick(country, class, random));
        crewed
            .map(|(route, model)| Service::in_trail(route, model, 1, 0.0, random))
            .into_iter()
            .collect()
    })
}

fn pick(country: &Country, class: Class, random: &mut Random) -> Option<ModelId> {
    let catalogue = country.terrain.catalogue();
    country.fleets.air.those(catalogue, |model| model.properties.class == class).pick(random)
}

fn placed(
    pattern: &[[f32; 4]],
    origin: DVec2,
    direction: DVec2,
) -> impl Iterator<Item = Turnpoint> {
    pattern.iter().map(move |&[along, left, height, speed]| Turnpoint {
        position: origin + direction.rotate(dvec2(along.into(), left.into())),
        height,
        speed,
    })
}

/// Each pad is joined to the nearest of those before it, so no two hops are the same.
fn hops(country: &Country) -> Vec<[DVec2; 2]> {
    let (mut served, mut hops) = (Vec::<DVec2>::new(), Vec::new());
    for pad in country.terrain.geography().pads.iter().map(|pad| pad.centre) {
        let nearest =
            served.iter().copied().min_by(|a, b| a.distance(pad).total_cmp(&b.distance(pad)));
        if nearest.is_none_or(|other| other.distance(pad) > HOP[0]) {
            hops.extend(
                nearest.filter(|other| other.distance(pad) < HOP[1]).map(|other| [pad, other]),
            );
            served.push(pad);
        }
    }
    hops
}
