//! Actors that go round one route for ever.

use std::f64::consts::TAU;
use std::sync::Arc;

use duskwing_math::{Angle, DVec2, Random, dvec2};
use duskwing_world::Area;
use duskwing_world::model::ModelId;

use crate::{Actor, Route, Thing};

/// They all keep the route's own time, so none ever catches up with another.
pub(super) struct Service {
    route: Arc<Route>,
    legs: Vec<Area>,
    leg_seconds: f64,
    members: Vec<Member>,
}

struct Member {
    model: ModelId,
    variant: u32,
    /// Its progress when the flight begins, within one round.
    lead: f64,
}

impl Service {
    pub(super) fn new(route: Route) -> Self {
        let (legs, leg_seconds) = route.legs();
        Self { route: Arc::new(route), legs, leg_seconds, members: Vec::new() }
    }

    /// So many of a model, each some seconds behind the last, from anywhere on a route.
    pub(super) fn in_trail(
        route: Route,
        model: ModelId,
        count: usize,
        gap: f64,
        random: &mut Random,
    ) -> Self {
        let mut service = Self::new(route);
        let lead = service.period() * f64::from(random.unit());
        (0..count).for_each(|place| service.add(model, lead - place as f64 * gap, random));
        service
    }

    /// The seconds of one round.
    pub(super) fn period(&self) -> f64 {
        self.route.duration()
    }

    pub(super) fn add(&mut self, model: ModelId, lead: f64, random: &mut Random) {
        let lead = lead.rem_euclid(self.period());
        self.members.push(Member { model, variant: random.bits() as u32, lead });
    }

    /// Those that may be in an area, by their places in the service.
    pub(super) fn members(&self, area: Area, seconds: f64) -> impl Iterator<Item = u16> {
        let (period, legs_a_second) = (self.period(), self.leg_seconds.recip());
        let phase = seconds.rem_euclid(period);
        (0..=u16::MAX).zip(&self.members).filter_map(move |(number, &Member { lead, .. })| {
            let within = if lead + phase < period { lead + phase } else { lead + phase - period };
            self.legs.get((within * legs_a_second) as usize)?.overlaps(&area).then_some(number)
        })
    }

    pub(super) fn actor(&self, id: Thing, member: u16, seconds: f64) -> Actor<'_> {
        let Member { model, variant, lead } = self.members[usize::from(member)];
        Actor::new(id, model, variant, &self.route, lead + seconds, 1.0)
    }
}

/// The corners of a lopsided ring that fits a square, in either direction.
pub(super) fn ring(square: Area, corners: u32, random: &mut Random) -> Vec<DVec2> {
    let (centre, radius) = (square.min.midpoint(square.max), (square.max.x - square.min.x) / 2.0);
    let toward = |turns: f64| {
        let angle = Angle::from_radians(turns * TAU);
        dvec2(angle.cos(), angle.sin())
    };
    let axis = toward(random.unit().into()) * radius;
    let width = f64::from(random.between(0.5, 0.9)) * if random.unit() < 0.5 { 1.0 } else { -1.0 };
    let corner = |corner: u32| {
        let on_circle = toward(f64::from(corner) / f64::from(corners));
        centre + axis.rotate(on_circle * dvec2(1.0, width)) * f64::from(random.between(0.8, 0.97))
    };
    (0..corners).map(corner).collect()
}
