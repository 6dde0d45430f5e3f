//! The land past the edge of the data.

use duskwing_math::{DVec2, Vec2, dvec2, lerp, noise, smoothstep};

use super::Terrain;
use super::sea::SEA_FLOOR;
use crate::Area;
use crate::chance::Chance;

/// Where in the data the ground at some point is copied from.
pub(super) struct Source {
    pub(super) point: Vec2,
    /// -1 on each axis along which the copy is reflected.
    pub(super) mirror: Vec2,
    /// How far the copy is sunk to the sea floor, from 0 to 1.
    pub(super) drowned: f32,
}

impl Terrain {
    #[inline]
    pub(super) fn source_of(&self, point: DVec2) -> Source {
        if self.bounds.contains(point) {
            Source { point: point.as_vec2(), mirror: Vec2::ONE, drowned: 0.0 }
        } else {
            self.source_beyond_data(point)
        }
    }

    /// Past the data the land is the same land reflected, which is more convincing than any noise,
    /// and bent more and more so that no symmetry shows. Sea at the edge stays sea.
    fn source_beyond_data(&self, point: DVec2) -> Source {
        const BEND: f32 = 2_600.0;
        const BEND_WAVELENGTH: f32 = 9_000.0;

        let Area { min, max } = self.bounds;
        let edge = point.clamp(min, max);
        let beyond = point.distance(edge) as f32;
        let bend_at = point.as_vec2() / BEND_WAVELENGTH;
        let [east, north] = [Chance::ReflectionEast, Chance::ReflectionNorth]
            .map(|chance| noise::smooth(self.noise_seed(chance), bend_at));
        let bend = Vec2::new(east, north) * BEND * smoothstep(0.0, 7_000.0, beyond);

        let laps = (point + bend.as_dvec2() - min) / (max - min);
        let from_fold = laps - 2.0 * (laps * 0.5).round();
        let edge = (edge + bend.as_dvec2()).as_vec2();
        let inland = self.inland.as_ref().map_or(0.0, |inland| inland.linear(edge));
        let coast = lerp(self.heights.level(1_500.0).linear(edge), 30.0, inland);
        Source {
            point: (min + from_fold.abs() * (max - min)).as_vec2(),
            mirror: dvec2(from_fold.x.signum(), from_fold.y.signum()).as_vec2(),
            drowned: smoothstep(30.0, SEA_FLOOR + 1.0, coast) * smoothstep(0.0, 4_000.0, beyond),
        }
    }
}
