//! The air's forces on everything but the rotors.

use duskwing_math::DVec3;

use super::air::Air;
use super::body::{Body, Load};
use crate::aircraft::{Aerofoil, Figures};

/// The ratio of cross-flow to forward flow past which an aerofoil gains no more lift.
const STALL: f64 = 0.3;

/// The load from fuselage, tailplane and fin, under a main rotor with this much downwash.
pub(super) fn load(figures: &Figures, air: &Air, body: &Body, downwash: f64) -> Load {
    let velocity = air.passing(body, DVec3::ZERO) + DVec3::Z * downwash;
    let drag = -air.density / 2.0 * figures.fuselage.drag_area * velocity * velocity.abs();
    let mut load = Load::at(DVec3::ZERO, drag);
    load += aerofoil(&figures.tailplane, DVec3::Z, air, body);
    load += aerofoil(&figures.fin, DVec3::X, air, body);
    load
}

/// Lift up to the stall, and a flat plate's drag, both along `normal`.
fn aerofoil(foil: &Aerofoil, normal: DVec3, air: &Air, body: &Body) -> Load {
    let velocity = air.passing(body, foil.position);
    let forward = velocity.y.abs();
    let across = velocity.dot(normal) - velocity.y * foil.incidence.radians();
    let lift = foil.lift_slope * forward * across.min(STALL * forward).max(-STALL * forward);
    let force = -air.density / 2.0 * foil.area * (lift + across * across.abs());
    Load::at(foil.position, normal * force)
}
