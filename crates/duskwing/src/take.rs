//! A whole flight, made into a file or told of.

use std::fmt;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use duskwing_game::{Listener, Recording, SAMPLE_RATE, Speaker};
use duskwing_raster::Size;
use duskwing_sim::{STEP, Simulation, Snapshot};
use hound::{SampleFormat, WavSpec, WavWriter};
use serde::Serialize;

use crate::commands::DEFAULT_SIZE;
use crate::files;
use crate::film::{FilmOptions, Output};
use crate::picture::Picture;
use crate::report::Format;
use crate::scene::SceneOptions;

/// A flight is listened to this many times a second, as in a window.
const HEARINGS: u32 = 60;
/// That is 700 MB.
const LONGEST_WAV: Duration = Duration::from_hours(1);

/// A flight whose end is known, and which can be played forward.
pub(crate) trait Take {
    fn length(&self) -> Duration;
    fn play_to(&mut self, time: Duration);
    fn flight(&self) -> &Simulation;
    fn snapshot(&self) -> Snapshot;
    fn picture(&mut self, size: Size) -> Picture;
}

/// The value of `-o`.
#[derive(Clone)]
pub(crate) enum Product {
    Pictures(Output),
    Sound(PathBuf),
    Recording(PathBuf),
}

impl Product {
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| match () {
            () if files::has_extension(&path, &["wav"]) => Ok(Self::Sound(path)),
            () if files::has_extension(&path, &["acmi"]) => Ok(Self::Recording(path)),
            () => Output::named(path).ok().map(Self::Pictures).context(
                "the name must end in .png, .gif, .apng, .y4m, .wav or .acmi, or be - to pipe Y4M",
            ),
        })
    }

    pub(crate) fn make(
        &self,
        take: &mut impl Take,
        title: &str,
        scene: &SceneOptions,
        film: FilmOptions,
        format: Format,
    ) -> Result<()> {
        ensure!(film.is_real_time(), "a flight plays in its own time; leave out --speed");
        let (length, is_still) =
            (take.length(), film.is_still() && matches!(self, Self::Pictures(Output::Png(_))));
        let first = scene.after().unwrap_or(if is_still { length } else { Duration::ZERO });
        ensure!(
            first <= length,
            "--after is past the flight's end, at {:.1} s",
            length.as_secs_f64()
        );
        let film = if is_still { film } else { film.lasting_at_most(length.saturating_sub(first)) };
        match self {
            Self::Pictures(output) => {
                let size = scene.drawing.framing(DEFAULT_SIZE)?.size;
                film.plan(size, Some(output), format)?.shoot(|cue| {
                    take.play_to(first + Duration::from_secs_f64(cue.played));
                    take.picture(size)
                })?;
                Ok(())
            }
            Self::Sound(path) => write_sound(take, first, film.length(), path),
            Self::Recording(path) => {
                take.play_to(first + film.length());
                files::write(
                    path,
                    Recording::new(take.flight(), title, "Duskwing").finish().as_bytes(),
                )
            }
        }
    }
}

fn write_sound(take: &mut impl Take, first: Duration, length: Duration, path: &Path) -> Result<()> {
    ensure!(length <= LONGEST_WAV, "a .wav is limited to an hour; ask for less with --seconds");
    let (speaker, mut listener, mut bytes) =
        (Speaker::default(), Listener::default(), Cursor::new(Vec::new()));
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::new(&mut bytes, spec)?;
    let mut samples = [[0; 2]; (SAMPLE_RATE / HEARINGS) as usize];
    for hearing in 0..(length.as_secs_f64() * f64::from(HEARINGS)).round() as u64 {
        take.play_to(first + Duration::from_secs(hearing) / HEARINGS);
        listener.hear(take.flight(), &take.snapshot(), &speaker);
        speaker.fill(&mut samples);
        samples.as_flattened().iter().try_for_each(|&sample| wav.write_sample(sample))?;
    }
    wav.finalize()?;
    files::write(path, bytes.get_ref())
}

#[derive(Serialize)]
pub(crate) struct Report {
    outcome: &'static str,
    seconds: f64,
    hash: String,
    score: i64,
    log: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    seconds: f64,
    what: String,
}

impl Report {
    /// Unless standard output carries the film.
    pub(crate) fn print(&self, product: Option<&Product>, format: Format) -> Result<()> {
        if matches!(product, Some(Product::Pictures(Output::Pipe))) {
            Ok(())
        } else {
            format.print(self)
        }
    }

    pub(crate) fn of(simulation: &Simulation) -> Self {
        let rounded = |seconds: f64| (seconds * 1000.0).round() / 1000.0;
        let log = simulation.log().iter();
        Self {
            outcome: simulation.outcome().name(),
            seconds: rounded(simulation.tick() as f64 * STEP),
            hash: format!("{:016x}", simulation.hash()),
            score: simulation.score(),
            log: log
                .map(|entry| Line {
                    seconds: rounded(entry.seconds),
                    what: entry.happening.to_string(),
                })
                .collect(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { outcome, seconds, hash, score, log } = self;
        for Line { seconds, what } in log {
            // A mission's words must not be able to drive the terminal.
            writeln!(f, "{seconds:7.2}  {}", what.replace(char::is_control, " "))?;
        }
        write!(f, "{seconds:7.2}  {outcome}, with a score of {score} and hash {hash}")
    }
}
