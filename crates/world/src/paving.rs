//! Everything that lies flat on the ground: tarmac, paint and running water.

use std::ops::Range;

use duskwing_math::{DVec2, Vec2, noise};

use crate::way::{Way, WayKind};
use crate::{Area, Terrain};

/// What a piece of ground is covered with. Where two overlap, the later kind lies on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pavement {
    /// Mown grass.
    Lawn,
    /// The courts and pavements of a town's middle.
    Yard,
    /// The gravel beside a road.
    Verge,
    /// The sand beside a river.
    Bank,
    /// A river.
    Water,
    /// Whatever is under a bridge.
    Bridged,
    /// Plain tarmac.
    Street,
    /// Tarmac with white lines.
    Road,
    /// An apron or a pad.
    Concrete,
    /// A runway or a taxiway.
    Runway,
    /// White markings.
    WhitePaint,
    /// Yellow markings.
    YellowPaint,
}

/// A convex, four-sided piece of ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paving {
    /// What covers it.
    pub kind: Pavement,
    /// Counter-clockwise. The first side runs the way that it does.
    pub corners: [DVec2; 4],
}

impl Paving {
    /// Whether a point is on it.
    pub fn contains(&self, point: DVec2) -> bool {
        let corner = |index: usize| self.corners[index % 4];
        (0..4).all(|side| (corner(side + 1) - corner(side)).perp_dot(point - corner(side)) > 0.0)
    }
}

impl Terrain {
    /// What lies uppermost at a point, if anything does.
    pub fn pavement_at(&self, point: DVec2) -> Option<Pavement> {
        let near = self.pavings_in(Area::around(point, 0.0), 0.0);
        near.iter().rfind(|paving| paving.contains(point)).map(|paving| paving.kind)
    }

    /// What lies on an area, from the bottom up. Curves are cut short by up to `tolerance` metres.
    pub fn pavings_in(&self, area: Area, tolerance: f32) -> Vec<Paving> {
        let geography = self.geography();
        let mut pavings: Vec<Paving> = geography.pavings.within(area).copied().collect();
        for stretch in geography.ways.stretches.within(area) {
            pave(
                &geography.ways.all[stretch.way],
                stretch.segments.clone(),
                tolerance,
                &mut pavings,
            );
        }
        pavings.retain(|paving| {
            Area::spanning(paving.corners).overlaps(&area) && !self.is_drowned(paving)
        });
        pavings.sort_by_key(|paving| paving.kind);
        pavings
    }

    /// A river ends some way out in a lake, where it must not show.
    fn is_drowned(&self, paving: &Paving) -> bool {
        let is_wet = |&corner: &DVec2| {
            self.geography().parcels.at(corner).lake.is_some()
                && self.ground(corner, 0.0).lake > 0.0
        };
        match paving.kind {
            Pavement::Bank => paving.corners.iter().any(is_wet),
            Pavement::Water => paving.corners.iter().all(is_wet),
            _ => false,
        }
    }
}

fn pave(way: &Way, segments: Range<usize>, tolerance: f32, pavings: &mut Vec<Paving>) {
    let Range { start, end } = segments;
    let at = |index: usize| way.points[index].position.truncate();
    let across = (at(end) - at(start)).normalize_or_zero().perp();
    let strays = |index: usize| across.dot(at(index) - at(start)).abs() >= tolerance;
    let is_bridge = way.points[start].is_bridge;
    if (start + 1..end).any(|index| strays(index) || way.points[index].is_bridge != is_bridge) {
        let middle = start.midpoint(end);
        pave(way, start..middle, tolerance, pavings);
        return pave(way, middle..end, tolerance, pavings);
    }

    let mut lay = |kind, margin: &dyn Fn(usize, f32) -> f32| {
        let corners =
            [(start, -1.0), (end, -1.0), (end, 1.0), (start, 1.0)].map(|(index, side)| {
                edge(way, index, side * (way.points[index].half_width + margin(index, side)))
            });
        pavings.push(Paving { kind, corners });
    };
    match way.kind {
        WayKind::Platform | WayKind::Clearway => {}
        WayKind::Street => lay(Pavement::Street, &|_, _| 0.0),
        WayKind::Road if is_bridge => lay(Pavement::Bridged, &|_, _| 0.0),
        WayKind::Road => {
            lay(Pavement::Verge, &|_, _| 1.3);
            lay(Pavement::Road, &|_, _| 0.0);
        }
        WayKind::River => {
            lay(Pavement::Bank, &|index, side| {
                let bar = noise::smooth(side.to_bits(), at(index) / 90.0).max(0.0);
                let from_end = index.min(way.points.len() - 1 - index).min(3) as f32 / 3.0;
                way.points[index].half_width.sqrt() * (0.3 + 2.4 * bar) * from_end
            });
            lay(Pavement::Water, &|_, _| 0.0);
        }
    }
}

/// The point so many metres to the left of a waypoint. An end runs on a little, to fill the corner
/// where ways meet.
fn edge(way: &Way, index: usize, left: f32) -> DVec2 {
    let (at, last) = (|index: usize| way.points[index].position.truncate(), way.points.len() - 1);
    let forward = (at((index + 1).min(last)) - at(index.saturating_sub(1))).normalize_or(Vec2::X);
    let overrun = f32::from(index == last) - f32::from(index == 0);
    (at(index) + forward.perp() * left + forward * overrun * way.points[index].half_width)
        .as_dvec2()
}
