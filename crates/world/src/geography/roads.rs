//! Roads, by the easiest way from each place to its neighbours.

use std::collections::{BTreeMap, BTreeSet};

use duskwing_math::{Vec2, Vec3, noise};
use rayon::prelude::*;

use super::grid::{Cell, Queue};
use super::line;
use super::network::{self, Link};
use super::parcels::Parcels;
use super::survey::{Land, Survey};
use crate::chance::Chance;
use crate::way::{Way, WayKind, Ways};

const HALF_WIDTH: f32 = 3.8;
/// Metres between a road's points.
const SPACING: f32 = 24.0;
/// No road goes farther from a place than the like of this many metres on the flat.
const FARTHEST: f32 = 45_000.0;
/// A grade that is twice the trouble of the flat.
const HARD_GRADE: f32 = 0.055;
/// A new road is built if the way round by those already built is this many times as long.
const DETOUR: f32 = 1.9;
/// How far a bridge stands above the water and reaches past it, and the grade of its approaches.
const HEADROOM: f32 = 4.0;
const ABUTMENT: f32 = 9.0;
const RAMP: f32 = 0.06;

/// How a cell is best reached, from whichever place is nearest.
#[derive(Clone, Copy)]
struct Approach {
    cost: f32,
    place: u32,
    from: u32,
}

/// Roads that join the places. Each runs from one place or fork to the next.
pub(super) fn build(
    survey: &Survey,
    places: &[Vec2],
    rivers: &Ways,
    parcels: &Parcels,
) -> Vec<Way> {
    let places: Vec<Cell> = places.iter().map(|&place| survey.grid.cell_at(place)).collect();
    let approaches = explore(survey, &places);

    let mut steps: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
    let mut pave = |a: Cell, b: Cell| {
        steps.entry(a).or_default().insert(b) | steps.entry(b).or_default().insert(a)
    };
    for Link { via: [a, b], .. } in
        network::choose(places.len(), frontiers(survey, &approaches), DETOUR)
    {
        pave(a, b);
        for mut cell in [a, b] {
            while let Some(from) = Some(approaches[cell].from as Cell).filter(|&from| from != cell)
            {
                pave(cell, from);
                cell = from;
            }
        }
    }
    chains(&steps, &places).par_iter().map(|chain| grade(survey, chain, rivers, parcels)).collect()
}

/// Spreads out from all the places at once. Ways out of one place share their first stretches,
/// which gives forks for nothing.
fn explore(survey: &Survey, places: &[Cell]) -> Vec<Approach> {
    let Survey { grid, heights, .. } = survey;
    let troubles: Vec<f32> =
        (0..grid.count()).into_par_iter().map(|cell| trouble(survey, cell)).collect();
    let mut approaches = vec![Approach { cost: FARTHEST, place: u32::MAX, from: 0 }; grid.count()];
    let mut queue = Queue::default();
    for (place, &cell) in (0..).zip(places) {
        approaches[cell] = Approach { cost: 0.0, place, from: cell as u32 };
        queue.push(0.0, cell);
    }
    while let Some((cost, cell)) = queue.pop() {
        if cost > approaches[cell].cost {
            continue;
        }
        for (next, cells) in grid.neighbours(cell) {
            let length = cells * grid.spacing;
            let grade = (heights[next] - heights[cell]) / (length * HARD_GRADE);
            let cost = cost + length * (troubles[next] + grade * grade);
            if cost < approaches[next].cost {
                approaches[next] =
                    Approach { cost, place: approaches[cell].place, from: cell as u32 };
                queue.push(cost, next);
            }
        }
    }
    approaches
}

/// How many times harder than on a plain it is to build through a cell.
fn trouble(survey: &Survey, cell: Cell) -> f32 {
    // Whose land it is, and other things that no survey shows.
    let whim = || {
        noise::smooth(survey.terrain.noise_seed(Chance::Roads), survey.grid.centre(cell) / 520.0)
    };
    let hillside = survey.slopes[cell] * (3.0 + 22.0 * survey.slopes[cell]);
    match survey.land[cell] {
        Land::Open => 1.0 + 0.45 * whim() + hillside,
        Land::River => 9.0 + hillside,
        Land::Sea | Land::Lake | Land::Airfield => f32::INFINITY,
    }
}

