//! The units that fight: whom each has seen, and when it fires.

mod fighter;
mod flier;

use duskwing_avionics::{Stage, Threat};
use duskwing_math::Random;
use duskwing_world::model::Side;

use self::fighter::Fighter;
use crate::battle::Launch;
use crate::difficulty::Odds;
use crate::field::Field;
use crate::{STEPS_PER_SECOND, Thing, Weapons};

/// Each looks round once in this many steps, unless that would be more than so many in one.
const LOOKING_STEPS: usize = STEPS_PER_SECOND as usize / 2;
const MOST_LOOKING: usize = 8;

/// What the wingman is to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WingOrder {
    /// Keep formation, and fire only on those who fight.
    #[default]
    Cover,
    /// Go after the crew's target and what is around it, and then come back.
    Attack,
    /// Hover where he is, and hold fire.
    Stay,
}

/// What a fighter acts on.
pub(crate) struct Theatre<'a> {
    pub weapons: &'a Weapons,
    pub field: &'a mut Field,
    pub odds: Odds,
    pub random: &'a mut Random,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Forces {
    fighters: Vec<Fighter>,
    /// Those in the middle of a burst, by their places among the fighters.
    firing: Vec<usize>,
}

impl Forces {
    pub(crate) fn new(weapons: &Weapons, field: &Field) -> Self {
        let units = (0..field.population.actors.iter().len()).map(Thing::Unit);
        let fighters = units.filter_map(|thing| Fighter::new(weapons, field, thing));
        Self { fighters: fighters.collect(), firing: Vec::new() }
    }

    /// Returns what is fired, and at what.
    pub(crate) fn step(&mut self, theatre: &mut Theatre, tick: u64) -> Vec<(Launch, Thing)> {
        let round = LOOKING_STEPS.max(self.fighters.len().div_ceil(MOST_LOOKING));
        for number in (tick as usize % round..self.fighters.len()).step_by(round) {
            if self.fighters[number].look(theatre) {
                self.firing.push(number);
            }
        }
        let mut launches = Vec::new();
        self.firing.retain(|&number| {
            let fighter = &mut self.fighters[number];
            launches.extend(fighter.fire(theatre));
            fighter.is_firing()
        });
        launches
    }

    /// Those that have the flown helicopter in sight, the most pressing first.
    pub(crate) fn threats(&self, weapons: &Weapons, field: &Field) -> Vec<(Thing, Threat)> {
        let enemies = self.fighters.iter().filter(|fighter| fighter.side == Side::Enemy);
        let mut threats: Vec<_> = enemies
            .filter_map(|enemy| Some((enemy.thing, enemy.threat(weapons, field)?)))
            .collect();
        let distance = |threat: &Threat| threat.position.distance(field.own.pose.position);
        threats.sort_by(|(_, a), (_, b)| {
            b.stage.cmp(&a.stage).then(distance(a).total_cmp(&distance(b)))
        });
        threats
    }

    /// The first that has just begun to aim at the flown helicopter, and has not been told of.
    pub(crate) fn new_threat(&mut self, weapons: &Weapons, field: &Field) -> Option<Thing> {
        let aims = |threat: Threat| threat.stage > Stage::Watching;
        let mut untold = self.fighters.iter_mut().filter(|fighter| !fighter.is_told_of);
        let fighter = untold.find(|fighter| fighter.threat(weapons, field).is_some_and(aims))?;
        fighter.is_told_of = true;
        Some(fighter.thing)
    }

    /// Passes an order to every wingman, and returns the first who is there to hear it.
    pub(crate) fn order(
        &mut self,
        field: &Field,
        order: WingOrder,
        target: Option<Thing>,
    ) -> Option<Thing> {
        let wingmen = self.fighters.iter_mut().filter(|fighter| {
            field.role(fighter.thing).is_some_and(|role| role.is_wingman)
                && field.is_active(fighter.thing)
        });
        wingmen.fold(None, |first, wingman| {
            wingman.obey(field, order, target);
            first.or(Some(wingman.thing))
        })
    }
}
