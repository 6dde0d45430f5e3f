//! The subcommands, one module each.

mod bench;
mod completions;
mod demo;
mod fly;
mod generate;
mod inspect;
mod list;
mod map;
mod palette;
mod play;
mod render;
mod replay;
mod sky;

use anyhow::Result;

pub(crate) use self::play::Play;
pub(crate) use self::render::DEFAULT_SIZE;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Fly in a window
    Fly(fly::Fly),
    /// Have a computer crew fly a mission, in a window, into a file, or unseen
    Demo(demo::Demo),
    /// Make up a mission for any terrain, and write its file
    Generate(generate::Generate),
    /// Draw a picture or a film, with no window
    Render(render::Render),
    /// Play a journey of timed keys, in a window, into pictures, or unseen
    Replay(replay::Replay),
    /// Show the sky alone, in a window or as a picture, a cube or a panorama
    Sky(sky::Sky),
    /// Print the 256 colours of an hour and a weather, or draw them as a chart
    Palette(palette::Palette),
    /// Time the drawing of a frame
    Bench(bench::Bench),
    /// List the towns and airfields of a terrain, or draw it as a chart
    Map(map::Map),
    /// Describe an elevation file, a model, a map, a texture or a DAT, or draw it
    Inspect(inspect::Inspect),
    /// Name the values that an option can take
    List(list::List),
    /// Print what has a shell complete commands and options
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(&self) -> Result<()> {
        match self {
            Self::Fly(command) => command.run(),
            Self::Demo(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Sky(command) => command.run(),
            Self::Palette(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::Map(command) => command.run(),
            Self::Inspect(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
