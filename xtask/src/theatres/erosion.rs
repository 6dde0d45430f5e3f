//! Rivers cutting into rising rock, by the stream-power law.
//!
//! The trunk valleys settle on a coarse grid, and each finer one adds their tributaries.

use duskwing_math::{Random, Vec2};

use super::drainage::{Drainage, Flow};
use super::grid::Grid;
use super::{pattern, talus};

const COARSEST_SIDE: usize = 45;
/// Steps on the coarsest grid. Each finer one starts nearer to balance, and takes fewer.
const FIRST_STEPS: usize = 90;
/// The part of its way to balance that a hilltop goes in one step.
const PACE: f32 = 0.3;

/// What a plan puts at a place.
#[derive(Clone, Copy)]
pub(super) enum Site {
    /// Ground held at this height, which carries off all that reaches it.
    Outlet(f32),
    Rock(Rock),
}

#[derive(Clone, Copy)]
pub(super) struct Rock {
    /// Uplift over erodibility. In balance, a large river's slope is this over the root of its
    /// catchment.
    pub(super) steepness: f32,
    /// The steepest slope that stands.
    pub(super) talus: f32,
    /// How fast soil creeps downhill and rounds the land, in square metres a step.
    pub(super) creep: f32,
    /// The old surface that the valleys are cut into, which uplift never passes.
    pub(super) ceiling: f32,
}

/// Land in balance with its rivers, and the sites that it stands on.
pub(super) struct Eroded {
    pub(super) land: Grid<f32>,
    pub(super) sites: Grid<Site>,
}

impl Site {
    pub(super) fn is_outlet(self) -> bool {
        matches!(self, Self::Outlet(_))
    }
}

impl Eroded {
    /// Erodes a plan on ever finer grids until one has `side` cells. The plan is given a place, and
    /// the least half-width in kilometres that keeps a winding outlet unbroken on the present grid.
    pub(super) fn new(side: usize, plan: impl Fn(Vec2, f32) -> Site, random: &mut Random) -> Self {
        let mut land = Grid::survey(COARSEST_SIDE, |_| 0.0);
        let mut steps = FIRST_STEPS;
        loop {
            let narrowest = 0.6 * (land.spacing() / 1000.0);
            let sites = Grid::survey(land.side(), |place| plan(place, narrowest));
            let mut eroded = Self { land, sites };
            for _ in 0..steps {
                eroded.step(random);
            }
            if eroded.land.side() >= side {
                return eroded;
            }
            land = refine(&eroded.land, random);
            steps = steps * 2 / 3;
        }
    }

    /// Puts the outlets at the heights that the plan gives them.
    pub(super) fn level_outlets(&mut self) {
        for cell in self.land.cells() {
            if let Site::Outlet(height) = self.sites[cell] {
                self.land[cell] = height;
            }
        }
    }

    /// Routes water to the plan's outlets, filling any hollow on the way.
    pub(super) fn drain(&mut self, random: &mut Random) -> Drainage {
        Drainage::establish(&mut self.land, |cell| self.sites[cell].is_outlet(), random)
    }

    /// Lets every slope fall that is too steep for its rock.
    pub(super) fn slump(&mut self) {
        talus::slump(&mut self.land, |cell| match self.sites[cell] {
            Site::Outlet(_) => None,
            Site::Rock(rock) => Some(rock.talus),
        });
    }

    /// Lifts and cuts once, by Braun and Willett's implicit method, which is stable at any pace.
    fn step(&mut self, random: &mut Random) {
        self.level_outlets();
        let drainage = self.drain(random);
        let catchments = drainage.catchments(&self.land);
        for Flow { from, to, run } in drainage.upstream() {
            let Site::Rock(rock) = self.sites[from] else { continue };
            let lifted = (self.land[from] + PACE * rock.steepness).min(rock.ceiling);
            // Where there is too little water to keep up, landslides do the work.
            let power = PACE * (catchments[from].sqrt() + rock.steepness / rock.talus) / run;
            self.land[from] = (lifted + power * self.land[to]) / (1.0 + power);
        }
        let cell_area = self.land.spacing() * self.land.spacing();
        self.land.soften(|cell| match self.sites[cell] {
            Site::Outlet(_) => 0.0,
            Site::Rock(rock) => (rock.creep / cell_area).min(1.0),
        });
        self.slump();
    }
}

/// The same land with cells half as wide, bent so that no valley keeps the old grid's directions.
fn refine(coarse: &Grid<f32>, random: &mut Random) -> Grid<f32> {
    let seed = random.bits() as u32;
    let cell = coarse.spacing() / 1000.0;
    let bent = |place| pattern::bent(seed, place, 2.5 * cell, 0.7 * cell);
    Grid::survey(coarse.side() * 2 - 1, |place| coarse.at(bent(place)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROCK: Rock = Rock { steepness: 200.0, talus: 0.6, creep: 0.0, ceiling: f32::INFINITY };

    fn round_island(rock: Rock) -> Eroded {
        let plan = |place: Vec2, _| {
            if place.length() < 19.0 { Site::Rock(rock) } else { Site::Outlet(0.0) }
        };
        Eroded::new(89, plan, &mut Random::new(1))
    }

    #[test]
    fn rivers_slope_as_the_inverse_root_of_their_catchments() {
        let mut island = round_island(ROCK);
        let drainage = island.drain(&mut Random::new(2));
        let catchments = drainage.catchments(&island.land);
        for square_kilometres in [2.0..4.0, 20.0..40.0] {
            let mut steepness: Vec<f32> = (drainage.upstream())
                .filter(|flow| square_kilometres.contains(&(catchments[flow.from] / 1e6)))
                .map(|Flow { from, to, run }| {
                    (island.land[from] - island.land[to]) / run * catchments[from].sqrt()
                })
                .collect();
            steepness.sort_by(f32::total_cmp);
            let median = steepness[steepness.len() / 2];
            assert!((median / ROCK.steepness - 1.0).abs() < 0.25, "{median}");
        }
    }

    #[test]
    fn uplift_stops_at_the_ceiling() {
        let island = round_island(Rock { ceiling: 300.0, ..ROCK });
        let summit = island.land.values().copied().fold(0.0, f32::max);
        assert!((290.0..301.0).contains(&summit), "{summit}");
    }

    #[test]
    fn the_same_seed_gives_the_same_land() {
        assert_eq!(round_island(ROCK).land, round_island(ROCK).land);
    }
}
