//! Where each part of a figure is.

use std::f64::consts::TAU;

use duskwing_math::{Angle, Mat3, Vec3};
use duskwing_world::model::{Face, Joint, Level, Part};

use super::{Figure, State, Studio};

/// Turns a second of main and tail rotors that follow the clock.
const ROTOR_SPEEDS: [f64; 2] = [4.1, 18.7];

/// From a model's axes to the eye's.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    origin: Vec3,
    pub(super) rotation: Mat3,
    scale: f32,
}

impl Placement {
    #[inline(always)]
    pub(super) fn place(&self, point: Vec3) -> Vec3 {
        self.origin + self.rotation * point * self.scale
    }

    /// A direction in the model's axes.
    #[inline(always)]
    pub(super) fn local(&self, direction: Vec3) -> Vec3 {
        self.rotation.transpose() * direction
    }

    /// Where the eye is in the model.
    #[inline(always)]
    pub(super) fn eye(&self) -> Vec3 {
        self.local(self.origin) / -self.scale
    }

    fn turned(&self, pivot: Vec3, axis: Vec3, angle: Angle) -> Self {
        let rotation = self.rotation * Mat3::from_axis_angle(axis, angle.radians() as f32);
        Self { origin: self.place(pivot) - rotation * pivot * self.scale, rotation, ..*self }
    }
}

/// A part that is there.
pub(super) struct Placed<'a> {
    pub(super) part: &'a Part,
    pub(super) reach: f32,
    pub(super) faces: &'a [Face],
    pub(super) placement: Placement,
}

impl<'a> Figure<'a> {
    #[inline]
    pub(super) fn body_placement(&self) -> Placement {
        Placement {
            origin: self.position,
            rotation: Mat3::from_quat(self.rotation),
            scale: self.scale,
        }
    }

    /// The parts that have faces at a level of detail.
    #[inline]
    pub(super) fn placed(
        &self,
        studio: &Studio,
        level: &'a Level,
    ) -> impl Iterator<Item = Placed<'a>> {
        let (shape, body) = (self.shape(), self.body_placement());
        let parts = shape.parts.iter().zip(&shape.reaches).zip(&level.meshes);
        parts.filter(|(_, faces)| !faces.is_empty()).filter_map(move |((part, &reach), faces)| {
            let placement =
                if *part == Part::BODY { body } else { self.placement(studio, &body, part)? };
            Some(Placed { part, reach, faces, placement })
        })
    }

    fn placement(&self, studio: &Studio, body: &Placement, part: &Part) -> Option<Placement> {
        let carrier = match part.parent {
            Some(parent) => self.placement(studio, body, &self.shape().parts[parent])?,
            None => *body,
        };
        let (is_running, articulation) = (self.state == State::Running, &self.articulation);
        let by_clock =
            |speed: f64| Angle::from_radians((self.seconds(studio) * speed).fract() * TAU);
        let rotor = |which: usize| match articulation.rotors {
            Some(angles) => angles[which],
            None if is_running => by_clock(ROTOR_SPEEDS[which]),
            None => Angle::ZERO,
        };
        let (axis, angle) = match part.joint {
            Joint::Fixed => return Some(carrier),
            Joint::Undercarriage => return (!is_running).then_some(carrier),
            Joint::Store(store) => return articulation.stores.holds(store).then_some(carrier),
            Joint::Turret => (-Vec3::Z, articulation.aim.bearing),
            Joint::Gun => (Vec3::X, articulation.aim.elevation),
            Joint::MainRotor { .. } => (Vec3::Z, rotor(0)),
            Joint::TailRotor { .. } => (Vec3::X, rotor(1)),
            Joint::Spinner { axis, seconds } => (axis, by_clock(1.0 / f64::from(seconds))),
        };
        Some(carrier.turned(part.pivot, axis, angle))
    }
}
