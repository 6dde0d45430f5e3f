//! `duskwing`, with no command.

use anyhow::Result;
use duskwing_raster::{Size, VectorLevel};

use crate::desk::DeskOptions;
use crate::earth::EarthOptions;
use crate::window::{Desktop, WindowOptions};

#[derive(clap::Args)]
pub(crate) struct Play {
    /// Pixels across and down the window [default: as suits the screen]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<Size>,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    desk: DeskOptions,
    #[command(flatten)]
    earth: EarthOptions,
}

impl Play {
    pub(crate) fn run(&self) -> Result<()> {
        let desktop = Desktop::connect("render", "flight.png")?;
        desktop.play(self.desk.shell(&self.earth, VectorLevel::default()), self.size, self.window)
    }
}
