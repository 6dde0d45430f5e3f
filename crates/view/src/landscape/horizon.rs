//! Leaving out patches that are behind hills.

use std::array;
use std::ops::Range;

use duskwing_math::{DVec2, Vec2, length, vec2};
use duskwing_world::Area;

use super::channel::Channel;
use super::level::{CELLS, SIDE, Square};
use super::patch::Patch;
use crate::stage::Stage;

const BINS: usize = 2_048;
/// A patch hides things in this many blocks each way, each as high as its lowest vertex.
const BLOCKS: usize = 4;

/// The lowest height in each block of a patch, at any stage of its morphing.
pub(super) struct Floors([[f32; BLOCKS]; BLOCKS]);

impl Floors {
    pub(super) fn new(height: &Channel) -> Self {
        let span = |block: usize| block * CELLS / BLOCKS..=(block + 1) * CELLS / BLOCKS;
        Self(array::from_fn(|y| {
            array::from_fn(|x| {
                let vertices =
                    span(y).flat_map(|row| span(x).map(move |column| row * SIDE + column));
                vertices.map(|i| height.own[i].min(height.coarser[i])).fold(f32::MAX, f32::min)
            })
        }))
    }
}

/// For each bearing from the eye, a slope below which all that is farther is known to be hidden.
pub(super) struct Horizon {
    slopes: [f32; BINS],
    eye: DVec2,
    altitude: f32,
    /// Turns a bearing so that the camera faces along x, and the seam of the bins is behind it.
    turn: Vec2,
}

/// A point as seen from the eye.
#[derive(Clone, Copy)]
struct Sighting {
    bin: f32,
    distance: f32,
}

impl Horizon {
    pub(super) fn new(stage: &Stage) -> Self {
        let heading = stage.camera.axes().y_axis.truncate().normalize_or(Vec2::X);
        Self {
            slopes: [f32::MIN; BINS],
            eye: stage.eye.truncate(),
            altitude: stage.eye.z as f32,
            turn: vec2(heading.x, -heading.y),
        }
    }

    /// Whether some of a patch may show. Patches must come from near to far.
    pub(super) fn admit(&mut self, patch: &Patch) -> bool {
        let (area, top) = patch.extent();
        let nearest = self.eye.distance(self.eye.clamp(area.min, area.max)) as f32;
        let corners = area.corners().map(|corner| self.sight((corner - self.eye).as_vec2()));
        let (bins, distances) = spread(corners);
        // It is around the eye, or across the seam.
        if nearest == 0.0 || bins.end - bins.start > BINS as f32 * 0.45 {
            return true;
        }

        let rise = top - self.altitude;
        let steepest = (rise / nearest).max(rise / distances.end);
        let touched = &self.slopes[bins.start as usize..=(bins.end as usize).min(BINS - 1)];
        let shows = touched.iter().any(|&slope| slope <= steepest);
        if shows {
            self.raise(patch.square, &patch.floors);
        }
        shows
    }

    fn raise(&mut self, square: Square, Floors(floors): &Floors) {
        let Area { min, max } = square.area();
        let (first, side) = ((min - self.eye).as_vec2(), (max.x - min.x) as f32 / BLOCKS as f32);
        let mut corners = [[Sighting { bin: 0.0, distance: 0.0 }; BLOCKS + 1]; BLOCKS + 1];
        for (y, row) in corners.iter_mut().enumerate() {
            for (x, corner) in row.iter_mut().enumerate() {
                *corner = self.sight(first + vec2(x as f32, y as f32) * side);
            }
        }

        for (y, row) in floors.iter().enumerate() {
            // Ground under the sea is not drawn, so it hides nothing.
            for (x, floor) in row.iter().enumerate().filter(|(_, floor)| **floor > 1.0) {
                let (bins, distances) = spread([
                    corners[y][x],
                    corners[y][x + 1],
                    corners[y + 1][x],
                    corners[y + 1][x + 1],
                ]);
                let rise = floor - self.altitude;
                let gentlest =
                    (rise / distances.end).min(rise / (distances.start - side / 2.0).max(1.0));
                let covered = self.slopes.get_mut(bins.start as usize + 1..bins.end as usize);
                for slope in covered.unwrap_or_default() {
                    *slope = if *slope > gentlest { *slope } else { gentlest };
                }
            }
        }
    }

    /// Bins need only be in the order of bearings, which takes no trigonometry.
    #[inline(always)]
    fn sight(&self, offset: Vec2) -> Sighting {
        let turned = self.turn.rotate(offset);
        let quarter_turns = (1.0 - turned.x / (turned.x.abs() + turned.y.abs())).copysign(turned.y);
        Sighting {
            bin: (quarter_turns + 2.0) * (BINS / 4) as f32,
            distance: length(offset.extend(0.0)),
        }
    }
}

/// The bins and the distances that some corners span.
#[inline(always)]
fn spread([a, b, c, d]: [Sighting; 4]) -> (Range<f32>, Range<f32>) {
    let range = |a: f32, b: f32, c: f32, d: f32| a.min(b).min(c.min(d))..a.max(b).max(c.max(d));
    (range(a.bin, b.bin, c.bin, d.bin), range(a.distance, b.distance, c.distance, d.distance))
}
