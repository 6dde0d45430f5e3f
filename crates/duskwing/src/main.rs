//! The Duskwing program: the command line, files, the clock and the window.

mod authored;
mod catalogue;
mod chart;
mod commands;
mod coverage;
mod desk;
mod earth;
mod files;
mod film;
mod folder;
mod mission;
mod palette_chart;
mod picture;
mod relief_map;
mod report;
mod scene;
mod sound;
mod sticks;
mod take;
mod values;
mod warzone;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Command, Play};

const EXAMPLES: &str = "\
Examples:
  duskwing                                    play
  duskwing fly convoy                         go straight into a mission
  duskwing fly --terrain earth --at eiger     download a place, and fly there
  duskwing fly random --terrain N46E007.hgt   fight over an elevation file
  duskwing render --time dusk -o dusk.png     draw a picture, with no window
  duskwing sky --at 64.1,-21.9 --time night   look around the sky of any place
  duskwing sky MySky.mdx                      play a Warcraft III sky";

/// An attack-helicopter flight simulator with a 256-colour software renderer.
///
/// With no command, it opens the menu.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

fn main() -> ExitCode {
    let Arguments { command, play } = Arguments::parse();
    match command.map_or_else(|| play.run(), |command| command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::remark(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
