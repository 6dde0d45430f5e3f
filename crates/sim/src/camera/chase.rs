//! The tracking camera, which follows with some slack so that motion can be seen.

use duskwing_avionics::SightLine;
use duskwing_math::{Angle, Attitude, DVec3, Pose, dvec3, smoothstep};

use crate::STEP;
use crate::landscape::Landscape;

/// Where it rests: right, forward and up from the flown helicopter. Being off to one side shows the
/// aircraft's shape and keeps it out of the way of what is ahead.
pub(super) const OFFSET: DVec3 = dvec3(6.5, -31.0, 4.2);
/// How far above its subject it aims from there.
const AIM: Angle = Angle::from_degrees(4.5);
/// The least and the most times its usual distance that it can be taken.
const DISTANCES: [f64; 2] = [0.4, 12.0];
/// The fraction of its lag in heading that it makes up in a second.
const SWING_RATE: f64 = 2.2;
/// Seconds by which it trails its subject's motion to the right, forward and up.
const TRAIL: DVec3 = dvec3(0.12, 0.04, 0.15);
/// The fraction of a change in velocity that the trail takes up in a second.
const TRAIL_RATE: f64 = 1.5;
/// Its least height over the ground, and that of its line of sight.
const CLEARANCE: f64 = 1.5;
/// It starts to climb this far from a tree's crown.
const TREE_RAMP: f64 = 14.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Chase {
    heading: Angle,
    /// Its subject's velocity, smoothed.
    velocity: DVec3,
    /// How far round it has been taken from behind.
    swing: Angle,
    /// How steeply it looks down on its subject.
    pitch: Angle,
    /// How many times its usual distance it keeps.
    distance: f64,
}

impl Chase {
    pub(super) fn behind(subject: Pose) -> Self {
        Self {
            heading: Attitude::from_rotation(subject.rotation).heading,
            velocity: DVec3::ZERO,
            swing: Angle::ZERO,
            pitch: resting_pitch(),
            distance: 1.0,
        }
    }

    pub(super) fn follow(&mut self, subject: Pose, velocity: DVec3) {
        let heading = Attitude::from_rotation(subject.rotation).heading;
        self.heading += (heading - self.heading).signed() * (SWING_RATE * STEP);
        self.velocity += (velocity - self.velocity) * (TRAIL_RATE * STEP);
    }

    /// Itself at an instant that lies a fraction of the way to a later state.
    pub(super) fn toward(&self, later: &Self, fraction: f64) -> Self {
        let between = |from: Angle, to: Angle| from + (to - from).signed() * fraction;
        Self {
            heading: between(self.heading, later.heading),
            velocity: self.velocity.lerp(later.velocity, fraction),
            swing: between(self.swing, later.swing),
            pitch: between(self.pitch, later.pitch),
            distance: self.distance + (later.distance - self.distance) * fraction,
        }
    }

    /// Goes round so that the view turns by so much, as far as straight up or down.
    pub(super) fn orbit(&mut self, by: SightLine) {
        self.swing = (self.swing + by.azimuth).signed();
        self.pitch = Angle::from_degrees((self.pitch - by.elevation).degrees().clamp(-90.0, 90.0));
    }

    /// Gives up a share of its distance.
    pub(super) fn approach(&mut self, share: f64) {
        self.distance = (self.distance * (1.0 - share)).clamp(DISTANCES[0], DISTANCES[1]);
    }

    /// Backs away and circles for one step, to take in an explosion and its smoke.
    pub(super) fn withdraw(&mut self) {
        const DISTANCE: f64 = 2.6;
        const RATE: f64 = 2.5;
        const CIRCLING: Angle = Angle::from_degrees(7.0 * STEP);

        self.distance += (DISTANCE - self.distance) * (RATE * STEP);
        self.swing = (self.swing + CIRCLING).signed();
    }

    /// The eye that watches a subject from `scale` times as far as it would the flown helicopter.
    pub(super) fn eye(&self, subject: DVec3, scale: f64, ground: &impl Landscape) -> Pose {
        let level = Attitude::level(self.heading + self.swing);
        let (facing, flatness) = (level.rotation(), self.pitch.cos() / resting_pitch().cos());
        let resting = (OFFSET.truncate() * flatness).extend(OFFSET.length() * self.pitch.sin());
        let trail = TRAIL * (facing.inverse() * self.velocity) * flatness;
        let mut offset = facing * (resting * self.distance * scale - trail);
        for along in [0.5, 0.75, 1.0] {
            let shortfall = CLEARANCE - ground.clearance(subject + offset * along);
            offset.z += shortfall.max(0.0) / along;
        }
        offset.z += rise_over_trees(subject + offset, ground);
        let pitch = Angle::atan2(-offset.z, offset.truncate().length()) + AIM * flatness;
        Pose { position: subject + offset, rotation: Attitude { pitch, ..level }.rotation() }
    }
}

fn resting_pitch() -> Angle {
    Angle::atan2(OFFSET.z, OFFSET.truncate().length())
}

/// How far an eye must rise to pass over the trees. It changes smoothly as the eye moves.
pub(super) fn rise_over_trees(eye: DVec3, ground: &impl Landscape) -> f64 {
    let rises = ground.obstacles_near(eye.truncate(), TREE_RAMP).map(|tree| {
        let gap = tree.position.distance(eye.truncate()) - tree.radius;
        let top = ground.surface(tree.position).height + tree.height + CLEARANCE;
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
        let eye = Chase::behind(aircraft).eye(aircraft.position, 1.0, &hill);
        assert!(hill.clearance(eye.position) > 1.0);
        let towards = (aircraft.position - eye.position).normalize();
        assert!(Angle::acos(towards.dot(eye.rotation * DVec3::Y)).degrees() < 15.0);
    }

    #[test]
    fn the_chase_camera_rides_over_a_tree_without_a_jump() {
        let tree = Obstacle { position: OFFSET.truncate(), height: 20.0, radius: 5.0 };
        let wood = Plane { tree: Some(tree), ..Plane::default() };
        let chase = Chase::behind(heading(0.0));
        let height =
            |step| chase.eye(dvec3(0.0, f64::from(step) * 0.1, 2.0), 1.0, &wood).position.z;
        assert!(height(0) > tree.height && height(300) < 10.0);
        assert!((-300..300).all(|step| (height(step + 1) - height(step)).abs() < 0.2));
    }
}
