//! Two turbines, their governor and their fuel.

use super::air::{Air, SEA_LEVEL_DENSITY};
use crate::aircraft::Figures;
use crate::{Engine, STEP};

/// The governor adds full power for a rotor that is this fraction too slow.
const GOVERNOR_BAND: f64 = 0.1;
/// In degrees Celsius: stopped, at idle, and giving all that the air allows.
const COLD: f64 = 20.0;
const TEMPERATURES: [f64; 2] = [480.0, 910.0];
/// So many seconds hotter than this burn an engine out.
const TOO_HOT: f64 = 867.0;
const ENDURANCE: f64 = 150.0;
/// The share of a change of heat or speed that an engine makes in a second.
const RESPONSE: f64 = 0.4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Engines {
    /// The left and the right.
    pub readings: [Engine; 2],
    /// In kilograms.
    pub fuel: f64,
    /// The fraction of full power that they could give.
    pub available: f64,
    seconds_too_hot: [f64; 2],
    /// A factor on the power of one that is alone.
    lone: f64,
}

impl Engines {
    pub(super) fn idling(fuel: f64, lone: f64) -> Self {
        let idling = Engine { torque: 0.0, temperature: TEMPERATURES[0], speed: 1.0 };
        Self { readings: [idling; 2], fuel, available: 1.0, seconds_too_hot: [0.0; 2], lone }
    }

    /// Those that have been too hot for too long.
    pub(crate) fn burnt_out(&self) -> [bool; 2] {
        self.seconds_too_hot.map(|seconds| seconds > ENDURANCE)
    }

    /// Returns the fraction of full power that they give toward a demand.
    pub(super) fn step(
        &mut self,
        figures: &Figures,
        air: &Air,
        has_failed: [bool; 2],
        demand: f64,
        rotor_speed: f64,
    ) -> f64 {
        let design = &figures.engines;
        let runs = has_failed.map(|has_failed| !has_failed && self.fuel > 0.0);
        let running = f64::from(u8::from(runs[0]) + u8::from(runs[1]));
        let greatest = design.kilowatts * air.density / SEA_LEVEL_DENSITY / figures.kilowatts;
        let greatest = if running == 1.0 { greatest * self.lone } else { greatest };
        self.available = (running * greatest).min(1.0);
        let given = (demand + (1.0 - rotor_speed) / GOVERNOR_BAND).clamp(0.0, self.available);
        let each = given / running.max(1.0);

        let hourly = running * design.idle_flow + given * figures.kilowatts * design.flow;
        self.fuel = (self.fuel - hourly / 3_600.0 * STEP).max(0.0);
        let heat = TEMPERATURES[0] + (TEMPERATURES[1] - TEMPERATURES[0]) * each / greatest;
        let engines = self.readings.iter_mut().zip(&mut self.seconds_too_hot);
        for ((engine, too_hot), runs) in engines.zip(runs) {
            let [torque, temperature, speed] =
                if runs { [2.0 * each, heat, rotor_speed] } else { [0.0, COLD, 0.0] };
            engine.torque = torque;
            engine.temperature += (temperature - engine.temperature) * RESPONSE * STEP;
            engine.speed += (speed - engine.speed) * RESPONSE * STEP;
            *too_hot = (*too_hot + STEP.copysign(engine.temperature - TOO_HOT)).max(0.0);
        }
        given
    }
}
