//! Where everything is, as sensors, weapons and cameras ask it.

use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

use duskwing_math::{DVec2, DVec3, Pose, Vec3};
use duskwing_world::model::{Model, ModelId, Side};
use duskwing_world::{Area, Sight, Structure, Terrain};

use crate::route::{Performance, Pursuit};
use crate::wreckage::Wreckage;
use crate::{Actor, Population, Role, Thing, standing};

/// Something solid, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// Which it is.
    pub thing: Thing,
    /// What it is.
    pub model: ModelId,
    /// Of its origin.
    pub pose: Pose,
    /// In metres a second.
    pub velocity: DVec3,
}

/// All that is within some metres of a line, at any time in the next so many seconds.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    pub ends: [DVec3; 2],
    pub margin: f64,
    pub seconds: f64,
}

impl Sweep {
    fn reaches(&self, centre: DVec3, radius: f64, velocity: DVec3) -> bool {
        let (along, offset) = (self.ends[1] - self.ends[0], centre - self.ends[0]);
        let share = (offset.dot(along) / along.length_squared().max(f64::EPSILON)).clamp(0.0, 1.0);
        offset.distance(along * share) <= self.margin + radius + velocity.length() * self.seconds
    }
}

/// The land and all that is on it.
#[derive(Clone)]
pub(crate) struct Field {
    pub terrain: Arc<Terrain>,
    pub population: Population,
    /// The flown helicopter.
    pub own: Body,
    /// Since the flight began.
    pub seconds: f64,
    /// Metres a second east and north, well above the ground.
    pub wind: DVec2,
    /// The numbers of the units that are friends, and of those that are enemies.
    armies: Arc<[Vec<usize>; 2]>,
    /// What it keeps never changes an answer, so asking is not a change of state.
    sight: RefCell<Sight>,
}

impl Field {
    pub(crate) fn new(terrain: Arc<Terrain>, population: Population, wind: DVec2) -> Self {
        let own = Body {
            thing: Thing::Own,
            model: ModelId::FLOWN,
            pose: Pose::default(),
            velocity: DVec3::ZERO,
        };
        let sight = RefCell::new(Sight::new(Arc::clone(&terrain)));
        let mut field =
            Self { terrain, population, own, seconds: 0.0, wind, armies: Arc::default(), sight };
        let (numbers, side) = (0..field.population.actors.iter().len(), |number| {
            field.unit_side(Thing::Unit(number))
        });
        field.armies =
            Arc::new([Side::Friend, Side::Enemy].map(|army| {
                numbers.clone().filter(|&number| side(number) == Some(army)).collect()
            }));
        field
    }

    pub(crate) fn model(&self, body: &Body) -> &Model {
        &self.terrain.catalogue()[body.model]
    }

    /// The middle of a body's box, which is what is aimed at.
    pub(crate) fn centre(&self, body: &Body) -> DVec3 {
        body.pose.to_world(self.model(body).bounds().centre().as_dvec3())
    }

    /// Something that is there, and still whole.
    pub(crate) fn whole(&self, thing: Thing) -> Option<Body> {
        self.is_active(thing).then(|| self.body_at(thing, self.seconds))?
    }

    pub(crate) fn is_active(&self, thing: Thing) -> bool {
        match thing {
            Thing::Unit(number) => self.population.actors.is_active(number),
            _ => !self.population.is_ruined(thing),
        }
    }

    /// Whom a side could fight in an area, and roughly where they are.
    pub(crate) fn opponents(&self, side: Side, area: Area) -> impl Iterator<Item = (Thing, DVec3)> {
        let (actors, is_enemy) = (&self.population.actors, side == Side::Enemy);
        let units = self.armies[usize::from(!is_enemy)]
            .iter()
            .map(|&number| (Thing::Unit(number), actors.rough_position(number)));
        let all = units.chain(is_enemy.then_some((Thing::Own, self.own.pose.position)));
        all.filter(move |&(thing, position)| {
            area.contains(position.truncate()) && self.is_active(thing)
        })
    }

    /// Has an aircraft among the units make for a point.
    pub(crate) fn pursue(&mut self, thing: Thing, pursuit: &Pursuit, performance: &Performance) {
        let Thing::Unit(number) = thing else { return };
        let actor = self.population.actors.numbered(number, self.seconds);
        let (route, progress) =
            actor.route.pursuing(actor.progress, pursuit, performance, &self.terrain);
        self.population.actors.reroute(number, route, progress);
    }

