//! Four rows of the frame, which stay in the cache while every mesh is drawn on them.
//!
//! A strip is a row of stamps of 4x4 pixels. Each triangle's part of it goes, sixteen stamps at a
//! time, through three short loops: [`footprints`](super::footprints), [`sample`](super::sample) and
//! [`mix`](super::mix).

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u16x32, u32x16};
use fearless_simd_macros::simd;

use super::mix::{self, Run};
use super::sample::Sampler;
use super::{Grade, Mesh, Prepared};
use crate::lanes::{LANES, Line};

pub(crate) const STRIP_HEIGHT: usize = 4;
const STAMP_WIDTH: usize = 4;

/// Each lane's pixel in a stamp, for two channels.
pub(super) const PIXEL_COLUMNS: [u16; 32] = in_stamp(1);
pub(super) const PIXEL_ROWS: [u16; 32] = in_stamp(STAMP_WIDTH);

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
}

/// One thread's working memory.
#[derive(Default)]
pub(crate) struct Strip {
    top: usize,
    /// The pixels that are wanted.
    columns: Range<usize>,
    stamps: Vec<Stamp>,
    /// Nearness, so zero is infinitely far.
    depths: Vec<Line<f32>>,
    /// The stamps as `0x00RRGGBB`.
    packed: Vec<Line<u32>>,
    sampler: Box<Sampler>,
}

impl Strip {
    /// Starts on some columns of the rows from `top`, in black.
    pub(crate) fn begin(&mut self, top: usize, columns: Range<usize>) {
        let stamps = columns.end.div_ceil(STAMP_WIDTH);
        (self.top, self.columns) = (top, columns);
        self.stamps.clear();
        self.stamps.resize(stamps, Stamp::default());
        self.depths.resize(stamps, Line::default());
        self.packed.resize(stamps, Line::default());
    }

    /// Starts on rows that have been drawn already.
    #[inline(always)]
    pub(crate) fn begin_with<S: Simd>(&mut self, simd: S, top: usize, rows: &[u32], width: usize) {
        self.begin(top, 0..width);
        for (y, row) in rows.chunks(width).enumerate() {
            for (pixels, packed) in row.chunks(STAMP_WIDTH).zip(&mut self.packed) {
                packed.0[y * STAMP_WIDTH..][..pixels.len()].copy_from_slice(pixels);
            }
        }
        for (stamp, packed) in self.stamps.iter_mut().zip(&self.packed) {
            let halves: u16x32<S> = u32x16::simd_from(simd, packed.0).bitcast();
            let (low, high) = halves.split();
            let (green_blue, red) = low.deinterleave(high);
            stamp.store([red.combine(green_blue >> 8), (green_blue & 0xff).combine(red)]);
        }
    }

    /// Draws meshes, and grades the result.
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(
        &mut self,
        simd: S,
        meshes: &[Mesh],
        prepared: &[Prepared],
        grade: &Grade,
    ) {
        if prepared.iter().any(|prepared| prepared.depth.writes) {
            self.depths.fill(Line::default());
        }
        for (mesh, prepared) in meshes.iter().zip(prepared) {
            draw_mesh(simd, self, mesh, prepared);
        }
        pack(simd, self, grade);
    }

    /// Copies out one of the rows as `0x00RRGGBB`, from column 0 to the end of `pixels`.
    #[inline(always)]
    pub(crate) fn copy_row(&self, row: usize, pixels: &mut [u32]) {
        let row_of = |packed: &Line<u32>| packed.0.as_chunks::<STAMP_WIDTH>().0[row % STRIP_HEIGHT];
        let (whole, rest) = pixels.as_chunks_mut();
        if let Some(last) = self.packed.get(whole.len()) {
            rest.copy_from_slice(&row_of(last)[..rest.len()]);
        }
        for (pixels, packed) in whole.iter_mut().zip(&self.packed) {
            *pixels = row_of(packed);
        }
    }
}

#[simd]
fn draw_mesh<S: Simd>(simd: S, strip: &mut Strip, mesh: &Mesh, prepared: &Prepared) {
    let Strip { top, ref columns, ref mut sampler, .. } = *strip;
    for triangle in prepared.in_strip(top) {
        let spans = triangle.spans(top, columns);
        let stamps = stamps_under(spans);
        for first in stamps.clone().step_by(LANES) {
            let group = first..stamps.end.min(first + LANES);
            let (frame, depths) = (&mut strip.stamps[group.clone()], &mut strip.depths[group]);
            let run = Run {
                mesh,
                depth: prepared.depth,
                triangle,
                spans,
                left: first * STAMP_WIDTH,
                top,
            };
            if run.depth.tests && run.is_hidden(simd, depths) {
                continue;
            }
            sampler.footprints.find(simd, triangle, &mesh.image, [run.left, top]);
            sampler.sample(simd, &mesh.image, frame.len());
            let colours = &mut sampler.stamps[..frame.len()];
            mix::shade(simd, &run, colours);
            mix::blend(simd, &run, colours, frame, depths);
        }
    }
}

#[inline(always)]
fn stamps_under([starts, ends]: [[i16; STRIP_HEIGHT]; 2]) -> Range<usize> {
    let (mut first, mut end) = (i16::MAX, 0);
    for (row_start, row_end) in starts.into_iter().zip(ends) {
        let is_empty = row_start >= row_end;
        first = first.min(if is_empty { first } else { row_start });
        end = end.max(if is_empty { end } else { row_end });
    }
    first as usize / STAMP_WIDTH..(end as usize).div_ceil(STAMP_WIDTH)
}

#[simd]
fn pack<S: Simd>(simd: S, strip: &mut Strip, grade: &Grade) {
    let is_graded = *grade != Grade::default();
    for (stamp, packed) in
        strip.stamps.iter().zip(&mut strip.packed).skip(strip.columns.start / STAMP_WIDTH)
    {
        let [red_green, blue_alpha] = stamp.load(simd);
        let ((red, green), (blue, _)) = (red_green.split(), blue_alpha.split());
        let [red, green, blue] =
            if is_graded { grade.apply([red, green, blue]) } else { [red, green, blue] };
        let (low, high) = (green << 8 | blue).interleave(red);
        packed.0 = *low.combine(high).bitcast::<u32x16<S>>();
    }
}

/// A count from 0 to 3 that moves on every `period` lanes.
const fn in_stamp(period: usize) -> [u16; 32] {
    let (mut lanes, mut lane) = ([0; 32], 0);
    while lane < lanes.len() {
        lanes[lane] = (lane / period % 4) as u16;
        lane += 1;
    }
    lanes
}
