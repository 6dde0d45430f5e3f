//! `duskwing sky`.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use duskwing_game::{SkyViewer, Vantage};
use duskwing_raster::Size;
use duskwing_sim::Snapshot;
use duskwing_sky::{Bearing, moon, sun};
use duskwing_view::{Framing, View};
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

use crate::film::{self, Cue, FilmOptions, Output};
use crate::panorama::Panorama;
use crate::picture::Picture;
use crate::report::Format;
use crate::scene::{self, SkyOptions};
use crate::window::{Desktop, WindowOptions};
use crate::{cube, files};

const VIEW_SIZE: [u32; 2] = [1280, 720];
const FACE_SIZE: [u32; 2] = [1024, 1024];
const PANORAMA_SIZE: [u32; 2] = [2048, 1024];
const EXAMPLES: &str = "\
With no -o and no --json it opens a window, where F1 shows the keys.

Examples:
  duskwing sky --time dusk
  duskwing sky --at 78.2,15.6 --time 2027-06-21T23:00:00Z --json
  duskwing sky --time night --projection cube --size 2048x2048 -o night.png
  duskwing sky --time 04:00 --projection panorama --seconds 8 --speed 1800 -o dawn.apng";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Sky {
    /// The .png, .gif, .apng or .y4m to write, or - to pipe Y4M
    #[arg(short, long, value_name = "FILE", value_parser = Output::parser())]
    output: Option<Output>,
    /// What the picture shows
    #[arg(long, value_name = "NAME", default_value = "view", requires = "output")]
    projection: Projection,
    #[command(flatten)]
    format: Format,
    /// Other keys for the window, in TOML
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    film: FilmOptions,
    #[command(flatten)]
    scene: SkyOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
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
        let vantage = self.scene.vantage();
        let Some(output) = &self.output else {
            ensure!(self.film.is_still(), "--seconds makes a film; name its file with -o");
            return if self.format.is_json() {
                self.format.print(&Report::of(&vantage, None))
            } else {
                self.show(vantage)
            };
        };
        let drawn = match self.projection {
            Projection::View => self.draw_view(&vantage, output)?,
            Projection::Cube => Some(self.draw_cube(&vantage, output)?),
            Projection::Panorama => self.draw_panorama(&vantage, output)?,
        };
        drawn.map_or(Ok(()), |drawn| self.format.print(&Report::of(&vantage, Some(drawn))))
    }

    fn show(&self, vantage: Vantage) -> Result<()> {
        let drawing = &self.scene.drawing;
        let bindings = scene::read_bindings(self.keys.as_deref())?;
        let mut viewer = SkyViewer::new(
            vantage,
            self.scene.load(&vantage)?,
            drawing.fov.unwrap_or(Framing::USUAL_FIELD_OF_VIEW),
            bindings,
        );
        Desktop::connect("sky", "sky.png")?.host(&mut viewer, drawing.chosen_size(), self.window)
    }

    fn draw_view(&self, vantage: &Vantage, output: &Output) -> Result<Option<film::Report>> {
        let framing = self.scene.drawing.framing(VIEW_SIZE)?;
        let film = self.film.plan(framing.size, Some(output), self.format)?;
        let mut view = self.scene.load(vantage)?;
        film.shoot(|cue| Picture::draw(&mut view, &snapshot_at(vantage, cue), &framing))
    }

    fn draw_panorama(&self, vantage: &Vantage, output: &Output) -> Result<Option<film::Report>> {
        let size =
            self.size_shaped_like(PANORAMA_SIZE, "a panorama is twice as wide as it is tall")?;
        let film = self.film.plan(size, Some(output), self.format)?;
        let (panorama, mut view) = (Panorama::new(size)?, self.view_with_one_palette(vantage)?);
        film.shoot(|cue| panorama.draw(&mut view, &snapshot_at(vantage, cue)))
    }

    fn draw_cube(&self, vantage: &Vantage, output: &Output) -> Result<film::Report> {
        let (Output::Png(path), true) = (output, self.film.is_still()) else {
            bail!("a cube is six still .png files; for a film, try --projection panorama");
        };
        let size = self.size_shaped_like(FACE_SIZE, "a cube's faces are square")?;
        let framing = Framing { size, field_of_view: cube::FIELD_OF_VIEW };
        let mut view = self.view_with_one_palette(vantage)?;
        let mut hasher = Xxh3::new();
        for face in cube::FACES {
            let picture = Picture::draw(&mut view, &face.turn(&vantage.snapshot()), &framing);
            picture.hash_into(&mut hasher);
            picture.save(&files::with_suffix(path, face.name))?;
        }
        Ok(film::Report::new(&hasher, size, cube::FACES.len() as u32))
    }

    /// Glare tints the whole palette by where the camera points, which would show at every edge.
    fn view_with_one_palette(&self, vantage: &Vantage) -> Result<View> {
        let mut view = self.scene.load(vantage)?;
        view.set_lens_effects(false);
        Ok(view)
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

fn snapshot_at(vantage: &Vantage, cue: Cue) -> Snapshot {
    let moment = vantage.moment.after(cue.on_the_clock);
    Snapshot { moment, seconds: cue.played, ..vantage.snapshot() }
}

/// The sky at the first frame.
#[derive(Serialize)]
struct Report {
    latitude: f64,
    longitude: f64,
    unix_seconds: f64,
    sun: Position,
    moon: MoonReport,
    #[serde(flatten)]
    drawn: Option<film::Report>,
}

/// In degrees, with no refraction.
#[derive(Serialize)]
struct Position {
    azimuth: f64,
    elevation: f64,
}

#[derive(Serialize)]
struct MoonReport {
    #[serde(flatten)]
    position: Position,
    lit: f64,
}

impl Report {
    fn of(&Vantage { place, moment, .. }: &Vantage, drawn: Option<film::Report>) -> Self {
        let moon = moon(place, moment);
        Self {
            latitude: place.latitude.degrees(),
            longitude: place.longitude.degrees(),
            unix_seconds: moment.unix_seconds(),
            sun: sun(place, moment).into(),
            moon: MoonReport { position: moon.bearing.into(), lit: moon.lit },
            drawn,
        }
    }
}

impl From<Bearing> for Position {
    fn from(bearing: Bearing) -> Self {
        Self { azimuth: bearing.azimuth.degrees(), elevation: bearing.elevation.degrees() }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "azimuth {:.1}, elevation {:.1}", self.azimuth, self.elevation)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Sun   {}", self.sun)?;
        write!(f, "Moon  {}, {:.0}% lit", self.moon.position, self.moon.lit * 100.0)?;
        self.drawn.iter().try_for_each(|drawn| write!(f, "\n{drawn}"))
    }
}
