//! Weapons in flight, and what they do when they arrive.

mod aftermath;
mod damage;
mod decoys;
mod round;

use std::collections::BTreeMap;

use duskwing_avionics::{Decoy, Kind, Object, RadarSymbol};
use duskwing_math::{DVec3, Random};
use duskwing_world::model::Side;

pub(crate) use self::aftermath::Aftermath;
pub use self::aftermath::Trail;
pub(crate) use self::decoys::Dispenser;
pub use self::decoys::Lure;
pub use self::round::Projectile;
use self::round::{Burst, Quarry, Round};
use crate::difficulty::Odds;
use crate::field::Field;
use crate::log::Log;
use crate::weapons::Sense;
use crate::weapons::ballistics::Muzzle;
use crate::{Happening, Munition, Thing, Weapons};

/// A round about to leave.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Launch {
    pub munition: Munition,
    pub shooter: Thing,
    pub muzzle: Muzzle,
    pub direction: DVec3,
    /// What its seeker holds.
    pub target: Option<Thing>,
    /// The seconds after which it is set to burst.
    pub fuse: Option<f64>,
}

/// The missile that the crew fired last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Latest {
    pub number: u32,
    pub target: Option<Thing>,
    /// As it ended, and at which second.
    pub end: Option<(Projectile, f64)>,
}

/// What a battle acts on and tells of.
pub(crate) struct Arena<'a> {
    pub weapons: &'a Weapons,
    pub odds: Odds,
    pub field: &'a mut Field,
    pub aftermath: &'a mut Aftermath,
    pub log: &'a mut Log,
}

#[derive(Clone, Debug)]
pub(crate) struct Battle {
    rounds: Vec<Round>,
    fired: u32,
    /// From 0 for whole to 1 for destroyed.
    harm: BTreeMap<Thing, f64>,
    pub score: i64,
    pub kills: u32,
    pub dispenser: Dispenser,
    pub latest: Option<Latest>,
    pub random: Random,
}

impl Battle {
    pub(crate) fn new(seed: u64, dispenser: Dispenser) -> Self {
        Self {
            rounds: Vec::new(),
            fired: 0,
            harm: BTreeMap::new(),
            score: 0,
            kills: 0,
            dispenser,
            latest: None,
            random: Random::new(seed),
        }
    }

    pub(crate) fn launch(&mut self, weapons: &Weapons, tick: u64, launch: Launch) {
        let design = weapons.of(launch.munition);
        // The sum of two even chances crowds toward the middle.
        let mut stray = || f64::from(self.random.unit() - self.random.unit());
        let (across, up) = launch.direction.any_orthonormal_pair();
        let scatter = (across * stray() + up * stray()) * design.scatter.to_radians();
        let flying = design.fired(launch.muzzle, (launch.direction + scatter).normalize());
        self.rounds.push(Round::new(self.fired, tick, &launch, flying));
        if launch.shooter == Thing::Own && design.motor.seconds > 0.0 {
            self.latest = Some(Latest { number: self.fired, target: launch.target, end: None });
        }
        self.fired += 1;
    }

    /// Moves the rounds that are due, and returns the harm that they did to the flown helicopter.
    /// `locked` is what its crew have locked.
    pub(crate) fn step(&mut self, arena: &mut Arena, tick: u64, locked: Option<Thing>) -> f64 {
        let (weapons, seconds) = (arena.weapons, arena.field.seconds);
        let mut bursts = Vec::new();
        self.rounds.retain_mut(|round| {
            if !round.is_due(tick) {
                return true;
            }
            let design = weapons.of(round.munition);
            let latest = self.latest.as_mut().filter(|latest| latest.number == round.number);
            if let Some(burst) = round.burst {
                if let Some(latest) = latest {
                    latest.end = Some((round.seen(design, seconds), seconds));
                }
                bursts.push(burst);
                return false;
            }
            if let Some(thing) = locked.filter(|&thing| round.acquire(design, arena.field, thing)) {
                if let Some(latest) = latest {
                    latest.target = Some(thing);
                }
                arena
                    .log
                    .note(seconds, Happening::Acquired(round.munition, arena.field.name(thing)));
            }
            round.stride(design, arena.field, tick);
            arena.aftermath.trail(round, design, seconds);
            true
        });
        let harm = self.harm(Thing::Own);
        for burst in bursts {
            self.explode(arena, burst);
        }

        if self.dispenser.is_ready(seconds)
            && let Some(decoy) =
                self.rounds.iter().find_map(|round| round.threat(weapons, arena.field))
        {
            self.release(arena, decoy);
        }
        self.harm(Thing::Own) - harm
    }

