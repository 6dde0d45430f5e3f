//! Finding room for an airfield beside a city.

use duskwing_math::{Angle, DVec2, Vec2, dvec2};
use rayon::prelude::*;

use super::survey::{Land, Survey};
use super::towns::Town;
use super::works::Axes;
use crate::way::{Way, WayKind};

/// Half the length and width of the levelled ground, in metres.
pub(super) const HALF_LENGTH: f32 = 760.0;
pub(super) const HALF_WIDTH: f32 = 165.0;
/// How far the runway lies to the right of its middle.
pub(super) const RUNWAY_OFFSET: f32 = 105.0;
const FARTHEST_FROM_CITY: f32 = 11_000.0;
const STEEPEST_GRADE: f32 = 0.012;
/// The most earth that is moved, as metres of depth on average.
const DEEPEST_LEVELLING: f32 = 11.0;
/// The most that an aircraft is asked to climb, to clear the ground past either end.
const STEEPEST_CLIMB: f32 = 0.09;
const HEADINGS: u32 = 18;

/// A runway with its apron.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Airfield {
    /// The middle of the runway.
    pub centre: DVec2,
    /// The unit vector along which aircraft land. The apron is to their left.
    pub direction: DVec2,
}

/// Ground that has been chosen for one.
pub(super) struct Site {
    pub(super) axes: Axes,
    level: f32,
    grade: f32,
    cost: f32,
}

impl Site {
    /// The best site within reach of a city, if any will do. Its ground is claimed.
    pub(super) fn find(survey: &mut Survey, city: &Town) -> Option<Self> {
        let grid = survey.grid;
        let cells = grid.cells_near(city.centre.as_vec2(), FARTHEST_FROM_CITY).step_by(11);
        let cells: Vec<_> = cells.filter(|&cell| survey.is_habitable(cell)).collect();
        let forwards: Vec<Vec2> = (0..HEADINGS)
            .map(|turn| Angle::from_degrees(f64::from(turn * 180) / f64::from(HEADINGS)))
            .map(|heading| dvec2(heading.sin(), heading.cos()).as_vec2())
            .collect();
        let sites = cells.par_iter().flat_map_iter(|&cell| {
            let (origin, survey) = (grid.centre(cell), &*survey);
            forwards
                .iter()
                .filter_map(move |&forward| Self::weigh(survey, city, Axes { origin, forward }))
        });
        let best = sites.reduce_with(|a, b| if b.cost < a.cost { b } else { a })?;
        for step in -10..=10 {
            let point = best.axes.point(HALF_LENGTH * step as f32 / 10.0, 0.0);
            survey.claim(point, HALF_WIDTH + grid.spacing * 0.7, Land::Airfield);
        }
        Some(best)
    }

