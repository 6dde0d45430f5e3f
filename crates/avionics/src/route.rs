//! The waypoints, and which is next.

use duskwing_math::DVec2;
use duskwing_math::units::MILE;

use crate::{Direction, Notice, Surroundings};

/// A waypoint is passed by moving away from it while nearer than this.
const PASSING_DISTANCE: f64 = MILE;
/// A hover wanders by fewer metres than this, and that is not moving away.
const DRIFT: f64 = 1.0;

/// A place to fly to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Waypoint {
    /// Metres east and north.
    pub place: DVec2,
    /// Whether passing it gives the crew a cue, as before an attack.
    pub has_cue: bool,
}

/// A route, and how far along it the aircraft is.
#[derive(Clone, Debug, Default)]
pub struct Route {
    waypoints: Vec<Waypoint>,
    active: usize,
    /// From the waypoint that was active at the last update.
    last_distance: Option<f64>,
    has_asked_to_land: bool,
}

impl Route {
    /// Every waypoint, in order.
    pub fn waypoints(&self) -> &[Waypoint] {
        &self.waypoints
    }

    /// The number of the one to fly to, unless there are none.
    pub fn active(&self) -> Option<usize> {
        (!self.waypoints.is_empty()).then_some(self.active)
    }

    pub(crate) fn new(waypoints: Vec<Waypoint>) -> Self {
        Self { waypoints, ..Self::default() }
    }

    pub(crate) fn cycle(&mut self, direction: Direction) {
        if let Some(active) = self.active() {
            self.active = direction.step(active, self.waypoints.len());
        }
    }

    pub(crate) fn follow(&mut self, place: DVec2, world: &impl Surroundings) -> Option<Notice> {
        let (number, waypoint) = (self.active, *self.waypoints.get(self.active)?);
        let distance = place.distance(waypoint.place);
        let last_distance = *self.last_distance.get_or_insert(distance);
        if (distance - last_distance).abs() < DRIFT {
            return None;
        }
        self.last_distance = Some(distance);
        if distance >= PASSING_DISTANCE || distance < last_distance {
            return None;
        }
        if number + 1 < self.waypoints.len() {
            (self.active, self.last_distance) = (number + 1, None);
            return Some(Notice::Passed { waypoint: number, has_cue: waypoint.has_cue });
        }
        let should_land = !self.has_asked_to_land && !world.is_water(place);
        self.has_asked_to_land |= should_land;
        should_land.then_some(Notice::Land)
    }
}
