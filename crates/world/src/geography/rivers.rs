//! Rivers, wherever enough rain has gathered.

use duskwing_math::{Vec2, Vec3, noise, smoothstep, vec2};
use rayon::prelude::*;

use super::drainage::Drainage;
use super::grid::Cell;
use super::line;
use super::survey::{Land, Survey};
use crate::chance::Chance;
use crate::way::{Way, WayKind, Waypoint};

/// The square kilometres that must drain into a stream for it to show, at the usual rainfall.
const SMALLEST_CATCHMENT: f32 = 5.0;
const WIDEST: f32 = 150.0;
/// Metres between the points of a narrow river.
const SPACING: f32 = 24.0;
/// How far the water lies below its banks, and how far above the land it may be dammed.
const BANK: f32 = 1.3;
const HIGHEST_DAM: f32 = 2.0;
/// The level at which a river reaches the sea: low enough to let the sea in.
const ESTUARY: f32 = -1.0;

/// The cells of a river, from its source or a lake to where it ends or joins a greater.
struct Course {
    cells: Vec<Cell>,
    /// The course that it joins, which is earlier in the list.
    joins: Option<usize>,
}

/// Lays out the rivers, each running downhill, and claims their cells.
pub(super) fn trace(
    survey: &mut Survey,
    drainage: &Drainage,
    lake_level: impl Fn(Cell) -> Option<f32>,
) -> Vec<Way> {
    let per_cell = survey.grid.cell_area() * survey.terrain.climate().rain;
    let flows: Vec<f32> =
        drainage.catchments().iter().map(|&cells| cells as f32 * per_cell).collect();
    let courses = courses(survey, drainage, &flows);
    let lines: Vec<Vec<Vec3>> =
        courses.par_iter().map(|course| wind(survey, course, &flows)).collect();

    let mut rivers: Vec<Way> = Vec::new();
    for (Course { cells, joins }, mut line) in courses.into_iter().zip(lines) {
        let last = cells[cells.len() - 1];
        let mouth = match joins {
            Some(greater) => Some(join(&mut line, &rivers[greater])),
            None if survey.land[last] == Land::Sea => Some(ESTUARY),
            None => lake_level(last),
        };
        let levels = levels(survey, &line, lake_level(cells[0]), mouth);
        let points = line.iter().zip(levels).map(|(point, level)| Waypoint {
            position: point.with_z(level),
            half_width: point.z,
            is_bridge: false,
        });
        rivers.push(Way { kind: WayKind::River, points: points.collect() });
    }

    // Wide enough that no road can slip across between two cells.
    let margin = survey.grid.spacing * 0.72;
    for point in rivers.iter().flat_map(|river| &river.points) {
        survey.claim(point.position.truncate(), point.half_width + margin, Land::River);
    }
    rivers
}

fn courses(survey: &Survey, drainage: &Drainage, flows: &[f32]) -> Vec<Course> {
    let smallest = SMALLEST_CATCHMENT.max(survey.grid.cell_area() * 400.0);
    let snow_line = survey.terrain.snow_line();
    let is_river = |cell: Cell| {
        flows[cell] >= smallest
            && survey.land[cell] == Land::Open
            && survey.heights[cell] < snow_line
    };
    let upstream = |cell: Cell| {
        let around = (!survey.grid.is_border(cell)).then(|| survey.grid.neighbours(cell));
        let feeders = around.into_iter().flatten().map(|(other, _)| other);
        feeders
            .filter(|&other| drainage.after(other) == Some(cell))
            .max_by_key(|&other| flows[other].to_bits())
    };

    // Going up from the greatest flow, each river keeps to its greater branch.
    let mut cells: Vec<Cell> = (0..flows.len()).filter(|&cell| is_river(cell)).collect();
    cells.sort_by(|&a, &b| flows[b].total_cmp(&flows[a]));
    let (mut courses, mut owners) = (Vec::new(), std::collections::BTreeMap::new());
    for last in cells {
        if owners.contains_key(&last) {
            continue;
        }
        let climb = |&cell: &Cell| upstream(cell).filter(|_| is_river(cell));
        let mut cells: Vec<Cell> = std::iter::successors(Some(last), climb).collect();
        cells.reverse();
        let own = cells.clone().into_iter().filter(|&cell| is_river(cell));
        let end = drainage.after(last);
        let joins = end.and_then(|end| owners.get(&end).copied()).flatten();
        cells.extend(end);
        let is_kept = cells.len() > if joins.is_some() { 8 } else { 2 };
        owners.extend(own.map(|cell| (cell, is_kept.then_some(courses.len()))));
        courses.extend(is_kept.then_some(Course { cells, joins }));
    }
    courses
}

