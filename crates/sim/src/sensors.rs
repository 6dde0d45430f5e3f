//! The world, put as the avionics ask about it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use duskwing_avionics::{Kind, Object, Surroundings};
use duskwing_math::{DVec2, DVec3, Vec3};
use duskwing_world::model::{Class, Model, Side};
use duskwing_world::{Area, Sectors};

use crate::battle::Battle;
use crate::field::Field;
use crate::{Actor, Thing, standing};

const SCENERY_SECTOR: f64 = 4_000.0;
/// A line of sight is looked at again after a second for each this many metres of its length.
const METRES_A_SECOND: f64 = 4_000.0;
/// Or never, while neither of its ends has moved this many metres.
const UNMOVED: f64 = 0.5;
/// What has not been asked about for this many seconds is forgotten.
const MEMORY: f64 = 20.0;

/// What the sensors remember from one scan to the next.
#[derive(Clone)]
pub(crate) struct Sensors {
    scenery: Arc<Sectors<Object>>,
    sightings: RefCell<BTreeMap<Thing, Sighting>>,
    tidied: f64,
}

/// Whether something was in sight, and when.
#[derive(Clone, Copy)]
struct Sighting {
    ends: [DVec3; 2],
    seconds: f64,
    asked: f64,
    is_clear: bool,
    /// Whether the quick test has been found wrong about it.
    is_doubtful: bool,
}

impl Sensors {
    pub(crate) fn new(field: &Field) -> Self {
        let (structures, catalogue) =
            (field.terrain.geography().structures.all(), field.terrain.catalogue());
        let sensed =
            (0..structures.len()).filter(|&at| catalogue[structures[at].model].properties.sensed);
        let objects = sensed.filter_map(|number| object(field, Thing::Structure(number)));
        let place = |object: &Object| Area::around(object.position.truncate(), 0.0);
        let scenery = Arc::new(Sectors::new(SCENERY_SECTOR, objects.collect(), place));
        Self { scenery, sightings: RefCell::default(), tidied: 0.0 }
    }

    /// The world for one update of the avionics.
    pub(crate) fn scan<'a>(
        &'a mut self,
        field: &'a Field,
        battle: &'a Battle,
        target: Option<Thing>,
    ) -> impl Surroundings {
        if field.seconds > self.tidied + MEMORY {
            self.sightings.get_mut().retain(|_, sighting| sighting.asked > self.tidied);
            self.tidied = field.seconds;
        }
        Scan { sensors: self, field, battle, target }
    }
}

/// The contacts show all that comes of it, so it is no part of the state's hash.
impl fmt::Debug for Sensors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Sensors").finish_non_exhaustive()
    }
}

struct Scan<'a> {
    sensors: &'a Sensors,
    field: &'a Field,
    battle: &'a Battle,
    target: Option<Thing>,
}

impl Surroundings for Scan<'_> {
    fn objects_between(&self, min: DVec2, max: DVec2) -> impl Iterator<Item = Object> {
        let (area, field) = (Area { min, max }, self.field);
        let scenery = self.sensors.scenery.within(area).map(|&object| Object {
            is_destroyed: field.population.is_ruined(object.id.into()),
            ..object
        });
        let actors = field.population.whole(area, area, field.seconds);
        let sensed =
            actors.filter(|actor| field.terrain.catalogue()[actor.model].properties.sensed);
        scenery.chain(sensed.map(|actor| of_actor(field, &actor))).chain(self.battle.missiles())
    }

    /// An exact line costs as much as thirty quick ones, so it is kept for the target, and for what
    /// the quick test has got wrong before.
    fn is_in_sight(&self, eye: DVec3, object: &Object) -> bool {
        let (thing, now) = (Thing::from(object.id), self.field.seconds);
        let (ends, is_target) = ([eye, object.position], self.target == Some(thing));
        let mut sightings = self.sensors.sightings.borrow_mut();
        let mut is_doubtful = false;
        if let Some(last) = sightings.get_mut(&thing) {
            let is_recent = (now - last.seconds) * METRES_A_SECOND < eye.distance(object.position);
            let is_unmoved = (0..2).all(|end| last.ends[end].abs_diff_eq(ends[end], UNMOVED));
            (last.asked, is_doubtful) = (now, last.is_doubtful);
            if !is_target && (is_recent || is_unmoved) {
                return last.is_clear;
            }
        }

        let top = object.position + DVec3::Z * half_height(self.field, thing);
        let seems_clear = !self.field.terrain.surely_hides(eye, top);
        let is_exact = seems_clear && (is_target || is_doubtful);
        let is_clear =
            if is_exact { self.field.first_hit(eye, top).is_none() } else { seems_clear };
        is_doubtful |= is_clear != seems_clear;
        sightings.insert(thing, Sighting { ends, seconds: now, asked: now, is_clear, is_doubtful });
        is_clear
    }

    fn ground_height(&self, place: DVec2) -> f64 {
        self.field.terrain.surface(place).height
    }

    fn is_water(&self, place: DVec2) -> bool {
        self.field.terrain.surface(place).water
    }
}

/// Something as the sensors would find it now, at the middle of its height.
pub(crate) fn object(field: &Field, thing: Thing) -> Option<Object> {
    if let Some(actor) = field.population.actor(thing, field.seconds) {
        return Some(of_actor(field, &actor));
    }
    let body = field.body_at(thing, field.seconds)?;
    Some(of_model(field.model(&body), thing, Kind::Scenery, field.centre(&body)))
}

fn of_actor(field: &Field, actor: &Actor) -> Object {
    let (model, role) = (&field.terrain.catalogue()[actor.model], field.role(actor.id));
    let side = role.and_then(|role| role.side).unwrap_or(model.properties.side);
    let is_special = role.is_some_and(|role| role.is_special);
    let kind = match model.properties.class {
        Class::Structure => Kind::Installation { has_side: is_special || side != Side::Civil },
        class if class.flies() => Kind::Aircraft,
        _ => Kind::Vehicle,
    };
    let middle = standing(Vec3::Z, actor.motion.facing) * model.bounds().centre();
    let position = actor.motion.position + middle.as_dvec3();
    let velocity = actor.motion.velocity.as_dvec3();

    let priority = if side == Side::Enemy { model.properties.priority } else { 0 };
    Object { velocity, is_special, priority, ..of_model(model, actor.id, kind, position) }
}

fn of_model(model: &Model, thing: Thing, kind: Kind, position: DVec3) -> Object {
    let properties = &model.properties;
    Object {
        symbol: Some(properties.symbol),
        priority: properties.priority,
        ..Object::new(thing.into(), kind, position)
    }
}

fn half_height(field: &Field, thing: Thing) -> f64 {
    let model = match thing {
        Thing::Structure(number) => Some(field.terrain.geography().structures.all()[number].model),
        _ => field.population.actor(thing, field.seconds).map(|actor| actor.model),
    };
    model.map_or(0.0, |model| field.terrain.catalogue()[model].bounds().height() / 2.0).into()
}
