//! Lines of equal height.

use std::collections::{BTreeMap, BTreeSet};

use duskwing_math::{DVec2, dvec2};

use crate::{Area, Terrain};

/// Samples along either side of an area, however fine a spacing is asked for.
const MOST_SAMPLES: f64 = 4_096.0;
/// Lines through one triangle, however small an interval is asked for.
const MOST_LEVELS: usize = 1_000;

/// Two neighbouring samples, the lower first.
type Edge = [usize; 2];

/// One line of equal height, with the higher ground on its left.
#[derive(Clone, Debug, PartialEq)]
pub struct Contour {
    /// Metres above sea level.
    pub height: f64,
    /// It runs from one edge of the area to another, or else its last point is its first.
    pub points: Vec<DVec2>,
}

impl Contour {
    /// The interval of the cockpit's map in metres: 1,000 ft.
    pub const MAP_INTERVAL: f64 = 304.8;

    /// The lines of any heights, from the lowest up, at each multiple of `interval` but sea level.
    /// Heights are sampled about `spacing` metres apart, and at most 4,097 times each way. Where one
    /// is not a number, lines break off.
    pub fn trace(
        area: Area,
        spacing: f64,
        interval: f64,
        height: impl Fn(DVec2) -> f64,
    ) -> Vec<Self> {
        let cells = ((area.max - area.min) / spacing).ceil().min(DVec2::splat(MOST_SAMPLES));
        if !(interval > 0.0 && cells.min_element() >= 1.0) {
            return Vec::new();
        }
        let (width, rows) = (cells.x as usize + 1, cells.y as usize + 1);
        let position = |sample: usize| {
            let place = dvec2((sample % width) as f64, (sample / width) as f64);
            area.min + (area.max - area.min) * place / cells
        };
        let levels: Vec<f64> =
            (0..width * rows).map(|at| height(position(at)) / interval).collect();

        let mut links: BTreeMap<i64, BTreeMap<Edge, Edge>> = BTreeMap::new();
        for cell in (0..width * (rows - 1)).filter(|cell| cell % width < width - 1) {
            let opposite = cell + width + 1;
            for corners in [[cell, cell + 1, opposite], [cell, opposite, cell + width]] {
                for (level, entry, exit) in crossings(corners, &levels) {
                    links.entry(level).or_default().insert(entry, exit);
                }
            }
        }

        let chains = links.into_iter().flat_map(|(level, links)| {
            join(links).into_iter().map(move |edges| (level as f64, edges))
        });
        let placed = chains.map(|(level, edges)| {
            let point = |[low, high]: Edge| {
                let share = (level - levels[low]) / (levels[high] - levels[low]);
                position(low).lerp(position(high), share)
            };
            let mut points: Vec<DVec2> = edges.into_iter().map(point).collect();
            points.dedup();
            Self { height: level * interval, points }
        });
        placed.filter(|contour| contour.points.len() > 1).collect()
    }

    /// Whether it comes back to its start.
    pub fn is_closed(&self) -> bool {
        self.points.first() == self.points.last()
    }
}

impl Terrain {
    /// The [contours](Contour::trace) of the land, as a mesh of some spacing shows it.
    pub fn contours(&self, area: Area, spacing: f64, interval: f64) -> Vec<Contour> {
        Contour::trace(area, spacing, interval, |point| {
            let ground = self.ground(point, spacing as f32);
            if ground.above_sea > 0.0 { ground.height.into() } else { 0.0 }
        })
    }
}

/// The lines through a counter-clockwise triangle, each with the edges by which it enters and leaves.
fn crossings(corners: [usize; 3], levels: &[f64]) -> impl Iterator<Item = (i64, Edge, Edge)> {
    let [a, b, c] = corners.map(|corner| levels[corner]);
    let (lowest, highest) =
        if (a + b + c).is_finite() { (a.min(b).min(c), a.max(b).max(c)) } else { (0.0, 0.0) };
    let crossed = (lowest.floor() as i64).saturating_add(1)..=highest.floor() as i64;
    crossed.take(MOST_LEVELS).filter(|&level| level != 0).filter_map(move |level| {
        let sides = [0, 1, 2].map(|side| [corners[side], corners[(side + 1) % 3]]);
        let rises =
            |&[low, high]: &Edge| levels[low] < level as f64 && level as f64 <= levels[high];
        let entry = sides.into_iter().map(|[from, to]| [to, from]).find(rises)?;
        Some((level, entry, sides.into_iter().find(rises)?))
    })
}

/// Follows each link to the next: first the lines that have a start, and then the rings.
fn join(mut links: BTreeMap<Edge, Edge>) -> Vec<Vec<Edge>> {
    let exits: BTreeSet<Edge> = links.values().copied().collect();
    let (inner, starts): (Vec<Edge>, Vec<Edge>) =
        links.keys().partition(|edge| exits.contains(*edge));
    let follow = |start| std::iter::successors(Some(start), |edge| links.remove(edge)).collect();
    starts.into_iter().chain(inner).map(follow).filter(|line: &Vec<Edge>| line.len() > 1).collect()
}
