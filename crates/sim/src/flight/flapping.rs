//! The tilt of the main rotor's disc, which steers the aircraft.

use duskwing_math::{DVec2, DVec3};

use super::air::SEA_LEVEL_DENSITY;
use super::body::Body;
use crate::STEP;
use crate::aircraft::Figures;

/// How far the disc is tilted from square to the mast: radians to the right and forward.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flapping(DVec2);

impl Flapping {
    /// The direction of thrust in body axes.
    pub(super) fn axis(self, figures: &Figures) -> DVec3 {
        (figures.rotor_head.mast_tilt() + self.0).extend(1.0).normalize()
    }

    /// The moment with which the hinged blades pull the mast after them.
    pub(super) fn hub_moment(self, figures: &Figures, rotor_speed: f64) -> DVec3 {
        DVec3::Z.cross(self.0.extend(0.0)) * figures.hub_stiffness() * rotor_speed * rotor_speed
    }

    /// The disc goes toward a tilt, and is left behind by a turning body. That is what damps pitch
    /// and roll.
    pub(super) fn step(&mut self, figures: &Figures, body: &Body, aim: DVec2) {
        let mast_swing = body.spin.cross(DVec3::Z).truncate();
        self.0 += ((aim - self.0) * figures.flap_rate() - mast_swing) * STEP;
    }
}

impl Figures {
    /// The hub's moment for each radian of tilt, at the governed speed.
    pub(crate) fn hub_stiffness(&self) -> f64 {
        let (rotor, head) = (&self.main_rotor, &self.rotor_head);
        let speed = rotor.governed_speed();
        let offset = head.hinge_offset / rotor.radius;
        0.75 * f64::from(rotor.blades) * head.blade_inertia * offset * speed * speed
    }

    /// The reciprocal of the time that the disc takes to follow the stick.
    fn flap_rate(&self) -> f64 {
        let (rotor, head) = (&self.main_rotor, &self.rotor_head);
        let radius_squared = rotor.radius * rotor.radius;
        let lock_number =
            SEA_LEVEL_DENSITY * rotor.lift_slope * rotor.chord * radius_squared * radius_squared
                / head.blade_inertia;
        let per_radian = lock_number / 16.0 * (1.0 + 8.0 / 3.0 * head.hinge_offset / rotor.radius);
        rotor.governed_speed() * per_radian / (1.0 + per_radian * per_radian)
    }

    /// Radians of tilt away from each metre a second of airflow, for a thrust over the air's density.
    pub(super) fn blow_back(&self, lift: f64) -> f64 {
        let rotor = &self.main_rotor;
        let tip_speed = rotor.governed_speed() * rotor.radius;
        let loading = lift.max(0.0) / (tip_speed * tip_speed);
        let from_lift = 8.0 * loading / (rotor.lift_slope * rotor.blade_area());
        let from_inflow = (loading / rotor.disc_area() / 2.0).sqrt();
        2.0 / tip_speed * (from_lift + from_inflow)
    }
}
