//! Spreading a frame over threads.

mod surround;

use std::sync::{Mutex, PoisonError};

use fearless_simd::dispatch;
use rayon::prelude::*;

use self::surround::{Band, Blender, blend_band, fill_band, prepare};
use crate::blended::{Mesh, Prepared, Surround};
use crate::geometry::{Geometry, Grid};
use crate::glaze::glaze_band;
use crate::lanes::{LANES, boxed_array};
use crate::material::TABLE_SIZE;
use crate::tile::{Source, TILE_HEIGHT, TILE_WIDTH, Tile};
use crate::{Camera, DrawList, Materials, Size, VectorLevel};

/// Everything that a picture depends on.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The eye, and the size of the frame.
    pub camera: Camera,
    /// What the lists' material ids name.
    pub materials: &'a Materials,
    /// What to draw, in order.
    pub lists: &'a [DrawList],
    /// The palette entry of pixels that nothing covers.
    pub background: u8,
}

/// Draws scenes on the current [`rayon`] pool. It keeps only working memory between frames.
#[derive(Default)]
pub struct Renderer {
    workers: Workers,
    entries: ColourTable<u8>,
    colours: ColourTable<u32>,
    /// The blended meshes behind the scene, and those in front.
    prepared: [Vec<Prepared>; 2],
}

impl Renderer {
    /// A renderer that uses these vector instructions.
    pub fn new(level: VectorLevel) -> Self {
        Self { workers: Workers { level, ..Workers::default() }, ..Self::default() }
    }

    /// Draws palette entries, in rows from the top left.
    ///
    /// # Panics
    ///
    /// If `pixels` is not the size of the camera's frame, or a material is not the scene's.
    pub fn draw_indexed(&mut self, scene: &Scene, pixels: &mut [u8]) {
        self.workers.draw(scene, self.entries.fill(scene, |entry| entry), pixels, |_, _| ());
    }

    /// Draws the same picture as `0x00RRGGBB`, in about the same time.
    ///
    /// # Panics
    ///
    /// As [`draw_indexed`](Self::draw_indexed) does.
    pub fn draw_rgb(&mut self, scene: &Scene, palette: &[[u8; 3]; 256], pixels: &mut [u32]) {
        self.workers.draw(scene, self.colours.fill_rgb(scene, palette), pixels, |_, _| ());
    }

    /// Draws it between true-colour meshes, which take the place of its background.
    ///
    /// # Panics
    ///
    /// As [`draw_indexed`](Self::draw_indexed) does.
    pub fn draw_surrounded(
        &mut self,
        scene: &Scene,
        palette: &[[u8; 3]; 256],
        surround: &Surround,
        pixels: &mut [u32],
    ) {
        let ([behind, in_front], level) = (&mut self.prepared, self.workers.level.level());
        let prepared = [
            prepare(behind, &scene.camera, surround.behind),
            prepare(in_front, &scene.camera, surround.in_front),
        ];
        self.workers.draw(scene, self.colours.fill_rgb(scene, palette), pixels, |blender, band| {
            dispatch!(level, simd => blend_band(simd, blender, band, surround, prepared, scene.materials));
        });
    }

    /// Draws true-colour meshes alone, over black, as `0x00RRGGBB`.
    ///
    /// # Panics
    ///
    /// If `pixels` is not the size of the camera's frame.
    pub fn draw_blended(&mut self, camera: &Camera, meshes: &[Mesh], pixels: &mut [u32]) {
        let prepared = prepare(&mut self.prepared[0], camera, meshes);
        let (level, width) = (self.workers.level.level(), camera.size().width() as usize);
        for_each_band(&mut self.workers.painters, camera.size(), pixels, |painter, row, band| {
            dispatch!(level, simd => fill_band(simd, &mut painter.blender, [row * TILE_HEIGHT, width], band, meshes, prepared));
        });
    }
}

/// The final pixel for every ramp, haze row and step, so that one look-up does all three.
struct ColourTable<P>(Box<[P; TABLE_SIZE]>);

impl<P: Copy + Default> Default for ColourTable<P> {
    fn default() -> Self {
        Self(boxed_array())
    }
}

