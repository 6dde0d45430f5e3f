//! Working the lever: climbing, holding altitude and flaring to land.

use crate::aircraft::Figures;
use crate::flight::Flight;

/// What the lever asks for at the top of its travel.
pub(super) const CLIMB: f64 = 17.0;
/// And at the bottom.
pub(super) const SINK: f64 = 10.0;
/// A slower sink than this never meets its own wake, and a faster airspeed than this outruns that.
const CLEAN_SINK: f64 = 5.2;
const CLEAN_AIRSPEED: f64 = 16.0;
const ACCELERATION: f64 = 4.5;
const CLIMB_GAIN: f64 = 1.8;
const LEVER_GAIN: f64 = 14.0;

/// A climb or sink slower than this counts as level flight.
const LEVEL: f64 = 0.3;
/// The fastest climb or sink back to the altitude held.
const CORRECTION: f64 = 2.0;
const ALTITUDE_GAIN: f64 = 0.4;

/// A deceleration that the spare power of a hover can always give.
const FLARE: f64 = 1.4;
const FLARE_GAIN: f64 = 0.6;
const TOUCHDOWN_SINK: f64 = 0.6;

/// The power demand is kept between these, so that the rotor holds its speed.
const LEAST_POWER: f64 = 0.04;
const MOST_POWER: f64 = 0.995;
const POWER_GAIN: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Height {
    /// The altitude to keep while the lever is left alone.
    held: Option<f64>,
}

impl Height {
    pub(super) fn wanted_climb(&mut self, flight: &Flight, lever: f64) -> f64 {
        let (altitude, climb) = (flight.body.pose.position.z, flight.body.velocity.z);
        let wanted = if lever == 0.0 {
            // Taking the altitude only once level spares the pilot a bounce back.
            self.held = self.held.or((climb.abs() < LEVEL).then_some(altitude));
            let error = self.held.map_or(0.0, |held| held - altitude);
            (ALTITUDE_GAIN * error).clamp(-CORRECTION, CORRECTION)
        } else {
            self.held = None;
            lever * if lever > 0.0 { CLIMB } else { SINK }
        };
        let clean_sink = CLEAN_SINK
            + (SINK - CLEAN_SINK)
                * (flight.airspeed() / CLEAN_AIRSPEED - 0.5).clamp(0.0, 0.5)
                * 2.0;
        wanted.max(-safe_sink(flight).min(clean_sink))
    }
}

/// The fastest sink that still ends in a soft landing.
fn safe_sink(flight: &Flight) -> f64 {
    // The sink lags what is asked, so go by the height that will be left by then.
    let room = (flight.height() + flight.body.velocity.z.min(0.0) / CLIMB_GAIN).max(0.0);
    (2.0 * FLARE * room).sqrt().min(TOUCHDOWN_SINK + FLARE_GAIN * room).max(TOUCHDOWN_SINK)
}

/// How fast to raise the lever for a climb, as far as the engines allow.
pub(super) fn lever_rate(figures: &Figures, flight: &Flight, climb: f64) -> f64 {
    lever_rate_within(figures, flight, climb, [LEAST_POWER, MOST_POWER * flight.engines.available])
}

/// The same, with the power demand kept between two shares of full power.
pub(super) fn lever_rate_within(
    figures: &Figures,
    flight: &Flight,
    climb: f64,
    [least, most]: [f64; 2],
) -> f64 {
    let wanted = (CLIMB_GAIN * (climb - flight.body.velocity.z)).clamp(-ACCELERATION, ACCELERATION);
    let per_lever = figures.main_rotor.thrust_per_control(&flight.air) / flight.mass(figures);
    let rate = LEVER_GAIN * (wanted - flight.body.acceleration.z) / per_lever;
    let towards = |power: f64| POWER_GAIN * (power - flight.power_demand);
    rate.max(towards(least)).min(towards(most))
}
