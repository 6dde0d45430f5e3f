//! Prints hashes that must be the same on every machine. It needs no window, so it runs under qemu
//! and as WebAssembly, from the top of the workspace. With `time` it times a battle frame instead.

use std::sync::Arc;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result};
use duskwing_game::{Crew, Listener, Mission, SAMPLE_RATE, Speaker};
use duskwing_import::elevation::{self, Hints, Source};
use duskwing_import::theatres;
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Outcome, Simulation, Snapshot, ViewKind, Watcher};
use duskwing_sky::TimeOfDay;
use duskwing_view::{Framing, Showing, View};
use duskwing_warcraft::{Model, ModelSky, Search};
use duskwing_world::{Terrain, Weather};
use xxhash_rust::xxh3::Xxh3;

/// It has a wingman, a convoy, guns and missiles.
const MISSION: &str = "convoy";
/// The step at which its battle is at its height.
const BATTLE: u64 = 150 * 120;
/// The steps between two looks at it.
const GLANCE: u64 = 10 * 120;
/// In the British grid, so that reading it takes a projection and a change of datum.
const GEOTIFF: &str = "crates/import/tests/elevation/samples/britain.tif";
/// Some of these are JPEG.
const TEXTURES: [&str; 5] = ["Twilight.tga", "Stars.tga", "Curtain.blp", "Moon.blp", "Clouds.blp"];

fn main() -> Result<()> {
    if env::args().any(|argument| argument == "time") {
        return time_a_battle();
    }
    let scenes = [
        ("dusk", Weather::Clear),
        ("night", Weather::Clear),
        ("noon", Weather::Overcast),
        ("dawn", Weather::Mist),
    ];
    for (theatre, (hour, weather)) in theatres::ALL.iter().zip(scenes) {
        let (flight, mut view) = stage(&Mission::free_flight(), theatre.terrain(1))?;
        view.setting_mut().conditions.weather = weather;
        let moment = hour.parse::<TimeOfDay>()?.moment(flight.terrain().frame().origin());
        print(
            theatre.name(),
            &draw(&mut view, &Snapshot { moment, ..flight.snapshot() }, [640, 360])?,
        );
    }

    let (files, hints) = ([Source::in_memory(GEOTIFF, &fs::read(GEOTIFF)?)], Hints::default());
    let grid = elevation::join(elevation::read(&files, &hints)?, &hints)?;
    let (flight, mut view) = stage(&Mission::free_flight(), Terrain::new(grid, 1))?;
    print("geotiff", &draw(&mut view, &flight.snapshot(), [640, 360])?);

    view.add_sky("aurora".into(), Showing::new(Arc::new(aurora()?)));
    let under_it = Snapshot { sky: Some("aurora".into()), seconds: 7.0, ..flight.snapshot() };
    print("authored sky", &draw(&mut view, &under_it, [640, 360])?);
    demo()
}

/// A whole flight: its state at the end, and a frame and a tenth of a second of sound now and then.
fn demo() -> Result<()> {
    let ((mut flight, mut view), mut crew) = (mission()?, Crew::default());
    let (speaker, mut listener, mut seen) = (Speaker::default(), Listener::default(), Vec::new());
    let mut sound = vec![[0; 2]; SAMPLE_RATE as usize / 10];
    for (camera, _) in ViewKind::ALL.into_iter().cycle().take(100) {
        let later = flight.tick() + GLANCE;
        crew.fly(&mut flight, later);
        let now = Watcher::new(&flight, camera).snapshot_within_step(&flight, 0.5);
        listener.hear(&flight, &now, &speaker);
        speaker.fill(&mut sound);
        seen.extend(draw(&mut view, &now, [320, 180])?);
        seen.extend(sound.as_flattened().iter().map(|&sample| sample as u32));
        if flight.outcome() != Outcome::Unfinished {
            break;
        }
    }
    print("demo frames and sound", &seen);
    println!("{:016x} demo state, a {}", flight.hash(), flight.outcome().name());
    Ok(())
}

/// Prints the least milliseconds that a frame took.
fn time_a_battle() -> Result<()> {
    let (mut flight, mut view) = mission()?;
    Crew::default().fly(&mut flight, BATTLE);
    let mut least = f64::MAX;
    for _ in 0..60 {
        let began = Instant::now();
        draw(&mut view, &flight.snapshot(), [1280, 720])?;
        least = least.min(began.elapsed().as_secs_f64() * 1_000.0);
    }
    println!("{least:.2}");
    Ok(())
}

fn mission() -> Result<(Simulation, View)> {
    let mission = Mission::built_in(MISSION)?;
    stage(
        &mission,
        mission.terrain().and_then(theatres::find).context("it has no theatre")?.terrain(1),
    )
}

fn stage(mission: &Mission, terrain: Terrain) -> Result<(Simulation, View)> {
    let (scenario, terrain) =
        (mission.scenario(&terrain, mission.anchor(&terrain)?)?, Arc::new(terrain));
    let mut flight = Simulation::new(Arc::clone(&terrain), scenario);
    flight.run(3.0);
    Ok((flight, View::new(terrain, VectorLevel::default())))
}

fn aurora() -> Result<ModelSky> {
    let read = |name: &str| fs::read(format!("skies/aurora/{name}"));
    let contents = TEXTURES
        .iter()
        .map(|name| read(&format!("Textures/{name}")))
        .collect::<Result<Vec<_>, _>>()?;
    let files: [_; TEXTURES.len()] =
        std::array::from_fn(|at| (TEXTURES[at], contents[at].as_slice()));
    let mut search = Search::default();
    search.push("memory", Box::new(files));
    Ok(ModelSky::new(Model::read(&read("Aurora.mdl")?)?, &search)?)
}

fn draw(view: &mut View, snapshot: &Snapshot, [width, height]: [u32; 2]) -> Result<Vec<u32>> {
    let size = Size::new(width, height)?;
    let mut pixels = vec![0; size.area()];
    view.compose(snapshot, &Framing::new(size, None), None);
    view.draw_rgb(&mut pixels);
    Ok(pixels)
}

fn print(name: &str, words: &[u32]) {
    let mut hasher = Xxh3::new();
    for word in words {
        hasher.update(&word.to_le_bytes());
    }
    println!("{:016x} {name}", hasher.digest());
}
