//! `duskwing bench`.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use duskwing_game::Crew;
use duskwing_math::{Attitude, dvec2};
use duskwing_sim::{Actors, Life, STEP, STEPS_PER_SECOND, Simulation, Snapshot};
use duskwing_view::Framing;
use serde::Serialize;

use crate::authored::Fate;
use crate::files;
use crate::mission::MissionArgument;
use crate::report::Format;
use crate::scene::{Scene, SceneOptions};

const DEFAULT_SIZE: [u32; 2] = [1920, 1080];
const STILL_FRAMES: u32 = 40;
const FLYING_FRAMES: u32 = 600;
const FRAMES_PER_SECOND: f64 = 60.0;
/// A little more than the helicopter can do, in metres a second.
const FLYING_SPEED: f64 = 90.0;
const EXAMPLES: &str = "\
Examples:
  duskwing bench
  duskwing bench --flying --threads 2
  duskwing bench airfield --crew --after 60
  duskwing bench --view spectator --json --export-scene frame.scn
  duskwing bench --sky MySky.mdx --sky-only";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Bench {
    #[command(flatten)]
    mission: MissionArgument,
    /// Move straight ahead at 90 m/s, 60 frames to the second, so that new ground keeps arriving
    #[arg(long)]
    flying: bool,
    /// Have the computer crew fly the mission from --after on, and time its steps as well
    #[arg(long, conflicts_with_all = ["flying", "actors", "sky_only"])]
    crew: bool,
    /// Frames to time after the first [default: 40, or 600 when flying]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: Option<u32>,
    /// Put in so many actors, on the routes of the nearest traffic
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u16).range(0..=Actors::MOST as i64))]
    actors: u16,
    /// Time the layers of --sky alone, with no world
    #[arg(long, requires = "sky", conflicts_with_all = ["flying", "actors", "mission"])]
    sky_only: bool,
    /// Write the last frame's triangles as an SCN1 file, for another renderer to draw
    #[arg(long, value_name = "FILE")]
    export_scene: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    scene: SceneOptions,
}

impl Bench {
    pub(crate) fn run(&self) -> Result<()> {
        let framing = self.scene.drawing.framing(DEFAULT_SIZE)?;
        match (self.sky_only, self.crew) {
            (true, _) => self.run_sky(&framing),
            (_, true) => self.run_crew(&framing),
            _ => self.run_world(&framing),
        }
    }

    fn run_crew(&self, framing: &Framing) -> Result<()> {
        let Scene { mut simulation, mut view, .. } =
            self.scene.stage(&self.mission.read()?, Fate::Preview)?;
        let (mut crew, mut pixels) = (Crew::default(), vec![0; framing.size.area()]);
        crew.fly(
            &mut simulation,
            (self.scene.after().unwrap_or_default().as_secs_f64() / STEP) as u64,
        );
        let times = self.each_frame(|_| {
            timed(|| {
                (0..STEPS_PER_SECOND / FRAMES_PER_SECOND as u32)
                    .for_each(|_| crew.step(&mut simulation));
                view.compose(&simulation.snapshot(), framing, None);
                view.draw_rgb(&mut pixels);
            })
        });
        self.conclude(times, framing, view.triangle_count(), || view.export_scene())
    }

    fn run_sky(&self, framing: &Framing) -> Result<()> {
        let (mut view, seconds, attitude) = self.scene.load_sky()?;
        let mut pixels = vec![0; framing.size.area()];
        let times = self.each_frame(|_| {
            timed(|| {
                view.compose(seconds, attitude, framing, None);
                view.draw_rgb(&mut pixels);
            })
        });
        self.conclude(times, framing, view.triangle_count(), || view.export_scene())
    }

