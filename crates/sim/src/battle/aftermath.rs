//! What a battle leaves to be seen. None of it touches anything.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::sync::Arc;

use duskwing_math::DVec3;

use super::Lure;
use super::round::Round;
use crate::field::Field;
use crate::weapons::Design;
use crate::weapons::ballistics::STRIDE;

use crate::{Effect, EffectKind};

/// No explosion shows for more seconds than this.
const LONGEST_EXPLOSION: f64 = 22.0;
/// Older craters than these are filled in, and older wrecks than these burn no more.
const MOST_CRATERS: usize = 150;
const MOST_FIRES: usize = 20;
/// A burst with a smaller fireball than this many metres is only a flash and some dust.
const SMALLEST_EXPLOSION: f32 = 1.5;

/// The smoke behind a motor.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// That of its round.
    pub number: u32,
    /// The radius of new smoke, in metres.
    pub size: f32,
    /// How many marks it will have, unless its round ends sooner.
    pub full: usize,
    /// Where the motor was, and at which second, oldest first. The last may be just ahead of it.
    pub marks: Vec<(DVec3, f64)>,
}

impl Trail {
    /// How many seconds its smoke hangs in the air.
    pub const LIFE: f64 = 6.0;
}

#[derive(Clone, Default)]
pub(crate) struct Aftermath {
    bursts: VecDeque<Effect>,
    craters: VecDeque<Effect>,

    trails: BTreeMap<u32, Arc<Trail>>,
    lures: Vec<Lure>,
}

impl Aftermath {
    pub(super) fn add_burst(&mut self, field: &Field, point: DVec3, size: f32) {
        let (place, since) = (point.truncate(), field.seconds);
        let ground = field.terrain.surface(place);
        let height = (point.z - ground.height).max(0.0) as f32;
        let is_large = size >= SMALLEST_EXPLOSION;
        let kind = if is_large { EffectKind::Explosion } else { EffectKind::Strike };
        let seed = point.element_sum().to_bits() as u32;
        let burst = Effect { kind, place, height, size, since, seed };
        self.bursts.push_back(burst);
        if is_large && height < 0.5 && !ground.water {
            self.craters.push_back(Effect { kind: EffectKind::Crater, size: size * 0.5, ..burst });
            self.craters.drain(..self.craters.len().saturating_sub(MOST_CRATERS));
        }
    }

    pub(super) fn add_lure(&mut self, lure: Lure) {
        self.lures.push(lure);
    }

    /// A motor smokes for twice as long as it burns.
    pub(super) fn trail(&mut self, round: &Round, design: &Design, seconds: f64) {
        if round.flying.age < 2.0 * design.motor.seconds {
            let mark = |seconds| (round.seen(design, seconds).position, seconds);
            let trail = self.trails.entry(round.number).or_insert_with(|| {
                Arc::new(Trail {
                    number: round.number,
                    size: 0.25 + design.fireball * 0.04,
                    full: (2.0 * design.motor.seconds / STRIDE) as usize,
                    marks: vec![mark(seconds)],
                })
            });
            Arc::make_mut(trail).marks.push(mark(seconds + STRIDE));
        }
    }

    /// Forgets what can no longer be seen.
    pub(crate) fn tidy(&mut self, seconds: f64) {
        self.bursts.retain(|burst| seconds - burst.since < LONGEST_EXPLOSION);
        self.lures.retain(|lure| seconds - lure.since < Lure::LIFE);
        self.trails.retain(|_, trail| {
            trail.marks.last().is_some_and(|(_, at)| seconds - at < Trail::LIFE)
        });
    }

    pub(crate) fn effects(&self, field: &Field, seconds: f64) -> Vec<Effect> {
        let mut wrecks: Vec<_> = field.population.wrecks().collect();
        wrecks.sort_by(|a, b| b.since().total_cmp(&a.since()));
        let wrecks = (wrecks.into_iter().enumerate())
            .flat_map(|(newer, wreck)| wreck.effects(&field.terrain, seconds, newer < MOST_FIRES));
        self.craters.iter().chain(&self.bursts).copied().chain(wrecks).collect()
    }

    pub(crate) fn trails(&self) -> Vec<Arc<Trail>> {
        self.trails.values().cloned().collect()
    }

    pub(crate) fn lures(&self) -> &[Lure] {
        &self.lures
    }
}

/// It decides nothing, so it is no part of the state's hash.
impl fmt::Debug for Aftermath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Aftermath").finish_non_exhaustive()
    }
}
