//! `duskwing fly`.

use anyhow::Result;

use crate::authored::Fate;
use crate::desk::DeskOptions;
use crate::mission::{Found, MissionArgument};
use crate::scene::SceneOptions;
use crate::window::{Desktop, WindowOptions};

const EXAMPLES: &str = "\
F1 shows the keys, and Escape the menu.

Examples:
  duskwing fly range
  duskwing fly random --seed 7 --terrain islands --difficulty hard
  duskwing fly --height 0 --time dawn
  duskwing fly --terrain N46E007.hgt.zip --at 46.6,7.9 --look 180,0 --full-screen";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fly {
    #[command(flatten)]
    mission: MissionArgument,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    desk: DeskOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Fly {
    pub(crate) fn run(&self) -> Result<()> {
        let mut shell = self.scene.shell(&self.desk)?;
        let (difficulty, handling) = shell.rules_of_play();
        let scene = self
            .scene
            .load(&Found { difficulty, handling, ..self.mission.read()? }, Fate::Preview)?;
        let mission = scene.mission.clone();
        shell.fly(self.scene.game(scene), &mission);
        Desktop::connect("render", "flight.png")?.play(
            shell,
            self.scene.drawing.chosen_size(),
            self.window,
        )
    }
}