    /// Drops a decoy, if one is left. Each missile that is near enough to see it may prefer it.
    pub(crate) fn release(&mut self, arena: &mut Arena, decoy: Decoy) {
        let Arena { weapons, odds, field, aftermath, log } = arena;
        let Some(lure) = self.dispenser.release(decoy, &field.own, field.seconds) else { return };
        aftermath.add_lure(lure);
        log.note(field.seconds, Happening::Released(decoy));
        for round in &mut self.rounds {
            if round.threat(weapons, field) == Some(decoy) && self.random.unit() < odds.appeal {
                round.quarry = Quarry::Lure(lure);
                log.note(field.seconds, Happening::Decoyed(round.munition));
            }
        }
    }

    /// How near to its end something is, from 0 to 1.
    pub(crate) fn harm(&self, thing: Thing) -> f64 {
        self.harm.get(&thing).copied().unwrap_or(0.0)
    }

    pub(crate) fn mend(&mut self, thing: Thing) {
        self.harm.remove(&thing);
    }

    /// The guided rounds, as the sensors find them.
    pub(crate) fn missiles(&self) -> impl Iterator<Item = Object> {
        self.rounds.iter().filter(|round| round.is_guided()).map(|round| Object {
            velocity: round.flying.velocity,
            symbol: Some(RadarSymbol::Plus),
            priority: 0,
            ..Object::new(Thing::Round(round.number).into(), Kind::Missile, round.flying.position)
        })
    }

    /// All that is in flight at a second within the latest step.
    pub(crate) fn projectiles(&self, weapons: &Weapons, seconds: f64) -> Vec<Projectile> {
        self.rounds.iter().map(|round| round.seen(weapons.of(round.munition), seconds)).collect()
    }

    /// One of those, by its number.
    pub(crate) fn projectile(
        &self,
        weapons: &Weapons,
        number: u32,
        seconds: f64,
    ) -> Option<Projectile> {
        let round = self.rounds.iter().find(|round| round.number == number)?;
        Some(round.seen(weapons.of(round.munition), seconds))
    }

    /// The seconds until the first of the crew's missiles reaches its target.
    pub(crate) fn time_to_impact(&self, weapons: &Weapons, field: &Field) -> Option<f64> {
        let own = self.rounds.iter().filter(|round| round.shooter == Thing::Own);
        let times = own.filter_map(|round| {
            let distance = round.quarry.locate(field)?.0.distance(round.flying.position);
            weapons.of(round.munition).seconds_to_cover(round.flying, distance)
        });
        times.min_by(f64::total_cmp)
    }

    /// What is coming for the flown helicopter, by the decoy that could draw it off.
    pub(crate) fn incoming(&self, weapons: &Weapons) -> Option<Decoy> {
        let round = self.rounds.iter().find(|round| round.quarry == Quarry::Thing(Thing::Own))?;
        decoy_against(weapons.of(round.munition).seeker?.kind)
    }

    fn explode(&mut self, arena: &mut Arena, burst: Burst) {
        let Arena { weapons, odds, field, aftermath, log } = arena;
        let design = weapons.of(burst.munition);
        aftermath.add_burst(field, burst.point, design.fireball);
        for (body, harm) in damage::harms(design, field, &burst) {
            let total = self.harm.entry(body.thing).or_default();
            *total =
                (*total + harm * if body.thing == Thing::Own { odds.harm } else { 1.0 }).min(1.0);
            let name = field.name(body.thing);
            if *total < 1.0 || body.thing == Thing::Own {
                log.note(field.seconds, Happening::Hit(name, burst.munition));
                continue;
            }
            log.note(field.seconds, Happening::Destroyed(name, burst.munition));
            let worth = i64::from(field.model(&body).properties.score).abs();
            if burst.shooter == Thing::Own {
                let is_enemy = field.side(&body) == Side::Enemy;
                self.score += if is_enemy { worth } else { -worth };
                self.kills += u32::from(is_enemy);
            }
            field.ruin(body);
        }
    }
}

fn decoy_against(sense: Sense) -> Option<Decoy> {
    match sense {
        Sense::Heat => Some(Decoy::Flare),
        Sense::Radar => Some(Decoy::Chaff),
        Sense::Laser => None,
    }
}
