//! `duskwing render`.

use anyhow::Result;
use duskwing_game::Bindings;
use duskwing_sim::{STEPS_PER_SECOND, Simulation, Snapshot};

use crate::authored::Fate;
use crate::film::{FilmOptions, Output};
use crate::mission::MissionArgument;
use crate::picture::Picture;
use crate::report::Format;
use crate::scene::{Scene, SceneOptions};

pub(crate) const DEFAULT_SIZE: [u32; 2] = [1280, 720];
const EXAMPLES: &str = "\
Examples:
  duskwing render -o flight.png
  duskwing render --time dusk --view spectator --height 900 --look 265,-8 -o dusk.png
  duskwing render --terrain S29W072.hgt.zip --at -28.5,-71.2 --size 3840x2160 -o coast.png
  duskwing render --time 17:30 --seconds 6 --speed 1800 --size 640x360 -o nightfall.gif
  duskwing render --seconds 10 -o - | ffmpeg -i - hover.mp4";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Render {
    #[command(flatten)]
    mission: MissionArgument,
    /// The .png, .gif, .apng or .y4m to write, or - to pipe Y4M; with --json it may be left out
    #[arg(short, long, value_name = "FILE", required_unless_present = "json")]
    #[arg(value_parser = Output::parser())]
    output: Option<Output>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    film: FilmOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Render {
    pub(crate) fn run(&self) -> Result<()> {
        let framing = self.scene.drawing.framing(DEFAULT_SIZE)?;
        let film = self.film.plan(framing.size, self.output.as_ref(), self.format)?;
        let Scene { mut simulation, mut view, .. } =
            self.scene.load(&self.mission.read()?, Fate::Export)?;
        let keys = Bindings::built_in();
        let (first_tick, first_moment) = (simulation.tick(), simulation.snapshot().moment);
        let report = film.shoot(|cue| {
            let tick = first_tick as f64 + cue.played * f64::from(STEPS_PER_SECOND);
            // A time-lapse hurries only the sky, so it costs no more flying than any other film.
            let moment = first_moment.after(cue.on_the_clock);
            Picture::draw(
                &mut view,
                &keys.named_in(Snapshot { moment, ..fly_to(&mut simulation, tick) }),
                &framing,
            )
        })?;
        report.map_or(Ok(()), |report| self.format.print(&report))
    }
}

/// Flies hands off to a time that may fall between two steps.
fn fly_to(simulation: &mut Simulation, tick: f64) -> Snapshot {
    while (simulation.tick() as f64) < tick {
        simulation.step();
    }
    simulation.snapshot_within_step(1.0 - (simulation.tick() as f64 - tick))
}
