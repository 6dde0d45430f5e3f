//! Routes that are made a few seconds at a time, for aircraft that react.

use duskwing_math::{Angle, DVec2, DVec3, Vec2, dvec2};
use duskwing_world::Terrain;

use super::{Element, Route};

/// So many beats are planned, although the plan is usually replaced after less than one.
const BEATS: usize = 12;
/// The share of the way to its goal that a helicopter wants to close in a second.
const CLOSING: f64 = 0.16;
const HEIGHT_GAIN: f64 = 0.3;
/// The seconds ahead at which it looks at the ground.
const FORESIGHT: [f64; 4] = [0.0, 2.0, 5.0, 8.0];
/// A helicopter faces along its way when faster than this, and turns no more in a second than this.
const WEATHERVANE: f64 = 18.0;
const PIVOT: Angle = Angle::from_degrees(40.0);

/// How an aircraft can move, in metres and seconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Performance {
    speed: f64,
    acceleration: f64,
    climb: f64,
    clearance: f64,
    can_hover: bool,
}

impl Performance {
    pub(crate) const HELICOPTER: Self =
        Self { speed: 78.0, acceleration: 4.5, climb: 14.0, clearance: 48.0, can_hover: true };
    pub(crate) const AEROPLANE: Self =
        Self { speed: 170.0, acceleration: 28.0, climb: 45.0, clearance: 220.0, can_hover: false };
}

/// A moving point to make for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pursuit {
    pub position: DVec3,
    pub velocity: DVec2,
    /// The direction that a helicopter should face while it is slow.
    pub facing: DVec2,
}

impl Route {
    /// One that carries on smoothly from a second of this one, and its own second for that moment.
    pub(crate) fn pursuing(
        &self,
        seconds: f64,
        pursuit: &Pursuit,
        performance: &Performance,
        terrain: &Terrain,
    ) -> (Self, f64) {
        let (beat, (kept, _, share)) = (self.beat, self.span(seconds));
        let times = [-1.0, 0.0, 1.0, 2.0].map(|beats| (beats - f64::from(share)) * beat);
        let mut facings = times.map(|time| self.at(seconds + time).facing).to_vec();
        let mut marks = kept.to_vec();

        let (mut position, mut facing) = (kept[3].as_dvec3(), facings[3].as_dvec2());
        let mut velocity = (kept[3] - kept[2]).truncate().as_dvec2() / beat;
        for step in 0..BEATS {
            let goal =
                pursuit.position.truncate() + pursuit.velocity * (times[3] + step as f64 * beat);
            velocity =
                performance.steer(velocity, goal - position.truncate(), pursuit.velocity, beat);
            let place = position.truncate() + velocity * beat;
            let ground = FORESIGHT.map(|ahead| terrain.surface(place + velocity * ahead).height);
            let floor = ground.into_iter().fold(f64::MIN, f64::max) + performance.clearance;
            let climb = HEIGHT_GAIN * (pursuit.position.z.max(floor) - position.z);
            let altitude = position.z + climb.clamp(-performance.climb, performance.climb) * beat;
            position = place.extend(altitude.max(ground[0] + performance.clearance / 2.0));

            let wanted = if velocity.length() > WEATHERVANE { velocity } else { pursuit.facing };
            facing = turned(facing, wanted, PIVOT * beat);
            marks.push(position.as_vec3());
            facings.push(facing.as_vec2());
        }
        let element = Element::Air;
        let route = Self { element, marks, facings, beat, repeats: false, standing: None };
        (route, (2.0 + f64::from(share)) * beat)
    }

    /// The way that it faces between two marks, if that is not just the way that it goes.
    pub(super) fn facing_from(&self, mark: i64, share: f32) -> Option<Vec2> {
        let last = self.facings.len().checked_sub(1)?;
        let [from, to] = [mark, mark + 1].map(|at| self.facings[(at.max(0) as usize).min(last)]);
        from.lerp(to, share).try_normalize()
    }
}

impl Performance {
    /// The velocity after so many seconds of making for a goal at an offset.
    fn steer(&self, velocity: DVec2, offset: DVec2, goal_velocity: DVec2, seconds: f64) -> DVec2 {
        let most = self.acceleration * seconds;
        let wanted = if self.can_hover {
            (goal_velocity + offset * CLOSING).clamp_length_max(self.speed)
        } else {
            let heading = velocity.normalize_or(DVec2::Y);
            turned(heading, offset, Angle::from_radians(most / self.speed)) * self.speed
        };
        velocity.move_towards(wanted, most)
    }
}

/// A unit vector, turned no more than an angle toward a direction.
fn turned(from: DVec2, toward: DVec2, most: Angle) -> DVec2 {
    let whole = Angle::atan2(from.perp_dot(toward), from.dot(toward)).radians();
    let turn = Angle::from_radians(whole.clamp(-most.radians(), most.radians()));
    from.rotate(dvec2(turn.cos(), turn.sin()))
}
