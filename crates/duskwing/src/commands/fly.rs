//! `duskwing fly`.

use anyhow::Result;

use crate::authored::Fate;
use crate::mission::{Found, MissionArgument};
use crate::scene::SceneOptions;
use crate::window::{Desktop, WindowOptions};

const EXAMPLES: &str = "\
F1 shows the keys.

Examples:
  duskwing fly range
  duskwing fly --height 0 --time dawn
  duskwing fly --terrain N46E007.hgt.zip --at 46.6,7.9 --look 180,0 --full-screen";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fly {
    #[command(flatten)]
    mission: MissionArgument,
    #[command(flatten)]
    flight: Flight,
}

impl Fly {
    pub(crate) fn run(&self) -> Result<()> {
        self.flight.run(&self.mission.read()?)
    }
}

/// The options of a flight in a window.
#[derive(clap::Args)]
pub(crate) struct Flight {
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Flight {
    pub(crate) fn run(&self, mission: &Found) -> Result<()> {
        let (mut game, size) = (
            self.scene.game(self.scene.load(mission, Fate::Preview)?),
            self.scene.drawing.chosen_size(),
        );
        Desktop::connect("render", "flight.png")?.host(&mut game, size, self.window)
    }
}
