//! Flying to a place without hitting anything, as the autopilot and a computer crew both do.

use duskwing_math::{Angle, DVec2, dvec2, smoothstep};
use duskwing_world::{Area, Terrain};

use crate::{Controls, Instruments, assist};

/// Within this many metres it slides into place, and does not turn.
const NEAR: f64 = 50.0;
/// It plans to slow no harder than this, and to close this share of the last metres in a second.
const BRAKING: f64 = 1.1;
const CLOSING: f64 = 0.2;
/// An error of this many degrees takes all the pedal.
const FULL_TURN: f64 = 50.0;
/// Between these speeds the stick changes from sliding to banking.
const BANKING_SPEEDS: (f32, f32) = (8.0, 20.0);
/// It looks so many seconds ahead, as if it flew at least so fast.
const FORESIGHT: u8 = 14;
const LEAST_SPEED: f64 = 12.0;
/// It slows for a hill that it could not climb at this rate.
const SURE_CLIMB: f64 = 5.0;
const FASTEST_SINK: f64 = 6.0;
/// It passes over whatever stands within so many metres of its path, with so many to spare.
const CORRIDOR: f64 = 60.0;
const HEADROOM: f64 = 18.0;

/// Where to fly, and how.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// Metres east and north.
    pub to: DVec2,
    /// The most metres a second.
    pub speed: f64,
    /// Metres to keep over the ground.
    pub clearance: f64,
    /// What to face once there.
    pub facing: Option<DVec2>,
}

impl Leg {
    /// Over the tallest trees, and little more.
    pub const LOW: f64 = 50.0;

    /// Low and fast.
    pub fn cruising(to: DVec2) -> Self {
        Self { to, speed: 58.0, clearance: Self::LOW, facing: None }
    }

    /// The controls that fly it, with assisted handling.
    pub fn wish(&self, terrain: &Terrain, now: &Instruments) -> Controls {
        let place = now.position.truncate();
        let (direction, distance) = (self.to - place).normalize_and_length();
        let is_there = distance < NEAR || self.speed == 0.0;
        let toward = if is_there { self.facing.map(|at| at - place) } else { Some(direction) };
        let error = toward.map_or(Angle::ZERO, |toward| {
            (Angle::atan2(toward.x, toward.y) - now.heading).signed()
        });

        let (climb, safe_speed) = self.over_the_ground(terrain, now, direction, distance);
        let speed = self.speed.min((2.0 * BRAKING * distance).sqrt()).min(CLOSING * distance);
        let speed = speed.min(safe_speed);
        let velocity = if is_there {
            dvec2(now.heading.cos(), now.heading.sin()).rotate(direction * speed)
        } else {
            DVec2::Y * speed * error.cos().max(0.0)
        };
        let wish = assist::wish_for(velocity.extend(climb));
        let pedals = (error.degrees() / FULL_TURN).clamp(-1.0, 1.0);
        let banking = f64::from(smoothstep(BANKING_SPEEDS.0, BANKING_SPEEDS.1, now.speed as f32));
        let across = wish.cyclic.x + (pedals / 2.0 - wish.cyclic.x) * banking;
        Controls { cyclic: wish.cyclic.with_x(across), pedals, ..wish }
    }

    /// The climb that keeps it clear, and the speed at which that can be done.
    fn over_the_ground(
        &self,
        terrain: &Terrain,
        now: &Instruments,
        direction: DVec2,
        distance: f64,
    ) -> (f64, f64) {
        let (place, gait) = (now.position.truncate(), now.speed.max(LEAST_SPEED));
        let (reach, drift) = (gait * f64::from(FORESIGHT), now.velocity.truncate());
        let wanted = direction * if self.speed > 0.0 { distance.min(reach) } else { 0.0 };
        let coasted = drift * f64::from(FORESIGHT).min(now.speed / BRAKING / 2.0);
        // A turn sweeps the ground between where it is going and where it wants to.
        let paths = [wanted, coasted, wanted.midpoint(coasted)];
        let samples = paths.into_iter().flat_map(|path| {
            (0..=FORESIGHT).map(move |step| path * f64::from(step) / f64::from(FORESIGHT))
        });
        let ground = samples.map(|offset| (offset, self.clearance));

        let area = Area::spanning([place, place + wanted, place + coasted]).grown(CORRIDOR);
        let structures = terrain.geography().structures.within(area).filter_map(|structure| {
            let top = f64::from(terrain.catalogue()[structure.model].bounds().height()) + HEADROOM;
            let offset = structure.position.as_dvec2() - place;
            let is_beside = |path: &DVec2| {
                let share = offset.dot(*path) / path.length_squared().max(1.0);
                offset.distance(*path * share.clamp(0.0, 1.0)) < CORRIDOR
            };
            (top > self.clearance && paths.iter().any(is_beside)).then_some((offset, top))
        });

        let (mut climb, mut speed) = (-FASTEST_SINK, f64::INFINITY);
        for (offset, over) in ground.chain(structures) {
            let rise = terrain.surface(place + offset).height + over - now.position.z;
            climb = climb.max(rise / (offset.length() / gait / 2.0).max(3.0));
            if rise > HEADROOM {
                speed = speed.min((offset.length() - NEAR).max(0.0) * SURE_CLIMB / rise);
            }
        }
        (climb, speed)
    }
}
