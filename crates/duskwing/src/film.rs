//! One picture or many, written as they are drawn.

mod encoders;
mod output;

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use duskwing_raster::Size;
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

use self::encoders::Encoding;
pub(crate) use self::output::Output;
use crate::picture::Picture;
use crate::report::{self, Format};
use crate::{files, values};

/// A little over an hour of 1920x1080 at 25 frames a second.
const MAX_GIGAPIXELS: u64 = 200;
/// Viewers slow a GIF down if its frames last less than two hundredths of a second.
const MAX_GIF_RATE: u16 = 50;

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Film")]
pub(crate) struct FilmOptions {
    /// Make a film that plays for this long; a .png name then gives numbered pictures
    #[arg(long, value_name = "S", value_parser = values::film_length, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Frames a second
    #[arg(long, value_name = "N", default_value_t = 25, requires = "seconds")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=120), allow_negative_numbers = true)]
    fps: u16,
    /// Run the sky's clock this many times as fast, for a time-lapse
    #[arg(long, value_name = "N", default_value = "1", requires = "seconds")]
    #[arg(value_parser = values::clock_speed, allow_negative_numbers = true)]
    speed: f64,
}

/// When a frame is, in seconds after the first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cue {
    /// For things that move: the aircraft and the waves.
    pub played: f64,
    /// For the sun, the stars and the clouds.
    pub on_the_clock: f64,
    /// From 0 to just under 1 over the film.
    pub progress: f64,
}

/// Frames that are known to fit their output. A still is a film of one.
pub(crate) struct Film<'a> {
    options: FilmOptions,
    output: Option<&'a Output>,
    size: Size,
    frames: u32,
}

impl FilmOptions {
    pub(crate) fn is_still(self) -> bool {
        self.seconds.is_none()
    }

    pub(crate) fn length(self) -> Duration {
        Duration::from_secs_f64(self.seconds.unwrap_or(0.0))
    }

    pub(crate) fn is_real_time(self) -> bool {
        self.speed == 1.0
    }

    /// A film of as much as there is, unless it is to be shorter.
    pub(crate) fn lasting_at_most(self, length: Duration) -> Self {
        Self { seconds: Some(length.as_secs_f64().min(self.seconds.unwrap_or(f64::MAX))), ..self }
    }

    /// Refuses what cannot be made, before any work is done.
    pub(crate) fn plan(
        self,
        size: Size,
        output: Option<&Output>,
        format: Format,
    ) -> Result<Film<'_>> {
        let frames = (self.seconds.unwrap_or(0.0) * f64::from(self.fps)).round().max(1.0) as u32;
        ensure!(
            u64::from(frames) * size.area() as u64 <= MAX_GIGAPIXELS * 1_000_000_000,
            "{frames} frames of {size} are over the limit of {MAX_GIGAPIXELS} billion pixels; \
             lower --seconds, --fps or --size"
        );
        ensure!(
            self.fps <= MAX_GIF_RATE || !matches!(output, Some(Output::Film(Encoding::Gif, _))),
            "a GIF plays at most {MAX_GIF_RATE} frames a second; lower --fps, or write .apng"
        );
        ensure!(
            !(format.is_json() && matches!(output, Some(Output::Pipe))),
            "--json and `-o -` both need standard output; leave one out"
        );
        Ok(Film { options: self, output, size, frames })
    }
}

impl Film<'_> {
    /// Draws and writes every frame. There is no report if the film took standard output.
    pub(crate) fn shoot(&self, mut draw: impl FnMut(Cue) -> Picture) -> Result<Option<Report>> {
        let mut hasher = Xxh3::new();
        let pictures = (0..self.frames)
            .progress_with(self.progress_bar()?)
            .map(|frame| draw(self.cue(frame)))
            .inspect(|picture| picture.hash_into(&mut hasher));
        match self.output {
            None => pictures.for_each(drop),
            Some(Output::Png(path)) => {
                let digits = (self.frames - 1).to_string().len().max(4);
                let save = |frame, picture: Picture| {
                    let numbered = files::with_suffix(path, &format!("{frame:0digits$}"));
                    picture.save(if self.options.is_still() { path } else { &numbered })
                };
                on_all_threads(pictures, save).collect::<Result<()>>()?;
            }
            Some(Output::Film(encoding, path)) => {
                files::write_with(path, |file| encoding.write(self, pictures, file))?;
            }
            Some(Output::Pipe) => {
                let mut pipe = BufWriter::new(io::stdout().lock());
                let written = Encoding::Y4m.write(self, pictures, &mut pipe);
                report::allow_closed_pipe(written.and_then(|()| Ok(pipe.flush()?)))?;
                return Ok(None);
            }
        }
        Ok(Some(Report::new(&hasher, self.size, self.frames)))
    }

    fn cue(&self, frame: u32) -> Cue {
        let played = f64::from(frame) / f64::from(self.options.fps);
        Cue {
            played,
            on_the_clock: played * self.options.speed,
            progress: f64::from(frame) / f64::from(self.frames),
        }
    }

    /// It shows only where standard error is a terminal.
    fn progress_bar(&self) -> Result<ProgressBar> {
        if self.options.is_still() {
            return Ok(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{wide_bar} frame {pos} of {len}, {eta} left")?;
        let bar = ProgressBar::new(self.frames.into());
        Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }
}

/// Compressing a frame takes longer than drawing it, so each thread is given one. The order is kept.
fn on_all_threads<T: Send>(
    pictures: impl Iterator<Item = Picture>,
    compress: impl Fn(u32, Picture) -> T + Sync,
) -> impl Iterator<Item = T> {
    /// Frames that wait their turn hold no more than about this many pixels.
    const MOST_PIXELS: usize = 1 << 26;

    let mut frames = (0..).zip(pictures);
    let batches = std::iter::from_fn(move || {
        let first = frames.next()?;
        let count = rayon::current_num_threads().min(MOST_PIXELS / first.1.size.area());
        let batch: Vec<_> =
            std::iter::once(first).chain(frames.by_ref().take(count.saturating_sub(1))).collect();
        Some(
            batch
                .into_par_iter()
                .map(|(frame, picture)| compress(frame, picture))
                .collect::<Vec<_>>(),
        )
    });
    batches.flatten()
}

/// What was drawn.
#[derive(Serialize)]
pub(crate) struct Report {
    hash: String,
    width: u32,
    height: u32,
    frames: u32,
}

impl Report {
    pub(crate) fn new(hasher: &Xxh3, size: Size, frames: u32) -> Self {
        let hash = format!("{:016x}", hasher.digest());
        Self { hash, width: size.width(), height: size.height(), frames }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { hash, width, height, frames } = self;
        match frames {
            1 => write!(f, "Drew {width}x{height} pixels with hash {hash}"),
            _ => write!(f, "Drew {frames} frames of {width}x{height} pixels with hash {hash}"),
        }
    }
}
