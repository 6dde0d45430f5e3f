//! The ground as this frame draws it, for things that are pinned to no one patch.

use duskwing_math::{DVec2, Vec3, length, lerp};
use duskwing_sim::Deck;
use duskwing_world::Bridge;

use super::channel::Channel;
use super::lattice::Pin;
use super::level::{SIDE, Viewpoint};
use super::patch::Patch;
use super::quadtree::Quadtree;
use crate::stage::Stage;

/// Finds the drawn ground under any point.
pub(crate) struct Footing<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) quadtree: &'a Quadtree,
    pub(super) viewpoint: Viewpoint,
}

/// The drawn ground at a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Underfoot {
    /// Relative to the eye.
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
    /// How much of the sun reaches something that stands there.
    pub(crate) sunlight: f32,
}

impl Footing<'_> {
    /// The ground under a point. Out of view, where none is drawn, that is the true ground.
    pub(crate) fn under(&self, point: DVec2) -> Underfoot {
        let Some(patch) = self.quadtree.drawn_at(point) else {
            let surface = self.stage.terrain.surface(point);
            let position = self.stage.relative(point.extend(surface.height));
            return Underfoot {
                position,
                normal: surface.normal.as_vec3(),
                sunlight: self.stage.sun.strength,
            };
        };
        let pin = Pin::new(patch.square, point);
        let details = pin.vertices.map(|vertex| self.detail(patch, vertex.into()));
        let sample =
            |channel: &Channel| pin.blend(|corner, vertex| channel.at(vertex, details[corner]));
        Underfoot {
            position: self.stage.relative(point.extend(sample(&patch.height).into())),
            normal: patch.normals[usize::from(pin.vertices[0])],
            sunlight: super::structures::sunlight(self.stage, sample(&patch.light)),
        }
    }

    /// What a wheel rests on at a point: the ground, or a bridge whose ends keep to the ground.
    pub(crate) fn roadway(&self, point: DVec2) -> Underfoot {
        let under = self.under(point);
        let Some(Deck { bridge, share, height }) = Deck::at(self.stage.terrain, point) else {
            return under;
        };
        let deck =
            self.stage.relative(point.extend(height)) + Vec3::Z * self.settling(bridge)(share);
        if deck.z > under.position.z {
            Underfoot { position: deck, normal: Vec3::Z, ..under }
        } else {
            under
        }
    }

    /// How far a bridge is raised at each share of its length, for its ends to keep to the road as
    /// that moves with the mesh.
    pub(super) fn settling(&self, bridge: &Bridge) -> impl Fn(f32) -> f32 + use<> {
        let [first, last] = [0, bridge.deck.len() - 1].map(|end| {
            let end = bridge.deck[end].as_dvec3();
            self.under(end.truncate()).position.z - self.stage.relative(end).z
        });
        move |share| lerp(first, last, share)
    }

    fn detail(&self, patch: &Patch, vertex: usize) -> f32 {
        let offset = patch.square.point((vertex % SIDE) as i32, (vertex / SIDE) as i32)
            - self.viewpoint.position;
        let distance = length(offset.as_vec2().extend(self.viewpoint.height));
        patch.square.morphing().detail(distance * self.viewpoint.scale)
    }
}
