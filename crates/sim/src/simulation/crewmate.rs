//! The other seat: it flies when asked to, and calls what it sees.

use std::collections::BTreeSet;

use duskwing_avionics::{Contact, Radar};
use duskwing_math::{Angle, DVec3};
use duskwing_world::model::Side;

use super::state::State;
use crate::autopilot::{Engaged, Outlook};
use crate::{Autopilot, Handling, Happening, Scenario, Thing, WingOrder};

/// No target is called until the radio has been quiet for so many seconds.
const QUIET: f64 = 8.0;
/// One call covers all within so many metres, and none is made beyond so many.
const GROUP: f64 = 400.0;
const FARTHEST: f64 = 7_000.0;

/// The enemies that have been called.
#[derive(Clone, Debug, Default)]
pub(super) struct Calls(BTreeSet<Thing>);

impl State {
    /// Asking for what it is already doing takes the aircraft back.
    pub(super) fn ask_autopilot(&mut self, scenario: &Scenario, mode: Autopilot) {
        let words = match mode {
            _ if self.autopilot.is_some_and(|engaged| engaged.mode == mode) => {
                return self.take_controls(scenario);
            }
            Autopilot::Route if self.avionics.route().active().is_none() => {
                return self.call("We have no route");
            }
            Autopilot::Route => "Flying the route",
            Autopilot::Hover => "Holding a hover",
            Autopilot::BobUp => "Bobbing up",
        };
        self.autopilot = Some(Engaged::new(mode));
        self.helicopter.set_handling(Handling::Assisted);
        self.call(words);
    }

    pub(super) fn take_controls(&mut self, scenario: &Scenario) {
        if self.autopilot.take().is_some() {
            self.helicopter.set_handling(scenario.handling);
            self.call("You have control");
        }
    }

    pub(super) fn guide_autopilot(&mut self) {
        let Some(mut engaged) = self.autopilot else { return };
        let (route, targeting) = (self.avionics.route(), self.avionics.targeting());
        engaged.think(&Outlook {
            terrain: &self.field.terrain,
            instruments: self.helicopter.instruments(),
            seconds: self.field.seconds,
            waypoint: route.active().map(|active| route.waypoints()[active].place),
            is_last_waypoint: route
                .active()
                .is_some_and(|active| active + 1 == route.waypoints().len()),
            locked: targeting
                .target()
                .filter(|_| targeting.is_locked())
                .map(|target| target.object.position),
            sees_enemy: self.enemies_in_sight().any(|(_, position)| {
                self.bearing_of(position).signed().degrees().abs() < Radar::HALF_FAN.degrees()
            }),
        });
        self.autopilot = Some(engaged);
    }

    pub(super) fn order_wingman(&mut self, order: WingOrder) {
        let target = self.target().and_then(|thing| self.field.whole(thing));
        let target = target.filter(|body| {
            matches!(body.thing, Thing::Unit(_)) && self.field.side(body) == Side::Enemy
        });
        let wingman = self.forces.order(&self.field, order, target.map(|body| body.thing));
        let Some(wingman) = wingman else { return self.call("We have no wingman") };
        let answer = match (order, target) {
            (WingOrder::Attack, Some(_)) => "attacking your target",
            (WingOrder::Attack, None) => "I have no enemy target",
            (WingOrder::Cover, _) => "on your wing",
            (WingOrder::Stay, _) => "holding here",
        };
        self.call(&format!("{}: {answer}", self.field.name(wingman)));
    }

    /// Warns of anyone who has begun to aim or, in a quiet moment, names an enemy that is new.
    pub(super) fn look_out(&mut self, scenario: &Scenario) {
        let since_spoken = self.log.seconds_of_silence(self.field.seconds, QUIET);
        if since_spoken > QUIET / 4.0
            && let Some(thing) = self.forces.new_threat(&scenario.weapons, &self.field)
        {
            return self.call_out(thing, " aiming at us");
        }
        let is_new = |&(thing, _): &(Thing, DVec3)| !self.calls.0.contains(&thing);
        let Some((thing, position)) =
            self.enemies_in_sight().find(is_new).filter(|_| since_spoken >= QUIET)
        else {
            return;
        };
        let group = self.enemies_in_sight().filter(|(_, other)| other.distance(position) < GROUP);
        let group: Vec<_> = group.map(|(thing, _)| thing).collect();
        self.calls.0.extend(group);
        self.call_out(thing, "");
    }

    /// The mission's, with their positions.
    fn enemies_in_sight(&self) -> impl Iterator<Item = (Thing, DVec3)> {
        self.avionics.contacts().targetable().filter_map(|Contact { object, .. }| {
            let (thing, is_near) = (
                object.id.into(),
                object.position.distance(self.field.own.pose.position) < FARTHEST,
            );
            (is_near && self.field.unit_side(thing) == Some(Side::Enemy))
                .then_some((thing, object.position))
        })
    }

    fn call_out(&mut self, thing: Thing, doing: &str) {
        let Some(body) = self.field.whole(thing) else { return };
        let offset = body.pose.position - self.field.own.pose.position;
        let bearing = self.bearing_of(body.pose.position);
        let hour = ((bearing.unsigned().degrees() / 30.0).round() as u8 + 11) % 12 + 1;
        let (label, kilometres) =
            (&self.field.model(&body).properties.label, offset.length() / 1_000.0);
        self.call(&format!("{label}{doing}, {hour} o'clock, {kilometres:.1} km"));
    }

    /// To the right of the nose.
    fn bearing_of(&self, position: DVec3) -> Angle {
        let offset = position - self.field.own.pose.position;
        Angle::atan2(offset.x, offset.y) - self.helicopter.instruments().heading
    }

    fn call(&mut self, words: &str) {
        self.note(Happening::Called(words.into()));
    }
}
