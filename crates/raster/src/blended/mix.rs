//! From filtered texels to the frame: tint, fog, tests and the blend.

use duskwing_math::Vec4;
use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, mask16x32, mask32x16, u16x16, u16x32};
use fearless_simd_macros::simd;

use super::setup::{Plane, Shading, Triangle};
use super::stamp::{PIXEL_COLUMNS, PIXEL_ROWS, SIDE, Stamp};
use super::{DepthUse, Factor, Mesh};
use crate::lanes::{Line, low_halves, round};

/// A factor of one. Colours stay within a byte, so that their products fit sixteen bits.
const ONE: u16 = 256;

/// Up to sixteen stamps of one triangle, side by side.
pub(super) struct Run<'a> {
    pub(super) mesh: &'a Mesh,
    pub(super) depth: DepthUse,
    pub(super) triangle: &'a Triangle,
    /// The first column of each row, and the one after its last.
    pub(super) spans: [[i16; SIDE]; 2],
    /// Its first pixel.
    pub(super) left: usize,
    pub(super) top: usize,
}

impl Run<'_> {
    /// Whether no pixel of these stamps could pass the depth test.
    #[inline(always)]
    pub(super) fn is_hidden<S: Simd>(&self, simd: S, depths: &[Line<f32>]) -> bool {
        for (stamp, depth) in depths.iter().enumerate() {
            if self
                .evaluate(simd, self.triangle.nearness, stamp)
                .simd_ge(f32x16::simd_from(simd, depth.0))
                .any_true()
            {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn evaluate<S: Simd>(&self, simd: S, plane: Plane, stamp: usize) -> f32x16<S> {
        let x = f32x16::from_fn(simd, |lane| f32::from(PIXEL_COLUMNS[lane]))
            + (self.left + SIDE * stamp) as f32;
        let y = f32x16::from_fn(simd, |lane| f32::from(PIXEL_ROWS[lane])) + self.top as f32;
        x * plane.x + (y * plane.y + plane.z)
    }

    /// An attribute, from 0 to [`ONE`].
    #[inline(always)]
    fn attribute<S: Simd>(
        &self,
        simd: S,
        plane: Plane,
        stamp: usize,
        distance: f32x16<S>,
    ) -> u16x16<S> {
        let value = (self.evaluate(simd, plane, stamp) * distance).max(0.0).min(1.0);
        low_halves(round(value * f32::from(ONE))).bitcast()
    }

    /// Narrows the pixels to those that pass the depth test, and lets them write theirs.
    #[inline(always)]
    fn use_depth<S: Simd>(
        &self,
        simd: S,
        stamp: usize,
        depth: &mut Line<f32>,
        pixels: mask16x32<S>,
    ) -> mask16x32<S> {
        let (own, old) =
            (self.evaluate(simd, self.triangle.nearness, stamp), f32x16::simd_from(simd, depth.0));
        let mut bits = pixels.to_bitmask() & 0xffff;
        if self.depth.tests {
            bits &= own.simd_ge(old).to_bitmask();
        }
        if self.depth.writes {
            depth.0 = *mask32x16::from_bitmask(simd, bits).select(own, old);
        }
        mask16x32::from_bitmask(simd, bits << 16 | bits)
    }
}

/// Multiplies texels by their tint, and fogs them.
#[simd]
pub(super) fn shade<S: Simd>(simd: S, run: &Run, texels: &mut [Stamp]) {
    match &run.triangle.shading {
        Shading::Flat(tint) if *tint == Vec4::ONE => {}
        Shading::Flat(tint) => {
            let tint =
                channels(simd, tint.to_array().map(|share| (share * f32::from(ONE) + 0.5) as u16));
            for texels in texels {
                let [red_green, blue_alpha] = texels.load(simd);
                texels.store([scaled(red_green * tint[0]), scaled(blue_alpha * tint[1])]);
            }
        }
        Shading::Smooth(planes) => {
            let [red, green, blue] = run.mesh.fog_colour.map(u16::from);
            let fog_colour = channels(simd, [red, green, blue, 0]);
            for (stamp, texels) in texels.iter_mut().enumerate() {
                let distance = 1.0 / run.evaluate(simd, run.triangle.weight, stamp).max(0.5);
                let mut values = [u16x16::splat(simd, 0); 5];
                for (value, &plane) in values.iter_mut().zip(&**planes) {
                    *value = run.attribute(simd, plane, stamp, distance);
                }
                let [red, green, blue, alpha, fog] = values;
                let tint = [red.combine(green), blue.combine(alpha)];
                let fog = [fog.combine(fog), fog.combine(u16x16::splat(simd, 0))];
                let mut colours = texels.load(simd);
                for half in 0..2 {
                    let tinted = scaled(colours[half] * tint[half]);
                    colours[half] =
                        scaled(tinted * (ONE - fog[half]) + fog_colour[half] * fog[half]);
                }
                texels.store(colours);
            }
        }
    }
}

/// Mixes colours into the stamps of the frame.
#[simd]
pub(super) fn blend<S: Simd>(
    simd: S,
    run: &Run,
    colours: &[Stamp],
    frame: &mut [Stamp],
    depths: &mut [Line<f32>],
) {
    let Mesh { blend, least_alpha, .. } = *run.mesh;
    let [starts, ends] = [by_row(simd, run.spans[0]), by_row(simd, run.spans[1])];
    let mut columns: i16x32<S> =
        (u16x32::simd_from(simd, PIXEL_COLUMNS) + run.left as u16).bitcast();
    let (source, destination) =
        (Share::new(simd, blend.source), Share::new(simd, blend.destination));

    for (stamp, ((colours, frame), depth)) in colours.iter().zip(frame).zip(depths).enumerate() {
        let (new, mut old) = (colours.load(simd), frame.load(simd));
        let (_, alpha) = new[1].split();
        let alpha = alpha.combine(alpha);
        let mut pixels =
            columns.simd_ge(starts) & columns.simd_lt(ends) & alpha.simd_ge(u16::from(least_alpha));
        if run.depth != DepthUse::default() {
            pixels = run.use_depth(simd, stamp, depth, pixels);
        }
        for half in 0..2 {
            let added = new[half] * source.of(alpha, old[half]);
            let kept = old[half] * destination.of(alpha, new[half]);
            // Saturating is what clamps the sum to white.
            let mixed = added.saturating_add(kept).saturating_add(0x80) >> 8;
            old[half] = pixels.select(mixed, old[half]);
        }
        frame.store(old);
        columns += SIDE as i16;
    }
}

/// A [`Factor`], as a straight line through alpha unless it is the other colour.
struct Share<S: Simd> {
    at_zero: u16x32<S>,
    slope: u16x32<S>,
    is_other_colour: bool,
}

impl<S: Simd> Share<S> {
    #[inline(always)]
    fn new(simd: S, factor: Factor) -> Self {
        let (at_zero, slope) = match factor {
            Factor::Zero | Factor::OtherColour => (0, 0),
            Factor::One => (ONE, 0),
            Factor::Alpha => (0, 1),
            Factor::InverseAlpha => (ONE, 1_u16.wrapping_neg()),
        };
        Self {
            at_zero: u16x32::splat(simd, at_zero),
            slope: u16x32::splat(simd, slope),
            is_other_colour: factor == Factor::OtherColour,
        }
    }

    #[inline(always)]
    fn of(&self, alpha: u16x32<S>, other: u16x32<S>) -> u16x32<S> {
        if self.is_other_colour {
            as_factor(other)
        } else {
            self.at_zero + self.slope * as_factor(alpha)
        }
    }
}

/// Stretches a byte, so that 255 is [`ONE`].
#[inline(always)]
fn as_factor<S: Simd>(byte: u16x32<S>) -> u16x32<S> {
    byte + (byte >> 7)
}

/// A colour times a factor, back as a colour.
#[inline(always)]
fn scaled<S: Simd>(product: u16x32<S>) -> u16x32<S> {
    (product + 0x80) >> 8
}

#[inline(always)]
fn channels<S: Simd>(simd: S, [red, green, blue, alpha]: [u16; 4]) -> [u16x32<S>; 2] {
    [
        u16x16::splat(simd, red).combine(u16x16::splat(simd, green)),
        u16x16::splat(simd, blue).combine(u16x16::splat(simd, alpha)),
    ]
}

#[inline(always)]
fn by_row<S: Simd>(simd: S, values: [i16; SIDE]) -> i16x32<S> {
    i16x32::from_fn(simd, |lane| values[usize::from(PIXEL_ROWS[lane])])
}
