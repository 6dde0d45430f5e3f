//! Autorotation: coming down with no engines, on what the rotor can take from the air.
//!
//! It glides at the speed of least sink, trades that speed for lift in a flare, levels, and spends
//! the rotor's own speed on the last metres.

use super::attitude::Aim;
use super::motion::Motion;
use super::{course, height};
use crate::Controls;
use crate::aircraft::Figures;
use crate::flight::Flight;

const GLIDING_SPEED: f64 = 38.0;
/// The heights at which the flare begins, and at which it gives way to the cushion.
const FLARE_HEIGHT: f64 = 31.0;
const CUSHION_HEIGHT: f64 = 4.5;
/// The nose rises to this in the flare, if there is this much speed to trade.
const FLARE_PITCH: f64 = 24_f64.to_radians();
const FLARING_SPEED: f64 = 14.0;
/// The share of its height that it sinks in a second once it flares, and its sink as it lands.
const FLARE_GAIN: f64 = 0.4;
const TOUCHDOWN_SINK: f64 = 1.2;
/// The share of full power that it lets the rotor take for each unit of speed that it has to spare.
const ROTOR_GAIN: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    height: f64,
    speed: f64,
}

impl Glide {
    /// If there is no power.
    pub(super) fn of(flight: &Flight, motion: &Motion) -> Option<Self> {
        (flight.engines.available == 0.0)
            .then(|| Self { height: flight.height(), speed: motion.velocity.y })
    }

    /// The pilot can still steer.
    pub(super) fn wish(wish: Controls) -> Controls {
        let cyclic = wish.cyclic.with_y(GLIDING_SPEED / course::FORWARD_SPEED);
        Controls { cyclic, collective: 0.0, ..wish }
    }

    pub(super) fn aim(self, aim: Aim) -> Aim {
        if self.height > FLARE_HEIGHT {
            return aim;
        }
        // The tail must be clear of the ground before the wheels meet it.
        let room = ((self.height - 1.0) / CUSHION_HEIGHT).clamp(0.0, 1.0);
        let pitch = FLARE_PITCH * room * (self.speed / FLARING_SPEED).clamp(0.0, 1.0);
        Aim { lean: aim.lean.with_y(-pitch), ..aim }
    }

    pub(super) fn lever_rate(self, figures: &Figures, flight: &Flight) -> f64 {
        let keeping_speed = ROTOR_GAIN * (flight.rotor_speed - 1.0);
        let (climb, power) = match self.height {
            height if height > FLARE_HEIGHT => (0.0, keeping_speed),
            height if height > CUSHION_HEIGHT => {
                (-TOUCHDOWN_SINK - FLARE_GAIN * height, keeping_speed + 0.1)
            }
            height => (-TOUCHDOWN_SINK - FLARE_GAIN * height, 1.0),
        };
        height::lever_rate_within(figures, flight, climb, [f64::MIN, power])
    }
}
