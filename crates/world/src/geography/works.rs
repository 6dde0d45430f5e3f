//! What the planners build, gathered until it is filed.

use duskwing_math::{Vec2, Vec3, noise, vec2};

use crate::model::ModelId;
use crate::way::Way;
use crate::{Light, Pad, Pavement, Paving, Purpose, Span, Structure};

#[derive(Default)]
pub(super) struct Works {
    pub(super) ways: Vec<Way>,
    pub(super) pavings: Vec<Paving>,
    pub(super) structures: Vec<Structure>,
    pub(super) lights: Vec<Light>,
    pub(super) spans: Vec<Span>,
    pub(super) pads: Vec<Pad>,
}

impl Works {
    pub(super) fn append(&mut self, other: Self) {
        self.ways.extend(other.ways);
        self.pavings.extend(other.pavings);
        self.structures.extend(other.structures);
        self.lights.extend(other.lights);
        self.spans.extend(other.spans);
        self.pads.extend(other.pads);
    }
}

/// Axes on the ground, for laying something out: x is forward and y is to the left.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    pub(super) origin: Vec2,
    /// A unit vector.
    pub(super) forward: Vec2,
}

impl Axes {
    pub(super) fn point(self, x: f32, y: f32) -> Vec2 {
        self.origin + self.forward.rotate(vec2(x, y))
    }

    /// The same directions from another origin.
    pub(super) fn at(self, x: f32, y: f32) -> Self {
        Self { origin: self.point(x, y), ..self }
    }

    /// Turned to the left by so many right angles.
    pub(super) fn turned(self, quarters: u32) -> Self {
        Self { forward: (0..quarters).fold(self.forward, |forward, _| forward.perp()), ..self }
    }

    /// A rectangle around the origin.
    pub(super) fn paving(self, kind: Pavement, length: f32, width: f32) -> Paving {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Paving { kind, corners: corners.map(|(x, y)| self.point(x * length, y * width).as_dvec2()) }
    }

    /// A light above the origin, facing forward.
    pub(super) fn light(self, purpose: Purpose, height: f32) -> Light {
        Light { position: Vec3::from((self.origin, height)), facing: self.forward, purpose }
    }

    /// A structure at the origin, facing forward.
    pub(super) fn structure(self, model: ModelId) -> Structure {
        let variant = noise::hash(0, self.origin.as_ivec2());
        Structure { model, position: self.origin, facing: self.forward, variant }
    }
}
