//! The pose of each camera.

use duskwing_avionics::{Seat, SightLine};
use duskwing_math::{Angle, Attitude, DVec2, DVec3, Pose, Rules, dvec3};

use super::chase::{self, rise_over_trees};
use super::{Cameras, ViewKind};
use crate::aircraft::Figures;
use crate::field::Field;
use crate::landscape::Landscape;
use crate::{Projectile, Thing};

/// No camera is nearer the ground than this many metres.
const LOWEST: f64 = 0.5;
/// Another actor is watched from this many times its radius, and so from farther for its size than
/// the flown helicopter, whose camera has a fixed distance.
const RADII: f64 = 4.5;
/// Where the `missile` camera rides: right, forward and up from the missile.
const BEHIND_MISSILE: DVec3 = dvec3(1.6, -5.5, 1.0);
/// Once it has arrived, that camera stands back by this many metres, along its path and up.
const BEHIND_BURST: [f64; 2] = [70.0, 14.0];
/// The `missile-target` camera is this many of the target's explosions beyond it.
const EXPLOSIONS: f64 = 3.0;
/// Where the `remote` camera stands, so that the helicopter does not start on top of it.
const BESIDE: DVec3 = dvec3(16.0, 22.0, 3.0);
/// Where the `target-lock` camera is, from the helicopter as that would be facing its target.
const OVER_THE_SHOULDER: DVec3 = dvec3(7.0, -26.0, 5.0);
/// Classic magnification moves the eye toward a point this many metres ahead.
const CLASSIC_FOCUS: f64 = 1_852.0;

/// What the cameras watch, at one instant.
pub(crate) struct Sights<'a> {
    pub rules: Rules,
    pub figures: &'a Figures,
    pub field: &'a Field,
    pub seconds: f64,
    pub aircraft: Pose,
    /// Where the aircraft is, or its wreck.
    pub centre: DVec3,
    pub sight_line: SightLine,
    pub magnification: f64,
    pub target: Option<Thing>,
    /// The latest missile, and whether it has arrived.
    pub missile: Option<(Projectile, bool)>,
    pub missile_target: Option<Thing>,
}

/// The pose that heads and sights turn from. Speeding up and braking pitch the aircraft further than
/// the view is tall, so this takes out most of the pitch, and keeps the horizon in sight.
pub(crate) fn boresight(aircraft: Pose) -> Pose {
    const PITCH_FELT: f64 = 0.3;

    let attitude = Attitude::from_rotation(aircraft.rotation);
    let rotation = Attitude { pitch: attitude.pitch * PITCH_FELT, ..attitude }.rotation();
    Pose { rotation, ..aircraft }
}

impl Cameras {
    pub(crate) fn eye(&self, sights: &Sights) -> Pose {
        let ground = &*sights.field.terrain;
        let chase = || self.chase.eye(sights.centre, 1.0, ground);
        let mut eye = match self.view {
            ViewKind::Cockpit(seat, glance) => sights.head(
                seat,
                SightLine { azimuth: glance.bearing() + self.head.azimuth, ..self.head },
            ),
            ViewKind::Helmet => sights.head(self.seat, sights.sight_line),
            ViewKind::Optics => sights.optics(),
            ViewKind::Chase | ViewKind::Crash => chase(),
            ViewKind::Actor => self.behind_actor(sights).unwrap_or_else(chase),
            ViewKind::Missile => sights.behind_missile(),
            ViewKind::MissileTarget => {
                sights.beyond_target().unwrap_or_else(|| sights.behind_missile())
            }
            ViewKind::Spectator => self.standing,
            ViewKind::Remote => {
                sights.watching(level(self.standing).to_world(BESIDE), sights.centre)
            }
            ViewKind::TargetLock => sights.past_helicopter(),
        };
        eye.position.z += (LOWEST - ground.clearance(eye.position)).max(0.0);
        eye
    }

    fn behind_actor(&self, sights: &Sights) -> Option<Pose> {
        let (thing, chase) = self.subject?;
        let (centre, radius) = sights.locate(thing)?;
        Some(chase.eye(centre, radius * RADII / chase::OFFSET.length(), &*sights.field.terrain))
    }
}

