//! Values that change with time.

use std::ops::{Add, Mul};

use duskwing_math::{Quat, Vec3};

use crate::model::{Model, Motion};

/// A value that may have a track.
#[derive(Clone, Debug, PartialEq)]
pub struct Animated<T> {
    /// What it is when no key says otherwise.
    pub still: T,
    /// Its keys.
    pub track: Option<Track<T>>,
}

/// Keys, and what lies between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Track<T> {
    /// How one key leads to the next.
    pub interpolation: Interpolation,
    /// The clock that it follows instead of the sequence's.
    pub global_sequence: Option<u32>,
    /// In order of time.
    pub keys: Vec<Key<T>>,
}

/// How one key leads to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    /// It holds until the next.
    Step,
    /// Straight.
    Linear,
    /// The tangents are slopes.
    Hermite,
    /// The tangents are control points.
    Bezier,
}

/// A value at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key<T> {
    /// In milliseconds.
    pub time: i32,
    /// The value.
    pub value: T,
    /// Those on the way in and on the way out.
    pub tangents: [T; 2],
}

impl<T: Copy> Key<T> {
    pub(crate) fn plain(time: i32, value: T) -> Self {
        Self { time, value, tangents: [value; 2] }
    }
}

/// Where a model's clocks stand, in milliseconds.
pub(crate) struct Clocks<'a> {
    /// The time of the sequence, and its interval.
    sequence: (f64, [f64; 2]),
    elapsed: f64,
    global_sequences: &'a [u32],
}

impl<'a> Clocks<'a> {
    /// The first sequence goes round with the seconds, or stands at a fraction of its length.
    pub(crate) fn new(model: &'a Model, seconds: f64, fraction: Option<f64>) -> Self {
        let [start, end] =
            model.sequences.first().map_or([0; 2], |first| first.interval).map(f64::from);
        let elapsed = seconds * 1000.0;
        let time =
            start + fraction.map_or(wrapped(elapsed, end - start), |share| share * (end - start));
        Self { sequence: (time, [start, end]), elapsed, global_sequences: &model.global_sequences }
    }

    /// A value, or its default if it has a track with no key in the window.
    pub(crate) fn value<T: Interpolate>(&self, animated: &Animated<T>, default: T) -> T {
        animated
            .track
            .as_ref()
            .map_or(animated.still, |track| self.sample(track).unwrap_or(default))
    }

    /// Translation, rotation and scale.
    pub(crate) fn motion(&self, motion: &Motion) -> (Vec3, Quat, Vec3) {
        let rotation = motion.rotation.as_ref().and_then(|track| self.sample(track));
        (
            motion.translation.as_ref().and_then(|track| self.sample(track)).unwrap_or(Vec3::ZERO),
            rotation.map(Quat::normalize).filter(|turn| turn.is_finite()).unwrap_or(Quat::IDENTITY),
            motion.scaling.as_ref().and_then(|track| self.sample(track)).unwrap_or(Vec3::ONE),
        )
    }

    fn sample<T: Interpolate>(&self, track: &Track<T>) -> Option<T> {
        let length = track.global_sequence.map(|id| f64::from(self.global_sequences[id as usize]));
        let (time, [start, end]) =
            length.map_or(self.sequence, |length| (wrapped(self.elapsed, length), [0.0, length]));
        let time_of = |key: &Key<T>| f64::from(key.time);
        let keys = &track.keys[track.keys.partition_point(|key| time_of(key) < start)..];
        let [first, .., last] = match &keys[..keys.partition_point(|key| time_of(key) <= end)] {
            [] => return keys.first().filter(|_| length.is_some()).map(|key| key.value),
            [only] => return Some(only.value),
            [first, .., last] => [first, last],
        };

        let next = keys.partition_point(|key| time_of(key) <= time);
        let (from, to, span) = if time < time_of(first) {
            return Some(first.value);
        } else if time < time_of(last) {
            (&keys[next - 1], &keys[next], time_of(&keys[next]) - time_of(&keys[next - 1]))
        } else {
            (last, first, time_of(first) - time_of(last) + (end - start))
        };
        let t = if span > 0.0 { (time - time_of(from)) / span } else { 0.0 };
        Some(T::between(from, to, track.interpolation, t as f32))
    }
}

fn wrapped(time: f64, length: f64) -> f64 {
    if length > 0.0 { time.rem_euclid(length) } else { 0.0 }
}

pub(crate) trait Interpolate: Copy {
    fn between(from: &Key<Self>, to: &Key<Self>, how: Interpolation, t: f32) -> Self;
}

/// Textures are never mixed.
impl Interpolate for u32 {
    fn between(from: &Key<Self>, _: &Key<Self>, _: Interpolation, _: f32) -> Self {
        from.value
    }
}

impl Interpolate for f32 {
    fn between(from: &Key<Self>, to: &Key<Self>, how: Interpolation, t: f32) -> Self {
        spline(from, to, how, t)
    }
}

impl Interpolate for Vec3 {
    fn between(from: &Key<Self>, to: &Key<Self>, how: Interpolation, t: f32) -> Self {
        spline(from, to, how, t)
    }
}

impl Interpolate for Quat {
    fn between(from: &Key<Self>, to: &Key<Self>, how: Interpolation, t: f32) -> Self {
        let straight = from.value.slerp(to.value, t);
        match how {
            Interpolation::Step => from.value,
            Interpolation::Linear => straight,
            Interpolation::Hermite | Interpolation::Bezier => {
                straight.slerp(from.tangents[1].slerp(to.tangents[0], t), 2.0 * t * (1.0 - t))
            }
        }
    }
}

fn spline<T>(from: &Key<T>, to: &Key<T>, how: Interpolation, t: f32) -> T
where
    T: Copy + Add<Output = T> + Mul<f32, Output = T>,
{
    let rest = 1.0 - t;
    let [start, leaving, arriving, end] = match how {
        Interpolation::Step => return from.value,
        Interpolation::Linear => return from.value * rest + to.value * t,
        Interpolation::Hermite => {
            [(1.0 + 2.0 * t) * rest * rest, t * rest * rest, -t * t * rest, t * t * (3.0 - 2.0 * t)]
        }
        Interpolation::Bezier => {
            [rest * rest * rest, 3.0 * t * rest * rest, 3.0 * t * t * rest, t * t * t]
        }
    };
    from.value * start + from.tangents[1] * leaving + to.tangents[0] * arriving + to.value * end
}
