//! The stamps that are worth testing. Most of a triangle's box is empty or hidden.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::occlusion::{Occlusion, Segments};
use super::setup::Setup;
use super::{STAMP_SIDE, STAMPS, STAMPS_ACROSS, STAMPS_DOWN};
use crate::lanes::{LANES, Line};

const CAPACITY: usize = 2 * STAMPS;
/// Far more, in stamps, than rounding can move the place where an edge crosses a row.
const SLACK: f32 = 1.0 / 64.0;

/// A run of at most sixteen stamps in one row, for one triangle of the group.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub(super) struct Span {
    pub(super) first_stamp: u16,
    pub(super) stamps: u8,
    pub(super) lane: u8,
}

/// The spans of one group, triangle by triangle.
pub(super) struct Spans {
    found: [Span; CAPACITY],
    count: usize,
    segments: Segments,
    /// For each row of each triangle's box: its first stamp, and how many it touches.
    rows: [[Line<i32>; 2]; STAMPS_DOWN],
}

impl Default for Spans {
    fn default() -> Self {
        Self { found: [Span::default(); CAPACITY], count: 0, segments: 0, rows: Default::default() }
    }
}

impl Spans {
    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[Span] {
        &self.found[..self.count]
    }

    /// A bit for each triangle that has a span.
    #[inline(always)]
    pub(super) fn lanes(&self) -> u64 {
        self.as_slice().iter().fold(0, |lanes, span| lanes | 1 << (span.lane % 16))
    }

    /// Roughly where in the tile the spans are.
    #[inline(always)]
    pub(super) fn segments(&self) -> Segments {
        self.segments
    }

    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, setup: &Setup<S>, occlusion: &Occlusion) {
        self.measure_rows(simd, setup);

        // One flat loop over a bit for each row of each triangle has one exit to mispredict.
        let box_rows = (i32x16::splat(simd, 2) << setup.more_stamps[1]) - 1;
        let mut rows = u128::from_le_bytes(std::array::from_fn(|lane| box_rows[lane] as u8));
        rows &= u128::MAX >> ((LANES - setup.count) * STAMPS_DOWN);

        let (mut count, mut segments) = (0, 0);
        for (half, mut rows) in [rows as u64, (rows >> 64) as u64].into_iter().enumerate() {
            while rows != 0 {
                let bit = half * 64 + rows.trailing_zeros() as usize;
                rows &= rows - 1;
                let (lane, [first, touched]) =
                    (bit / STAMPS_DOWN % LANES, &self.rows[bit % STAMPS_DOWN]);
                let (mut first, mut touched) = (first.0[lane] as usize, touched.0[lane] as usize);
                loop {
                    let open = occlusion.admits(simd, first, setup.nearest[lane])
                        & ((1 << touched.min(LANES)) - 1);
                    let (skipped, end) = (open.trailing_zeros(), open.bit_width());
                    let first_stamp = (first + skipped as usize) % STAMPS;
                    let stamps = end.wrapping_sub(skipped) as u8;
                    self.found[count % CAPACITY] =
                        Span { first_stamp: first_stamp as u16, stamps, lane: lane as u8 };
                    count += usize::from(open != 0);
                    segments |= Segments::from(open != 0) << (first_stamp / LANES);
                    if touched <= LANES {
                        break;
                    }
                    (first, touched) = (first + LANES, touched - LANES);
                }
            }
        }
        (self.count, self.segments) = (count.min(CAPACITY), segments);
    }

    /// Each edge cuts off one end of a row, at the place where it leaves the row's most favourable
    /// line of pixels.
    #[inline(always)]
    fn measure_rows<S: Simd>(&mut self, simd: S, setup: &Setup<S>) {
        const SIDE: i32 = STAMP_SIDE as i32;

        let (zero, never) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0e30));
        let mut best = [setup.edges[0].start; 3];
        let (mut to_stamps, mut unless_left, mut unless_right) = ([zero; 3], [zero; 3], [zero; 3]);
        for (k, edge) in setup.edges.iter().enumerate() {
            let downward = edge.per_row.max(0);
            best[k] = edge.start + downward + downward + downward;
            // A level edge is no end at all; the box already stops at it.
            let slope = edge.per_column.simd_eq(0).select(never, edge.per_column.to_float());
            to_stamps[k] = (-1.0 / SIDE as f32) / slope;
            unless_left[k] = edge.per_column.simd_gt(0).select(zero - SLACK, -never);
            unless_right[k] = edge.per_column.simd_lt(0).select(zero + SLACK, never);
        }

        let last: f32x16<S> = setup.more_stamps[0].to_float();
        let mut row_start = (setup.first_stamp[1] << STAMPS_ACROSS.ilog2()) + setup.first_stamp[0];
        for [first, touched] in
            self.rows.iter_mut().take(setup.more_stamps[1].reduce_max() as usize + 1)
        {
            let (mut left, mut right) = (zero, last);
            for k in 0..3 {
                let crossing = best[k].to_float::<f32x16<S>>() * to_stamps[k];
                left = left.max(crossing + unless_left[k]);
                right = right.min(crossing + unless_right[k]);
                best[k] += setup.edges[k].per_row << SIDE.ilog2();
            }
            let left: i32x16<S> = left.min(last).to_int();
            let end: i32x16<S> = (right.max(-1.0) + 1.0).to_int();
            first.0 = *(row_start + left);
            touched.0 = *(end - left).max(0);
            row_start += STAMPS_ACROSS as i32;
        }
    }
}
