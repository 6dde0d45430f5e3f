//! Working the stick and pedals to reach a lean and a rate of turn.

use duskwing_math::{Angle, DVec2, DVec3, dvec2, dvec3};

use super::motion::Motion;
use crate::GRAVITY;
use crate::aircraft::Figures;
use crate::flight::Flight;

/// The fastest roll and pitch.
const LEAN_RATE: DVec2 = dvec2(60_f64.to_radians(), 30_f64.to_radians());
const LEAN_GAIN: f64 = 2.2;
const SPIN_GAIN: DVec3 = dvec3(5.0, 7.0, 4.0);
const CYCLIC_GAIN: f64 = 14.0;
const PEDAL_GAIN: f64 = 20.0;

/// An attitude to reach.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// Roll to the right and pitch forward.
    pub lean: DVec2,
    /// The rate at which the heading should grow.
    pub turn: f64,
}

/// How fast to move the stick and the pedals.
pub(super) fn control_rates(
    figures: &Figures,
    flight: &Flight,
    motion: &Motion,
    aim: Aim,
) -> (DVec2, f64) {
    let lean_rate = ((aim.lean - motion.lean) * LEAN_GAIN).clamp(-LEAN_RATE, LEAN_RATE);
    let roll = Angle::from_radians(motion.lean.x);
    let spin = flight.body.pose.rotation.inverse() * DVec3::NEG_Z * aim.turn
        - dvec3(roll.cos(), 0.0, roll.sin()) * lean_rate.y
        + DVec3::Y * lean_rate.x;
    let wanted = (spin - flight.body.spin) * SPIN_GAIN;
    let missing = (wanted - flight.body.spin_acceleration) * figures.inertia;

    let per_tilt =
        figures.hub_stiffness() + flight.mass(figures) * GRAVITY * figures.main_rotor.hub.z;
    let per_cyclic = per_tilt * figures.rotor_head.cyclic_tilt();
    let per_pedal = figures.tail_rotor.thrust_per_control(&flight.air) * figures.tail_rotor.hub.y;
    (dvec2(missing.y, -missing.x) / per_cyclic * CYCLIC_GAIN, missing.z / per_pedal * PEDAL_GAIN)
}
