//! Developer commands, run as `cargo xtask`.
//!
//! Those that need the game drive the built program, so they see what a user sees.

mod bench;
mod fuzz;
mod gallery;
mod peer;
mod shell;
mod theatres;
mod verify;
mod web;

use clap::Parser;

/// Duskwing's developer commands
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time Duskwing and Mesa's llvmpipe side by side
    Bench(bench::Options),
    /// Time llvmpipe alone on one exported scene
    Peer(peer::Options),
    /// Fuzz the readers
    Fuzz(fuzz::Options),
    /// Redraw every picture in the docs
    Gallery,
    /// Generate the heights of the invented theatres
    Theatres(theatres::Options),
    /// Run the checks that are too long for `cargo test`
    Verify(verify::Options),
    /// Build the site that plays in a browser, as `target/web`
    Web,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Peer(options) => peer::run(&options),
        Task::Fuzz(options) => fuzz::run(&options),
        Task::Gallery => gallery::run(),
        Task::Theatres(options) => theatres::run(&options),
        Task::Verify(options) => verify::run(&options),
        Task::Web => web::build(),
    }
}
