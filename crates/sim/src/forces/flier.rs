//! Where an aircraft that fights chooses to go.

use std::sync::Arc;

use duskwing_math::{DVec2, DVec3};
use duskwing_world::Area;
use duskwing_world::model::Class;

use super::WingOrder;
use crate::field::{Body, Field};
use crate::route::{Performance, Pursuit};
use crate::{Element, Route, Thing};

/// A helicopter attacks from this many metres, crabbing round at this speed.
const STAND_OFF: f64 = 1_100.0;
const CRABBING: f64 = 12.0;
/// A jet breaks off this near, and turns back this far away.
const PASS: [f64; 2] = [700.0, 5_000.0];
/// It searches where it lost its quarry for this many seconds.
const SEARCH: f64 = 40.0;
/// The wingman's place: metres to the right, ahead and up.
const FORMATION: DVec3 = DVec3::new(65.0, -45.0, 8.0);
/// Sent after a target, he takes on all within this many metres of it, from this far off and up.
const TARGET_AREA: f64 = 400.0;
const WING_STAND_OFF: f64 = 2_400.0;
const WING_HEIGHT: f64 = 220.0;

#[derive(Clone, Debug)]
pub(super) struct Flier {
    performance: Performance,
    is_jet: bool,
    duty: Duty,
    /// Where it last knew its quarry to be, and at which second.
    trace: Option<(DVec3, f64)>,
    /// The direction in which a jet is getting clear for another pass.
    extending: Option<DVec2>,
}

#[derive(Clone, Debug)]
enum Duty {
    /// On the mission's route, which it has not left.
    Patrol,
    /// Back to that route, from the second of it at which it left.
    Return(Patrol, f64),
    Cover,
    Attack(DVec3),
    Stay(DVec3),
}

#[derive(Clone)]
struct Patrol(Arc<Route>);

/// A route never changes, so it is no part of the state's hash.
impl std::fmt::Debug for Patrol {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Patrol")
    }
}

impl Flier {
    /// For one that is in the air.
    pub(super) fn new(field: &Field, body: &Body) -> Option<Self> {
        field
            .population
            .actor(body.thing, field.seconds)
            .filter(|actor| actor.route.element() == Element::Air)?;
        let is_jet = field.model(body).properties.class == Class::Aeroplane;
        let is_wingman = field.role(body.thing).is_some_and(|role| role.is_wingman);
        Some(Self {
            performance: if is_jet { Performance::AEROPLANE } else { Performance::HELICOPTER },
            is_jet,
            duty: if is_wingman { Duty::Cover } else { Duty::Patrol },
            trace: None,
            extending: None,
        })
    }

    pub(super) fn obey(&mut self, field: &Field, order: WingOrder, target: Option<Thing>) {
        let target = target.and_then(|thing| field.whole(thing));
        self.duty = match (order, target) {
            (WingOrder::Attack, Some(target)) => Duty::Attack(target.pose.position),
            (WingOrder::Stay, _) => Duty::Stay(field.own.pose.position + FORMATION),
            _ => Duty::Cover,
        };
    }

    pub(super) fn may_attack(&self, field: &Field, other: &Body) -> bool {
        match self.duty {
            Duty::Patrol | Duty::Return(..) => true,
            Duty::Cover => {
                let class = field.model(other).properties.class;
                let is_dangerous = class == Class::AirDefence || class.flies();
                is_dangerous && field.role(other.thing).is_some_and(|role| role.fights)
            }
            Duty::Attack(around) => other.pose.position.distance(around) < TARGET_AREA,
            Duty::Stay(_) => false,
        }
    }

    pub(super) fn steer(&mut self, field: &mut Field, body: &Body, quarry: Option<&Body>) {
        let seen = quarry.map(|quarry| (quarry.pose.position, field.seconds));
        self.trace = seen.or(self.trace.filter(|(_, at)| field.seconds - at < SEARCH));
        self.review_duty(field, body, quarry);
        if let Some(pursuit) = self.pursuit(field, body, quarry.is_some()) {
            field.pursue(body.thing, &pursuit, &self.performance);
        }
    }

    fn review_duty(&mut self, field: &Field, body: &Body, quarry: Option<&Body>) {
        match (&self.duty, field.population.actor(body.thing, field.seconds)) {
            (Duty::Patrol, Some(actor)) if quarry.is_some() => {
                self.duty =
                    Duty::Return(Patrol(Arc::clone(actor.route)), actor.progress - field.seconds);
            }
            (&Duty::Attack(around), _) => {
                let area = Area::around(around.truncate(), TARGET_AREA / 2.0);
                let left = field.opponents(field.side(body), area).next();
                self.duty = left.map_or(Duty::Cover, |(_, position)| Duty::Attack(position));
            }
            _ => {}
        }
    }

    fn pursuit(&mut self, field: &Field, body: &Body, has_quarry: bool) -> Option<Pursuit> {
        let (position, own) = (body.pose.position, &field.own);
        let toward = |point: DVec3| (point - position).truncate().normalize_or(DVec2::Y);
        let standing_off = |point: DVec3, metres: f64| point - toward(point).extend(0.0) * metres;
        let ahead = (own.pose.rotation * DVec3::Y).truncate().normalize_or(DVec2::Y);
        let trace = self.trace.map(|(point, _)| point);
        let (position, velocity, facing) = match (&self.duty, trace) {
            (Duty::Patrol, _) => return None,
            (Duty::Return(..), Some(point)) if self.is_jet => {
                (self.pass(body, point), DVec2::ZERO, ahead)
            }
            (Duty::Return(..), Some(point)) => {
                // With nothing in sight it closes in, and so comes round the hill.
                let metres = if has_quarry { STAND_OFF } else { STAND_OFF / 3.0 };
                (standing_off(point, metres), toward(point).perp() * CRABBING, toward(point))
            }
            (Duty::Return(Patrol(route), lead), None) => {
                let motion = route.at(field.seconds + lead);
                (motion.position, motion.velocity.truncate().as_dvec2(), motion.facing.as_dvec2())
            }
            (Duty::Cover, _) => {
                let slot = (ahead * FORMATION.y - ahead.perp() * FORMATION.x).extend(FORMATION.z);
                let facing = trace.filter(|_| has_quarry).map_or(ahead, toward);
                (own.pose.position + slot, own.velocity.truncate(), facing)
            }
            (&Duty::Attack(point), _) => {
                let metres = if has_quarry { WING_STAND_OFF } else { STAND_OFF };
                let metres = metres.min(point.truncate().distance(position.truncate()));
                (standing_off(point, metres) + DVec3::Z * WING_HEIGHT, DVec2::ZERO, toward(point))
            }
            (&Duty::Stay(point), _) => (point, DVec2::ZERO, ahead),
        };
        Some(Pursuit { position, velocity, facing })
    }

    /// Where a jet heads: at its quarry, and then straight on until it has room to come back.
    fn pass(&mut self, body: &Body, quarry: DVec3) -> DVec3 {
        let distance = quarry.truncate().distance(body.pose.position.truncate());
        let onward = (distance < PASS[0]).then(|| body.velocity.truncate().normalize_or(DVec2::Y));
        self.extending = self.extending.or(onward).filter(|_| distance < PASS[1]);
        self.extending.map_or(quarry, |onward| body.pose.position + onward.extend(0.0) * PASS[1])
    }
}
