//! Heights that the ground is sure not to pass, found without working out its fine relief.

use duskwing_math::{Vec2, noise, smoothstep, vec2};

use super::heightmap::Heightmap;
use super::{FINEST_CELL, Terrain};
use crate::Area;

/// Past the data, the place that the ground is copied from moves at most this many times as fast
/// as the ground's own, along either axis.
const MOST_STRETCH: f32 = 2.8;
/// How far a Catmull-Rom surface's slope can stray from the middle of its samples' slopes, over how
/// far they do: 1.5 along the slope, times 1.25 across it.
const MOST_OVERSHOOT: f32 = 1.875;
/// The most that hummocks add, in metres.
const HUMMOCKS: f32 = 1.6;
/// The most that all sizes of gully add on a slope of one, over the width of the largest.
const GULLIES: f32 = 0.44;

impl Terrain {
    /// A height over the sea that nothing but an [embankment](Self::embankments) passes in a square, which must
    /// be no larger than a parcel.
    pub(crate) fn ceiling(&self, square: Area) -> f32 {
        let is_measured = self.bounds.contains(square.min) && self.bounds.contains(square.max);
        let stretch = if is_measured { 1.0 } else { MOST_STRETCH };
        let reach = (square.max - square.min).max_element() as f32 / 2.0 * stretch;
        let source = self.source_of(square.min.midpoint(square.max)).point;

        let heights = self.heights.level(FINEST_CELL as f32);
        let slopes = steepest(heights, source, reach);
        let hillside = heights.cubic(source).0 + slopes.element_sum() * reach;
        let land = hillside.max(0.0) + self.most_relief(slopes.length());

        let lakes = square.corners().map(|corner| self.geography.parcels.at(corner).lake);
        lakes.into_iter().flatten().fold(land, f32::max)
    }

    /// The ground that ways may have built up in an area, piece by piece, with the height of each.
    pub(crate) fn embankments(&self, area: Area) -> impl Iterator<Item = (Area, f32)> {
        let ways = &self.geography.ways;
        ways.stretches.within(area).flat_map(|stretch| {
            let way = &ways.all[stretch.way];
            stretch.segments.clone().map(|segment| {
                let (from, to) = (way.points[segment], way.points[segment + 1]);
                let ends = [from, to].map(|end| end.position.truncate().as_dvec2());
                let reach = from.half_width.max(to.half_width) + way.kind.reach();
                // A grade is carried on for half a segment past each end.
                let (from, to) = (from.position.z, to.position.z);
                (Area::spanning(ends).grown(reach.into()), from.max(to) + (to - from).abs() / 2.0)
            })
        })
    }

    fn most_relief(&self, slope: f32) -> f32 {
        let widest_gully = (self.heights.cell_size() * 3.6).clamp(150.0, 900.0);
        HUMMOCKS + GULLIES * widest_gully * smoothstep(0.03, 0.75, slope).sqrt() * slope.min(1.15)
    }
}

/// The most that the cubic surface rises or falls for each metre east and north, in a square.
fn steepest(heights: &Heightmap, centre: Vec2, reach: f32) -> Vec2 {
    let cell = |corner: Vec2| noise::locate((corner - heights.origin) / heights.cell).0;
    let (first, last) = (cell(centre - reach) - 1, cell(centre + reach) + 2);
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    for row in first.y..=last.y {
        for column in first.x..=last.x {
            let (west, south) = (column.min(last.x - 1), row.min(last.y - 1));
            let rise = vec2(
                heights.sample(west + 1, row) - heights.sample(west, row),
                heights.sample(column, south + 1) - heights.sample(column, south),
            );
            (low, high) = (low.min(rise), high.max(rise));
        }
    }
    (low.midpoint(high).abs() + (high - low) / 2.0 * MOST_OVERSHOOT) / heights.cell
}
