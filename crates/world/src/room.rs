//! How much room there is among the things that have been built.

use duskwing_math::DVec2;

use crate::{Structure, Terrain, WayKind};

/// Metres from a point to the edges of things. Those that are not near count as infinitely far.
pub(crate) struct Room {
    /// To any way or structure.
    pub(crate) to_anything: f32,
    pub(crate) to_river: f32,
}

impl Terrain {
    pub(crate) fn room_at(&self, point: DVec2) -> Room {
        let mut room = Room { to_anything: f32::INFINITY, to_river: f32::INFINITY };
        self.geography().ways.passing(point).for_each(|way| {
            room.to_anything = room.to_anything.min(way.gap);
            if way.kind == WayKind::River {
                room.to_river = room.to_river.min(way.gap);
            }
        });
        for structure in self.geography().structures.at(point) {
            let gap = structure.position.distance(point.as_vec2()) - self.reach_of(structure);
            room.to_anything = room.to_anything.min(gap);
        }
        room
    }

    /// Metres from a structure's origin to its farthest corner.
    pub(crate) fn reach_of(&self, structure: &Structure) -> f32 {
        self.catalogue()[structure.model].bounds().footprint().length() / 2.0
    }
}
