//! A town's streets: a bent lattice, kept where the ground allows and where it joins a road.

use duskwing_math::{Vec2, ivec2, noise, vec2};

use super::grid::{Cell, Grid};
use super::survey::Survey;
use super::towns::{Stature, Town};
use crate::chance::Chance;
use crate::way::{Passing, Way, WayKind, Ways};
use crate::{Area, Pavement, Paving};

const HALF_WIDTH: f32 = 2.8;
/// The sides of a block in metres, along the main road and across it.
const BLOCK: Vec2 = vec2(104.0, 66.0);
/// Blocks are paved over up to this [remoteness](Town::remoteness).
const PAVED: f32 = 0.36;

/// The corners of the blocks, and the streets between them.
pub(super) struct Streets {
    lattice: Grid,
    corners: Vec<Option<Vec2>>,
    /// Whether a street leaves each corner for the next in its row, and the next in its column.
    links: Vec<[bool; 2]>,
}

impl Streets {
    /// `ways` are the roads and rivers that are there already.
    pub(super) fn plan(survey: &Survey, ways: &Ways, town: &Town) -> Self {
        let seed = survey.terrain.noise_seed(Chance::Streets);
        let main_road = ways.passing(town.centre).find(|way| way.kind == WayKind::Road);
        let along = main_road.map_or(Vec2::X, |road| road.direction);

        // It is counted in blocks, with a ring of empty corners around the town.
        let reach = (town.radius * 1.3 / BLOCK).ceil().as_dvec2();
        let lattice = Grid::over(Area { min: -reach, max: reach }, 1.0, usize::MAX);
        let corner = |corner: Cell| {
            let straight = town.centre.as_vec2() + along.rotate(lattice.centre(corner) * BLOCK);
            let bend = [0, 1].map(|axis| noise::smooth(seed + axis, straight / 330.0));
            Some(straight + Vec2::from(bend) * 34.0).filter(|&point| {
                !lattice.is_border(corner)
                    && town.remoteness(seed, point) < 1.0
                    && survey.is_buildable(point)
            })
        };
        let corners: Vec<_> = (0..lattice.count()).map(corner).collect();
        let mut streets = Self { lattice, links: vec![[false; 2]; corners.len()], corners };

        let mut entrances = Vec::new();
        for (corner, axis) in (0..lattice.count()).flat_map(|corner| [(corner, 0), (corner, 1)]) {
            let Some([from, to]) = streets.ends(corner, axis) else { continue };
            let luck = noise::white(seed, ivec2(corner as i32, axis as i32)).abs();
            let samples = (0..=5).map(|step| from.lerp(to, step as f32 / 5.0).as_dvec2());
            let near: Vec<Passing> = samples.flat_map(|point| ways.passing(point)).collect();
            let is_in_the_way = |way: &Passing| match way.kind {
                WayKind::Road if !way.is_bridge => {
                    way.gap < 24.0 && way.direction.dot((to - from).normalize()).abs() > 0.8
                }
                _ => way.gap < 14.0,
            };
            if luck > 0.3 * town.remoteness(seed, from) && !near.iter().any(is_in_the_way) {
                streets.links[corner][axis] = true;
                entrances.extend(near.iter().any(|way| way.gap < 4.0).then_some(corner));
            }
        }
        if main_road.is_none() {
            entrances.push(lattice.cell_at(Vec2::ZERO));
        }
        streets.keep_joined_to(entrances);
        streets
    }

    fn step(&self, axis: usize) -> usize {
        [1, self.lattice.width][axis]
    }

    fn ends(&self, corner: Cell, axis: usize) -> Option<[Vec2; 2]> {
        Some([self.corners[corner]?, self.corners[corner + self.step(axis)]?])
    }

    fn keep_joined_to(&mut self, mut waiting: Vec<Cell>) {
        let mut is_joined = vec![false; self.corners.len()];
        while let Some(corner) = waiting.pop() {
            if !std::mem::replace(&mut is_joined[corner], true) {
                for (axis, step) in [0, 1].map(|axis| (axis, self.step(axis))) {
                    waiting.extend(self.links[corner][axis].then_some(corner + step));
                    waiting.extend(self.links[corner - step][axis].then_some(corner - step));
                }
            }
        }
        for (links, is_joined) in self.links.iter_mut().zip(is_joined) {
            *links = links.map(|link| link && is_joined);
        }
    }

    /// Each unbroken run of street, those along the main road first.
    pub(super) fn ways(&self) -> impl Iterator<Item = Way> {
        [0, 1].into_iter().flat_map(move |axis| {
            let (step, goes_on) = (self.step(axis), move |corner: &Cell| self.links[*corner][axis]);
            let firsts = (0..self.links.len())
                .filter(goes_on)
                .filter(move |corner| !goes_on(&(corner - step)));
            firsts.map(move |first| {
                let run = std::iter::successors(Some(first), |corner| {
                    goes_on(corner).then(|| corner + step)
                });
                let line = run.filter_map(|corner| self.corners[corner]);
                Way::through(WayKind::Street, HALF_WIDTH, line.map(|point| point.extend(0.0)))
            })
        })
    }

    /// The blocks in the middle of a town, which have no gardens.
    pub(super) fn yards(&self, survey: &Survey, town: &Town) -> impl Iterator<Item = Paving> {
        let (seed, town) = (survey.terrain.noise_seed(Chance::Streets), *town);
        let joined = (0..self.links.len()).filter(|&corner| self.links[corner].contains(&true));
        joined.filter(move |_| town.stature > Stature::Village).filter_map(move |corner| {
            let ([a, b], [d, c]) = (self.ends(corner, 0)?, self.ends(corner + self.step(1), 0)?);
            let corners = [a, b, c, d].map(duskwing_math::Vec2::as_dvec2);
            (town.remoteness(seed, a.midpoint(c)) < PAVED)
                .then_some(Paving { kind: Pavement::Yard, corners })
        })
    }
}
