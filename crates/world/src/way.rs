//! Long, narrow things on the ground: rivers, roads, streets and levelled strips.

use std::ops::Range;

use duskwing_math::{DVec2, Vec2, Vec3, lerp};

use crate::{Area, Bridge, Sectors};

/// Segments are filed, and drawn more coarsely from afar, in stretches of this many.
const STRETCH: usize = 8;
const SECTOR: f64 = 200.0;

/// What a way is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WayKind {
    /// The levelled ground of an airfield or a landing pad.
    Platform,
    /// The open ground under the approach to a runway.
    Clearway,
    /// A street of a town, which lies on the ground as it is.
    Street,
    /// A road between towns, cut into the slopes.
    Road,
    /// A river, whose points run downstream.
    River,
}

/// A place along a way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Waypoint {
    /// The middle of its surface.
    pub position: Vec3,
    /// Metres from there to either edge.
    pub half_width: f32,
    /// Whether a bridge carries it to the next point.
    pub is_bridge: bool,
}

/// A river, a road or the like.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// What it is.
    pub kind: WayKind,
    /// Two or more.
    pub points: Vec<Waypoint>,
}

/// How one segment of a way lies from a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passing {
    pub(crate) kind: WayKind,
    pub(crate) is_bridge: bool,
    /// Metres from the point to its edge; negative on it.
    pub(crate) gap: f32,
    /// The height of its surface, carried on past its ends at the same grade.
    pub(crate) level: f32,
    /// A unit vector along it.
    pub(crate) direction: Vec2,
}

/// Part of a way.
#[derive(Clone, Debug)]
pub(crate) struct Stretch {
    pub(crate) way: usize,
    /// Each runs from the point of its number to the next.
    pub(crate) segments: Range<usize>,
    reach: Area,
}

/// Ways, filed by place.
#[derive(Debug, Default)]
pub(crate) struct Ways {
    pub(crate) all: Vec<Way>,
    pub(crate) stretches: Sectors<Stretch>,
}

impl WayKind {
    /// How many metres past its edge it can shape the ground, or matter to anything else.
    pub(crate) fn reach(self) -> f32 {
        match self {
            Self::Platform => 110.0,
            Self::Clearway | Self::Street => 30.0,
            Self::Road => 40.0,
            Self::River => 60.0,
        }
    }
}

impl Way {
    /// A way of one width through some points.
    pub(crate) fn through(
        kind: WayKind,
        half_width: f32,
        line: impl IntoIterator<Item = Vec3>,
    ) -> Self {
        let point = |position| Waypoint { position, half_width, is_bridge: false };
        Self { kind, points: line.into_iter().map(point).collect() }
    }

    pub(crate) fn bridges(&self) -> impl Iterator<Item = Bridge> {
        let starts =
            |&at: &usize| self.points[at].is_bridge && !(at > 0 && self.points[at - 1].is_bridge);
        (0..self.points.len()).filter(starts).map(|first| {
            let spans = self.points[first..].iter().take_while(|point| point.is_bridge).count();
            let deck =
                self.points[first..=first + spans].iter().map(|point| point.position).collect();
            Bridge { deck, half_width: self.points[first].half_width }
        })
    }

    #[inline]
    fn passing(&self, segment: usize, point: Vec2) -> Option<Passing> {
        let (from, to) = (&self.points[segment], &self.points[segment + 1]);
        let (along, offset) =
            ((to.position - from.position).truncate(), point - from.position.truncate());
        let length_squared = along.length_squared().max(1.0e-3);
        let share = offset.dot(along) / length_squared;
        let within = share.clamp(0.0, 1.0);
        let gap = (offset - along * within).length() - lerp(from.half_width, to.half_width, within);
        (gap < self.kind.reach()).then(|| Passing {
            kind: self.kind,
            is_bridge: from.is_bridge,
            gap,
            level: lerp(from.position.z, to.position.z, share.clamp(-0.5, 1.5)),
            direction: along / length_squared.sqrt(),
        })
    }
}

impl Ways {
    pub(crate) fn new(all: Vec<Way>) -> Self {
        let stretches = all.iter().enumerate().flat_map(|(number, way)| {
            let count = way.points.len() - 1;
            (0..count).step_by(STRETCH).map(move |first| {
                let segments = first..(first + STRETCH).min(count);
                let points = &way.points[first..=segments.end];
                let widest = points.iter().map(|point| point.half_width).fold(0.0, f32::max);
                let middle =
                    Area::spanning(points.iter().map(|at| at.position.truncate().as_dvec2()));
                Stretch {
                    way: number,
                    segments,
                    reach: middle.grown((widest + way.kind.reach()).into()),
                }
            })
        });
        Self { stretches: Sectors::new(SECTOR, stretches.collect(), |stretch| stretch.reach), all }
    }

    pub(crate) fn with(mut self, more: impl IntoIterator<Item = Way>) -> Self {
        self.all.extend(more);
        Self::new(self.all)
    }

    /// Every segment that has a point within its [reach](WayKind::reach).
    #[inline]
    pub(crate) fn passing(&self, point: DVec2) -> impl Iterator<Item = Passing> {
        let near = self.stretches.at(point).filter(move |stretch| stretch.reach.contains(point));
        near.flat_map(move |Stretch { way, segments, .. }| {
            segments
                .clone()
                .filter_map(move |segment| self.all[*way].passing(segment, point.as_vec2()))
        })
    }

    /// Metres from a point to the edge of the nearest way, if that is within its reach.
    pub(crate) fn room(&self, point: Vec2) -> f32 {
        self.passing(point.as_dvec2()).map(|passing| passing.gap).fold(f32::MAX, f32::min)
    }
}
