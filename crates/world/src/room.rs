//! How much room there is among the things that have been built.

use duskwing_math::DVec2;

use crate::{Area, Structure, Terrain, WayKind};

/// Clearings are looked for within this many metres.
const SEARCH: f64 = 500.0;

/// Dry, open ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearing {
    /// Metres to the nearest tree. Roads and buildings may be half as far.
    pub radius: f64,
    /// The least cosine of its slope.
    pub level: f64,
}

impl Clearing {
    /// Room for a rotor and a chase camera.
    pub const LANDING: Self = Self { radius: 30.0, level: 0.995 };
    /// Room for a vehicle or a hut, and to see it.
    pub const PARKING: Self = Self { radius: 22.0, level: 0.975 };
}

/// Metres from a point to the edges of things. Those that are not near count as infinitely far.
pub(crate) struct Room {
    /// To any way or structure.
    pub(crate) to_anything: f32,
    pub(crate) to_river: f32,
}

impl Terrain {
    /// The middles of those within 500 metres of a point, nearest first. No two are closer than their
    /// radius.
    pub fn clearings_near(&self, point: DVec2, clearing: Clearing) -> impl Iterator<Item = DVec2> {
        let Clearing { radius, level } = clearing;
        let cells = Area::around(point, SEARCH).cells(radius);
        let mut places: Vec<DVec2> = cells.map(|cell| cell.as_dvec2() * radius).collect();
        places.sort_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        let is_level =
            move |at| matches!(self.surface(at), pad if !pad.water && pad.normal.z > level);
        places.into_iter().filter(move |&place| {
            Area::around(place, 5.0).corners().into_iter().all(is_level)
                && self.covers(place)
                && self.room_at(place).to_anything > radius as f32 / 2.0
                && self.trees_near(place, radius).next().is_none()
        })
    }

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
