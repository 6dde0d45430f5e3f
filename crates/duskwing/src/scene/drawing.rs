//! The options for how a scene is drawn.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use duskwing_math::{Angle, Rules};
use duskwing_palette::{TerrainRamp, Vision};
use duskwing_raster::{Size, VectorLevel};
use duskwing_view::{Framing, LayerView, Setting, Showing, View};

use duskwing_world::{Conditions, Terrain};

use crate::warzone::Warzone;
use crate::{files, values};

const CLASSIC_SIZE: [u32; 2] = [640, 480];

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct DrawingOptions {
    /// Pixels across and down [default: 1280x720, or 1920x1080 for `bench`]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    pub size: Option<Size>,
    /// How wide the camera sees, in degrees [default: 62, or more in a frame wider than 16:9]
    #[arg(long, value_name = "DEG")]
    #[arg(value_parser = values::field_of_view, allow_negative_numbers = true)]
    pub fov: Option<Angle>,
    /// How the crew sees: normal, night or thermal
    #[arg(long, value_name = "NAME", default_value_t)]
    vision: Vision,
    /// Keep the oddities of the 1990s, and draw at 640x480 unless --size is given
    #[arg(long)]
    classic: bool,
    /// A folder with any of your own STARMAP.BIN, CLEAR.RGB, OVERCAST.RGB and ABOVE.RGB
    #[arg(long, value_name = "DIR")]
    warzone: Option<PathBuf>,
    /// The ground's 32 colours from dark to light, as 96 bytes of red, green and blue
    #[arg(long, value_name = "FILE")]
    terrain_ramp: Option<PathBuf>,

    /// Threads to work on; any number draws the same pixels [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Vector instructions to use, from `duskwing list vectors`; all draw the same pixels
    #[arg(long, value_name = "LEVEL", default_value_t)]
    pub vector: VectorLevel,
}

impl DrawingOptions {
    pub(crate) fn start_threads(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        pool.build_global().context("cannot start the threads; try fewer with --threads")
    }

    pub(super) fn view(&self, terrain: Arc<Terrain>, conditions: Conditions) -> Result<View> {
        let warzone = self.warzone.as_deref().map(Warzone::read).transpose()?;
        let Warzone { stars, mut scheme } = warzone.unwrap_or_default();
        if let Some(path) = &self.terrain_ramp {
            scheme.terrain = Some(files::read_bytes(path, TerrainRamp::from_bytes)?);
        }

        let mut view = View::new(terrain, self.vector);
        view.set_scheme(scheme);

        if let Some(stars) = stars {
            view.set_star_map(stars);
        }
        *view.setting_mut() =
            Setting { conditions, rules: self.rules(), vision: self.vision, ..Setting::default() };
        Ok(view)
    }

    pub(crate) fn layer_view(&self, showing: Showing) -> LayerView {
        let mut view = LayerView::new(showing, self.vector);
        view.vision = self.vision;
        view
    }

    pub(super) fn rules(&self) -> Rules {
        if self.classic { Rules::Classic } else { Rules::Modern }
    }

    /// The size that the options call for, if they call for one.
    pub(crate) fn chosen_size(&self) -> Option<Size> {
        let [width, height] = CLASSIC_SIZE;
        self.size.or(Size::new(width, height).ok().filter(|_| self.classic))
    }

    pub(crate) fn framing(&self, [width, height]: [u32; 2]) -> Result<Framing> {
        let size = self.chosen_size().map_or_else(|| Size::new(width, height), Ok)?;
        Ok(Framing::new(size, self.fov))
    }
}
