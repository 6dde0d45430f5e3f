//! Where something is at each moment of a journey.

mod bends;
mod plan;
mod profile;
mod pursuit;

use duskwing_math::{DVec2, DVec3, Vec2, Vec3};
use duskwing_world::{Area, Terrain};

pub use self::plan::{Element, Plan, Turnpoint};
pub(crate) use self::pursuit::{Performance, Pursuit};

/// A [`Plan`] worked out: a smooth path, and the time that every part of it takes.
///
/// It is a cubic B-spline through time, so position, velocity and acceleration are all continuous,
/// and any moment is found as quickly as any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    element: Element,
    /// Two or more, a beat apart.
    marks: Vec<Vec3>,
    /// The way that it faces at each mark. With none, it faces the way that it goes.
    facings: Vec<Vec2>,
    /// In seconds.
    beat: f64,
    repeats: bool,
    /// The way that it faces if it never moves.
    standing: Option<Vec2>,
}

/// One moment of a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// On land its height is the ground's, smoothed, even on a bridge.
    pub position: DVec3,
    /// In metres a second.
    pub velocity: Vec3,
    /// In metres a second each second.
    pub acceleration: Vec3,
    /// The unit vector of its heading, which it has even at rest.
    pub facing: Vec2,
}

impl Route {
    /// One that stays where it is, facing along a unit vector. Only in the air does `height`, in
    /// metres over the ground, count.
    pub fn standing(
        terrain: &Terrain,
        element: Element,
        place: DVec2,
        height: f64,
        facing: Vec2,
    ) -> Self {
        let lift = if element == Element::Air { height } else { 0.0 };
        let mark = place.extend(terrain.surface(place).height + lift).as_vec3();
        Self {
            element,
            marks: vec![mark; 2],
            facings: Vec::new(),
            beat: 1.0,
            repeats: true,
            standing: Some(facing),
        }
    }

    /// Whether it never moves.
    pub fn is_standing(&self) -> bool {
        self.standing.is_some()
    }

    /// What it runs on or through.
    pub fn element(&self) -> Element {
        self.element
    }

    /// The seconds from its start to its end, or once round.
    pub fn duration(&self) -> f64 {
        (self.marks.len() + usize::from(!self.repeats)) as f64 * self.beat
    }

    /// The motion so many seconds from its start. One that does not repeat rests at its ends.
    pub fn at(&self, seconds: f64) -> Motion {
        if let Some(facing) = self.standing {
            let position = self.marks[0].as_dvec3();
            return Motion { position, velocity: Vec3::ZERO, acceleration: Vec3::ZERO, facing };
        }
        let ([before, from, to, after], whole, t) = self.span(seconds);
        let (linear, square) = ((to - before) / 2.0, ((to - from) - (from - before)) / 2.0);
        let cubic = (after - before) / 6.0 - (to - from) / 2.0;
        let offset = square / 3.0 + (linear + (square + cubic * t) * t) * t;
        let (rate, beat) = (linear + (square * 2.0 + cubic * 3.0 * t) * t, self.beat as f32);
        Motion {
            position: from.as_dvec3() + offset.as_dvec3(),
            velocity: rate / beat,
            acceleration: (square * 2.0 + cubic * 6.0 * t) / (beat * beat),
            facing: self.facing_from(whole, t).unwrap_or_else(|| {
                (rate + (after - before) * 1e-3).truncate().normalize_or(Vec2::Y)
            }),
        }
    }

    /// Whether it has an end, and is near enough to that at a second to be queuing for it.
    pub(crate) fn has_ended(&self, seconds: f64) -> bool {
        const QUEUE: f64 = 200.0;

        let [now, end] = [seconds, self.duration()].map(|seconds| self.at(seconds).position);
        !self.repeats && seconds > self.duration() / 2.0 && now.distance(end) < QUEUE
    }

    /// The four marks around a second, the number of the second of them, and the share of the way from
    /// that to the third.
    #[inline]
    fn span(&self, seconds: f64) -> ([Vec3; 4], i64, f32) {
        let count = self.marks.len() as i64;
        let beats = seconds / self.beat;
        let beats =
            if self.repeats { beats } else { (beats - 1.0).clamp(-1.0, count as f64 - 1e-9) };
        let whole = beats.floor() as i64;
        let first = if self.repeats { (whole - 1).rem_euclid(count) } else { whole - 1 };
        let marks = [0, 1, 2, 3].map(|step| {
            let at = first + step;
            let at = if self.repeats && at >= count { at % count } else { at.clamp(0, count - 1) };
            self.marks[at as usize]
        });
        (marks, whole, (beats - beats.floor()) as f32)
    }

    /// The ground that a repeating route covers in each of its legs, which last equally long, and
    /// how many seconds that is.
    pub(crate) fn legs(&self) -> (Vec<Area>, f64) {
        const BEATS: usize = 24;

        let count = self.marks.len();
        let leg = |first: usize| {
            let marks = (first..first + BEATS + 3).map(|at| self.marks[(at + count - 1) % count]);
            Area::spanning(marks.map(|mark| mark.truncate().as_dvec2()))
        };
        ((0..=count).step_by(BEATS).map(leg).collect(), BEATS as f64 * self.beat)
    }
}
