//! The search for what can be seen from here.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use duskwing_math::units::FOOT;
use duskwing_math::{DVec2, DVec3, Rules};
use serde::Deserialize;

use crate::radar::RANGES;
use crate::{Kind, Object, ObjectId, Ownship, SCALE_MILE, Surroundings};

/// How many sectors are searched on each side of the aircraft's own: seven by seven in all.
const SECTORS_AROUND: f64 = 3.0;
/// Wherever the aircraft is in its sector, the search then holds the radar's longest range.
const SECTOR: f64 = RANGES[RANGES.len() - 1] * SCALE_MILE / SECTORS_AROUND;
/// The most that the fixed, mobile and missile lists hold.
const CAPACITIES: [usize; 3] = [512, 512, 256];
/// An aircraft lower than this is a ground contact.
const LOWEST_FLIGHT: f64 = 30.0 * FOOT;

/// Which mode of the radar finds a contact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Domain {
    /// On land or water, or only just above.
    #[default]
    Ground,
    /// In flight.
    Air,
}

/// An object that is near and in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// As the caller gave it.
    pub object: Object,
    /// Whether it counts as being in the air.
    pub domain: Domain,
}

/// The three lists of contacts, each in the order that the caller gave.
#[derive(Clone, Debug, Default)]
pub struct Contacts {
    lists: [Vec<Contact>; 3],
}

impl Contacts {
    /// The nearest 512 pieces of scenery and installations.
    pub fn fixed(&self) -> &[Contact] {
        &self.lists[0]
    }

    /// The nearest 512 vehicles and aircraft.
    pub fn mobile(&self) -> &[Contact] {
        &self.lists[1]
    }

    /// The nearest 256 missiles.
    pub fn missiles(&self) -> &[Contact] {
        &self.lists[2]
    }

    /// All that can be aimed at: the fixed, then the mobile.
    pub fn targetable(&self) -> impl Iterator<Item = &Contact> {
        self.fixed().iter().chain(self.mobile())
    }

    pub(crate) fn find(&self, id: ObjectId) -> Option<Contact> {
        self.targetable().find(|contact| contact.object.id == id).copied()
    }

    pub(crate) fn search(rules: Rules, ownship: &Ownship, world: &impl Surroundings) -> Self {
        let eye = ownship.pose.position;
        let (least, most) = window(eye.truncate());
        let mut candidates = [const { Vec::new() }; 3];
        for object in world.objects_between(least, most) {
            let place = object.position.truncate();
            let is_inside = place.cmpge(least).all() && place.cmplt(most).all();
            if is_inside && is_sensed(&object) && Some(object.id) != ownship.id {
                candidates[list_of(object.kind)].push(object);
            }
        }
        let classed = |object: Object| Contact { object, domain: domain(rules, &object, world) };
        let lists = std::array::from_fn(|list| {
            nearest_in_sight(&candidates[list], CAPACITIES[list], eye, world).map(classed).collect()
        });
        Self { lists }
    }
}

/// The corners of the sectors that are searched from a place.
fn window(place: DVec2) -> (DVec2, DVec2) {
    let sector = (place / SECTOR).floor();
    ((sector - SECTORS_AROUND) * SECTOR, (sector + SECTORS_AROUND + 1.0) * SECTOR)
}

fn is_sensed(object: &Object) -> bool {
    object.symbol.is_some()
        && !object.is_destroyed
        && object.kind != Kind::Installation { has_side: false }
}

fn list_of(kind: Kind) -> usize {
    match kind {
        Kind::Scenery | Kind::Installation { .. } => 0,
        Kind::Vehicle | Kind::Aircraft => 1,
        Kind::Missile => 2,
    }
}

fn domain(rules: Rules, object: &Object, world: &impl Surroundings) -> Domain {
    let floor = || match rules {
        Rules::Modern => world.ground_height(object.position.truncate()),
        Rules::Classic => 0.0,
    };
    match object.kind {
        Kind::Missile => Domain::Air,
        Kind::Aircraft if object.position.z - floor() >= LOWEST_FLIGHT => Domain::Air,
        _ => Domain::Ground,
    }
}

/// A line of sight is the costly part, so a heap hands out the nearest until there are enough.
fn nearest_in_sight(
    objects: &[Object],
    capacity: usize,
    eye: DVec3,
    world: &impl Surroundings,
) -> impl Iterator<Item = Object> {
    // The bits of a number that is not negative are in the same order as it is.
    let distances = objects.iter().map(|object| object.position.distance_squared(eye).to_bits());
    let mut by_distance: BinaryHeap<_> = distances.zip(0_usize..).map(Reverse).collect();
    let mut kept: Vec<usize> = std::iter::from_fn(|| by_distance.pop())
        .map(|Reverse((_, number))| number)
        .filter(|&number| world.is_in_sight(eye, &objects[number]))
        .take(capacity)
        .collect();
    kept.sort_unstable();
    kept.into_iter().map(|number| objects[number])
}
