//! A sprung wheel with its brake on.

use duskwing_math::DVec3;

use super::body::{Body, Load};
use super::sounding::Sounding;
use crate::aircraft::Wheel;
use crate::landscape::Landscape;

/// Where a wheel meets the ground.
///
/// Friction is a spring to the spot where the tyre took hold, which is dragged along when the pull
/// exceeds the grip. Friction that only opposed motion would let the aircraft creep down a slope.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tyre {
    hold: Option<DVec3>,
    sounding: Sounding,
    /// How far it is above the ground; negative when the spring is pressed.
    pub clearance: f64,
    /// The speed at which it is pressing into the ground; zero in the air.
    pub impact: f64,
}

impl Tyre {
    pub(crate) fn touches(&self) -> bool {
        self.hold.is_some()
    }

    /// A wheel that has not yet touched anything.
    pub(super) fn hanging(wheel: &Wheel, body: &Body, ground: &impl Landscape) -> Self {
        Self { clearance: ground.clearance(body.pose.to_world(wheel.position)), ..Self::default() }
    }

    pub(super) fn step(
        &mut self,
        wheel: &Wheel,
        grip: f64,
        body: &Body,
        ground: &impl Landscape,
    ) -> Load {
        let point = body.pose.to_world(wheel.position);
        let surface = self.sounding.at(point.truncate(), ground);
        let clearance = point.z - surface.height;
        if clearance > 0.0 {
            *self = Self { hold: None, clearance, impact: 0.0, ..*self };
            return Load::default();
        }

        let normal = surface.normal;
        let velocity = body.pose.rotation * body.velocity_at(wheel.position);
        let impact = -velocity.dot(normal);
        let support = (wheel.damping * impact - wheel.stiffness * clearance * normal.z).max(0.0);

        let limit = grip * support;
        let stretch = (self.hold.unwrap_or(point) - point).reject_from_normalized(normal);
        let stretch = stretch.clamp_length_max(limit / wheel.stiffness);
        let slide = velocity.reject_from_normalized(normal);
        let friction = (stretch * wheel.stiffness - slide * wheel.damping).clamp_length_max(limit);

        *self = Self { hold: Some(point + stretch), clearance, impact, ..*self };
        Load::at(wheel.position, body.pose.rotation.inverse() * (normal * support + friction))
    }
}
