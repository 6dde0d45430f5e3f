//! One shell, rocket or missile in flight.

use duskwing_math::DVec3;

use super::{Decoy, Launch, Lure, damage, decoy_against};
use crate::field::{Field, Sweep};
use crate::weapons::ballistics::{Flying, STRIDE, STRIDE_STEPS};
use crate::weapons::{Design, Sense};
use crate::{Munition, STEP, Thing, Weapons};

/// A decoy can draw off a missile that is this many seconds away.
const LAST_SECONDS: f64 = 4.0;

/// A round as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile {
    /// How many were fired before it.
    pub number: u32,
    /// What it is.
    pub munition: Munition,
    /// Metres east, north and above sea level.
    pub position: DVec3,
    /// In metres a second.
    pub velocity: DVec3,
    /// Seconds since it was fired.
    pub age: f64,
    /// Whether its motor is alight.
    pub is_burning: bool,
}

/// What a seeker is after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quarry {
    /// It has no seeker.
    Unguided,
    /// Nothing yet.
    Open,
    Thing(Thing),
    Lure(Lure),
    /// It has flown past.
    Lost,
}

impl Quarry {
    /// Its position and velocity.
    pub(super) fn locate(&self, field: &Field) -> Option<(DVec3, DVec3)> {
        match *self {
            Self::Thing(thing) => {
                field.body_at(thing, field.seconds).map(|body| (field.centre(&body), body.velocity))
            }
            Self::Lure(lure) => Some((lure.position(field.seconds), DVec3::ZERO)),
            Self::Unguided | Self::Open | Self::Lost => None,
        }
    }
}

/// How a round ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub munition: Munition,
    pub shooter: Thing,
    pub point: DVec3,
    /// What it hit, unless that was the ground or nothing.
    pub struck: Option<Thing>,
}

/// Each stride is worked out as it begins, so that any moment of it can be drawn.
#[derive(Clone, Debug)]
pub(super) struct Round {
    pub number: u32,
    pub munition: Munition,
    pub shooter: Thing,
    pub quarry: Quarry,
    /// The age at which it is set to burst.
    fuse: Option<f64>,
    /// As it will be at the end of this stride.
    pub flying: Flying,
    /// As it was when the stride began, and at which tick.
    from: (Flying, u64),
    /// The tick at which the stride ends, or is cut short.
    due: u64,
    /// What happens then, if this is its last.
    pub burst: Option<Burst>,
}

impl Round {
    pub(super) fn new(number: u32, tick: u64, launch: &Launch, flying: Flying) -> Self {
        let Launch { munition, shooter, target, fuse, .. } = *launch;
        let quarry = target.map_or(Quarry::Open, Quarry::Thing);
        Self {
            number,
            munition,
            shooter,
            quarry,
            fuse,
            flying,
            from: (flying, tick),
            due: tick,
            burst: None,
        }
    }

    pub(super) fn is_due(&self, tick: u64) -> bool {
        tick >= self.due
    }

    pub(super) fn is_guided(&self) -> bool {
        self.quarry != Quarry::Unguided
    }

    /// Takes what the crew have locked as its target, if it was waiting for one and can see it.
    pub(super) fn acquire(&mut self, design: &Design, field: &Field, locked: Thing) -> bool {
        let is_waiting = self.quarry == Quarry::Open && self.shooter == Thing::Own;
        let seeker = design.seeker.filter(|seeker| is_waiting && seeker.kind == Sense::Laser);
        let can_see = seeker.is_some_and(|seeker| {
            field.whole(locked).is_some_and(|body| seeker.sees(&self.flying, field.centre(&body)))
        });
        if can_see {
            self.quarry = Quarry::Thing(locked);
        }
        can_see
    }

    pub(super) fn stride(&mut self, design: &Design, field: &Field, tick: u64) {
        let lift = self.steer(design, field);
        self.from = (self.flying, tick);
        self.flying = design.stride(self.flying, lift);
        if self.is_guided() {
            self.flying.axis = self.flying.velocity.normalize_or(self.flying.axis);
        }

        let (from, to) = (self.from.0.position, self.flying.position);
        let landing = field.first_hit(from, to).map(|point| (point, None));
        let last_age = self.fuse.unwrap_or(design.life);
        let spent = (self.flying.age >= last_age)
            .then(|| (self.from.0.at_age(&self.flying, last_age).position, None));
        let ends = [self.first_struck(design, field), landing, spent].into_iter().flatten();
        let first = ends.min_by(|a, b| a.0.distance(from).total_cmp(&b.0.distance(from)));
        let share = first.map_or(1.0, |(point, _)| point.distance(from) / to.distance(from));
        self.due = tick + ((share * STRIDE_STEPS as f64).ceil() as u64).clamp(1, STRIDE_STEPS);
        let Self { munition, shooter, .. } = *self;
        self.burst = first.map(|(point, struck)| Burst { munition, shooter, point, struck });
    }

    /// The decoy that could draw it off, once it is about to hit the flown helicopter.
    pub(super) fn threat(&self, weapons: &Weapons, field: &Field) -> Option<Decoy> {
        let Flying { position, velocity, .. } = self.flying;
        let is_near =
            || position.distance(field.own.pose.position) < velocity.length() * LAST_SECONDS;
        let is_coming = self.quarry == Quarry::Thing(Thing::Own) && is_near();
        decoy_against(weapons.of(self.munition).seeker.filter(|_| is_coming)?.kind)
    }

    pub(super) fn seen(&self, design: &Design, seconds: f64) -> Projectile {
        let (from, began) = self.from;
        let Flying { position, velocity, age, .. } =
            from.at_age(&self.flying, from.age + seconds - began as f64 * STEP);
        let has_arrived =
            |end: &DVec3| end.distance(from.position) < position.distance(from.position);
        Projectile {
            number: self.number,
            munition: self.munition,
            position: self.burst.map(|burst| burst.point).filter(has_arrived).unwrap_or(position),
            velocity,
            age,
            is_burning: age < design.motor.seconds,
        }
    }

    fn steer(&mut self, design: &Design, field: &Field) -> DVec3 {
        let Some(seeker) = design.seeker else {
            self.quarry = Quarry::Unguided;
            return DVec3::ZERO;
        };
        match self.quarry.locate(field) {
            Some((target, velocity))
                if (target - self.flying.position).dot(self.flying.axis) > 0.0 =>
            {
                seeker.pursue(&self.flying, target, velocity)
            }
            None if self.quarry == Quarry::Open => seeker.cruise(&self.flying),
            _ => {
                self.quarry = Quarry::Lost;
                DVec3::ZERO
            }
        }
    }

    fn first_struck(&self, design: &Design, field: &Field) -> Option<(DVec3, Option<Thing>)> {
        let (from, to) = (self.from.0.position, self.flying.position);
        let fuse = design.seeker.map_or(0.0, |seeker| seeker.fuse);
        let sweep = Sweep { ends: [from, to], margin: fuse, seconds: STRIDE };
        let others = field.bodies_in(sweep).filter(|body| body.thing != self.shooter);
        let meetings = others.filter_map(|body| {
            let margin = if self.quarry == Quarry::Thing(body.thing) { fuse } else { 0.0 };
            let ends = [from, to - body.velocity * STRIDE].map(|end| body.pose.to_body(end));
            Some((damage::entry(field.model(&body).bounds(), margin, ends)?, body.thing))
        });
        let (share, thing) = meetings.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((from.lerp(to, share), Some(thing)))
    }
}
