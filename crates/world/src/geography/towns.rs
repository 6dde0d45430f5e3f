//! Where people settle: on open, level ground, low down and by water.

use duskwing_math::{DVec2, Random, Vec2, ivec2, noise};
use rayon::prelude::*;

use super::grid::{Cell, Grid};
use super::survey::{Land, Survey};
use crate::chance::Chance;

/// One cell in this many, each way, is considered as a site.
const STRIDE: usize = 3;
/// No two places are closer than this many metres.
const ELBOW_ROOM: f32 = 2_700.0;

/// How large a place is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stature {
    /// A few lanes around a church.
    Village,
    /// Streets, shops and some industry.
    Town,
    /// The same, with towers in the middle.
    City,
}

/// A place where people live.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Town {
    /// Where its roads meet.
    pub centre: DVec2,
    /// About how far it reaches where the ground allows, in metres.
    pub radius: f32,
    /// How large it is.
    pub stature: Stature,
}

/// What a place of some stature needs, and how far it grows.
struct Needs {
    /// The least and greatest radius, and the distance from others as large, in metres.
    radii: [f32; 2],
    apart: f32,
    /// The least [`Site::hinterland`] that will do, and how much it cares for more and for a port.
    hinterland: f32,
    ambition: f32,
}

impl Stature {
    fn needs(self) -> Needs {
        match self {
            Self::Village => {
                Needs { radii: [150.0, 290.0], apart: ELBOW_ROOM, hinterland: 0.0, ambition: 0.29 }
            }
            Self::Town => {
                Needs { radii: [380.0, 600.0], apart: 12_000.0, hinterland: 0.33, ambition: 0.6 }
            }
            Self::City => {
                Needs { radii: [950.0, 1_200.0], apart: 24_000.0, hinterland: 0.5, ambition: 1.35 }
            }
        }
    }
}

/// A cell where a place could be.
struct Site {
    cell: Cell,
    /// As the site of a village.
    merit: f32,
    /// The share of habitable ground within the reach of a city.
    hinterland: f32,
    /// Whether the sea or a lake is within that reach.
    is_port: bool,
}

/// Chooses sites, for the greatest places first.
pub(super) struct Settlers {
    sites: Vec<Site>,
    pub(super) towns: Vec<Town>,
}

impl Settlers {
    pub(super) fn new(survey: &Survey) -> Self {
        let Survey { grid, terrain, .. } = survey;
        let habitable = Tally::new(*grid, |cell| survey.is_habitable(cell));
        let water = Tally::new(*grid, |cell| survey.land[cell] != Land::Open);
        let open_water =
            Tally::new(*grid, |cell| matches!(survey.land[cell], Land::Sea | Land::Lake));
        let site = |cell: Cell| {
            let (point, room) = (grid.centre(cell).as_dvec2(), habitable.share(cell, 240.0));
            (room > 0.45 && survey.is_habitable(cell)).then(|| {
                let depth = terrain.rough_height(point, 3_000.0) - survey.heights[cell];
                let merit = room + (depth / 150.0).clamp(-1.0, 0.5)
                    - ((survey.heights[cell] - terrain.lowland()) / 900.0).max(0.0)
                    + (water.share(cell, 400.0) * 4.0).min(0.4)
                    + if terrain.bounds().grown(-2_000.0).contains(point) { 0.5 } else { 0.0 }
                    + 0.2 * noise::white(terrain.noise_seed(Chance::Sites), ivec2(cell as i32, 0));
                Site {
                    cell,
                    merit,
                    hinterland: habitable.share(cell, 1_100.0),
                    is_port: open_water.share(cell, 1_100.0) > 0.08,
                }
            })
        };
        let is_considered = |cell: &Cell| {
            [cell % grid.width, cell / grid.width].iter().all(|at| at.is_multiple_of(STRIDE))
        };
        let cells = (0..grid.count()).into_par_iter().filter(is_considered);
        Self {
            sites: cells.filter_map(site).filter(|site| site.merit > 0.3).collect(),
            towns: Vec::new(),
        }
    }

    /// Founds as many places of one size as there is room for.
    pub(super) fn settle(&mut self, survey: &Survey, stature: Stature) {
        let grid = survey.grid;
        if survey.terrain.climate().population == 0.0 {
            return;
        }
        // A vast land is planned coarsely, and so is settled thinly.
        let sparseness =
            (grid.spacing / 130.0).max(1.0) / survey.terrain.climate().population.sqrt();
        let Needs { radii: [smallest, largest], apart, hinterland: least_room, ambition } =
            stature.needs();
        let merit = |site: &Site| {
            site.merit + (site.hinterland * 1.5 + f32::from(site.is_port) * 0.4) * ambition
        };
        self.sites.par_sort_by(|a, b| merit(b).total_cmp(&merit(a)));

        let mut is_taken = vec![false; grid.count()];
        let take = |is_taken: &mut [bool], town: &Town| {
            let radius = (apart * sparseness).max(ELBOW_ROOM);
            grid.cells_near(town.centre.as_vec2(), radius).for_each(|cell| is_taken[cell] = true);
        };
        self.towns.iter().for_each(|town| take(&mut is_taken, town));
        for &Site { cell, hinterland, .. } in &self.sites {
            let has_room = hinterland >= least_room || self.towns.is_empty();
            if !is_taken[cell] && has_room && survey.is_habitable(cell) {
                let mut random = Random::for_cell(
                    survey.terrain.noise_seed(Chance::Towns).into(),
                    ivec2(cell as i32, 0),
                );
                let radius = random.between(smallest, largest);
                let town = Town { centre: grid.centre(cell).as_dvec2(), radius, stature };
                take(&mut is_taken, &town);
                self.towns.push(town);
            }
        }
    }
}

impl Town {
    /// From 0 in the middle to 1 at its ragged edge.
    pub(super) fn remoteness(&self, seed: u32, point: Vec2) -> f32 {
        let edge = self.radius * (1.0 + 0.3 * noise::smooth(seed, point / (self.radius * 0.6)));
        point.distance(self.centre.as_vec2()) / edge
    }
}

/// For each cell, how many that are not north or east of it have some quality.
struct Tally {
    grid: Grid,
    counts: Vec<u32>,
}

impl Tally {
    fn new(grid: Grid, has_quality: impl Fn(Cell) -> bool) -> Self {
        let mut counts = vec![0; grid.count()];
        for row in 1..grid.rows {
            let mut in_row = 0;
            for cell in row * grid.width + 1..(row + 1) * grid.width {
                in_row += u32::from(has_quality(cell));
                counts[cell] = counts[cell - grid.width] + in_row;
            }
        }
        Self { grid, counts }
    }

    /// The share of cells that have it, in the square that reaches some metres from a cell.
    fn share(&self, cell: Cell, reach: f32) -> f32 {
        let Grid { width, rows, spacing, .. } = self.grid;
        let reach = ((reach / spacing) as usize).max(1);
        let span =
            |at: usize, count: usize| [at.saturating_sub(reach + 1), (at + reach).min(count - 1)];
        let ([west, east], [south, north]) = (span(cell % width, width), span(cell / width, rows));
        let strip = |row: usize| self.counts[row * width + east] - self.counts[row * width + west];
        (strip(north) - strip(south)) as f32 / (2 * reach + 1).pow(2) as f32
    }
}
