//! Telling the sea from land that lies below it.

use duskwing_math::GroundFrame;
use rayon::prelude::*;

use super::basins;
use super::expanses::{self, Expanse, Run};
use super::heightmap::Heightmap;

/// Height files put the sea at zero. Sinking it and raising the shore gives a clean coastline.
pub(super) const SEA_FLOOR: f32 = -4.0;
const LOWEST_SHORE: f32 = 2.0;
/// An expanse is wide if it has this many square metres, or this share of the data.
const WIDE_AREA: f32 = 1.0e6;
const WIDE_SHARE: f32 = 0.004;
/// Void surrounded by ground that is mostly lower than this is water that was not surveyed.
const COASTAL: f32 = 25.0;
/// Hollows within about twice this many metres of the sea are raised to the height of its shore.
const DIKE: f32 = 150.0;

/// Sinks the sea and raises its shore. If some land is left lower than that, the result is a map
/// that runs from 0 by the sea to 1 inland.
///
/// With `is_stated`, all that is no higher than zero is sea, enclosed or not.
pub(super) fn settle(
    map: &mut Heightmap,
    frame: GroundFrame,
    is_stated: bool,
) -> Option<Heightmap> {
    let wide = (WIDE_AREA / map.cell.element_product()).min(map.heights.len() as f32 * WIDE_SHARE);
    let block = (DIKE / map.cell.min_element()).ceil() as usize;
    let (width, rows) = (map.width / block + 2, map.rows / block + 2);
    let cell = map.cell * block as f32;
    let mut inland = Heightmap { heights: vec![1.0; width * rows], width, rows, cell, ..*map };

    for expanse in expanses::find(map, |height| height.is_nan() || height <= 0.0) {
        let is_open = expanse.reaches_edge(map)
            && expanse.heights(map).count() as f32 >= wide
            && !basins::hold(frame.to_lat_lon(expanse.middle(map).as_dvec2()));
        let low = || expanse.heights(map).filter(|height| !height.is_nan());
        let is_measured = if is_stated { low().count() > 0 } else { low().count() as f32 >= wide };
        let is_unsurveyed = is_open && !is_measured && has_low_shores(map, &expanse);
        if is_unsurveyed || is_measured && (is_open || is_stated) {
            for Run { row, columns } in expanse.0 {
                // Sunk for good, so that raising the shore passes over it.
                let line = map.heights[row * map.width..][columns.clone()].iter_mut();
                line.filter(|h| is_unsurveyed || !h.is_nan()).for_each(|h| *h = f32::MIN);
                let blocks = columns.start / block..=(columns.end - 1) / block + 1;
                for row in [row / block, row / block + 1] {
                    inland.heights[row * width..][blocks.clone()].fill(0.0);
                }
            }
        }
    }
    raise_shore(map, &inland, block).then_some(inland)
}

fn has_low_shores(map: &Heightmap, expanse: &Expanse) -> bool {
    let (low, high): (Vec<f32>, Vec<f32>) = expanse.shores(map).partition(|&h| h < COASTAL);
    low.len() > high.len()
}

/// Tells whether any hollow is left. A sample of `inland` stands for `block` of the map's.
fn raise_shore(map: &mut Heightmap, inland: &Heightmap, block: usize) -> bool {
    let is_by_the_sea = |column: usize, row: usize| {
        let first = row / block * inland.width + column / block;
        [0, 1, inland.width, inland.width + 1]
            .iter()
            .any(|step| inland.heights[first + step] == 0.0)
    };
    let lines = map.heights.par_chunks_mut(map.width).enumerate();
    let hollows = lines.map(|(row, line)| {
        let mut has_hollow = false;
        for (column, height) in line.iter_mut().enumerate().filter(|(_, h)| **h < LOWEST_SHORE) {
            if *height == f32::MIN {
                *height = SEA_FLOOR;
            } else if is_by_the_sea(column, row) {
                *height = LOWEST_SHORE;
            } else {
                has_hollow = true;
            }
        }
        has_hollow
    });
    hollows.reduce(|| false, |a, b| a | b)
}
