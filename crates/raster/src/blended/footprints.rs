//! Where stamps fall in an image. Each lane of a vector is one stamp of a row of sixteen.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u16x32, u32x16};

use super::image::BORDER;
use super::setup::{Plane, Triangle};
use super::stamp::{PIXEL_COLUMNS, PIXEL_ROWS, SIDE};
use super::{Image, Wrap};
use crate::lanes::{LANES, Line, round};
use crate::prefetch::prefetch;

/// Bits after the point in a pixel's place among its stamp's texels.
pub(super) const FRACTION_BITS: u32 = 12;
/// The side of the square of texels that a magnified stamp needs.
pub(super) const WINDOW: usize = 4;
/// From the middle of a stamp to its outer pixels.
const TO_EDGE: f32 = 1.5;
/// The nearest level has at most 1.42 texels to a pixel. Only the last can have more, and it is plain.
const STEEPEST: f32 = 1.5;
/// More than rounding can move a pixel, and half a step of the filter's weights.
const SLACK: f32 = 1.0 / 512.0;

#[derive(Default)]
pub(super) struct Footprints {
    level: Line<i32>,
    /// Texels from one of the level's rows to the next.
    stride: Line<i32>,
    /// The top left texel that the stamp may need, in its level.
    corner: Line<i32>,
    /// Across, and down.
    axes: [Axis; 2],
    /// A bit for each stamp that needs more than a [`WINDOW`].
    wide: u64,
}

/// From the corner to the first pixel, and the steps from there. Each is in both halves of its word.
#[derive(Default)]
struct Axis {
    first: Line<i32>,
    per_column: Line<i32>,
    per_row: Line<i32>,
}

/// A texture coordinate, and how it changes with column and row.
#[derive(Clone, Copy)]
struct Slope<S: Simd> {
    value: f32x16<S>,
    per_column: f32x16<S>,
    per_row: f32x16<S>,
}

impl Footprints {
    /// Finds those of the stamps that start at a column and a row.
    #[inline(always)]
    pub(super) fn find<S: Simd>(
        &mut self,
        simd: S,
        triangle: &Triangle,
        image: &Image,
        [left, top]: [usize; 2],
    ) {
        let x = f32x16::from_fn(simd, |lane| (SIDE * lane) as f32 + TO_EDGE) + left as f32;
        let y = top as f32 + TO_EDGE;
        // The middle of a stamp can lie outside the triangle, even beyond its horizon.
        let distance = 1.0 / evaluate(triangle.weight, x, y).max(0.5);
        let u = Slope::new(triangle.uv[0], triangle.weight, (x, y), distance);
        let v = Slope::new(triangle.uv[1], triangle.weight, (x, y), distance);

        let [width, height] = image.sides(0);
        let level =
            nearest_level([u, v], [width as f32, height as f32]).min(image.levels() as i32 - 1);
        let width = (i32x16::splat(simd, width as i32) >> level).max(1);
        let height = (i32x16::splat(simd, height as i32) >> level).max(1);

        let (column, is_wide) = self.axes[0].find(u, width.to_float(), image.wrap()[0]);
        let (row, is_tall) = self.axes[1].find(v, height.to_float(), image.wrap()[1]);
        let stride = width + 2 * BORDER as i32;
        (self.level.0, self.stride.0) = (*level, *stride);
        self.corner.0 = *((row + BORDER as i32) * stride + column + BORDER as i32);
        self.wide = (is_wide | is_tall).to_bitmask();
    }

    /// Whether a window is enough for each of the first so many.
    #[inline(always)]
    pub(super) fn are_narrow(&self, count: usize) -> bool {
        self.wide & ((1 << count) - 1) == 0
    }

    /// Asks for most of their texels, if the image is shrunken and so is read faster than a cache fills.
    #[inline(always)]
    pub(super) fn prefetch<S: Simd>(&self, simd: S, image: &Image, count: usize) {
        const ROWS: usize = 6;
        if self.are_narrow(count) {
            return;
        }
        for stamp in 0..count {
            let (corner, stride) = self.corner(image, stamp);
            for texel in (0..ROWS).filter_map(|row| image.texels.get(corner + row * stride + 2)) {
                prefetch(simd, texel);
            }
        }
    }