    fn run_world(&self, framing: &Framing) -> Result<()> {
        let Scene { simulation, mut view, .. } =
            self.scene.load(&self.mission.read()?, Fate::Preview)?;
        let seconds_per_frame = if self.flying { 1.0 / FRAMES_PER_SECOND } else { 0.0 };
        let (terrain, centre) =
            (simulation.terrain(), simulation.snapshot().aircraft.position.truncate());
        let orders = (self.actors > 0)
            .then(|| Life::new(Arc::clone(terrain), 0).muster(centre, self.actors.into()));
        let actors = orders.map(|orders| Actors::new(terrain.catalogue(), orders)).transpose()?;

        let mut pixels = vec![0; framing.size.area()];
        let times = self.each_frame(|frame| {
            let mut snapshot = carried_ahead(&simulation, f64::from(frame) * seconds_per_frame);
            if let Some(actors) = &actors {
                snapshot.population.actors = actors.clone();
            }
            timed(|| {
                view.compose(&snapshot, framing, None);
                view.draw_rgb(&mut pixels);
            })
        });
        ensure!(
            self.export_scene.is_none() || !view.is_true_colour(),
            "a scene file holds the world or an authored sky, not both; try --sky-only"
        );
        self.conclude(times, framing, view.triangle_count(), || view.export_scene())
    }

    fn each_frame(&self, time: impl FnMut(u32) -> f64) -> Vec<f64> {
        (0..=self.frames.unwrap_or(if self.flying || self.crew {
            FLYING_FRAMES
        } else {
            STILL_FRAMES
        }))
            .map(time)
            .collect()
    }

    fn conclude(
        &self,
        mut times: Vec<f64>,
        framing: &Framing,
        triangles: usize,
        export: impl Fn() -> Vec<u8>,
    ) -> Result<()> {
        if let Some(path) = &self.export_scene {
            files::write(path, &export())?;
        }
        let first_ms = times.remove(0);
        times.sort_by(f64::total_cmp);
        self.format.print(&Report {
            min_ms: times[0],
            median_ms: percentile(&times, 50),
            p99_ms: percentile(&times, 99),
            first_ms,
            frames: times.len(),
            triangles,
            width: framing.size.width(),
            height: framing.size.height(),
            threads: rayon::current_num_threads(),
            vector: self.scene.drawing.vector.to_string(),
        })
    }
}

/// The milliseconds that a frame takes. As in the window, all of it runs on the pool.
fn timed(frame: impl FnOnce() + Send) -> f64 {
    let start = Instant::now();
    rayon::scope(|_| frame());
    start.elapsed().as_micros() as f64 / 1000.0
}

/// The scene after following the ground for so long. Moving the aircraft and camera as one, instead
/// of flying, keeps the height that was asked for and cannot end in a hillside.
fn carried_ahead(simulation: &Simulation, seconds: f64) -> Snapshot {
    let mut snapshot = simulation.snapshot();
    let heading = Attitude::from_rotation(snapshot.aircraft.rotation).heading;
    let travel = dvec2(heading.sin(), heading.cos()) * FLYING_SPEED * seconds;
    let start = snapshot.aircraft.position.truncate();
    let ground = |point| simulation.terrain().surface(point).height;
    let shift = travel.extend(ground(start + travel) - ground(start));
    snapshot.aircraft.position += shift;
    snapshot.eye.position += shift;
    snapshot.moment = snapshot.moment.after(seconds);
    snapshot.seconds += seconds;
    snapshot
}

/// The least value that at least `percent` in a hundred do not exceed.
fn percentile(sorted: &[f64], percent: usize) -> f64 {
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

#[derive(Serialize)]
struct Report {
    min_ms: f64,
    median_ms: f64,
    p99_ms: f64,
    /// The one frame that finds nothing cached.
    first_ms: f64,
    frames: usize,
    triangles: usize,
    width: u32,
    height: u32,
    threads: usize,
    vector: String,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Frames     {} at {}x{}", self.frames, self.width, self.height)?;
        writeln!(f, "Threads    {}, with {}", self.threads, self.vector)?;
        writeln!(f, "Triangles  {}", self.triangles)?;
        writeln!(f, "First      {:.2} ms", self.first_ms)?;
        writeln!(f, "Fastest    {:.2} ms", self.min_ms)?;
        writeln!(f, "Median     {:.2} ms", self.median_ms)?;
        write!(f, "99 in 100  {:.2} ms", self.p99_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let ranks: Vec<f64> = (1..=200).map(f64::from).collect();
        assert_eq!([50, 99].map(|percent| percentile(&ranks, percent)), [100.0, 198.0]);
        assert_eq!([50, 99].map(|percent| percentile(&[7.0], percent)), [7.0, 7.0]);
    }
}
