//! Thrust and power of a rotor, from blade-element and momentum theory.

use std::f64::consts::{PI, TAU};

use duskwing_math::{Angle, DVec3};

use super::air::Air;
use crate::STEP;
use crate::aircraft::Rotor;

/// Real rotors need this much more induced power than an ideal one.
const INDUCED_LOSS: f64 = 1.15;
/// The mean lift coefficient at which blades stall, and give no more.
const STALL_LIFT: f64 = 1.0;

impl Rotor {
    /// The governed speed in radians a second.
    pub(crate) fn governed_speed(&self) -> f64 {
        self.rpm * TAU / 60.0
    }

    /// The thrust that one unit of its control adds at once, before the inflow has answered.
    pub(crate) fn thrust_per_control(&self, air: &Air) -> f64 {
        let tip_speed = self.governed_speed() * self.radius;
        let pitch_per_control = self.pitch(1.0) - self.pitch(0.0);
        self.thrust_per_upwash(air.density, tip_speed) * 2.0 / 3.0 * tip_speed * pitch_per_control
    }

    /// The blade pitch in radians for a control position.
    fn pitch(&self, control: f64) -> f64 {
        let (low, high) = (self.min_pitch.radians(), self.max_pitch.radians());
        low + (high - low) * control.midpoint(1.0)
    }

    pub(super) fn disc_area(&self) -> f64 {
        PI * self.radius * self.radius
    }

    pub(super) fn blade_area(&self) -> f64 {
        f64::from(self.blades) * self.chord * self.radius
    }

    fn thrust_per_upwash(&self, density: f64, tip_speed: f64) -> f64 {
        density * tip_speed * self.lift_slope * self.blade_area() / 4.0
    }
}

/// How a rotor meets the air during one step.
pub(super) struct Conditions {
    /// The direction of thrust.
    pub axis: DVec3,
    /// The hub's velocity through the air.
    pub velocity: DVec3,
    /// Of the air.
    pub density: f64,
    /// The position of the control that sets the blades' pitch.
    pub control: f64,
    /// The fraction of the governed speed at which it turns.
    pub speed: f64,
    /// The hub's height over the ground that its wake strikes.
    pub height: f64,
    /// Factors on its inflow, on its blades' drag, and on the most that they can lift.
    pub recirculation: f64,
    pub drag: f64,
    pub lift: f64,
}

/// A turning rotor.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Disc {
    /// How far it has turned in all.
    pub angle: Angle,
    /// In newtons.
    pub thrust: f64,
    /// The watts that it takes from its shaft.
    pub power: f64,
    /// The speed at which it draws air through itself.
    pub inflow: f64,
}

impl Disc {
    pub(super) fn step(&mut self, rotor: &Rotor, conditions: &Conditions) {
        let Conditions {
            axis,
            velocity,
            density,
            control,
            speed,
            height,
            recirculation,
            drag,
            lift,
        } = *conditions;
        let tip_speed = rotor.governed_speed() * speed * rotor.radius;
        let climb = velocity.dot(axis);
        let edgewise_squared = (velocity - axis * climb).length_squared();

        let pitch = rotor.pitch(control);
        let mid_span_pitch = pitch - rotor.twist.radians() / 4.0;
        let upwash =
            2.0 / 3.0 * tip_speed * pitch + edgewise_squared / tip_speed * mid_span_pitch - climb;
        let downwash = self.inflow
            * recirculation
            * ground_effect(rotor.radius, height, edgewise_squared, self.inflow);
        let stall = lift * STALL_LIFT / 6.0 * density * rotor.blade_area() * tip_speed * tip_speed;
        let slope = rotor.thrust_per_upwash(density, tip_speed);
        self.thrust = (slope * (upwash - downwash)).clamp(-stall, stall);

        let profile = density * drag * rotor.drag * rotor.blade_area() * tip_speed / 8.0
            * (tip_speed * tip_speed + 4.65 * edgewise_squared);
        self.power = self.thrust * (INDUCED_LOSS * downwash + climb) + profile;

        // The inflow relaxes towards the value at which the wake carries the thrust away. The step
        // is implicit, because a small rotor's inflow settles faster than a step.
        let wake_mass = 2.0 * density * rotor.disc_area();
        let through = climb + self.inflow;
        let wake_speed = (edgewise_squared + through * through).sqrt();
        let imbalance = self.thrust / wake_mass - self.inflow * wake_speed;
        let response = 0.75 * PI / rotor.radius * STEP;
        self.inflow += response * imbalance / (1.0 + response * (slope / wake_mass + wake_speed));

        self.angle += Angle::from_radians(tip_speed / rotor.radius * STEP);
    }
}

/// The fraction of the inflow that is left near the ground (Cheeseman and Bennett). Speed sweeps
/// the wake away, and the effect with it.
fn ground_effect(radius: f64, height: f64, edgewise_squared: f64, inflow: f64) -> f64 {
    let nearness = radius / (4.0 * height.max(radius / 2.0));
    let wake_below = 1.0 / (1.0 + edgewise_squared / (inflow * inflow).max(1.0));
    1.0 - nearness * nearness * wake_below
}