/// A course as a curve on the floor of its valley, with half its width as `z`.
fn wind(survey: &Survey, course: &Course, flows: &[f32]) -> Vec<Vec3> {
    let greatest = flows[course.cells[course.cells.len() - 2]];
    let half_width = |flow: f32| (1.7 * flow.min(greatest).sqrt()).min(WIDEST / 2.0);
    let mut points: Vec<Vec3> = (course.cells.iter())
        .map(|&cell| survey.grid.centre(cell).extend(half_width(flows[cell])))
        .collect();
    if survey.land[course.cells[0]] == Land::Open {
        points[0].z = 0.0;
    }
    line::smooth(&mut points, 2);
    let spacing = SPACING.max(half_width(greatest)).max(survey.grid.spacing / 5.0);
    let mut points = line::resample(&points, spacing);

    let height = |point: Vec3, offset: Vec2| {
        survey.terrain.rough_height((point.truncate() + offset).as_dvec2(), 0.0)
    };
    for _ in 0..2 {
        line::nudge(&mut points, |_, point, left| {
            let fall = height(point, left * -30.0) - height(point, left * 30.0);
            (fall * 2.0).clamp(-25.0, 25.0)
        });
        line::smooth(&mut points, 3);
    }

    // It meanders as far as the valley floor lets it.
    let (seed, last) =
        (survey.terrain.noise_seed(Chance::Meanders) ^ course.cells[0] as u32, points.len() - 1);
    line::nudge(&mut points, |index, point, left| {
        let swing = noise::smooth(seed, vec2(index as f32 / 5.5, 0.0)) * spacing * 3.4;
        let climb = height(point, left * swing) - height(point, Vec2::ZERO);
        swing * smoothstep(7.0, 1.0, climb) * smoothstep(0.0, 5.0, index.min(last - index) as f32)
    });
    line::smooth(&mut points, 5);
    points
}

/// Ends a line where it first meets a greater river, and gives the water's level there.
fn join(line: &mut Vec<Vec3>, greater: &Way) -> f32 {
    const TAIL: usize = 12;

    let nearest = |among: &[Waypoint], point: Vec3| {
        let gap = |other: &Waypoint| other.position.truncate().distance_squared(point.truncate());
        among.iter().copied().min_by_key(|other| gap(other).to_bits()).unwrap_or_default()
    };
    let end = nearest(&greater.points, line[line.len() - 1]).position.truncate();
    let mut stretch = greater.points.clone();
    stretch.retain(|point| point.position.truncate().distance(end) < 400.0);

    let meets = |&index: &usize| {
        let other = nearest(&stretch, line[index]);
        other.position.truncate().distance(line[index].truncate()) < other.half_width + SPACING
    };
    let last = (line.len().saturating_sub(TAIL).max(1)..line.len()).find(meets);
    line.truncate(last.map_or(line.len(), |last| last + 1));
    let end = line[line.len() - 1];
    let confluence = nearest(&stretch, end).position;
    let (reach, kept) = (
        line::resample(&[end, confluence.with_z(end.z)], SPACING),
        line.len().saturating_sub(TAIL / 2),
    );
    line.extend(&reach[1..]);
    line::smooth(&mut line[kept..], 6);
    confluence.z
}

/// The water's level at each point. Where the survey has the valley rise, it is cut through and
/// dammed in equal parts.
fn levels(survey: &Survey, line: &[Vec3], source: Option<f32>, mouth: Option<f32>) -> Vec<f32> {
    let land: Vec<f32> =
        line.iter().map(|point| survey.height_at(point.truncate()) - BANK).collect();
    let mut levels = land.clone();
    for index in (0..levels.len() - 1).rev() {
        levels[index] = levels[index].max(levels[index + 1]);
    }

    let lowest = mouth.map_or(f32::MIN, |mouth| if mouth == ESTUARY { 0.4 } else { mouth });
    let (mut cut, mut level) = (f32::MAX, source.unwrap_or(f32::MAX));
    for (dammed, &land) in levels.iter_mut().zip(&land) {
        cut = cut.min(land);
        level = level.min(cut.midpoint(*dammed)).min(land + HIGHEST_DAM);
        *dammed = level.max(lowest);
    }
    if let Some((last, mouth)) = levels.last_mut().zip(mouth) {
        *last = mouth;
    }
    line::smooth(&mut levels, 2);
    levels
}
