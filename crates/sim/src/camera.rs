//! Where the player looks from.

use std::fmt;
use std::str::FromStr;

use duskwing_math::{Angle, Attitude, DVec3, Pose, dvec3, smoothstep};

use crate::STEP;
use crate::landscape::Landscape;

/// Where the chase camera rests: right, forward and up from the aircraft. Being off to one side
/// shows the aircraft's shape and keeps it out of the way of what is ahead.
const CHASE_OFFSET: DVec3 = dvec3(6.5, -31.0, 4.2);
/// How far above the aircraft the chase camera aims.
const CHASE_AIM: Angle = Angle::from_degrees(4.5);
/// The fraction of its lag in heading that the chase camera makes up in a second.
const SWING_RATE: f64 = 2.2;
/// Seconds by which the chase camera trails the aircraft's motion to the right, forward and up.
const TRAIL: DVec3 = dvec3(0.12, 0.04, 0.15);
/// The fraction of a change in velocity that the trail takes up in a second.
const TRAIL_RATE: f64 = 1.5;
/// The least height of the chase camera, and of its line of sight, over the ground.
const CHASE_CLEARANCE: f64 = 1.5;
/// The chase camera starts to climb this far from a tree's crown.
const TREE_RAMP: f64 = 14.0;

/// One of the cameras.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewKind {
    /// Following from behind and a little above.
    #[default]
    Chase,
    /// Straight ahead from the pilot's seat.
    Pilot,
    /// Fixed at the starting pose, with no aircraft in the picture.
    Spectator,
}

impl ViewKind {
    /// Every view.
    pub const ALL: [Self; 3] = [Self::Chase, Self::Pilot, Self::Spectator];

    /// The name that selects it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::Pilot => "pilot",
            Self::Spectator => "spectator",
        }
    }
}

impl fmt::Display for ViewKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A name that no view has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no view `{0}`; the views are {all}", all = ViewKind::ALL.map(ViewKind::name).join(", "))]
pub struct UnknownView(String);

impl FromStr for ViewKind {
    type Err = UnknownView;

    fn from_str(name: &str) -> Result<Self, UnknownView> {
        let view = Self::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(name));
        view.ok_or_else(|| UnknownView(name.to_owned()))
    }
}

/// A level camera that follows the aircraft with some slack, so that its motion can be seen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chase {
    heading: Angle,
    /// The aircraft's velocity, smoothed.
    velocity: DVec3,
    /// How many times its usual distance it keeps.
    distance: f64,
}

impl Chase {
    pub(crate) fn behind(aircraft: Pose) -> Self {
        Self {
            heading: Attitude::from_rotation(aircraft.rotation).heading,
            velocity: DVec3::ZERO,
            distance: 1.0,
        }
    }

    pub(crate) fn follow(&mut self, aircraft: Pose, velocity: DVec3) {
        let heading = Attitude::from_rotation(aircraft.rotation).heading;
        self.heading += (heading - self.heading).signed() * (SWING_RATE * STEP);
        self.velocity += (velocity - self.velocity) * (TRAIL_RATE * STEP);
    }

    /// Backs away for one step, to take in an explosion and its smoke.
    pub(crate) fn withdraw(&mut self) {
        const DISTANCE: f64 = 2.6;
        const RATE: f64 = 2.5;

        self.distance += (DISTANCE - self.distance) * (RATE * STEP);
    }

    pub(crate) fn eye(&self, aircraft: DVec3, ground: &impl Landscape) -> Pose {
        let facing = Attitude::level(self.heading).rotation();
        let mut offset =
            facing * (CHASE_OFFSET * self.distance - TRAIL * (facing.inverse() * self.velocity));
        for along in [0.5, 0.75, 1.0] {
            let shortfall = CHASE_CLEARANCE - ground.clearance(aircraft + offset * along);
            offset.z += shortfall.max(0.0) / along;
        }
        offset.z += rise_over_trees(aircraft + offset, ground);
        let pitch = Angle::atan2(-offset.z, offset.truncate().length()) + CHASE_AIM;
        let rotation = Attitude { pitch, ..Attitude::level(self.heading) }.rotation();
        Pose { position: aircraft + offset, rotation }
    }
}

