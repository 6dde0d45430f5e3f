//! `duskwing sky`.

mod authored;
mod reloading;
mod reports;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use duskwing_game::SkyViewer;
use duskwing_math::{Attitude, Pose};
use duskwing_raster::{Panorama, Size, cube};
use duskwing_sim::Snapshot;
use duskwing_view::Framing;
use xxhash_rust::xxh3::Xxh3;

use self::reports::{OwnSky, Report};
use crate::authored::AuthoredOptions;
use crate::film::{self, Cue, FilmOptions, Output};

use crate::files;
use crate::picture::{Picture, Pixels};
use crate::report::Format;
use crate::scene::{self, SkyOptions};
use crate::window::{Desktop, WindowOptions};

const VIEW_SIZE: [u32; 2] = [1280, 720];
const FACE_SIZE: [u32; 2] = [1024, 1024];
const PANORAMA_SIZE: [u32; 2] = [2048, 1024];
const EXAMPLES: &str = "\
With no -o and no --json it opens a window, where F1 shows the keys.

Examples:
  duskwing sky --time dusk
  duskwing sky --at 78.2,15.6 --time 2027-06-21T23:00:00Z --json
  duskwing sky --time night --projection cube --size 2048x2048 -o night.png
  duskwing sky --time 04:00 --projection panorama --seconds 8 --speed 1800 -o dawn.apng
  duskwing sky MySky.mdx
  duskwing sky MyMap.w3x --assets 'Games/Warcraft III' --projection panorama -o sky.png
  duskwing sky client_portal.dat --group rainy --day-fraction 0.9
  duskwing sky client_portal.dat --group all --projection panorama -o dereth.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Sky {
    /// A Warcraft III model or map, or Asheron's Call's portal DAT [default: our own sky]
    file: Option<PathBuf>,
    /// The .png, .gif, .apng or .y4m to write, or - to pipe Y4M
    #[arg(short, long, value_name = "FILE", value_parser = Output::parser())]
    output: Option<Output>,
    /// What the picture shows
    #[arg(long, value_name = "NAME", default_value = "view", requires = "output")]
    projection: Projection,
    /// Have the film go once through an authored sky's day
    #[arg(long, requires_all = ["file", "seconds"])]
    whole_day: bool,
    #[command(flatten)]
    format: Format,
    /// Other keys for the window, in TOML
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    authored: AuthoredOptions,
    #[command(flatten)]
    film: FilmOptions,
    #[command(flatten)]
    scene: SkyOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Projection {
    /// What the camera sees
    View,
    /// Six squares, 1024x1024 by default: NAME-east.png, and -west, -up, -down, -north and -south
    Cube,
    /// Every direction with north in the middle, 2048x1024 by default
    Panorama,
}

impl Sky {
    pub(crate) fn run(&self) -> Result<()> {
        ensure!(
            self.film.is_still() || self.output.is_some(),
            "--seconds makes a film; name its file with -o"
        );
        match &self.file {
            Some(path) => self.run_authored(path),
            None => self.run_own(),
        }
    }

    fn run_own(&self) -> Result<()> {
        self.authored.forbid("name its file")?;
        let (vantage, drawing) = (self.scene.vantage(), &self.scene.drawing);
        let sky = OwnSky::of(&vantage);
        if self.output.is_none() && self.format.is_json() {
            return self.format.print(&Report { sky, drawn: None });
        }
        let mut view = self.scene.load(&vantage)?;
        let Some(output) = &self.output else {
            let field_of_view = drawing.fov.unwrap_or(Framing::USUAL_FIELD_OF_VIEW);
            let mut viewer = SkyViewer::new(
                vantage,
                view,
                field_of_view,
                scene::read_bindings(self.keys.as_deref())?,
            );
            return Desktop::connect("sky", "sky.png")?.host(
                &mut viewer,
                drawing.chosen_size(),
                self.window,
            );
        };

        // Glare tints the whole palette by where the camera points, which would show at every edge.
        view.set_lens_effects(self.projection == Projection::View);
        let drawn = self.export(output, vantage.attitude, |cue, attitude, framing| {
            let still = vantage.snapshot();
            let (moment, eye) = (
                vantage.moment.after(cue.on_the_clock),
                Pose { rotation: attitude.rotation(), ..still.eye },
            );
            Picture::draw(
                &mut view,
                &Snapshot { moment, seconds: cue.played, eye, ..still },
                framing,
            )
        })?;
        drawn.map_or(Ok(()), |drawn| self.format.print(&Report { sky, drawn: Some(drawn) }))
    }

    /// There is no report if the film took standard output.
    fn export(
        &self,
        output: &Output,
        attitude: Attitude,
        mut draw: impl FnMut(Cue, Attitude, &Framing) -> Picture,
    ) -> Result<Option<film::Report>> {
        match self.projection {
            Projection::View => {
                let framing = self.scene.drawing.framing(VIEW_SIZE)?;
                self.film
                    .plan(framing.size, Some(output), self.format)?
                    .shoot(|cue| draw(cue, attitude, &framing))
            }
            Projection::Panorama => {
                let size = self
                    .size_shaped_like(PANORAMA_SIZE, "a panorama is twice as wide as it is tall")?;
                let (film, panorama) =
                    (self.film.plan(size, Some(output), self.format)?, Panorama::new(size)?);
                film.shoot(|cue| {
                    let colours = panorama.draw(|attitude, size, field_of_view| {
                        draw(cue, attitude, &Framing { size, field_of_view }).colours().into_owned()
                    });
                    Picture { size, pixels: Pixels::Rgb(colours) }
                })
            }
            Projection::Cube => {
                let (Output::Png(path), true) = (output, self.film.is_still()) else {
                    bail!("a cube is six still .png files; for a film, try --projection panorama");
                };
                let size = self.size_shaped_like(FACE_SIZE, "a cube's faces are square")?;
                let mut hasher = Xxh3::new();
                for face in cube::FACES {
                    let picture = draw(
                        Cue::default(),
                        face.attitude,
                        &Framing { size, field_of_view: cube::FIELD_OF_VIEW },
                    );
                    picture.hash_into(&mut hasher);
                    picture.save(&files::with_suffix(path, face.name))?;
                }
                Ok(Some(film::Report::new(&hasher, size, cube::FACES.len() as u32)))
            }
        }
    }

    fn size_shaped_like(&self, [width, height]: [u32; 2], shape: &str) -> Result<Size> {
        let usual = Size::new(width, height)?;
        let size = self.scene.drawing.size.unwrap_or(usual);
        ensure!(
            size.width() * height == size.height() * width,
            "{shape}, and --size {size} is not; try {usual}"
        );
        Ok(size)
    }
}
