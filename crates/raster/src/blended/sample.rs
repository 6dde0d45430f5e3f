//! Bilinear filtering, a stamp at a time.
//!
//! A tap is a texel's channel in the low byte of a lane, and its right neighbour's in the high byte.
//! A magnified stamp shuffles its taps out of one small window; any other has them fetched.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x32, u32x16};
use fearless_simd_macros::simd;

use super::Image;
use super::footprints::{FRACTION_BITS, Footprints, WINDOW};
use super::stamp::Stamp;
use crate::lanes::{LANES, Line};

/// Four texels into their four reds, four greens and so on.
const BY_CHANNEL: [u8; 16] = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];
/// Two pairs of texels into their taps.
const INTO_TAPS: [u8; 16] = [0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15];

/// For each pixel of a stamp, a texel and its right neighbour.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Pairs([[[u8; 4]; 2]; LANES]);

#[derive(Default)]
pub(super) struct Sampler {
    addresses: [Line<u32>; LANES],
    /// The upper and the lower pairs of each stamp.
    fetched: [[Pairs; 2]; LANES],
    stamps: [Stamp; LANES],
}

impl Sampler {
    /// Filters the first so many of some footprints.
    #[inline(always)]
    pub(super) fn sample<S: Simd>(
        &mut self,
        simd: S,
        image: &Image,
        footprints: &Footprints,
        count: usize,
    ) -> &mut [Stamp] {
        if footprints.are_narrow(count) {
            from_windows(simd, image, footprints, &mut self.stamps[..count]);
        } else {
            from_anywhere(simd, self, image, footprints, count);
        }
        &mut self.stamps[..count]
    }

    /// Plain loads beat hardware gathers. Out of line, the compiler cannot choose one.
    #[inline(never)]
    fn fetch(&mut self, image: &Image, footprints: &Footprints, count: usize) {
        for (stamp, (addresses, [upper, lower])) in
            self.addresses.iter().zip(&mut self.fetched).enumerate().take(count)
        {
            let (corner, stride) = footprints.corner(image, stamp);
            let below = &image.texels[corner + stride..];
            let above = &image.texels[corner..][..below.len()];
            for lane in 0..LANES {
                let left = addresses.0[lane] as usize;
                upper.0[lane].copy_from_slice(&above[left..left + 2]);
                lower.0[lane].copy_from_slice(&below[left..left + 2]);
            }
        }
    }
}

#[simd]
fn from_windows<S: Simd>(simd: S, image: &Image, footprints: &Footprints, stamps: &mut [Stamp]) {
    for (stamp, colours) in stamps.iter_mut().enumerate() {
        let [red_green, blue_alpha] = window(simd, image, footprints.corner(image, stamp));
        let [x, y] = footprints.places(simd, stamp);
        let upper = ((y >> FRACTION_BITS) * WINDOW as u16 + (x >> FRACTION_BITS)) * 0x0101 + 0x0100;
        let (upper, lower) = (upper.to_bytes(), (upper + 0x0101 * WINDOW as u16).to_bytes());
        let weights = Weights::new(x, y);
        colours.store([
            weights.filter(
                red_green.swizzle_dyn_within_blocks(upper),
                red_green.swizzle_dyn_within_blocks(lower),
            ),
            weights.filter(
                blue_alpha.swizzle_dyn_within_blocks(upper),
                blue_alpha.swizzle_dyn_within_blocks(lower),
            ),
        ]);
    }
}

/// The window's reds twice and its greens twice; then the same for blue and alpha.
#[inline(always)]
fn window<S: Simd>(simd: S, image: &Image, (corner, stride): (usize, usize)) -> [u16x32<S>; 2] {
    let mut rows = [u8x16::splat(simd, 0); WINDOW];
    for (row, texels) in rows.iter_mut().enumerate() {
        *texels =
            u8x16::from_slice(simd, image.texels[corner + row * stride..][..WINDOW].as_flattened());
    }
    let texels = rows[0].combine(rows[1]).combine(rows[2].combine(rows[3]));
    let fours: u32x16<S> =
        texels.swizzle_dyn_within_blocks(in_each_block(simd, BY_CHANNEL)).bitcast();
    let (red_blue, green_alpha) = fours.deinterleave(fours);
    let (red_green, blue_alpha) = red_blue.deinterleave(green_alpha);
    [red_green.bitcast(), blue_alpha.bitcast()]
}

#[simd]
fn from_anywhere<S: Simd>(
    simd: S,
    sampler: &mut Sampler,
    image: &Image,
    footprints: &Footprints,
    count: usize,
) {
    for (stamp, addresses) in sampler.addresses.iter_mut().enumerate().take(count) {
        let [x, y] = footprints.places(simd, stamp);
        let (_, stride) = footprints.corner(image, stamp);
        let (column, row) = ((x >> FRACTION_BITS).widen().0, (y >> FRACTION_BITS).widen().0);
        addresses.0 = *(row * stride as u32 + column);
    }
    sampler.fetch(image, footprints, count);
    for (stamp, (colours, [upper, lower])) in
        sampler.stamps.iter_mut().zip(&sampler.fetched).enumerate().take(count)
    {
        let [x, y] = footprints.places(simd, stamp);
        let (weights, upper, lower) = (Weights::new(x, y), upper.taps(simd), lower.taps(simd));
        colours.store([weights.filter(upper[0], lower[0]), weights.filter(upper[1], lower[1])]);
    }
}

impl Pairs {
    /// Red and green, then blue and alpha.
    #[inline(always)]
    fn taps<S: Simd>(&self, simd: S) -> [u16x32<S>; 2] {
        let (first, last) = self.0.as_flattened().as_flattened().split_at(64);
        let order = in_each_block(simd, INTO_TAPS);
        let first: u16x32<S> =
            u8x64::from_slice(simd, first).swizzle_dyn_within_blocks(order).bitcast();
        let last: u16x32<S> =
            u8x64::from_slice(simd, last).swizzle_dyn_within_blocks(order).bitcast();
        let (red_blue, green_alpha) = first.deinterleave(last);
        red_blue.deinterleave(green_alpha).into()
    }
}

/// For the upper and the lower tap: what multiplies all of it, and what multiplies its high byte.
struct Weights<S: Simd>([[u16x32<S>; 2]; 2]);

impl<S: Simd> Weights<S> {
    /// The four texels' shares are 256ths, and always sum to one.
    #[inline(always)]
    fn new(x: u16x32<S>, y: u16x32<S>) -> Self {
        let (right, lower) = (x >> (FRACTION_BITS - 8) & 0xff, y >> (FRACTION_BITS - 8) & 0xff);
        let lower_right = (right * lower) >> 8;
        let (upper_right, lower_left) = (right - lower_right, lower - lower_right);
        let upper_left = 256 - right - lower_left;
        // A whole tap times the left share brings in the right texel too; its own weight undoes that.
        Self([
            [upper_left, upper_right - (upper_left << 8)],
            [lower_left, lower_right - (lower_left << 8)],
        ])
    }

    #[inline(always)]
    fn filter(&self, upper: u16x32<S>, lower: u16x32<S>) -> u16x32<S> {
        let [above, below] = self.0;
        (upper * above[0]
            + (upper >> 8) * above[1]
            + lower * below[0]
            + (lower >> 8) * below[1]
            + 0x80)
            >> 8
    }
}

#[inline(always)]
fn in_each_block<S: Simd>(simd: S, order: [u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::simd_from(simd, order))
}
