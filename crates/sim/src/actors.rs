//! The actors that are stepped, and so can be held up and given orders.

mod following;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use duskwing_math::{DVec3, ivec2, noise};
use duskwing_world::model::{Catalogue, ModelId, Side};
use duskwing_world::{Area, Sectors};

use self::following::Driver;
use crate::{Actor, Element, Route, STEP, Thing};

/// Steps between one look at the road ahead, with a new index, and the next.
const REVIEW: u64 = 30;
const SECTOR: f64 = 400.0;
/// The most that a pace rises, and falls, in a step.
const QUICKENING: f32 = 0.15 * STEP as f32;
const SLACKENING: f32 = 0.6 * STEP as f32;

/// What one actor is to do.
#[derive(Clone, Debug)]
pub struct Orders {
    /// What it is.
    pub model: ModelId,
    /// Where it goes. Any number of actors can share one.
    pub route: Arc<Route>,
    /// How many of the route's seconds it has behind it at first.
    pub progress: f64,
    /// Its part in the mission.
    pub role: Role,
}

/// What a mission makes of an actor. The default leaves it as its model is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "a mission can give any mix of them")]
pub struct Role {
    /// What the log calls it.
    pub name: Option<String>,
    /// Whose it is.
    pub side: Option<Side>,
    /// Whether the mission is to destroy it. The radar then ranks it above all else.
    pub is_special: bool,
    /// Whether it uses the arms that its model has.
    pub fights: bool,
    /// Whether it flies with the crew, and takes their orders.
    pub is_wingman: bool,
    /// Whether it is nowhere until it is [deployed](crate::Incident::Deploy).
    pub is_in_reserve: bool,
}

impl Orders {
    /// To set out on a route.
    pub fn new(model: ModelId, route: Arc<Route>) -> Self {
        Self { model, route, progress: 0.0, role: Role::default() }
    }
}

impl From<Actor<'_>> for Orders {
    /// To carry on as it is.
    fn from(actor: Actor) -> Self {
        Self { progress: actor.progress, ..Self::new(actor.model, Arc::clone(actor.route)) }
    }
}

/// More orders than there can be actors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} actors are past the limit of {limit}; leave some out", limit = Actors::MOST)]
pub struct TooManyActors(usize);

/// All that a step changes in one actor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Going {
    progress: f64,
    pace: f32,
    /// The pace that the road ahead allows.
    allowed: f32,
    presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    InReserve,
    Active,
    Wrecked,
}

/// Actors under orders, numbered as their orders were.
#[derive(Clone, Debug, Default)]
pub struct Actors {
    /// Each with half its model's length.
    orders: Arc<[(Orders, f32)]>,
    tick: u64,
    goings: Vec<Going>,
    /// The routes of those that have left the ones in their orders.
    detours: BTreeMap<usize, Arc<Route>>,
    /// Each as it was at the last review, filed under all that it can reach by the next.
    index: Arc<Sectors<Driver>>,
}

impl Actors {
    /// The most that there can be.
    pub const MOST: usize = 10_000;

    /// Actors at the start of their orders, whose models are from this catalogue.
    ///
    /// # Errors
    ///
    /// If there are [too many](Self::MOST).
    pub fn new(catalogue: &Catalogue, orders: Vec<Orders>) -> Result<Self, TooManyActors> {
        if orders.len() > Self::MOST {
            return Err(TooManyActors(orders.len()));
        }
        let measured = |orders: Orders| {
            let length = catalogue[orders.model].bounds().footprint().y;
            (orders, length / 2.0)
        };
        let mut actors =
            Self { orders: orders.into_iter().map(measured).collect(), ..Self::default() };
        actors.set_out();
        Ok(actors)
    }

