//! Blended meshes behind and before an indexed scene.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use rayon::prelude::*;

use crate::blended::{Canvas, Grade, Mesh, Prepared, STRIP_HEIGHT, Surround};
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
    canvas: Canvas,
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

/// Draws meshes alone on the band at a row.
#[simd]
pub(super) fn fill_band<S: Simd>(
    simd: S,
    blender: &mut Blender,
    [top, width]: [usize; 2],
    pixels: &mut [u32],
    meshes: &[Mesh],
    prepared: &[Prepared],
) {
    let canvas = &mut blender.canvas;
    canvas.begin(top, width, pixels.chunks(width * STRIP_HEIGHT).map(|_| 0..width));
    canvas.draw(simd, meshes, prepared);
    for (strip, rows) in pixels.chunks_mut(width * STRIP_HEIGHT).enumerate() {
        canvas.develop(simd, strip, &Grade::default());
        for (y, row) in rows.chunks_mut(width).enumerate() {
            canvas.copy_row(y, 0, row);
        }
    }
}

/// Draws them behind and before a band's indexed pixels.
#[simd]
pub(super) fn blend_band<S: Simd>(
    simd: S,
    blender: &mut Blender,
    band: &mut Band<u32>,
    surround: &Surround,
    [behind, in_front]: [&[Prepared]; 2],
    materials: &Materials,
) {
    let Band { top, width, stride, .. } = *band;
    let strips = band.places[..band.pixels.len() / width * stride].chunks(stride * STRIP_HEIGHT);
    let uncovered =
        strips.map(|rows| uncovered_columns(rows.chunks(stride).map(|row| &row[..width])));
    blender.canvas.begin(top, width, uncovered);
    blender.canvas.draw(simd, surround.behind, behind);
    blender.merge(simd, band, &surround.grade, |place| place == UNCOVERED);

    if !in_front.is_empty() {
        blender.canvas.begin_with(simd, top, width, band.pixels);
        blender.canvas.draw(simd, surround.in_front, in_front);
        blender.merge(simd, band, &Grade::default(), |place| !materials.is_sheltered(place));
    }
}

impl Blender {
    /// Takes the canvas's pixels wherever their places pass a test.
    #[inline(always)]
    fn merge<S: Simd>(
        &mut self,
        simd: S,
        band: &mut Band<u32>,
        grade: &Grade,
        is_open: impl Fn(i16) -> bool,
    ) {
        let mut columns = 0..0;
        for (y, (pixels, places)) in
            band.pixels.chunks_mut(band.width).zip(band.places.chunks(band.stride)).enumerate()
        {
            if y % STRIP_HEIGHT == 0 {
                columns = self.canvas.develop(simd, y / STRIP_HEIGHT, grade);
                self.row.resize(columns.len(), 0);
            }
            self.canvas.copy_row(y, columns.start, &mut self.row);
            for ((pixel, &place), &blended) in
                pixels[columns.clone()].iter_mut().zip(&places[columns.clone()]).zip(&self.row)
            {
                // As bits, because a choice between two stores is a slow masked move.
                let open = u32::from(is_open(place)).wrapping_neg();
                *pixel = blended & open | *pixel & !open;
            }
        }
    }
}

/// From the first run of pixels that has an uncovered one in any row, to the last.
#[inline(always)]
fn uncovered_columns<'a>(rows: impl Iterator<Item = &'a [i16]>) -> Range<usize> {
    const RUN: usize = 32;
    let is_open = |run: &[i16]| run.contains(&UNCOVERED);
    let spans = rows.filter_map(|row| {
        let (first, last) =
            (row.chunks(RUN).position(is_open)?, row.chunks(RUN).rposition(is_open)?);
        Some(first * RUN..row.len().min((last + 1) * RUN))
    });
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}
