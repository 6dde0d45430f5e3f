//! `duskwing fly`.

use anyhow::Result;
use duskwing_game::Game;

use crate::scene::{Scene, SceneOptions};
use crate::window::{Desktop, WindowOptions};

const EXAMPLES: &str = "\
F1 shows the keys.

Examples:
  duskwing fly --height 0 --time dawn
  duskwing fly --terrain N46E007.hgt.zip --at 46.6,7.9 --look 180,0 --full-screen";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fly {
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Fly {
    pub(crate) fn run(&self) -> Result<()> {
        let Scene { simulation, view, bindings } = self.scene.load()?;
        let drawing = &self.scene.drawing;
        let game = Game::new(simulation, view)
            .with_bindings(bindings)
            .with_field_of_view(drawing.fov)
            .with_credit(self.scene.terrain.credit());
        Desktop::connect("render", "flight.png")?.host(game, drawing.chosen_size(), self.window)
    }
}
