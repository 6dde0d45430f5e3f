//! The Duskwing program: the command line, files, the clock and the window.

mod authored;
mod catalogue;
mod chart;
mod commands;
mod coverage;
mod cube;
mod earth;
mod files;
mod film;
mod folder;
mod mission;
mod palette_chart;
mod panorama;
mod picture;
mod relief_map;
mod report;
mod scene;
mod values;
mod warzone;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Command, Flight};

use crate::mission::Found;

const EXAMPLES: &str = "\
Examples:
  duskwing                                    fly over a built-in theatre
  duskwing fly range                          shoot on the firing range
  duskwing --terrain earth --at matterhorn    download a place, and fly there
  duskwing --terrain N46E007.hgt.zip          fly over an elevation file
  duskwing render --time dusk -o dusk.png     draw a picture, with no window
  duskwing sky --at 64.1,-21.9 --time night   look around the sky of any place
  duskwing sky MySky.mdx                      play a Warcraft III sky";

/// An attack-helicopter flight simulator with a 256-colour software renderer.
///
/// With no command, it flies.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flight: Flight,
}

fn main() -> ExitCode {
    let Arguments { command, flight } = Arguments::parse();
    match command.map_or_else(|| flight.run(&Found::free_flight()), |command| command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::remark(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
