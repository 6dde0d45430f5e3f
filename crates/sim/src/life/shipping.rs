//! Ships and boats. Each has a square of water to itself, which is smaller toward the shore.

use std::sync::Arc;

use duskwing_math::{DVec2, Random};
use duskwing_world::{Area, FINEST_CELL, Terrain};

use super::service::{Service, ring};
use super::{Country, District};
use crate::{Element, Plan};

/// The sides of the largest and the smallest squares, in metres.
const OPEN_WATER: f64 = 4_800.0;
const SMALLEST: f64 = 300.0;
/// The share of the sea's squares of each size that are left empty, from the largest down.
const EMPTY: [f32; 5] = [0.1, 0.2, 0.45, 0.7, 0.96];
/// The same of a lake's.
const EMPTY_ON_LAKES: f32 = 0.3;
/// A square is at least this many times as long as its ship.
const SEA_ROOM: f32 = 16.0;
/// Metres between soundings, and from the route to any shore.
const SOUNDING: f64 = 25.0;

pub(super) fn districts(country: &Arc<Country>) -> impl Iterator<Item = District> {
    country.squares(OPEN_WATER).map(|square| {
        country.district(square, move |country, random| services(country, square, 0, random))
    })
}

fn services(country: &Country, square: Area, depth: usize, random: &mut Random) -> Vec<Service> {
    let (centre, side) = (square.min.midpoint(square.max), square.max.x - square.min.x);
    let corners = ring(square, 7, random);
    if is_navigable(&country.terrain, &corners) {
        let is_sea = level(&country.terrain, corners[0]) == Some(0.0);
        let is_used = random.unit() > if is_sea { EMPTY[depth] } else { EMPTY_ON_LAKES };
        return is_used
            .then(|| voyage(country, corners, side, random))
            .flatten()
            .into_iter()
            .collect();
    }
    let quarters = square.corners().map(|corner| Area::spanning([corner, centre]));
    let quarters = quarters.into_iter().filter(|_| side > SMALLEST);
    quarters.flat_map(|quarter| services(country, quarter, depth + 1, random)).collect()
}

fn voyage(
    country: &Country,
    corners: Vec<DVec2>,
    side: f64,
    random: &mut Random,
) -> Option<Service> {
    let terrain = &*country.terrain;
    let fleet = country
        .fleets
        .sea
        .those(terrain.catalogue(), |model| model.bounds().footprint().y * SEA_ROOM < side as f32);
    let route = Plan::circuit(
        Element::Water,
        random.between(5.0, 9.0).min(side as f32 / 70.0),
        0.0,
        corners,
    )
    .route(terrain)?;
    let is_afloat = (0..route.duration() as u32).step_by(5).all(|second| {
        let position = route.at(second.into()).position;
        level(terrain, position.truncate()).is_some_and(|level| (level - position.z).abs() < 0.1)
    });
    let (count, gap) = if side < OPEN_WATER { (1, 0.0) } else { (2, route.duration() * 0.4) };
    let model = fleet.pick(random).filter(|_| is_afloat)?;
    Some(Service::in_trail(route, model, count, gap, random))
}

/// Whether there is open water along a ring's sides, and on either hand.
fn is_navigable(terrain: &Terrain, corners: &[DVec2]) -> bool {
    let is_water = |point| level(terrain, point).is_some();
    let is_open = |(&from, &to): (&DVec2, &DVec2)| {
        let (along, length) = (to - from).normalize_and_length();
        (0..(length / SOUNDING) as u32).step_by(2).all(|sounding| {
            let point = from + along * SOUNDING * f64::from(sounding);
            [-1.0, 1.0].into_iter().all(|hand| is_water(point + along.perp() * SOUNDING * hand))
        })
    };
    corners.iter().copied().all(is_water)
        && corners.iter().zip(corners.iter().cycle().skip(1)).all(is_open)
}

/// The height of the sea or a lake, where it is deep enough.
fn level(terrain: &Terrain, point: DVec2) -> Option<f64> {
    let ground = terrain.ground(point, FINEST_CELL as f32);
    if ground.above_sea < -1.0 {
        Some(0.0)
    } else {
        (ground.lake > 1.0).then_some(ground.height.into())
    }
}
