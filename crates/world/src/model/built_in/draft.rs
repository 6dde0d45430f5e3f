//! A model while it is being put together.

use duskwing_math::Vec3;

use super::solid::Solid;
use crate::model::{Face, Joint, Lamp, Level, Paint, Part, Shape, Signal};

pub(in crate::model) struct Draft {
    parts: Vec<Part>,
    meshes: Vec<Vec<Face>>,
    lamps: Vec<Lamp>,
    wire_anchors: Vec<Vec3>,
    floor: f32,
}

impl Draft {
    pub(super) fn new(Solid(body): Solid) -> Self {
        Self {
            parts: vec![Part::BODY],
            meshes: vec![body],
            lamps: Vec::new(),
            wire_anchors: Vec::new(),
            floor: 0.0,
        }
    }

    /// Says how high the ground is, for a model whose origin is not on it.
    pub(super) fn standing_at(self, floor: f32) -> Self {
        Self { floor, ..self }
    }

    /// Adds a part that the body carries.
    pub(super) fn part(mut self, joint: Joint, pivot: Vec3, Solid(faces): Solid) -> Self {
        self.parts.push(Part { parent: None, joint, pivot });
        self.meshes.push(faces);
        self
    }

    /// Adds a turret, and the gun that it carries.
    pub(super) fn turret(self, ring: Vec3, turret: Solid, trunnion: Vec3, gun: Solid) -> Self {
        let index = self.parts.len();
        let mut armed = self.part(Joint::Turret, ring, turret).part(Joint::Gun, trunnion, gun);
        armed.parts[index + 1].parent = Some(index);
        armed
    }

    pub(super) fn lamp(mut self, signal: Signal, position: Vec3) -> Self {
        self.lamps.push(Lamp { position, signal });
        self
    }

    /// Adds a lamp, and its twin on the other side.
    pub(super) fn lamp_pair(self, signal: Signal, right: Vec3) -> Self {
        self.lamp(signal, right).lamp(signal, right.with_x(-right.x))
    }

    pub(super) fn navigation_lights(self, right: Vec3, tail: Vec3) -> Self {
        self.lamp(Signal::Left, right.with_x(-right.x))
            .lamp(Signal::Right, right)
            .lamp(Signal::Tail, tail)
    }

    /// Adds headlamps and rear lamps, from those on the right.
    pub(super) fn road_lights(self, head: Vec3, rear: Vec3) -> Self {
        self.lamp_pair(Signal::Head, head).lamp_pair(Signal::Rear, rear)
    }

    pub(super) fn undercarriage(self, legs: Solid) -> Self {
        self.part(Joint::Undercarriage, Vec3::ZERO, legs)
    }

    pub(super) fn with_wires_at(self, wire_anchors: Vec<Vec3>) -> Self {
        Self { wire_anchors, ..self }
    }

    pub(in crate::model) fn finish(self) -> Shape {
        let Self { parts, mut meshes, lamps, wire_anchors, floor } = self;
        let windows =
            meshes.iter_mut().flatten().filter(|face| matches!(face.paint, Paint::Window(_)));
        for (number, window) in (0..).zip(windows) {
            window.paint = Paint::Window(number);
        }
        let levels = Level { grain: 0.0, meshes }.thinned();
        Shape { lamps, wire_anchors, ..Shape::new(parts, levels, floor) }
    }
}
