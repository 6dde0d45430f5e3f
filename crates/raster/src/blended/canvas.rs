//! One band of the frame, which stays in the cache while every mesh is drawn on it.
//!
//! The band is strips of stamps. A triangle's part of it is cut into runs of up to sixteen stamps,
//! and each run goes through three short loops: [`footprints`](super::footprints),
//! [`sample`](super::sample) and [`mix`](super::mix).

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::footprints::Footprints;
use super::mix::{self, Run};
use super::sample::Sampler;
use super::stamp::{SIDE, Stamp};
use super::{Grade, Mesh, Prepared};
use crate::lanes::{LANES, Line};
use crate::tile::TILE_HEIGHT;

const STRIPS: usize = TILE_HEIGHT / SIDE;

/// One thread's working memory.
#[derive(Default)]
pub(crate) struct Canvas {
    top: usize,
    /// Stamps in a strip.
    across: usize,
    /// The pixels that are wanted of each strip.
    columns: [Range<usize>; STRIPS],
    stamps: Vec<Stamp>,
    /// Nearness, so zero is infinitely far.
    depths: Vec<Line<f32>>,
    /// One strip as `0x00RRGGBB`.
    packed: Vec<Line<u32>>,
    /// Those of one triangle's runs. Finding them all first lets their divisions overlap.
    footprints: Vec<Footprints>,
    sampler: Box<Sampler>,
}

impl Canvas {
    /// Starts on the band at a row, in black, with the columns that are wanted of each strip.
    pub(crate) fn begin(
        &mut self,
        top: usize,
        width: usize,
        mut wanted: impl Iterator<Item = Range<usize>>,
    ) {
        (self.top, self.across) = (top, width.div_ceil(SIDE));
        self.stamps.resize(STRIPS * self.across, Stamp::default());
        self.depths.resize(STRIPS * self.across, Line::default());
        self.packed.resize(self.across, Line::default());
        self.footprints.resize_with(STRIPS * self.across.div_ceil(LANES), Footprints::default);
        for (columns, stamps) in self.columns.iter_mut().zip(self.stamps.chunks_mut(self.across)) {
            *columns = wanted.next().unwrap_or_default();
            stamps[stamps_of(columns)].fill(Stamp::default());
        }
    }

    /// Starts on a band that has been drawn already.
    #[inline(always)]
    pub(crate) fn begin_with<S: Simd>(
        &mut self,
        simd: S,
        top: usize,
        width: usize,
        pixels: &[u32],
    ) {
        let strips = pixels.chunks(width * SIDE);
        self.begin(top, width, strips.clone().map(|_| 0..width));
        for (rows, stamps) in strips.zip(self.stamps.chunks_mut(self.across)) {
            for (y, row) in rows.chunks(width).enumerate() {
                let (whole, rest) = row.as_chunks::<SIDE>();
                for (packed, pixels) in self.packed.iter_mut().zip(whole) {
                    packed.0.as_chunks_mut().0[y % SIDE] = *pixels;
                }
                if let Some(last) = self.packed.get_mut(whole.len()) {
                    last.0[y * SIDE..][..rest.len()].copy_from_slice(rest);
                }
            }
            for (stamp, packed) in stamps.iter_mut().zip(&self.packed) {
                stamp.unpack(simd, packed);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn draw<S: Simd>(&mut self, simd: S, meshes: &[Mesh], prepared: &[Prepared]) {
        if prepared.iter().any(|prepared| prepared.depth.writes) {
            self.depths.fill(Line::default());
        }
        for (mesh, prepared) in meshes.iter().zip(prepared) {
            draw_mesh(simd, self, mesh, prepared);
        }
    }

    /// Readies a strip for [`copy_row`](Self::copy_row), and returns the columns that were wanted.
    #[inline(always)]
    pub(crate) fn develop<S: Simd>(
        &mut self,
        simd: S,
        strip: usize,
        grade: &Grade,
    ) -> Range<usize> {
        let (grade, wanted) = (
            Some(grade).filter(|&&grade| grade != Grade::default()),
            stamps_of(&self.columns[strip]),
        );
        let stamps = &self.stamps[strip * self.across..][wanted.clone()];
        for (packed, stamp) in self.packed[wanted].iter_mut().zip(stamps) {
            *packed = stamp.packed(simd, grade);
        }
        self.columns[strip].clone()
    }

    /// Copies out a row of the developed strip as `0x00RRGGBB`, from a column that starts a stamp.
    #[inline(always)]
    pub(crate) fn copy_row(&self, row: usize, left: usize, pixels: &mut [u32]) {
        let row_of = |packed: &Line<u32>| packed.0.as_chunks::<SIDE>().0[row % SIDE];
        let (packed, (whole, rest)) = (&self.packed[left / SIDE..], pixels.as_chunks_mut());
        if let Some(last) = packed.get(whole.len()) {
            rest.copy_from_slice(&row_of(last)[..rest.len()]);
        }
        for (pixels, packed) in whole.iter_mut().zip(packed) {
            *pixels = row_of(packed);
        }
    }
}

#[simd]
fn draw_mesh<S: Simd>(simd: S, canvas: &mut Canvas, mesh: &Mesh, prepared: &Prepared) {
    let Canvas { top, across, columns, stamps, depths, footprints, sampler, .. } = canvas;
    let mut runs = Vec::new();
    for triangle in prepared.in_band(*top) {
        runs.clear();
        for (strip, columns) in columns.iter().enumerate() {
            let top = *top + strip * SIDE;
            let Some(spans) = triangle.spans(top, columns) else { continue };
            let under = stamps_under(spans);
            for first in under.clone().step_by(LANES) {
                let places =
                    strip * *across + first..strip * *across + under.end.min(first + LANES);
                let run =
                    Run { mesh, depth: prepared.depth, triangle, spans, left: first * SIDE, top };
                if !(run.depth.tests && run.is_hidden(simd, &depths[places.clone()])) {
                    footprints[runs.len()].find(simd, triangle, &mesh.image, [run.left, top]);
                    runs.push((run, places));
                }
            }
        }
        for (index, (run, places)) in runs.iter().enumerate() {
            if let Some((_, places)) = runs.get(index + 1) {
                footprints[index + 1].prefetch(simd, &mesh.image, places.len());
            }
            let colours = sampler.sample(simd, &mesh.image, &footprints[index], places.len());
            mix::shade(simd, run, colours);
            mix::blend(
                simd,
                run,
                colours,
                &mut stamps[places.clone()],
                &mut depths[places.clone()],
            );
        }
    }
}

fn stamps_of(columns: &Range<usize>) -> Range<usize> {
    columns.start / SIDE..columns.end.div_ceil(SIDE)
}

#[inline(always)]
fn stamps_under([starts, ends]: [[i16; SIDE]; 2]) -> Range<usize> {
    let (mut first, mut end) = (i16::MAX, 0);
    for (row_start, row_end) in starts.into_iter().zip(ends) {
        let is_empty = row_start >= row_end;
        first = first.min(if is_empty { first } else { row_start });
        end = end.max(if is_empty { end } else { row_end });
    }
    stamps_of(&(first as usize..end as usize))
}
