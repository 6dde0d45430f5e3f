//! The two ways in which a main rotor loses its grip on the air.

use duskwing_math::{DVec2, DVec3, dvec2, smoothstep};

use super::air::Air;
use crate::aircraft::Rotor;

/// In units of a hover's downwash: the sinks between which a vortex ring forms, those between which
/// the rotor falls out of it, and the edgewise speeds that blow it away.
const RING_FORMS: [f32; 2] = [0.45, 0.9];
const RING_IS_OUTRUN: [f32; 2] = [1.4, 2.0];
const RING_IS_BLOWN_AWAY: [f32; 2] = [0.4, 1.0];
/// A full ring adds this share to the inflow.
const RECIRCULATION: f64 = 0.6;

/// Unloaded blades stall at this share of the tip speed. Each unit of loading takes so much off it,
/// and the stall is complete this much later.
const STALL_ADVANCE: f64 = 0.48;
const STALL_PER_LOADING: f64 = 1.3;
const STALL_WIDTH: f64 = 0.1;
/// A full stall tilts the disc by these radians to the right and forward, and adds this share to
/// the blades' drag.
const STALL_TILT: DVec2 = dvec2(-0.07, -0.1);
const STALL_DRAG: f64 = 1.5;

/// How far each has gone, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Upsets {
    /// The rotor sinks into its own wake, and more collective only feeds that.
    pub vortex_ring: f64,
    /// The blade that is going backward has too little wind to carry its share.
    pub blade_stall: f64,
}

impl Upsets {
    /// For a rotor whose hub has this velocity through the air, with its thrust and the weight under it.
    pub(super) fn of(
        rotor: &Rotor,
        air: &Air,
        axis: DVec3,
        velocity: DVec3,
        [thrust, weight]: [f64; 2],
    ) -> Self {
        let (sink, edgewise) =
            (-velocity.dot(axis), velocity.reject_from_normalized(axis).length());
        let downwash = (weight / (2.0 * air.density * rotor.disc_area())).sqrt();
        let past = |[from, to]: [f32; 2], speed: f64| {
            f64::from(smoothstep(from, to, (speed / downwash) as f32))
        };

        let tip_speed = rotor.governed_speed() * rotor.radius;
        let loading = thrust.max(0.0) / (air.density * rotor.blade_area() * tip_speed * tip_speed);
        let excess = edgewise / tip_speed - (STALL_ADVANCE - STALL_PER_LOADING * loading);
        Self {
            vortex_ring: past(RING_FORMS, sink)
                * (1.0 - past(RING_IS_OUTRUN, sink))
                * (1.0 - past(RING_IS_BLOWN_AWAY, edgewise)),
            blade_stall: (excess / STALL_WIDTH).clamp(0.0, 1.0),
        }
    }

    /// What they multiply the inflow by.
    pub(super) fn recirculation(self) -> f64 {
        1.0 + RECIRCULATION * self.vortex_ring
    }

    /// What they multiply the blades' drag by.
    pub(super) fn drag(self) -> f64 {
        1.0 + STALL_DRAG * self.blade_stall
    }

    pub(super) fn tilt(self) -> DVec2 {
        STALL_TILT * self.blade_stall
    }
}
