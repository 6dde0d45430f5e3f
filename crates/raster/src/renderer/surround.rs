//! Blended meshes behind and before an indexed scene.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use rayon::prelude::*;

use crate::blended::{Grade, Mesh, Prepared, STRIP_HEIGHT, Strip, Surround};
use crate::{Camera, Materials};

/// The place in the colour table of a pixel that nothing covers.
const UNCOVERED: i16 = 0;

/// A row of tiles, once its indexed pixels are drawn.
pub(super) struct Band<'a, P> {
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) pixels: &'a mut [P],
    /// Each pixel's place in the colour table, in rows of `stride`.
    pub(super) places: &'a [i16],
    pub(super) stride: usize,
}

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Blender {
    pub(super) strip: Strip,
    row: Vec<u32>,
}

/// Makes `prepared` hold the same number as `meshes`, and returns it.
pub(super) fn prepare<'a>(
    prepared: &'a mut Vec<Prepared>,
    camera: &Camera,
    meshes: &[Mesh],
) -> &'a [Prepared] {
    prepared.resize_with(meshes.len(), Prepared::default);
    prepared.par_iter_mut().enumerate().for_each(|(index, one)| one.build(camera, meshes, index));
    prepared
}

#[simd]
pub(super) fn blend_band<S: Simd>(
    simd: S,
    blender: &mut Blender,
    band: &mut Band<u32>,
    surround: &Surround,
    [behind, in_front]: [&[Prepared]; 2],
    materials: &Materials,
) {
    let (width, stride) = (band.width, band.stride);
    let strips =
        band.pixels.chunks_mut(width * STRIP_HEIGHT).zip(band.places.chunks(stride * STRIP_HEIGHT));
    for (top, (pixels, places)) in (band.top..).step_by(STRIP_HEIGHT).zip(strips) {
        let places = places.chunks(stride).map(|row| &row[..width]);
        if let Some(columns) = uncovered_columns(places.clone()) {
            blender.strip.begin(top, columns.clone());
            blender.strip.draw(simd, surround.behind, behind, &surround.grade);
            blender.merge(pixels.chunks_mut(width).zip(places.clone()), columns.end, |place| {
                place == UNCOVERED
            });
        }
        if !in_front.is_empty() {
            blender.strip.begin_with(simd, top, pixels, width);
            blender.strip.draw(simd, surround.in_front, in_front, &Grade::default());
            blender.merge(pixels.chunks_mut(width).zip(places), width, |place| {
                !materials.is_sheltered(place)
            });
        }
    }
}

impl Blender {
    /// Takes the strip's pixels, up to a column, wherever their places pass a test.
    #[inline(always)]
    fn merge<'a, 'b>(
        &mut self,
        rows: impl Iterator<Item = (&'a mut [u32], &'b [i16])>,
        end: usize,
        is_open: impl Fn(i16) -> bool,
    ) {
        self.row.resize(end, 0);
        for (y, (pixels, places)) in rows.enumerate() {
            self.strip.copy_row(y, &mut self.row);
            for ((pixel, &place), &blended) in pixels.iter_mut().zip(places).zip(&self.row) {
                // As bits, because a choice between two stores is a slow masked move.
                let open = u32::from(is_open(place)).wrapping_neg();
                *pixel = blended & open | *pixel & !open;
            }
        }
    }
}

/// From the first run of pixels that has an uncovered one in any row, to the last.
#[inline(always)]
fn uncovered_columns<'a>(rows: impl Iterator<Item = &'a [i16]>) -> Option<Range<usize>> {
    const RUN: usize = 32;
    let is_open = |run: &[i16]| run.iter().fold(false, |any, &place| any | (place == UNCOVERED));
    let spans = rows.filter_map(|row| {
        let (first, last) =
            (row.chunks(RUN).position(is_open)?, row.chunks(RUN).rposition(is_open)?);
        Some(first * RUN..row.len().min((last + 1) * RUN))
    });
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
}