impl Sights<'_> {
    fn head(&self, seat: Seat, line: SightLine) -> Pose {
        let place = match seat {
            Seat::Pilot => self.figures.pilot_eye,
            Seat::Gunner => self.figures.gunner_eye,
        };
        Pose { position: self.aircraft.to_world(place), ..line.eye(boresight(self.aircraft)) }
    }

    fn optics(&self) -> Pose {
        let eye = self.sight_line.eye(boresight(self.aircraft));
        let forward = match self.rules {
            Rules::Modern => 0.0,
            Rules::Classic => CLASSIC_FOCUS * (1.0 - self.magnification.recip()),
        };
        Pose { position: eye.to_world(DVec3::Y * forward), ..eye }
    }

    fn behind_missile(&self) -> Pose {
        let Some((missile, has_arrived)) = self.missile else {
            let rail = self.aircraft.to_world(self.figures.stations.pylons[3]);
            let waiting = Pose { position: rail, ..boresight(self.aircraft) };
            return Pose { position: waiting.to_world(BEHIND_MISSILE), ..waiting };
        };
        let riding = facing(missile.position, missile.velocity);
        if !has_arrived {
            return Pose { position: riding.to_world(BEHIND_MISSILE), ..riding };
        }
        let [back, up] = BEHIND_BURST;
        self.watching(riding.to_world(DVec3::NEG_Y * back) + DVec3::Z * up, missile.position)
    }

    fn beyond_target(&self) -> Option<Pose> {
        let (target, radius) = self.locate(self.missile_target.or(self.target)?)?;
        let missile = match self.missile {
            Some((missile, false)) => missile.position,
            Some((missile, true)) => missile.position - missile.velocity,
            None => self.centre,
        };
        let away = (target - missile).normalize_or(DVec3::Y);
        let distance = EXPLOSIONS * explosion_size(radius);
        // A missile comes from above, and the far side of its target is under the ground.
        let beyond = away.with_z(away.z.max(0.15)) * distance;
        Some(self.watching(target + beyond, target + (missile - target).clamp_length_max(distance)))
    }

    fn past_helicopter(&self) -> Pose {
        let ahead = self.sight_line.eye(boresight(self.aircraft)).to_world(DVec3::Y * 1_000.0);
        let target =
            self.target.and_then(|thing| self.locate(thing)).map_or(ahead, |found| found.0);
        self.watching(facing(self.centre, target - self.centre).to_world(OVER_THE_SHOULDER), target)
    }

    /// The middle and the radius of something, or of its wreck.
    fn locate(&self, thing: Thing) -> Option<(DVec3, f64)> {
        let body = self.field.body_at(thing, self.seconds)?;
        let fallen = self.field.population.fate(thing).map(|wreck| wreck.position(self.seconds));
        let bounds = self.field.model(&body).bounds();
        let middle = fallen.map(|foot| foot + DVec3::Z * f64::from(bounds.height()) / 2.0);
        Some((middle.unwrap_or_else(|| self.field.centre(&body)), bounds.radius.into()))
    }

    /// An eye at a place, or over the ground and the trees there, that looks at a point.
    fn watching(&self, mut place: DVec3, point: DVec3) -> Pose {
        let ground = &*self.field.terrain;
        place.z += (3.0 * LOWEST - ground.clearance(place)).max(0.0);
        place.z += rise_over_trees(place, ground);
        facing(place, point - place)
    }
}

/// How many metres across the fireball of something of this radius is.
fn explosion_size(radius: f64) -> f64 {
    2.0 * f64::from(crate::wreckage::fireball(radius as f32))
}

/// With no roll. Straight up or down, it has north at the top or the bottom.
fn facing(position: DVec3, direction: DVec3) -> Pose {
    let over_the_ground = direction.truncate();
    let along = over_the_ground.try_normalize().unwrap_or(DVec2::Y);
    let (heading, pitch) =
        (Angle::atan2(along.x, along.y), Angle::atan2(direction.z, over_the_ground.length()));
    Pose { position, rotation: Attitude { heading, pitch, roll: Angle::ZERO }.rotation() }
}

fn level(pose: Pose) -> Pose {
    facing(pose.position, (pose.rotation * DVec3::Y).with_z(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crew_keep_the_horizon_in_sight_with_the_nose_down() {
        let attitude = Attitude { pitch: Angle::from_degrees(-25.0), ..Attitude::default() };
        let eye = boresight(Pose { position: DVec3::ZERO, rotation: attitude.rotation() });
        assert!((-10.0..0.0).contains(&Attitude::from_rotation(eye.rotation).pitch.degrees()));
    }

    #[test]
    fn an_eye_can_look_straight_up_or_down() {
        for direction in [DVec3::Z, DVec3::NEG_Z] {
            assert!(
                (facing(DVec3::ZERO, direction).rotation * DVec3::Y).abs_diff_eq(direction, 1e-12)
            );
        }
    }
}