    /// Every one after the latest step, even if it is destroyed or in reserve.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Actor<'_>> {
        (0..self.goings.len()).map(|number| self.actor(number, 0.0))
    }

    /// What one of them was told.
    pub fn orders(&self, number: usize) -> &Orders {
        &self.orders[number].0
    }

    /// Whether one is neither destroyed nor in reserve.
    pub fn is_active(&self, number: usize) -> bool {
        self.goings[number].presence == Presence::Active
    }

    /// Those in an area, at some seconds into the flight within the latest step.
    pub fn near(&self, area: Area, seconds: f64) -> impl Iterator<Item = Actor<'_>> {
        self.near_or_driving(area, area, seconds)
    }

    /// The same, with those that drive looked for only in a part of the area.
    pub(crate) fn near_or_driving(
        &self,
        area: Area,
        roads: Area,
        seconds: f64,
    ) -> impl Iterator<Item = Actor<'_>> {
        self.index.numbers_within(area).filter_map(move |number| {
            let driver = &self.index.all()[number];
            let is_driving = driver.is_on_land && !self.orders(number).route.is_standing();
            let area = if is_driving { roads } else { area };
            let actor = (self.is_active(number) && reach(driver).overlaps(&area))
                .then(|| self.numbered(number, seconds));
            actor.filter(|actor| area.contains(actor.place()))
        })
    }

    pub(crate) fn numbered(&self, number: usize, seconds: f64) -> Actor<'_> {
        self.actor(number, (seconds - self.tick as f64 * STEP).clamp(-STEP, 0.0))
    }

    /// Where one was at the last review.
    pub(crate) fn rough_position(&self, number: usize) -> DVec3 {
        self.index.all()[number].motion.position
    }

    pub(crate) fn has_arrived(&self, number: usize) -> bool {
        self.route(number).has_ended(self.goings[number].progress)
    }

    /// Stops one for good.
    pub(crate) fn halt(&mut self, number: usize) {
        let going = &mut self.goings[number];
        *going = Going { pace: 0.0, allowed: 0.0, presence: Presence::Wrecked, ..*going };
    }

    pub(crate) fn deploy(&mut self, numbers: Range<usize>) {
        for going in
            self.goings[numbers].iter_mut().filter(|going| going.presence == Presence::InReserve)
        {
            *going = Going { pace: 1.0, allowed: 1.0, presence: Presence::Active, ..*going };
        }
    }

    /// Puts one on another route, at a second of that.
    pub(crate) fn reroute(&mut self, number: usize, route: Route, progress: f64) {
        self.detours.insert(number, Arc::new(route));
        self.goings[number].progress = progress;
    }

    fn set_out(&mut self) {
        let going = |(orders, _): &(Orders, f32)| {
            let (presence, pace) = if orders.role.is_in_reserve {
                (Presence::InReserve, 0.0)
            } else {
                (Presence::Active, 1.0)
            };
            Going { progress: orders.progress, pace, allowed: pace, presence }
        };
        (self.tick, self.goings) = (0, self.orders.iter().map(going).collect());
        self.review();
        self.goings.iter_mut().for_each(|going| going.pace = going.allowed);
    }

    pub(crate) fn step(&mut self) {
        self.tick += 1;
        for Going { progress, pace, allowed, .. } in &mut self.goings {
            *pace = allowed.clamp(*pace - SLACKENING, *pace + QUICKENING);
            *progress += f64::from(*pace) * STEP;
        }
        if self.tick.is_multiple_of(REVIEW) && !self.goings.is_empty() {
            self.review();
        }
    }

    pub(crate) fn state(&self) -> &[Going] {
        &self.goings
    }

    fn actor(&self, number: usize, ahead: f64) -> Actor<'_> {
        let ((orders, _), going) = (&self.orders[number], self.goings[number]);
        let progress = going.progress + f64::from(going.pace) * ahead;
        let variant = noise::hash(1, ivec2(number as i32, 0));
        Actor::new(
            Thing::Unit(number),
            orders.model,
            variant,
            self.route(number),
            progress,
            going.pace,
        )
    }

    fn route(&self, number: usize) -> &Arc<Route> {
        self.detours.get(&number).unwrap_or(&self.orders(number).route)
    }

    /// A wreck has left its lane, and so is in nobody's way.
    fn review(&mut self) {
        let drivers = (0..self.goings.len()).map(|number| Driver {
            motion: self.route(number).at(self.goings[number].progress),
            half_length: self.orders[number].1,
            is_on_land: self.is_active(number) && self.route(number).element() == Element::Land,
        });
        let index = Sectors::new(SECTOR, drivers.collect(), reach);
        let all = self.orders.iter().zip(&mut self.goings).enumerate();
        for (number, ((orders, _), going)) in
            all.filter(|(_, (_, going))| going.presence == Presence::Active)
        {
            going.allowed = following::pace(&index, number, &orders.route, going.progress);
        }
        self.index = Arc::new(index);
    }
}

/// All the ground that an actor can be over before the next review.
fn reach(driver: &Driver) -> Area {
    let fastest = f64::from(driver.motion.velocity.abs().element_sum() + 2.0);
    Area::around(driver.motion.position.truncate(), fastest * REVIEW as f64 * STEP * 2.0)
}
