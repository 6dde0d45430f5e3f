//! All that moves or can be destroyed, besides the flown helicopter.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use duskwing_world::Area;

use crate::wreckage::Wreckage;
use crate::{Actor, Actors, Life, Thing};

/// The actors under orders, the life of the land, and what is no more. A copy is cheap.
#[derive(Clone, Default)]
pub struct Population {
    /// Those under orders, destroyed or not.
    pub actors: Actors,
    /// The traffic, if the land has any.
    pub life: Option<Arc<Life>>,
    ruins: Arc<BTreeMap<Thing, Wreckage>>,
}

impl Population {
    /// One in which nothing has been destroyed.
    pub fn new(actors: Actors, life: Option<Arc<Life>>) -> Self {
        Self { actors, life, ruins: Arc::default() }
    }

    /// Whether something has been destroyed. An [`Effect`](crate::Effect) then shows its wreck.
    #[inline]
    pub fn is_ruined(&self, thing: Thing) -> bool {
        self.ruins.contains_key(&thing)
    }

    /// The whole actors in an area, at a second within the latest step. What drives, of which
    /// there is most, is looked for only in `roads`.
    pub fn whole(&self, area: Area, roads: Area, seconds: f64) -> impl Iterator<Item = Actor<'_>> {
        let traffic = self.life.iter().flat_map(move |life| {
            life.on_roads(roads, seconds).chain(life.at_large(area, seconds))
        });
        let all = self.actors.near_or_driving(area, roads, seconds).chain(traffic);
        all.filter(|actor| !self.is_ruined(actor.id))
    }

    pub(crate) fn actor(&self, thing: Thing, seconds: f64) -> Option<Actor<'_>> {
        match thing {
            Thing::Unit(number) => Some(self.actors.numbered(number, seconds)),
            Thing::Traffic { district, service, member } => {
                Some(self.life.as_ref()?.member(district, service, member, seconds))
            }
            _ => None,
        }
    }

    pub(crate) fn fate(&self, thing: Thing) -> Option<&Wreckage> {
        self.ruins.get(&thing)
    }

    pub(crate) fn wrecks(&self) -> impl Iterator<Item = &Wreckage> {
        self.ruins.values()
    }

    pub(crate) fn ruin(&mut self, thing: Thing, wreckage: Wreckage) {
        Arc::make_mut(&mut self.ruins).insert(thing, wreckage);
        if let Thing::Unit(number) = thing {
            self.actors.halt(number);
        }
    }
}

/// Only what a step can change.
impl fmt::Debug for Population {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.actors.state(), &self.ruins).fmt(formatter)
    }
}
