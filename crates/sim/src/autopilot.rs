//! The crewmate's hands on the controls.

use duskwing_math::{DVec2, DVec3};
use duskwing_world::Terrain;

use crate::leg::Leg;
use crate::{Controls, Instruments, Status, assist};

/// A bob-up climbs at most so many metres, at this rate, and stays up for so many seconds.
const BOB_HEIGHT: f64 = 150.0;
const BOB_CLIMB: f64 = 7.0;
const BOB_SECONDS: f64 = 14.0;
/// The share of a height's error that it corrects in a second.
const HEIGHT_GAIN: f64 = 0.5;
const AIRBORNE: f64 = 5.0;
const OVERRUN: f64 = 1_500.0;
/// A stick that is moved this far takes the aircraft back.
const OVERRIDE: f64 = 0.3;

/// What the crewmate can be asked to fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autopilot {
    /// Stops, and keeps the place and faces any locked target. The lever and the pedals still work.
    Hover,
    /// Climbs from a hover until an enemy is in sight ahead, waits, and goes back down.
    BobUp,
    /// Follows the waypoints low over the ground, and hovers at the last.
    Route,
}

impl Autopilot {
    /// What the helmet shows for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hover => "Hover",
            Self::BobUp => "Bob-up",
            Self::Route => "Route",
        }
    }
}

/// What the crewmate goes by.
pub(crate) struct Outlook<'a> {
    pub terrain: &'a Terrain,
    pub instruments: Instruments,
    pub seconds: f64,
    pub waypoint: Option<DVec2>,
    pub is_last_waypoint: bool,
    pub locked: Option<DVec3>,
    pub sees_enemy: bool,
}

/// An autopilot at work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Engaged {
    pub mode: Autopilot,
    /// Where it hovers, once it has stopped.
    station: Option<DVec3>,
    /// When a bob-up reached its top.
    up_since: Option<f64>,
    has_flown: bool,
    wish: Controls,
}

impl Engaged {
    pub(crate) fn new(mode: Autopilot) -> Self {
        Self { mode, station: None, up_since: None, has_flown: false, wish: Controls::default() }
    }

    pub(crate) fn is_overridden_by(pilot: Controls) -> bool {
        pilot.cyclic.length() > OVERRIDE
    }

    /// What it asks of the assistance, except where the pilot asks for something else.
    pub(crate) fn wish(&self, pilot: Controls) -> Controls {
        let either = |theirs: f64, own: f64| if theirs == 0.0 { own } else { theirs };
        Controls {
            cyclic: self.wish.cyclic,
            collective: either(pilot.collective, self.wish.collective),
            pedals: either(pilot.pedals, self.wish.pedals),
        }
    }

    pub(crate) fn think(&mut self, outlook: &Outlook) {
        let now = &outlook.instruments;
        // A pilot who has set it down does not want it lifted off again.
        if now.status == Status::Landed && self.has_flown {
            (self.mode, self.station) = (Autopilot::Hover, Some(now.position));
        }
        self.has_flown |= now.height > AIRBORNE;
        if let (Autopilot::Route, Some(waypoint)) = (self.mode, outlook.waypoint) {
            // Aiming beyond a waypoint passes it at speed.
            let onward = (waypoint - now.position.truncate()).normalize_or_zero() * OVERRUN;
            let to = if outlook.is_last_waypoint { waypoint } else { waypoint + onward };
            self.wish = Leg::cruising(to).wish(outlook.terrain, now);
            return;
        }
        self.station = self.station.or((now.speed < 1.0).then_some(now.position));
        let leg = Leg {
            speed: if self.station.is_some() { 3.0 } else { 0.0 },
            facing: outlook.locked.map(DVec3::truncate),
            ..Leg::cruising(self.station.unwrap_or(now.position).truncate())
        };
        let wish = leg.wish(outlook.terrain, now);
        let collective = match (self.mode, self.station) {
            // While it slows, a hill may still be coming.
            (_, None) => wish.collective.max(0.0),
            (Autopilot::BobUp, Some(station)) => {
                assist::wish_for(DVec3::Z * self.bob(outlook, now.position.z - station.z))
                    .collective
            }
            _ => 0.0,
        };
        self.wish = Controls { collective, ..wish };
    }

    /// The climb that a bob-up wants, so many metres over where it began.
    fn bob(&mut self, outlook: &Outlook, risen: f64) -> f64 {
        match self.up_since {
            None if risen < BOB_HEIGHT && !outlook.sees_enemy => BOB_CLIMB,
            Some(since) if outlook.seconds > since + BOB_SECONDS => {
                if risen < 0.5 {
                    self.mode = Autopilot::Hover;
                }
                -HEIGHT_GAIN * risen.max(0.0)
            }
            _ => {
                self.up_since.get_or_insert(outlook.seconds);
                0.0
            }
        }
    }
}
