//! A point of mass under gravity, drag and its motor. Rounds fly by this, and are aimed by it.

use std::iter;

use duskwing_math::DVec3;

use super::Design;
use crate::{GRAVITY, STEP};

/// A round moves on once in this many steps.
pub(crate) const STRIDE_STEPS: u64 = 12;
/// In seconds.
pub(crate) const STRIDE: f64 = STRIDE_STEPS as f64 * STEP;

/// A round at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flying {
    pub position: DVec3,
    pub velocity: DVec3,
    /// The unit vector that its motor pushes along.
    pub axis: DVec3,
    /// Seconds since it was fired.
    pub age: f64,
}

impl Flying {
    /// Itself at some age within the stride to a later state.
    pub(crate) fn at_age(&self, later: &Self, age: f64) -> Self {
        let since = (age - self.age).clamp(0.0, STRIDE);
        let velocity = self.velocity.lerp(later.velocity, since / STRIDE);
        let position = self.position + self.velocity.midpoint(velocity) * since;
        Self { position, velocity, age: self.age + since, ..*self }
    }
}

/// What fires a round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Muzzle {
    pub position: DVec3,
    pub velocity: DVec3,
}

/// How to fire so as to meet something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Laying {
    pub direction: DVec3,
    /// Of flight, unless it is out of reach.
    pub seconds: Option<f64>,
}

impl Design {
    pub(crate) fn fired(&self, muzzle: Muzzle, axis: DVec3) -> Flying {
        let velocity = muzzle.velocity + axis * self.speed;
        Flying { position: muzzle.position, velocity, axis, age: 0.0 }
    }

    /// One stride later. `lift` is the acceleration that its fins give.
    #[inline]
    pub(crate) fn stride(&self, round: Flying, lift: DVec3) -> Flying {
        let burning = (self.motor.seconds - round.age).clamp(0.0, STRIDE);
        let pushed = round.axis * self.motor.push * burning + (lift - DVec3::Z * GRAVITY) * STRIDE;
        // Exact for drag alone, so it is stable however large that is.
        let slowing = 1.0 + self.drag * round.velocity.length() * STRIDE;
        let velocity = (round.velocity + pushed) * slowing.recip();
        let position = round.position + round.velocity.midpoint(velocity) * STRIDE;
        Flying { position, velocity, age: round.age + STRIDE, ..round }
    }

    /// Both ends of each stride that an unguided round has left.
    pub(crate) fn path(&self, mut round: Flying) -> impl Iterator<Item = [Flying; 2]> {
        iter::from_fn(move || {
            let next = self.stride(round, DVec3::ZERO);
            (round.age < self.life).then(|| [std::mem::replace(&mut round, next), next])
        })
    }

    /// Aims at something that keeps its velocity. What is out of reach gets the nearest attempt.
    pub(crate) fn lay(&self, muzzle: Muzzle, target: DVec3, velocity: DVec3) -> Laying {
        const ATTEMPTS: usize = 8;
        const NEAR_ENOUGH: f64 = 0.2;

        let toward = (target - muzzle.position).normalize_or(DVec3::Y);
        let (mut aim, mut seconds) = (target - muzzle.position, None);
        for _ in 0..ATTEMPTS {
            let mut path = self.path(self.fired(muzzle, aim.normalize_or(toward)));
            let passing = path.find_map(|ends| {
                let [from, to] = ends.map(|at| target + velocity * at.age - at.position);
                let (before, after) = (from.dot(toward), to.dot(toward));
                let share = before / (before - after);
                (after <= 0.0 && after < before)
                    .then(|| (from.lerp(to, share), ends[0].age + share * STRIDE))
            });
            seconds = passing.map(|(_, age)| age);
            match passing {
                Some((miss, _)) if miss.length() > NEAR_ENOUGH => aim += miss,
                _ => break,
            }
        }
        Laying { direction: aim.normalize_or(toward), seconds }
    }

    /// The seconds that a round needs to cover a distance straight ahead, if it lasts that long.
    pub(crate) fn seconds_to_cover(&self, round: Flying, distance: f64) -> Option<f64> {
        let velocity = DVec3::Y * round.velocity.length();
        let level = Flying { position: DVec3::ZERO, velocity, axis: DVec3::Y, ..round };
        let flight = iter::successors(Some(level), |&at| Some(self.stride(at, DVec3::Z * GRAVITY)));
        let mut alive = flight.take_while(|at| at.age < self.life);
        alive.find(|at| at.position.y >= distance).map(|at| at.age - round.age)
    }
}

#[cfg(test)]
mod tests {
    use duskwing_avionics::Weapon;
    use duskwing_math::dvec3;

    use super::*;
    use crate::{Munition, Weapons};

    const STILL: Muzzle = Muzzle { position: DVec3::ZERO, velocity: DVec3::ZERO };

    fn design(weapon: Weapon) -> Design {
        Weapons::default().of(Munition::Carried(weapon)).clone()
    }

    #[test]
    fn with_no_drag_a_shell_flies_a_parabola() {
        let gun = Design { drag: 0.0, ..design(Weapon::Gun) };
        let [_, end] = gun.path(gun.fired(STILL, dvec3(0.0, 0.6, 0.8))).nth(49).unwrap();
        let parabola = dvec3(0.0, 0.6 * 805.0 * 5.0, 0.8 * 805.0 * 5.0 - GRAVITY * 12.5);
        assert!(end.position.abs_diff_eq(parabola, 1e-6));
    }

    #[test]
    fn drag_slows_a_shell_as_the_closed_form_says() {
        let gun = design(Weapon::Gun);
        for distance in [500.0, 1_500.0, 3_000.0] {
            let exact = (libm::exp(0.0007 * distance) - 1.0) / (0.0007 * 805.0);
            let found = gun.seconds_to_cover(gun.fired(STILL, DVec3::Y), distance).unwrap();
            assert!((0.0..=STRIDE).contains(&(found - exact)), "{found} against {exact}");
        }
    }

    #[test]
    fn a_hellfire_tops_out_near_its_published_speed() {
        let hellfire = design(Weapon::Hellfire);
        let speeds = hellfire.path(hellfire.fired(STILL, DVec3::Y)).map(|[at, _]| at.velocity.y);
        assert!((speeds.fold(0.0, f64::max) - 425.0).abs() < 10.0);
    }

    #[test]
    fn every_weapon_reaches_the_end_of_its_envelope() {
        for design in Weapon::ALL.map(design) {
            assert!(
                design.seconds_to_cover(design.fired(STILL, DVec3::Y), design.range[1]).is_some()
            );
        }
    }

    #[test]
    fn a_laid_round_meets_a_moving_target_from_a_moving_aircraft() {
        let muzzle = Muzzle { position: DVec3::Z * 150.0, velocity: dvec3(20.0, 45.0, -3.0) };
        for (weapon, range) in [(Weapon::Gun, 2_400.0), (Weapon::Hydra261, 6_000.0)] {
            let (design, target, velocity) =
                (design(weapon), dvec3(300.0, range, 0.0), DVec3::X * -14.0);
            let path =
                design.path(design.fired(muzzle, design.lay(muzzle, target, velocity).direction));
            let misses = path.flat_map(|[from, to]| {
                (0..200).map(move |part| {
                    let share = f64::from(part) / 200.0;
                    let there = target + velocity * (from.age + STRIDE * share);
                    from.position.lerp(to.position, share).distance(there)
                })
            });
            assert!(misses.fold(f64::MAX, f64::min) < 0.5, "{weapon:?}");
        }
    }
}
