//! A journey as someone would describe it.

use duskwing_math::DVec2;
use duskwing_world::{FINEST_CELL, Terrain};

use super::{Route, bends, profile};

/// What a journey runs on or through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// The ground, and any bridge that it comes to.
    Land,
    /// The sea or the lake that it starts on.
    Water,
    /// The air over the ground.
    Air,
}

/// How things move in an element, in metres and seconds.
pub(super) struct Habits {
    /// The time between a route's marks.
    pub(super) beat: f32,
    /// How far inside a corner a bend may pass.
    pub(super) cut: f32,
    /// The most acceleration sideways, and along the way.
    pub(super) cornering: f32,
    pub(super) braking: f32,
    /// No bend is taken more slowly.
    pub(super) crawl: f32,
}

impl Element {
    pub(super) fn habits(self) -> Habits {
        match self {
            Self::Land => Habits { beat: 0.8, cut: 1.0, cornering: 2.0, braking: 1.6, crawl: 4.0 },
            Self::Water => {
                Habits { beat: 6.0, cut: 200.0, cornering: 0.5, braking: 0.1, crawl: 2.0 }
            }
            Self::Air => Habits { beat: 1.0, cut: 900.0, cornering: 4.5, braking: 2.0, crawl: 3.0 },
        }
    }
}

/// A place to pass, or to cut inside of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turnpoint {
    /// Metres east and north.
    pub position: DVec2,
    /// Metres over the ground, for an aircraft.
    pub height: f32,
    /// The most metres a second.
    pub speed: f32,
}

impl Turnpoint {
    pub(super) fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share.into()),
            height: duskwing_math::lerp(self.height, other.height, share),
            speed: duskwing_math::lerp(self.speed, other.speed, share),
        }
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        self.position.distance(other.position) as f32
    }
}

/// Straight lines from each turnpoint to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// What it runs on or through.
    pub element: Element,
    /// In the order of passing.
    pub points: Vec<Turnpoint>,
    /// Whether the first point follows the last, for ever.
    pub repeats: bool,
}

impl Plan {
    /// No route takes more seconds than this, once round.
    pub const LONGEST: f64 = 3.0e6;

    /// A plan that repeats, at one speed and height.
    pub fn circuit(
        element: Element,
        speed: f32,
        height: f32,
        points: impl IntoIterator<Item = DVec2>,
    ) -> Self {
        let points = points.into_iter().map(|position| Turnpoint { position, height, speed });
        Self { element, points: points.collect(), repeats: true }
    }

    /// The same so many metres to the right, as in a lane. Where it doubles back, it goes round.
    pub fn keeping_right(mut self, metres: f64) -> Self {
        const DOUBLING_BACK: f64 = -0.9;

        self.drop_repeated_points();
        let mut points = Vec::with_capacity(self.points.len());
        for [before, point, after] in self.corners() {
            let arriving = (point.position - before.position).try_normalize();
            let leaving = (after.position - point.position).try_normalize();
            let [arriving, leaving] =
                [arriving.or(leaving), leaving.or(arriving)].map(Option::unwrap_or_default);
            let moved = |by: DVec2| Turnpoint { position: point.position + by * metres, ..point };
            if arriving.dot(leaving) < DOUBLING_BACK {
                points.extend([moved(-arriving.perp()), moved(-leaving.perp())]);
            } else {
                points.push(moved(-(arriving + leaving).perp() / (1.0 + arriving.dot(leaving))));
            }
        }
        Self { points, ..self }
    }

    /// Rounds the corners, slows for them, and lifts an aircraft over the hills.
    ///
    /// There is no route without two different points, with a speed that is not positive, or if it
    /// would take [too long](Self::LONGEST).
    pub fn route(mut self, terrain: &Terrain) -> Option<Route> {
        let is_sound = |point: &Turnpoint| {
            point.position.is_finite() && point.height.is_finite() && point.speed > 0.0
        };
        let seconds =
            self.corners().map(|[_, from, to]| from.distance(to) / from.speed.min(to.speed));
        if !self.points.iter().all(is_sound) || seconds.map(f64::from).sum::<f64>() > Self::LONGEST
        {
            return None;
        }
        self.drop_repeated_points();
        let start = self.points.first().filter(|_| self.points.len() > 1)?.position;

        let Self { element, repeats, .. } = self;
        let (timed, beat) = profile::beats(bends::round(&self), repeats, &element.habits());
        let level = |height: &dyn Fn(DVec2) -> f32| {
            timed.iter().map(|at| at.position.as_vec2().extend(height(at.position))).collect()
        };
        let marks = match element {
            Element::Land => level(&|point| terrain.ground(point, FINEST_CELL as f32).height),
            Element::Water => {
                let water = terrain.surface(start).height as f32;
                level(&|_| water)
            }
            Element::Air => profile::over_the_ground(&timed, repeats, terrain),
        };
        Some(Route { element, marks, facings: Vec::new(), beat, repeats, standing: None })
    }

    /// Each point between its neighbours. An end that has none is its own neighbour.
    pub(super) fn corners(&self) -> impl Iterator<Item = [Turnpoint; 3]> {
        let count = self.points.len();
        (0..count).map(move |at| {
            [-1, 0, 1].map(|step| self.points[profile::beside(at, step, count, self.repeats)])
        })
    }

    fn drop_repeated_points(&mut self) {
        let is_same = |a: Turnpoint, b: Turnpoint| a.distance(b) < 0.01;
        self.points.dedup_by(|a, b| is_same(*a, *b));
        if self.repeats && matches!(self.points[..], [first, .., last] if is_same(first, last)) {
            self.points.pop();
        }
    }
}
