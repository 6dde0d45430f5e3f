//! Fitting a mission's places to the ground that is there.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use duskwing_math::{DVec2, IVec2};
use duskwing_world::{Clearing, RoadMap, Terrain};

use super::Anchor;

/// A landing is moved to a pad that is within this many metres.
const PAD_REACH: f64 = 400.0;

pub(super) struct Site<'a> {
    pub terrain: &'a Terrain,
    pub anchor: Anchor,
    /// Whether places are moved to open ground.
    settles: bool,
    taken: BTreeSet<[i32; 2]>,
    roads: OnceCell<RoadMap>,
}

impl<'a> Site<'a> {
    pub(super) fn new(terrain: &'a Terrain, anchor: Anchor, settles: bool) -> Self {
        Self { terrain, anchor, settles, taken: BTreeSet::new(), roads: OnceCell::new() }
    }

    /// Where the helicopter can stand, for a place.
    pub(super) fn landing(&self, place: DVec2) -> DVec2 {
        if !self.settles {
            return place;
        }
        let pads = self.terrain.geography().pads.iter().map(|pad| pad.centre);
        let nearest = pads.min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)));
        let pad = nearest.filter(|pad| pad.distance(place) < PAD_REACH);
        pad.or_else(|| self.terrain.clearings_near(place, Clearing::LANDING).next())
            .unwrap_or(place)
    }

    /// Where a unit can stand, for a place. No two are given the same.
    pub(super) fn parking(&mut self, place: DVec2) -> DVec2 {
        if !self.settles {
            return place;
        }
        let mut clearings = self.terrain.clearings_near(place, Clearing::PARKING);
        let is_free = |clearing: &DVec2| self.taken.insert(IVec2::to_array(&clearing.as_ivec2()));
        clearings.find(is_free).unwrap_or(place)
    }

    pub(super) fn roads(&self) -> &RoadMap {
        self.roads.get_or_init(|| RoadMap::of(self.terrain.geography()))
    }
}