    /// Something at a second within the latest step, as if it were whole.
    pub(crate) fn body_at(&self, thing: Thing, seconds: f64) -> Option<Body> {
        match thing {
            Thing::Own => Some(self.own),
            Thing::Structure(number) => Some(self.structure(number)),
            _ => self.population.actor(thing, seconds).map(|actor| Body {
                thing,
                model: actor.model,
                pose: actor.pose(&self.terrain),
                velocity: actor.motion.velocity.as_dvec3(),
            }),
        }
    }

    /// Every whole body that a sweep may touch, the flown helicopter too.
    pub(crate) fn bodies_in(&self, sweep: Sweep) -> impl Iterator<Item = Body> {
        /// No actor reaches farther than this from its origin, or moves more in a second.
        const LARGEST: f64 = 120.0;
        const FASTEST: f64 = 350.0;
        /// Nothing on a road reaches farther than this from its route, even on a bridge.
        const ROADSIDE: f64 = 15.0;
        /// The fine relief and what stands on it together rise no more over the rough height.
        const ALOFT: f64 = 300.0;

        let Sweep { ends, margin, seconds } = sweep;
        let radius = |model: ModelId| f64::from(self.terrain.catalogue()[model].bounds().radius);
        let area = Area::spanning(ends.map(DVec3::truncate)).grown(margin);
        let is_low = |end: &DVec3| {
            end.z - margin < f64::from(self.terrain.rough_height(end.truncate(), 0.0)) + ALOFT
        };
        let ground = if ends.iter().any(is_low) { area } else { Area::spanning([]) };

        let (structures, flat) = (
            &self.terrain.geography().structures,
            Sweep { ends: ends.map(|end| end.with_z(0.0)), ..sweep },
        );
        let fixed = structures.numbers_within(ground).filter(move |&number| {
            let Structure { model, position, .. } = structures.all()[number];
            flat.reaches(position.as_dvec2().extend(0.0), radius(model), DVec3::ZERO)
        });
        let actors = self.population.whole(
            area.grown(LARGEST + FASTEST * seconds),
            ground.grown(ROADSIDE),
            self.seconds,
        );
        let moving = actors.filter(move |Actor { model, motion, .. }| {
            sweep.reaches(motion.position, radius(*model) + ROADSIDE, motion.velocity.as_dvec3())
        });
        let own = sweep.reaches(self.own.pose.position, radius(self.own.model), self.own.velocity);
        let others = fixed.map(Thing::Structure).chain(moving.map(|actor| actor.id));
        others.chain(own.then_some(Thing::Own)).filter_map(|thing| self.whole(thing))
    }

    pub(crate) fn ruin(&mut self, body: Body) {
        self.population.ruin(body.thing, Wreckage::new(&self.terrain, &body, self.seconds));
    }

    /// The part that a unit plays in the mission.
    pub(crate) fn role(&self, thing: Thing) -> Option<&Role> {
        let Thing::Unit(number) = thing else { return None };
        Some(&self.population.actors.orders(number).role)
    }

    /// Whose something is, if it is one of the mission's units.
    pub(crate) fn unit_side(&self, thing: Thing) -> Option<Side> {
        let Thing::Unit(number) = thing else { return None };
        let orders = self.population.actors.orders(number);
        Some(orders.role.side.unwrap_or(self.terrain.catalogue()[orders.model].properties.side))
    }

    pub(crate) fn side(&self, body: &Body) -> Side {
        self.unit_side(body.thing).unwrap_or(self.model(body).properties.side)
    }

    /// What the log calls something: its name in the mission, or else its model's.
    pub(crate) fn name(&self, thing: Thing) -> String {
        let given = self.role(thing).and_then(|role| role.name.clone());
        given.unwrap_or_else(|| match self.body_at(thing, self.seconds) {
            Some(body) if thing != Thing::Own => self.model(&body).name.clone(),
            _ => "player".into(),
        })
    }

    /// Where a line first meets the ground or the water.
    pub(crate) fn first_hit(&self, from: DVec3, to: DVec3) -> Option<DVec3> {
        self.sight.borrow_mut().first_hit(from, to)
    }

    fn structure(&self, number: usize) -> Body {
        let structure = &self.terrain.geography().structures.all()[number];
        let (model, place) = (structure.model, structure.position.as_dvec2());
        let foot = self.terrain.catalogue()[model].bounds().min.z;
        let pose = Pose {
            position: place.extend(self.terrain.surface(place).height - f64::from(foot)),
            rotation: standing(Vec3::Z, structure.facing).as_dquat(),
        };
        Body { thing: Thing::Structure(number), model, pose, velocity: DVec3::ZERO }
    }
}

/// Only what a step can change.
impl fmt::Debug for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.population.fmt(formatter)
    }
}
