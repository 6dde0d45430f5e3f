//! `duskwing demo`.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::builder::Resettable;
use duskwing_game::{Bindings, Crew};
use duskwing_math::Angle;
use duskwing_raster::Size;
use duskwing_sim::{Handling, Rerun, STEP, STEPS_PER_SECOND, Simulation, Snapshot};
use duskwing_view::{Framing, View};

use crate::authored::Fate;
use crate::desk::DeskOptions;
use crate::film::FilmOptions;
use crate::mission::MissionArgument;
use crate::picture::Picture;
use crate::report::Format;
use crate::scene::{Scene, SceneOptions};
use crate::take::{Product, Report, Take};
use crate::window::{Desktop, WindowOptions};

/// Unseen, the crew give up a mission after an hour, and a flight with no objective after a minute.
const LONGEST: [u64; 2] = [3_600, 60];
const EXAMPLES: &str = "\
A picture is of the end, or of the second given to --after. A film is of all of it, or of --seconds.

Examples:
  duskwing demo convoy
  duskwing demo random --terrain N46E007.hgt.zip --seed 3 --json
  duskwing demo blockade --view chase --after 60 --seconds 8 --size 640x360 -o attack.gif
  duskwing demo intercept -o intercept.acmi";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("fps", |fps| fps.requires(Resettable::Reset)))]
pub(crate) struct Demo {
    #[command(flatten)]
    mission: MissionArgument,
    /// Write a .png, .gif, .apng, .y4m, .wav or Tacview .acmi, or - to pipe Y4M, with no window
    #[arg(short, long, value_name = "FILE", value_parser = Product::parser())]
    output: Option<Product>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    desk: DeskOptions,
    #[command(flatten)]
    film: FilmOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Demo {
    pub(crate) fn run(&self) -> Result<()> {
        let fate = if self.output.is_some() { Fate::Export } else { Fate::Preview };
        let Scene { mut simulation, view, mission, .. } =
            self.scene.stage(&self.mission.read()?, fate)?;
        ensure!(
            simulation.scenario().handling == Handling::Assisted,
            "the computer crew flies with assistance; leave out --handling"
        );
        if self.output.is_none() && !self.format.is_json() {
            let mut shell = self.scene.shell(&self.desk)?;
            shell.watch(simulation, view, self.scene.after().unwrap_or_default());
            return Desktop::connect("demo", "demo.png")?.play(
                shell,
                self.scene.drawing.chosen_size(),
                self.window,
            );
        }

        let seconds = LONGEST[usize::from(simulation.scenario().objectives.is_empty())];
        Crew::default().fly(&mut simulation, seconds * u64::from(STEPS_PER_SECOND));
        if let Some(product) = &self.output {
            let mut take = Flown {
                rerun: Rerun::of(&simulation),
                view,
                fraction: 1.0,
                field_of_view: self.scene.drawing.fov,
            };
            product.make(&mut take, mission.title(), &self.scene, self.film, self.format)?;
        }
        Report::of(&simulation).print(self.output.as_ref(), self.format)
    }
}

/// The crew's flight, played again now that its length is known.
struct Flown {
    rerun: Rerun,
    view: View,
    fraction: f64,
    field_of_view: Option<Angle>,
}

impl Take for Flown {
    fn length(&self) -> Duration {
        Duration::from_secs_f64(self.rerun.length() as f64 * STEP)
    }

    fn play_to(&mut self, time: Duration) {
        let tick = (time.as_secs_f64() / STEP).min(self.rerun.length() as f64);
        (self.flight().tick()..tick.ceil() as u64).for_each(|_| self.rerun.step());
        self.fraction = 1.0 - (tick.ceil() - tick);
    }

    fn flight(&self) -> &Simulation {
        self.rerun.simulation()
    }

    fn snapshot(&self) -> Snapshot {
        self.flight().snapshot_within_step(self.fraction)
    }

    fn picture(&mut self, size: Size) -> Picture {
        let snapshot = Bindings::built_in().named_in(self.snapshot());
        Picture::draw(&mut self.view, &snapshot, &Framing::new(size, self.field_of_view))
    }
}