/// The cheapest step across each frontier between the lands of two places.
fn frontiers(survey: &Survey, approaches: &[Approach]) -> Vec<Link<[Cell; 2]>> {
    let mut cheapest: BTreeMap<[usize; 2], Link<[Cell; 2]>> = BTreeMap::new();
    let reached = approaches.iter().enumerate().filter(|(_, own)| own.cost < FARTHEST);
    for (cell, own) in reached {
        for other_cell in [cell + 1, cell + survey.grid.width] {
            let other = &approaches[other_cell];
            if other.place != own.place && other.cost < FARTHEST {
                let ends = [own.place.min(other.place), own.place.max(other.place)]
                    .map(|end| end as usize);
                let grade = (survey.heights[cell] - survey.heights[other_cell]) / HARD_GRADE;
                let cost = own.cost + other.cost + grade * grade / survey.grid.spacing;
                let link = Link { ends, cost, via: [cell, other_cell] };
                let best = cheapest.entry(ends).or_insert(link);
                *best = if link.cost < best.cost { link } else { *best };
            }
        }
    }
    cheapest.into_values().collect()
}

/// The runs of paved cells from each fork or place to the next.
fn chains(steps: &BTreeMap<Cell, BTreeSet<Cell>>, places: &[Cell]) -> Vec<Vec<Cell>> {
    let places: BTreeSet<&Cell> = places.iter().collect();
    let is_junction = |cell: &Cell| steps[cell].len() != 2 || places.contains(cell);
    let follow = |first: Cell, second: Cell| {
        let mut chain = vec![first, second];
        while let [.., before, last] = chain[..]
            && !is_junction(&last)
        {
            chain.extend(steps[&last].iter().find(|&&next| next != before));
        }
        chain
    };
    let starts = steps.iter().filter(|(cell, _)| is_junction(cell));
    let both_ways = starts
        .flat_map(|(&first, seconds)| seconds.iter().map(move |&second| follow(first, second)));
    both_ways.filter(|chain| chain.iter().lt(chain.iter().rev())).collect()
}

/// A chain of cells as a smooth road, lifted over the rivers that it crosses.
fn grade(survey: &Survey, chain: &[Cell], rivers: &Ways, parcels: &Parcels) -> Way {
    let mut points: Vec<Vec3> =
        chain.iter().map(|&cell| survey.grid.centre(cell).extend(0.0)).collect();
    line::smooth(&mut points, 2);
    let mut points = line::resample(&points, SPACING.max(survey.grid.spacing / 5.0));
    line::smooth(&mut points, 8);

    let shore = |point: Vec2| {
        let lake = parcels.at(point.as_dvec2());
        let causeway =
            lake.lake.filter(|_| lake.flooded > 0.2).map_or(f32::MIN, |level| level + 1.5);
        let height = survey.height_at(point).max(causeway);
        height + (1.8 - survey.terrain.above_sea(point.as_dvec2(), height)).max(0.0)
    };
    let mut levels: Vec<f32> = points.iter().map(|point| shore(point.truncate())).collect();
    line::smooth(&mut levels, 3);

    let decks: Vec<Option<f32>> = points.windows(2).map(|ends| deck(ends, rivers)).collect();
    for (segment, deck) in decks.iter().enumerate().filter_map(|(at, deck)| Some((at, (*deck)?))) {
        let nearby = levels.iter_mut().enumerate().skip(segment.saturating_sub(6)).take(14);
        for (index, level) in nearby {
            let away = index.abs_diff(segment).min(index.abs_diff(segment + 1));
            *level = level.max(deck - away as f32 * SPACING * RAMP);
        }
    }

    let line = points.iter().zip(levels).map(|(point, level)| point.with_z(level));
    let mut road = Way::through(WayKind::Road, HALF_WIDTH, line);
    for (point, deck) in road.points.iter_mut().zip(decks) {
        point.is_bridge = deck.is_some();
    }
    road
}

/// The height of the bridge that a segment needs, if it needs one.
fn deck(ends: &[Vec3], rivers: &Ways) -> Option<f32> {
    let samples = [0.0, 0.5, 1.0].map(|share| ends[0].lerp(ends[1], share).truncate().as_dvec2());
    let crossed = samples.into_iter().flat_map(|point| rivers.passing(point));
    crossed
        .filter(|river| river.gap < ABUTMENT)
        .map(|river| river.level + HEADROOM)
        .reduce(f32::max)
}
