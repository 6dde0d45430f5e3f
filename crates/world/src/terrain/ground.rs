//! The ground at one point, with its fine relief, its water and its earthworks.

use duskwing_math::{DVec2, DVec3, IVec2, Vec2, ivec2, smoothstep};

use super::{FINEST_CELL, Terrain, earthworks, relief};
use crate::chance::Chance;
use crate::geography::Locality;

/// What a wheel would touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// Metres above sea level.
    pub height: f64,
    /// The unit vector out of the ground.
    pub normal: DVec3,
    /// Whether this is the sea, a lake or a river.
    pub water: bool,
}

/// The ground at a point, as a mesh of some spacing can show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    /// Metres above sea level, of the land, the sea's floor or the surface of fresh water.
    pub height: f32,
    /// The same by the sea, so negative under it. Inland it is positive even in a deep hollow.
    pub above_sea: f32,
    /// Positive on a lake and negative off it. Near the shore it is the depth in metres.
    pub lake: f32,
    /// Whether a river runs here.
    pub is_river: bool,
    /// The part of `height` that is invented fine relief.
    pub relief: f32,
    /// Rise over run of the hillside, not counting its fine relief.
    pub slope: f32,
}

/// The triangle of the mesh that holds a place in a cell, which runs from (0, 0) to (1, 1): its
/// corners counter-clockwise, each with its weight at that place.
///
/// Every cell is cut from south-west to north-east.
#[inline]
pub fn triangle_in_cell(place: Vec2) -> [(IVec2, f32); 3] {
    let Vec2 { x, y } = place;
    if x >= y {
        [(ivec2(0, 0), 1.0 - x), (ivec2(1, 0), x - y), (ivec2(1, 1), y)]
    } else {
        [(ivec2(0, 0), 1.0 - y), (ivec2(1, 1), x), (ivec2(0, 1), y - x)]
    }
}

impl Terrain {
    /// From 0 a hundred metres or so from any lake to 1 on its shore.
    pub fn nearness_to_lake(&self, point: DVec2) -> f32 {
        (self.geography.parcels.at(point).flooded * 2.0).min(1.0)
    }

    /// The sea or the finest mesh at a point: exactly what is drawn there from close by.
    pub fn surface(&self, point: DVec2) -> Surface {
        let cell = (point / FINEST_CELL).floor();
        let place = (point / FINEST_CELL - cell).as_vec2();
        let (mut height, mut above_sea, mut lake, mut river) = (0.0, 0.0, 0.0, 0.0);
        let [a, b, c] = triangle_in_cell(place).map(|(corner, weight)| {
            let corner = (cell + corner.as_dvec2()) * FINEST_CELL;
            let ground = self.ground(corner, FINEST_CELL as f32);
            height += f64::from(ground.height) * f64::from(weight);
            above_sea += ground.above_sea * weight;
            lake += ground.lake * weight;
            river += f32::from(ground.is_river) * weight;
            corner.extend(ground.height.into())
        });
        if above_sea > 0.0 {
            Surface {
                height,
                normal: (b - a).cross(c - a).normalize(),
                water: lake > 0.0 || river > 0.5,
            }
        } else {
            Surface { height: 0.0, normal: DVec3::Z, water: true }
        }
    }

    /// The ground at a point, without the features that are too small for a mesh of this spacing.
    pub fn ground(&self, point: DVec2, spacing: f32) -> Ground {
        let (height, gradient) = self.hillside(point, spacing);
        let locality = self.geography.parcels.at(point);
        let hillside = relief::Hillside {
            height,
            gradient,
            cell_size: self.heights.cell_size(),
            tamed: locality.tamed,
            gullies: self.climate().gullies,
        };
        let relief = hillside.relief(self.noise_seed(Chance::Relief), point.as_vec2(), spacing);
        let (flooded, lake) = flood(locality, height + relief);
        let (height, is_river) = earthworks::shape(&self.geography.ways, point, spacing, flooded);
        // An embankment is dry even where it crosses a bay.
        let lake = if height > flooded + 0.05 { lake.min(flooded - height) } else { lake };
        let above_sea = self.above_sea(point, height);
        Ground { height, above_sea, lake, is_river, relief, slope: gradient.length() }
    }
}

/// The height once any lake has been filled, and [`Ground::lake`].
fn flood(locality: Locality, height: f32) -> (f32, f32) {
    /// How the depth would grow from one parcel to the next if the ground did not limit it.
    const SHELVING: f32 = 16.0;

    let deepest = (locality.flooded - 0.5) * SHELVING;
    let Some(level) = locality.lake else { return (height, deepest) };
    // Where the ground falls away past its outflow, a dam holds it back.
    let dam = smoothstep(0.0, 0.4, locality.flooded);
    (
        height + (level - height).max(0.0) * dam,
        (level - height).clamp(-SHELVING / 2.0, deepest.max(-SHELVING / 2.0)),
    )
}
