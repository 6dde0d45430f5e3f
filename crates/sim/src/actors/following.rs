//! Keeping behind the vehicle in front, whatever route that is on.

use std::array;

use duskwing_math::DVec2;
use duskwing_world::{Area, Sectors};

use crate::{Motion, Route};

/// A driver looks this many of the route's seconds ahead.
const FORESIGHT: usize = 4;
/// What is within this many metres of the path is in the way.
const LANE: f64 = 2.4;
/// The metres left between two that stand, and the seconds between two that move.
const STANDING_GAP: f64 = 3.0;
const HEADWAY: f64 = 1.8;
/// Half the length of the longest vehicle that is allowed for, in metres.
const LONGEST: f64 = 10.0;

/// An actor as others see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Driver {
    /// At the route's full pace.
    pub(super) motion: Motion,
    pub(super) half_length: f32,
    pub(super) is_on_land: bool,
}

/// The share of its route's speed that one of the drivers can keep up.
pub(super) fn pace(drivers: &Sectors<Driver>, number: usize, route: &Route, progress: f64) -> f32 {
    let own = &drivers.all()[number];
    if !own.is_on_land || route.is_standing() {
        return 1.0;
    }
    let (place, speed) = (own.motion.position.truncate(), f64::from(own.motion.velocity.length()));
    let room = f64::from(own.half_length) + STANDING_GAP;
    let reach = room + LONGEST + speed * HEADWAY;

    let (mut path, mut gap) = (None, f64::MAX);
    for other_number in drivers.numbers_within(Area::around(place, reach)) {
        let other = &drivers.all()[other_number];
        let distance = other.motion.position.truncate().distance(place);
        // Of two in the very same place, the earlier goes first.
        let yields = distance > 0.01 || other_number < number;
        if other.is_on_land && distance < reach && yields {
            let path = path.get_or_insert_with(|| path_ahead(route, progress));
            let clear = along(path, &other.motion).map(|far| far - f64::from(other.half_length));
            gap = clear.map_or(gap, |clear| gap.min(clear - room));
        }
    }
    (gap / (HEADWAY * speed.max(1.0))).clamp(0.0, 1.0) as f32
}

/// It goes straight on at the end, so that even a driver who crawls sees a long vehicle in time.
fn path_ahead(route: &Route, progress: f64) -> [DVec2; FORESIGHT + 2] {
    array::from_fn(|second| {
        let Motion { position, facing, .. } = route.at(progress + second.min(FORESIGHT) as f64);
        let beyond = if second > FORESIGHT { 2.0 * LONGEST } else { 0.0 };
        position.truncate() + facing.as_dvec2() * beyond
    })
}

/// How far along a path another is, if it is on the path and goes the same way.
fn along(path: &[DVec2], other: &Motion) -> Option<f64> {
    let mut passed = 0.0;
    path.windows(2).find_map(|ends| {
        let (direction, length) = (ends[1] - ends[0]).normalize_and_length();
        let offset = other.position.truncate() - ends[0];
        let (far, before) = (offset.dot(direction), passed);
        passed += length;
        let is_on = offset.distance(direction * far.clamp(0.0, length)) < LANE
            && before + far >= 0.0
            && direction.dot(other.facing.as_dvec2()) > 0.3;
        (is_on && length > 0.0).then_some(before + far)
    })
}