/// The eye of a pilot who sits at `seat`. Speeding up and braking pitch the aircraft further than the
/// view is tall, so the head takes out most of the pitch, and keeps the horizon in sight.
pub(crate) fn pilot_eye(aircraft: Pose, seat: DVec3) -> Pose {
    const PITCH_FELT: f64 = 0.3;

    let attitude = Attitude::from_rotation(aircraft.rotation);
    let rotation = Attitude { pitch: attitude.pitch * PITCH_FELT, ..attitude }.rotation();
    Pose { position: aircraft.to_world(seat), rotation }
}

/// How far an eye must rise to pass over the trees. It changes smoothly as the eye moves.
fn rise_over_trees(eye: DVec3, ground: &impl Landscape) -> f64 {
    let rises = ground.obstacles_near(eye.truncate(), TREE_RAMP).map(|tree| {
        let gap = tree.position.distance(eye.truncate()) - tree.radius;
        let top = ground.surface(tree.position).height + tree.height + CHASE_CLEARANCE;
        (top - eye.z) * f64::from(smoothstep(TREE_RAMP as f32, 0.0, gap as f32))
    });
    rises.fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use duskwing_math::dvec2;

    use super::*;
    use crate::STEPS_PER_SECOND;
    use crate::landscape::{Obstacle, Plane};

    fn heading(degrees: f64) -> Pose {
        let rotation = Attitude::level(Angle::from_degrees(degrees)).rotation();
        Pose { position: DVec3::Z * 2.0, rotation }
    }

    #[test]
    fn views_are_found_by_name() {
        for view in ViewKind::ALL {
            assert_eq!(view.to_string().to_uppercase().parse(), Ok(view));
        }
        let message = "rear".parse::<ViewKind>().unwrap_err().to_string();
        assert_eq!(message, "there is no view `rear`; the views are chase, pilot, spectator");
    }

    #[test]
    fn the_pilot_keeps_the_horizon_in_sight_with_the_nose_down() {
        let attitude = Attitude { pitch: Angle::from_degrees(-25.0), ..Attitude::default() };
        let eye =
            pilot_eye(Pose { position: DVec3::ZERO, rotation: attitude.rotation() }, DVec3::Y);
        assert!((-10.0..0.0).contains(&Attitude::from_rotation(eye.rotation).pitch.degrees()));
    }

    #[test]
    fn the_chase_camera_swings_the_short_way_round_and_catches_up() {
        let mut chase = Chase::behind(heading(350.0));
        for _ in 0..4 * STEPS_PER_SECOND {
            chase.follow(heading(10.0), DVec3::ZERO);
            assert!(chase.heading.signed().degrees().abs() < 10.0);
        }
        assert!((chase.heading.signed().degrees() - 10.0).abs() < 0.1);
    }

    #[test]
    fn the_chase_camera_climbs_a_hill_behind_and_keeps_the_aircraft_in_view() {
        let hill = Plane { gradient: dvec2(0.0, -1.0), ..Plane::default() };
        let aircraft = heading(0.0);
        let eye = Chase::behind(aircraft).eye(aircraft.position, &hill);
        assert!(hill.clearance(eye.position) > 1.0);
        let towards = (aircraft.position - eye.position).normalize();
        assert!(Angle::acos(towards.dot(eye.rotation * DVec3::Y)).degrees() < 15.0);
    }

    #[test]
    fn the_chase_camera_rides_over_a_tree_without_a_jump() {
        let tree = Obstacle { position: CHASE_OFFSET.truncate(), height: 20.0, radius: 5.0 };
        let wood = Plane { tree: Some(tree), ..Plane::default() };
        let chase = Chase::behind(heading(0.0));
        let height = |step| chase.eye(dvec3(0.0, f64::from(step) * 0.1, 2.0), &wood).position.z;
        assert!(height(0) > tree.height && height(300) < 10.0);
        assert!((-300..300).all(|step| (height(step + 1) - height(step)).abs() < 0.2));
    }
}