    fn weigh(survey: &Survey, city: &Town, axes: Axes) -> Option<Self> {
        const ROWS: [f32; 5] = [0.0, -HALF_WIDTH - 20.0, HALF_WIDTH + 20.0, -92.0, 92.0];
        const COLUMNS: usize = 17;
        const X: fn(usize) -> f32 = |column| (column as f32 / 8.0 - 1.0) * (HALF_LENGTH + 100.0);

        let to_city = city.centre.as_vec2() - axes.origin;
        let along = to_city.dot(axes.forward).clamp(-HALF_LENGTH, HALF_LENGTH);
        let from_city = to_city.distance(axes.forward * along) - HALF_WIDTH - city.radius * 0.8;
        // The apron is on the city's side.
        let axes = axes.turned(if axes.forward.perp_dot(to_city) < 0.0 { 2 } else { 0 });
        let cell = |x, y| survey.grid.cell_at(axes.point(x, y));
        if from_city < 0.0 {
            return None;
        }

        let mut samples = [(0.0, 0.0); ROWS.len() * COLUMNS];
        for (index, sample) in samples.iter_mut().enumerate() {
            let x = X(index % COLUMNS);
            let cell = cell(x, ROWS[index / COLUMNS]);
            if survey.land[cell] != Land::Open || survey.slopes[cell] > 0.3 {
                return None;
            }
            *sample = (x, survey.heights[cell]);
        }
        let mean = |of: &dyn Fn(f32, f32) -> f32| {
            samples.iter().map(|&(x, height)| of(x, height)).sum::<f32>() / samples.len() as f32
        };
        let level = mean(&|_, height| height);
        let grade = (mean(&|x, height| x * (height - level)) / mean(&|x, _| x * x))
            .clamp(-STEEPEST_GRADE, STEEPEST_GRADE);
        // One end must not dip into the sea.
        let grade =
            if level > 0.0 { grade.clamp(-level / 2_000.0, level / 2_000.0) } else { grade };
        let levelling = mean(&|x, height| (height - level - grade * x).abs());

        let obstruction = obstruction(survey, axes, level);
        // Noise is best kept to one side of the city, and out over the water.
        let is_by_water = [-450.0, -700.0]
            .iter()
            .any(|&y| matches!(survey.land[cell(0.0, y)], Land::Sea | Land::Lake));
        let nuisance = along.abs() / 250.0 + if is_by_water { 0.0 } else { 2.5 };
        let invented = if survey.terrain.covers(axes.origin.as_dvec2()) { 0.0 } else { 8.0 };
        let cost = invented + levelling + obstruction * 150.0 + from_city / 500.0 + nuisance;
        (levelling < DEEPEST_LEVELLING && obstruction < STEEPEST_CLIMB).then_some(Self {
            axes,
            level,
            grade,
            cost,
        })
    }

    pub(super) fn airfield(&self) -> Airfield {
        let centre = self.axes.point(0.0, -RUNWAY_OFFSET).as_dvec2();
        Airfield { centre, direction: self.axes.forward.as_dvec2() }
    }

    /// The levelled ground, the approaches, and the drive from the gate.
    pub(super) fn ways(&self, survey: &Survey) -> impl Iterator<Item = Way> + use<> {
        let along = |step: i32| {
            let x = HALF_LENGTH * step as f32 / 4.0;
            self.axes.point(x, 0.0).extend(self.level + self.grade * x)
        };
        let drive = |gate: Vec2| {
            let ends = [gate, self.axes.point(0.0, HALF_WIDTH - 10.0)];
            Way::through(WayKind::Street, 3.0, ends.map(|end| end.extend(0.0)))
        };
        let platform = Way::through(WayKind::Platform, HALF_WIDTH, (-4..=4).map(along));
        let clearway = |end: f32| {
            let along = |step: u8| {
                self.axes.point(end * (HALF_LENGTH + f32::from(step) * 115.0), -RUNWAY_OFFSET)
            };
            Way::through(WayKind::Clearway, 50.0, (0..=4).map(|step| along(step).extend(0.0)))
        };
        [platform, clearway(-1.0), clearway(1.0)].into_iter().chain(self.gate(survey).map(drive))
    }

    /// Where its road ends, if the ground there can take one.
    pub(super) fn gate(&self, survey: &Survey) -> Option<Vec2> {
        let outside = self.axes.point(0.0, HALF_WIDTH + survey.grid.spacing * 1.5);
        let cell = survey.grid.cell_at(outside);
        (survey.land[cell] == Land::Open && !survey.grid.is_border(cell))
            .then(|| survey.grid.centre(cell))
    }
}

/// The steepest rise from the ends of a runway to the ground that fans out beyond them.
fn obstruction(survey: &Survey, axes: Axes, level: f32) -> f32 {
    let fan = [400.0, 700.0, 1_100.0, 1_600.0, 2_300.0].into_iter().flat_map(|beyond: f32| {
        let sides =
            [(-1.0, -0.15), (-1.0, 0.0), (-1.0, 0.15), (1.0, -0.15), (1.0, 0.0), (1.0, 0.15)];
        sides.map(|(end, aside)| {
            (beyond, axes.point(end * (HALF_LENGTH + beyond), aside * beyond - RUNWAY_OFFSET))
        })
    });
    fan.map(|(beyond, point)| (survey.heights[survey.grid.cell_at(point)] - level) / beyond)
        .fold(0.02, f32::max)
}
