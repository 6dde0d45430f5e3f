//! Levels of detail, and the squares of ground at each.

use duskwing_math::{DVec2, IVec2, Vec2, dvec2, ivec2};
use duskwing_raster::Texture;
use duskwing_world::{Area, FINEST_CELL};

use crate::stage::{Air, Stage};
use crate::textures::TEXELS_PER_METRE;

/// Cells along the side of a patch.
pub(super) const CELLS: usize = 12;
/// Vertices along the side of a patch, and in all of it.
pub(super) const SIDE: usize = CELLS + 1;
pub(super) const VERTICES: usize = SIDE * SIDE;

/// For each level, the distance in metres by which it has become the next. Near ground is smooth
/// and gets fewer cells to the degree than the mountains on the skyline.
const RANGES: [f32; 9] = [
    110.0,
    420.0,
    1_450.0,
    3_500.0,
    7_600.0,
    15_000.0,
    27_000.0,
    46_000.0,
    2.0 * Air::VIEW_DISTANCE,
];
pub(super) const COARSEST: u32 = RANGES.len() as u32 - 1;

/// The eye, as the choice of detail sees it.
pub(super) struct Viewpoint {
    pub(super) position: DVec2,
    /// Over the ground beneath. Using one height for all patches keeps neighbours within one level
    /// of each other, however steep the land.
    pub(super) height: f32,
    /// What distances are multiplied by, for a narrow view.
    pub(super) scale: f32,
}

impl Viewpoint {
    pub(super) fn new(stage: &Stage) -> Self {
        let position = stage.eye.truncate();
        Self {
            position,
            height: (stage.eye.z - stage.terrain.surface(position).height).max(0.0) as f32,
            scale: stage.closeness.recip(),
        }
    }

    /// Over the ground, to the nearest point of a square.
    pub(super) fn reach(&self, square: Square) -> f32 {
        let Area { min, max } = square.area();
        self.position.distance(self.position.clamp(min, max)) as f32
    }

    pub(super) fn distance(&self, square: Square) -> f32 {
        let reach = self.reach(square);
        (reach * reach + self.height * self.height).sqrt() * self.scale
    }
}

/// Where a patch lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    /// Zero is the finest.
    pub(super) level: u32,
    /// Squares of this level east and north of the origin.
    pub(super) index: IVec2,
}

impl Square {
    /// The spacing of its vertices in metres.
    pub(super) fn cell(self) -> f64 {
        FINEST_CELL * f64::from(1 << self.level)
    }

    pub(super) fn area(self) -> Area {
        let side = self.cell() * CELLS as f64;
        Area { min: self.index.as_dvec2() * side, max: (self.index + 1).as_dvec2() * side }
    }

    /// The position of a vertex, which may be outside the square.
    pub(super) fn point(self, column: i32, row: i32) -> DVec2 {
        self.area().min + dvec2(column.into(), row.into()) * self.cell()
    }

    /// The texel of the ground at a point, less whole repeats of every level that a patch of this
    /// size shows. Small numbers stay precise, and neighbours still match.
    pub(super) fn texel(self, point: DVec2) -> Vec2 {
        let side = (self.cell() * TEXELS_PER_METRE) as i32 * CELLS as i32;
        let repeat = (Texture::SIDE as i32) << (8 + self.level);
        let first = self.index.wrapping_mul([side; 2].into()) & (repeat - 1);
        (first.as_dvec2() + (point - self.area().min) * TEXELS_PER_METRE).as_vec2()
    }

    /// Quarters count from the south-west, with bit 0 for east and bit 1 for north.
    pub(super) fn quarter(self, quarter: usize) -> Self {
        Self {
            level: self.level - 1,
            index: self.index * 2 + ivec2(quarter as i32 & 1, quarter as i32 >> 1),
        }
    }

    /// The distance within which its quarters are drawn instead.
    pub(super) fn splits_within(self) -> f32 {
        self.level.checked_sub(1).map_or(0.0, |finer| RANGES[finer as usize])
    }

    /// The distances between which its vertices slide to the coarser level's. They start only
    /// where no finer patch can touch them: a diagonal past the distance at which patches split.
    fn morph_range(self) -> [f32; 2] {
        let end = RANGES[self.level as usize];
        let diagonal = self.cell() as f32 * CELLS as f32 * 1.42;
        [(self.splits_within() + diagonal).max(end * 0.6), end * 0.995]
    }

    #[inline(always)]
    pub(super) fn morphing(self) -> Morphing {
        let [start, end] = self.morph_range();
        Morphing { end, per_metre: 1.0 / (end - start) }
    }
}

/// How the vertices of one level slide to the next's.
#[derive(Clone, Copy)]
pub(super) struct Morphing {
    end: f32,
    per_metre: f32,
}

impl Morphing {
    /// From 1 where a vertex is its own to 0 where it is the coarser patch's.
    #[inline(always)]
    pub(super) fn detail(self, distance: f32) -> f32 {
        ((self.end - distance) * self.per_metre).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_room_to_morph() {
        for level in 0..=COARSEST {
            let [start, end] = Square { level, index: IVec2::ZERO }.morph_range();
            assert!(end > start * 1.2, "level {level} morphs from {start} to {end}");
        }
    }
}