impl<P> ColourTable<P> {
    fn fill(&mut self, scene: &Scene, pixel: impl Fn(u8) -> P) -> &[P; TABLE_SIZE] {
        for (slot, &entry) in self.0.iter_mut().zip(&scene.materials.entries) {
            *slot = pixel(entry);
        }
        self.0[0] = pixel(scene.background);
        &self.0
    }
}

impl ColourTable<u32> {
    fn fill_rgb(&mut self, scene: &Scene, palette: &[[u8; 3]; 256]) -> &[u32; TABLE_SIZE] {
        let packed = palette.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        self.fill(scene, |entry| packed[usize::from(entry)])
    }
}

#[derive(Default)]
struct Workers {
    level: VectorLevel,
    /// One for each list.
    geometry: Vec<Geometry>,
    /// One for each thread.
    painters: Vec<Painter>,
}

#[derive(Default)]
struct Painter {
    tile: Tile,
    /// Each pixel's place in the colour table, for one band.
    places: Vec<i16>,
    blender: Blender,
}

impl Workers {
    fn draw<P: Copy + Send + Sync>(
        &mut self,
        scene: &Scene,
        table: &[P; TABLE_SIZE],
        pixels: &mut [P],
        finish: impl Fn(&mut Blender, &mut Band<P>) + Sync,
    ) {
        let grid = Grid::new(scene.camera.size());
        let level = self.level.level();

        if self.geometry.len() < scene.lists.len() {
            self.geometry.resize_with(scene.lists.len(), Geometry::default);
        }
        (self.geometry.par_iter_mut().zip(scene.lists).with_max_len(1)).for_each(
            |(geometry, list)| dispatch!(level, simd => geometry.build(simd, scene, list)),
        );

        let source = Source { scene, geometry: &self.geometry, grid };
        let (width, stride) = (grid.size.width() as usize, grid.tiles_across * TILE_WIDTH);
        for_each_band(&mut self.painters, grid.size, pixels, |painter, row, pixels| {
            let (Painter { tile, places, blender }, top) = (painter, row * TILE_HEIGHT);
            places.resize(stride * TILE_HEIGHT, 0);
            for column in 0..grid.tiles_across {
                dispatch!(level, simd => tile.draw(simd, &source, [column, row], places));
            }
            glaze_band(scene, top, places, stride);
            // The frame is too large for any cache, and memory is quickest written in order.
            for (pixels, places) in pixels.chunks_mut(width).zip(places.chunks(stride)) {
                look_up(table, places, pixels);
            }
            finish(blender, &mut Band { top, width, pixels, places, stride });
        });
    }
}

/// Threads take bands as they come free. Those low in the frame usually hold the most work.
fn for_each_band<P: Send>(
    painters: &mut Vec<Painter>,
    size: Size,
    pixels: &mut [P],
    paint: impl Fn(&mut Painter, usize, &mut [P]) + Sync,
) {
    assert_eq!(pixels.len(), size.area(), "the buffer must hold a {size} frame");
    let bands = pixels.chunks_mut(size.width() as usize * TILE_HEIGHT).enumerate().rev();
    let threads = rayon::current_num_threads().min(bands.len());
    if painters.len() < threads {
        painters.resize_with(threads, Painter::default);
    }
    let bands = Mutex::new(bands);
    let next_band = || bands.lock().unwrap_or_else(PoisonError::into_inner).next();
    painters[..threads].par_iter_mut().for_each(|painter| {
        while let Some((row, band)) = next_band() {
            paint(painter, row, band);
        }
    });
}

fn look_up<P: Copy>(table: &[P; TABLE_SIZE], places: &[i16], pixels: &mut [P]) {
    let look_up = |(pixel, &place): (&mut P, &i16)| *pixel = table[usize::from(place as u16)];
    let (runs, rest) = pixels.as_chunks_mut::<LANES>();
    rest.iter_mut().zip(&places[runs.len() * LANES..]).for_each(look_up);
    for (run, places) in runs.iter_mut().zip(places.as_chunks::<LANES>().0) {
        run.iter_mut().zip(places).for_each(look_up);
    }
}

/// The red, green and blue of a pixel that is `0x00RRGGBB`.
#[inline]
pub fn channels(pixel: u32) -> [u8; 3] {
    let [_, colour @ ..] = pixel.to_be_bytes();
    colour
}