    /// A stamp's corner among all the image's texels, and its stride.
    #[inline(always)]
    pub(super) fn corner(&self, image: &Image, stamp: usize) -> (usize, usize) {
        let stamp = stamp % LANES;
        let start = image.starts[self.level.0[stamp] as usize % image.starts.len()];
        (start + self.corner.0[stamp] as u32 as usize, self.stride.0[stamp] as u32 as usize)
    }

    /// How far each pixel of a stamp is from that corner, across and down. The halves are alike.
    #[inline(always)]
    pub(super) fn places<S: Simd>(&self, simd: S, stamp: usize) -> [u16x32<S>; 2] {
        [self.axes[0].places(simd, stamp % LANES), self.axes[1].places(simd, stamp % LANES)]
    }
}

impl<S: Simd> Slope<S> {
    #[inline(always)]
    fn new(plane: Plane, weight: Plane, (x, y): (f32x16<S>, f32), distance: f32x16<S>) -> Self {
        let value = evaluate(plane, x, y) * distance;
        Self {
            value,
            per_column: (plane.x - value * weight.x) * distance,
            per_row: (plane.y - value * weight.y) * distance,
        }
    }
}

impl Axis {
    /// Returns each stamp's first texel, and whether it needs more than a window from there.
    #[inline(always)]
    fn find<S: Simd>(
        &mut self,
        slope: Slope<S>,
        side: f32x16<S>,
        wrap: Wrap,
    ) -> (i32x16<S>, mask32x16<S>) {
        const FARTHEST: f32 = 2.0 * TO_EDGE * STEEPEST;
        let per_column = (slope.per_column * side).max(-STEEPEST).min(STEEPEST);
        let per_row = (slope.per_row * side).max(-STEEPEST).min(STEEPEST);
        let middle = match wrap {
            Wrap::Repeat => (slope.value - slope.value.floor()) * side,
            Wrap::Clamp => (slope.value * side).max(-FARTHEST).min(side + (FARTHEST - 0.5)),
        } + (SLACK - 0.5);

        let reach = (per_column.abs() + per_row.abs()) * TO_EDGE + SLACK;
        let corner = (middle - reach).floor();
        self.first.0 = *doubled_fixed(middle - corner - (per_column + per_row) * TO_EDGE);
        self.per_column.0 = *doubled_fixed(per_column);
        self.per_row.0 = *doubled_fixed(per_row);
        (round(corner), (middle + reach - corner).simd_ge(WINDOW as f32 - 1.0))
    }

    #[inline(always)]
    fn places<S: Simd>(&self, simd: S, stamp: usize) -> u16x32<S> {
        spread(simd, self.first.0[stamp])
            + spread(simd, self.per_column.0[stamp]) * u16x32::simd_from(simd, PIXEL_COLUMNS)
            + spread(simd, self.per_row.0[stamp]) * u16x32::simd_from(simd, PIXEL_ROWS)
    }
}

#[inline(always)]
fn evaluate<S: Simd>(plane: Plane, x: f32x16<S>, y: f32) -> f32x16<S> {
    x * plane.x + (plane.y * y + plane.z)
}

/// Half the exponent of twice the square of the texels to a pixel, which rounds its logarithm.
#[inline(always)]
fn nearest_level<S: Simd>([u, v]: [Slope<S>; 2], [width, height]: [f32; 2]) -> i32x16<S> {
    let (across, down) =
        ([u.per_column * width, v.per_column * height], [u.per_row * width, v.per_row * height]);
    let squared =
        (across[0] * across[0] + across[1] * across[1]).max(down[0] * down[0] + down[1] * down[1]);
    (((squared.bitcast::<i32x16<S>>() >> 23) - 126) >> 1).max(0)
}

#[inline(always)]
fn doubled_fixed<S: Simd>(texels: f32x16<S>) -> i32x16<S> {
    let fixed = round(texels * (1 << FRACTION_BITS) as f32);
    fixed << 16 | fixed & 0xffff
}

#[inline(always)]
fn spread<S: Simd>(simd: S, doubled: i32) -> u16x32<S> {
    u32x16::splat(simd, doubled as u32).bitcast()
}
