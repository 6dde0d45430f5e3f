//! `duskwing replay`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::Resettable;
use duskwing_game::{Journey, Playback, Trace};
use duskwing_raster::Size;
use duskwing_sim::{Simulation, Snapshot};

use crate::authored::Fate;
use crate::film::FilmOptions;
use crate::mission::Found;
use crate::picture::Picture;
use crate::report::Format;
use crate::scene::SceneOptions;
use crate::take::{Product, Report, Take};
use crate::window::{Desktop, WindowOptions};
use crate::{files, sound};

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
  duskwing replay attack.journey --size 640x360 -o attack.gif
  duskwing replay attack.journey -o attack.wav";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("fps", |fps| fps.requires(Resettable::Reset)))]
pub(crate) struct Replay {
    /// The .journey to play
    file: PathBuf,
    /// Write a .png, .gif, .apng, .y4m, .wav or Tacview .acmi, or - to pipe Y4M, with no window
    #[arg(short, long, value_name = "FILE", value_parser = Product::parser())]
    output: Option<Product>,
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

        let journey: Journey = files::read_text(&self.file, str::parse)?;
        let against: Option<Trace> =
            self.against.as_ref().map(|path| files::read_text(path, str::parse)).transpose()?;
        let is_traced = self.trace.is_some() || against.is_some();
        let fate = if self.output.is_some() { Fate::Export } else { Fate::Preview };
        let scene = self.scene.stage(&self.mission(&journey)?, fate)?;
        let (mission, mut playback) =
            (scene.mission.clone(), Playback::new(self.scene.game(scene), journey));
        if is_traced {
            playback = playback.traced();
        }

        if let Some(product) = &self.output {
            product.make(&mut playback, mission.title(), &self.scene, self.film, self.format)?;
        } else if !self.format.is_json() && !is_traced {
            playback.play_to(self.scene.after().unwrap_or_default());
            let size = self.scene.drawing.chosen_size();
            let _sound = sound::play(playback.speaker());
            Desktop::connect("replay", "journey.png")?.host(&mut playback, size, self.window)?;
        }
        playback.finish();

        if let Some((path, trace)) = self.trace.as_ref().zip(playback.trace()) {
            files::write(path, trace.to_string().as_bytes())?;
        }
        Report::of(playback.flight()).print(self.output.as_ref(), self.format)?;
        if let Some((old, new)) = against.zip(playback.trace())
            && let Some(tick) = new.first_difference(&old)
        {
            let cause =
                if new.has_same_data(&old) { "" } else { "; it has other figures or settings" };
            bail!("this run first differs from the trace at tick {tick}{cause}");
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
}

impl Take for Playback {
    fn length(&self) -> Duration {
        self.duration()
    }

    fn play_to(&mut self, time: Duration) {
        Playback::play_to(self, time);
    }

    fn flight(&self) -> &Simulation {
        self.game().simulation()
    }

    fn snapshot(&self) -> Snapshot {
        self.game().snapshot()
    }

    fn picture(&mut self, size: Size) -> Picture {
        Picture::of(self.game_mut().compose(size), size)
    }
}
