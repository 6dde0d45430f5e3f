//! `duskwing replay`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::Resettable;
use duskwing_game::{Journey, Playback, Trace};
use duskwing_sim::{Outcome, Simulation};
use serde::Serialize;

use super::render::DEFAULT_SIZE;
use crate::authored::Fate;
use crate::files;
use crate::film::{FilmOptions, Output};
use crate::mission::Found;
use crate::picture::Picture;
use crate::report::Format;
use crate::scene::SceneOptions;
use crate::window::{Desktop, WindowOptions};

const EXAMPLES: &str = "\
A journey names a mission, and says what the keys do at which second:

  mission = range
  1   press Enter E
  2   hold Space 3
  10  expect destroyed trucks

A picture is of the end, or of the second given to --after. A film is of all of it, or of --seconds.

Examples:
  duskwing replay attack.journey
  duskwing replay attack.journey --json
  duskwing replay attack.journey --size 640x360 -o attack.gif";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("fps", |fps| fps.requires(Resettable::Reset)))]
pub(crate) struct Replay {
    /// The .journey to play
    file: PathBuf,
    /// Draw it into a .png, .gif, .apng or .y4m, or - to pipe Y4M, with no window
    #[arg(short, long, value_name = "FILE", value_parser = Output::parser())]
    output: Option<Output>,
    /// Write the state's hash at every tick, with no window
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Compare the run with a --trace, and name the first tick that differs
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    film: FilmOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Replay {
    pub(crate) fn run(&self) -> Result<()> {
        ensure!(self.scene.keys.is_none(), "a journey uses the built-in keys; leave out --keys");
        ensure!(self.film.is_real_time(), "a journey plays in its own time; leave out --speed");
        let journey: Journey = files::read_text(&self.file, str::parse)?;
        let against: Option<Trace> =
            self.against.as_ref().map(|path| files::read_text(path, str::parse)).transpose()?;
        let (length, is_traced) = (journey.duration(), self.trace.is_some() || against.is_some());
        let fate = if self.output.is_some() { Fate::Export } else { Fate::Preview };
        let game = self.scene.game(self.scene.stage(&self.mission(&journey)?, fate)?);
        let mut playback = Playback::new(game, journey);
        if is_traced {
            playback = playback.traced();
        }

        if let Some(output) = &self.output {
            self.shoot(&mut playback, output, length)?;
        } else if !self.format.is_json() && !is_traced {
            playback.play_to(self.scene.after().unwrap_or_default());
            let size = self.scene.drawing.chosen_size();
            Desktop::connect("replay", "journey.png")?.host(&mut playback, size, self.window)?;
        }
        playback.finish();

        if let Some((path, trace)) = self.trace.as_ref().zip(playback.trace()) {
            files::write(path, trace.to_string().as_bytes())?;
        }
        if !matches!(self.output, Some(Output::Pipe)) {
            self.format.print(&Report::of(playback.game().simulation()))?;
        }
        if let Some(tick) =
            against.zip(playback.trace()).and_then(|(old, new)| new.first_difference(&old))
        {
            bail!("this run first differs from the trace at tick {tick}");
        }
        let unmet: Vec<_> = playback.unmet().iter().map(ToString::to_string).collect();
        ensure!(
            unmet.is_empty(),
            "{} did not go as it expects:\n{}",
            self.file.display(),
            unmet.join("\n")
        );
        Ok(())
    }

    fn mission(&self, journey: &Journey) -> Result<Found> {
        let Some(name) = journey.mission() else { return Ok(Found::free_flight()) };
        Found::named(Path::new(name), &self.file.with_file_name(""))?
            .map_err(|unknown| {
                journey.mission_error(format!("{unknown}; nor is there such a file"))
            })
            .with_context(|| format!("cannot read {}", self.file.display()))
    }

    fn shoot(&self, playback: &mut Playback, output: &Output, length: Duration) -> Result<()> {
        let is_still = self.film.is_still() && matches!(output, Output::Png(_));
        let first = self.scene.after().unwrap_or(if is_still { length } else { Duration::ZERO });
        ensure!(
            first <= length,
            "--after is past the journey's end, at {} s",
            length.as_secs_f64()
        );
        let options = if is_still {
            self.film
        } else {
            self.film.lasting_at_most(length.saturating_sub(first))
        };
        let size = self.scene.drawing.framing(DEFAULT_SIZE)?.size;
        options.plan(size, Some(output), self.format)?.shoot(|cue| {
            playback.play_to(first + Duration::from_secs_f64(cue.played));
            Picture::of(playback.game_mut().compose(size), size)
        })?;
        Ok(())
    }
}

#[derive(Serialize)]
struct Report {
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
    fn of(simulation: &Simulation) -> Self {
        let rounded = |seconds: f64| (seconds * 1000.0).round() / 1000.0;
        let log = simulation.log().iter();
        Self {
            outcome: match simulation.outcome() {
                Outcome::Success => "success",
                Outcome::Failure => "failure",
                Outcome::Unfinished => "unfinished",
            },
            seconds: rounded(simulation.snapshot().seconds),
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
