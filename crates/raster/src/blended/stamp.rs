//! The colours of 4x4 pixels, as two vectors.

use fearless_simd::prelude::*;
use fearless_simd::{u16x32, u32x16};

use super::Grade;
use crate::lanes::Line;

pub(crate) const SIDE: usize = 4;

/// Each lane's pixel, for two channels.
pub(super) const PIXEL_COLUMNS: [u16; 32] = counting_every(1);
pub(super) const PIXEL_ROWS: [u16; 32] = counting_every(SIDE);

/// Sixteen reds and sixteen greens, then blues and alphas. Each is a byte with room to multiply.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Stamp([[u16; 32]; 2]);

impl Stamp {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> [u16x32<S>; 2] {
        [u16x32::simd_from(simd, self.0[0]), u16x32::simd_from(simd, self.0[1])]
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, [red_green, blue_alpha]: [u16x32<S>; 2]) {
        self.0 = [*red_green, *blue_alpha];
    }

    /// As `0x00RRGGBB`.
    #[inline(always)]
    pub(super) fn packed<S: Simd>(&self, simd: S, grade: Option<&Grade>) -> Line<u32> {
        let [red_green, blue_alpha] = self.load(simd);
        let ((red, green), (blue, _)) = (red_green.split(), blue_alpha.split());
        let [red, green, blue] = match grade {
            Some(grade) => grade.apply([red, green, blue]),
            None => [red, green, blue],
        };
        let (low, high) = (green << 8 | blue).interleave(red);
        Line(*low.combine(high).bitcast::<u32x16<S>>())
    }

    /// Undoes [`packed`](Self::packed).
    #[inline(always)]
    pub(super) fn unpack<S: Simd>(&mut self, simd: S, packed: &Line<u32>) {
        let (low, high) = u32x16::simd_from(simd, packed.0).bitcast::<u16x32<S>>().split();
        let (green_blue, red) = low.deinterleave(high);
        self.store([red.combine(green_blue >> 8), (green_blue & 0xff).combine(red)]);
    }
}

/// A count from 0 to 3 that moves on every so many lanes.
const fn counting_every(period: usize) -> [u16; 32] {
    let (mut lanes, mut lane) = ([0; 32], 0);
    while lane < lanes.len() {
        lanes[lane] = (lane / period % SIDE) as u16;
        lane += 1;
    }
    lanes
}
