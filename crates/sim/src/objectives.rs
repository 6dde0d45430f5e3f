//! What a mission asks for, and how far the crew have got.

use std::ops::Range;

use duskwing_math::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::field::Field;
use crate::{Happening, Instruments, Status, Thing};

/// How a mission stands. Once it is decided, it stays so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every objective is met.
    Success,
    /// The helicopter has crashed, or an objective can no longer be met.
    Failure,
    /// Neither.
    #[default]
    Unfinished,
}

impl Outcome {
    /// What files call it.
    pub const fn name(self) -> &'static str {
        ["success", "failure", "unfinished"][self as usize]
    }
}

/// One of a mission's tasks. They are met in order, though any can be lost at any time.
#[derive(Clone, Debug, PartialEq)]
pub struct Objective {
    /// What the crew are told to do.
    pub text: String,
    /// How to do it.
    pub hint: String,
    /// What meets it.
    pub goal: Goal,
    /// The second of the flight by which it must be met.
    pub deadline: Option<f64>,
}

/// What meets an objective. Units are given by their numbers among the actors.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// They are all destroyed.
    Destroy(Vec<usize>),
    /// Likewise, before any ends its route.
    Stop(Vec<usize>),
    /// One ends its route, before they are all destroyed.
    Escort(Vec<usize>),
    /// It is met at once, but lost if they are ever all destroyed.
    Protect(Vec<usize>),
    /// The helicopter is within so many metres of a place.
    Reach(DVec2, f64),
    /// It has landed within so many metres of a place.
    Land(DVec2, f64),
    /// It is so many metres over the ground.
    Climb(f64),
    /// So many seconds pass.
    Wait(f64),
}

/// The objective in hand, as the crew are shown it.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    /// Its place among the mission's, from 0.
    pub number: usize,
    /// What it is.
    pub objective: &'a Objective,
    /// Where it is, if it is anywhere.
    pub position: Option<DVec3>,
    /// How many of its units are left.
    pub left: usize,
}

/// What sets off an incident.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// The flight begins.
    Start,
    /// These actors are all destroyed.
    Destroyed(Range<usize>),
    /// The helicopter comes within so many metres of a place.
    Near(DVec2, f64),
    /// So many objectives have been met.
    Met(usize),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub met: usize,
    pub outcome: Outcome,
    /// The second at which the objective in hand was given.
    since: f64,
}

impl Goal {
    /// The actors that it is about.
    pub fn units(&self) -> &[usize] {
        match self {
            Self::Destroy(units)
            | Self::Stop(units)
            | Self::Escort(units)
            | Self::Protect(units) => units,
            _ => &[],
        }
    }

    fn survivors(&self, field: &Field) -> impl Iterator<Item = usize> {
        self.units().iter().copied().filter(|&unit| !field.population.is_ruined(Thing::Unit(unit)))
    }

    fn has_arrived(&self, field: &Field) -> bool {
        self.survivors(field).any(|unit| field.population.actors.has_arrived(unit))
    }

    fn is_met(&self, field: &Field, now: &Instruments, seconds_in_hand: f64) -> bool {
        match *self {
            Self::Destroy(_) | Self::Stop(_) => self.survivors(field).next().is_none(),
            Self::Escort(_) => self.has_arrived(field),
            Self::Protect(_) => true,
            Self::Reach(place, radius) => is_near(field, place, radius),
            Self::Land(place, radius) => {
                now.status == Status::Landed && is_near(field, place, radius)
            }
            Self::Climb(height) => now.height >= height,
            Self::Wait(seconds) => seconds_in_hand >= seconds,
        }
    }

    fn is_lost(&self, field: &Field, is_met: bool) -> bool {
        match self {
            Self::Stop(_) => self.has_arrived(field),
            Self::Escort(_) if is_met => false,
            Self::Escort(_) | Self::Protect(_) => self.survivors(field).next().is_none(),
            _ => false,
        }
    }
}

impl Condition {
    pub(crate) fn holds(&self, field: &Field, progress: &Progress) -> bool {
        match self {
            Self::Start => true,
            Self::Destroyed(units) => {
                units.clone().all(|unit| field.population.is_ruined(Thing::Unit(unit)))
            }
            Self::Near(place, radius) => is_near(field, *place, *radius),
            Self::Met(count) => progress.met >= *count,
        }
    }
}

impl Progress {
    /// Takes at most one step forward, and tells of it.
    pub(crate) fn review(
        &mut self,
        all: &[Objective],
        field: &Field,
        now: &Instruments,
    ) -> Option<Happening> {
        let objective = all.get(self.met).filter(|_| self.outcome == Outcome::Unfinished)?;
        let is_lost = |&(number, objective): &(usize, &Objective)| {
            let (is_met, is_late) =
                (number < self.met, objective.deadline.is_some_and(|by| field.seconds > by));
            objective.goal.is_lost(field, is_met) || is_late && !is_met
        };
        if let Some((_, lost)) = all.iter().enumerate().find(is_lost) {
            self.outcome = Outcome::Failure;
            return Some(Happening::Missed(lost.text.clone()));
        }
        if !objective.goal.is_met(field, now, field.seconds - self.since) {
            return None;
        }
        (self.met, self.since) = (self.met + 1, field.seconds);
        if self.met == all.len() {
            self.outcome = Outcome::Success;
        }
        let is_standing = matches!(objective.goal, Goal::Protect(_));
        (!is_standing).then(|| Happening::Completed(objective.text.clone()))
    }

    pub(crate) fn task<'a>(&self, all: &'a [Objective], field: &Field) -> Option<Task<'a>> {
        let objective = all.get(self.met).filter(|_| self.outcome == Outcome::Unfinished)?;
        let (goal, own) = (&objective.goal, field.own.pose.position);
        let position = match *goal {
            Goal::Reach(place, _) | Goal::Land(place, _) => {
                Some(place.extend(field.terrain.surface(place).height))
            }
            _ => (goal.survivors(field).filter(|&unit| field.is_active(Thing::Unit(unit))))
                .map(|unit| field.population.actors.numbered(unit, field.seconds).motion.position)
                .min_by(|a, b| a.distance_squared(own).total_cmp(&b.distance_squared(own))),
        };
        Some(Task { number: self.met, objective, position, left: goal.survivors(field).count() })
    }
}

fn is_near(field: &Field, place: DVec2, radius: f64) -> bool {
    field.own.pose.position.truncate().distance(place) <= radius
}
