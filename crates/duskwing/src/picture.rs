//! A finished picture, and its PNG file.

use std::borrow::Cow;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use duskwing_math::Attitude;
use duskwing_raster::{Size, channels};
use duskwing_sim::Snapshot;
use duskwing_view::{Framing, LayerView, View};
use xxhash_rust::xxh3::Xxh3;

use crate::files;

pub(crate) type Colour = [u8; 3];

pub(crate) struct Picture {
    pub size: Size,
    pub pixels: Pixels,
}

/// Rows from the top.
pub(crate) enum Pixels {
    Indexed { entries: Vec<u8>, palette: Box<[Colour; 256]> },
    Rgb(Vec<Colour>),
}

impl Picture {
    pub(crate) fn draw(view: &mut View, snapshot: &Snapshot, framing: &Framing) -> Self {
        view.compose(snapshot, framing, None);
        Self::of(view, framing.size)
    }

    /// The frame that a view has composed at this size.
    pub(crate) fn of(view: &mut View, size: Size) -> Self {
        if view.is_true_colour() {
            return Self::true_colour(size, |pixels| view.draw_rgb(pixels));
        }
        let mut entries = vec![0; size.area()];
        view.draw_indexed(&mut entries);
        let palette = Box::new(*view.palette().colours());
        Self { size, pixels: Pixels::Indexed { entries, palette } }
    }

    pub(crate) fn of_layers(
        view: &mut LayerView,
        seconds: f64,
        attitude: Attitude,
        framing: &Framing,
    ) -> Self {
        view.compose(seconds, attitude, framing, None);
        Self::true_colour(framing.size, |pixels| view.draw_rgb(pixels))
    }

    fn true_colour(size: Size, draw: impl FnOnce(&mut [u32])) -> Self {
        let mut pixels = vec![0; size.area()];
        draw(&mut pixels);
        let unpacked = pixels.into_iter().map(channels);
        Self { size, pixels: Pixels::Rgb(unpacked.collect()) }
    }

    pub(crate) fn colours(&self) -> Cow<'_, [Colour]> {
        match &self.pixels {
            Pixels::Indexed { entries, palette } => looked_up(entries, palette).into(),
            Pixels::Rgb(colours) => colours.into(),
        }
    }

    /// Feeds in the RGB bytes, which do not depend on how the picture is stored.
    pub(crate) fn hash_into(&self, hasher: &mut Xxh3) {
        match &self.pixels {
            Pixels::Indexed { entries, palette } => {
                for row in entries.chunks(self.size.width() as usize) {
                    hasher.update(looked_up(row, palette).as_flattened());
                }
            }
            Pixels::Rgb(colours) => hasher.update(colours.as_flattened()),
        }
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        files::write_with(path, |file| self.write_png(file))
    }

    fn write_png(&self, file: impl Write) -> Result<()> {
        let mut encoder = png::Encoder::new(file, self.size.width(), self.size.height());
        let bytes = match &self.pixels {
            Pixels::Indexed { entries, palette } => {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_palette(palette.as_flattened());
                // Differences between palette entries mean nothing, and compress worse.
                encoder.set_filter(png::Filter::NoFilter);
                entries
            }
            Pixels::Rgb(colours) => {
                encoder.set_color(png::ColorType::Rgb);
                colours.as_flattened()
            }
        };
        let mut writer = encoder.write_header()?;
        writer.write_image_data(bytes)?;
        Ok(writer.finish()?)
    }
}

fn looked_up(entries: &[u8], palette: &[Colour; 256]) -> Vec<Colour> {
    entries.iter().map(|&entry| palette[usize::from(entry)]).collect()
}

/// Accepts a name for a picture only if it tells the truth about what will be in it.
pub(crate) fn png_path(path: PathBuf) -> Result<PathBuf> {
    ensure!(
        files::has_extension(&path, &["png"]),
        "pictures are saved as PNG, so the name must end in .png"
    );
    Ok(path)
}
