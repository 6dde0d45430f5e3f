//! Times the simulation with more and more actors, and line of sight, over invented hills.
//!
//! `cargo run --release -p duskwing-sim --example speed`

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use duskwing_assets::data::DataError;
use duskwing_math::{DVec2, LatLon, Random, noise, vec2};
use duskwing_sim::{
    Actors, Command, Controls, Incident, Life, Munition, Scenario, Simulation, Start, Trigger,
    Weapons,
};
use duskwing_world::model::{Catalogue, Manifest};
use duskwing_world::{ElevationGrid, Recipe, Sight, Terrain};

const SIDE: usize = 601;
const SECONDS: f64 = 30.0;
const RAYS: usize = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let height = |at: usize| {
        let hills = noise::fractal(1, vec2((at % SIDE) as f32, (at / SIDE) as f32) / 70.0, 5);
        300.0 + 60.0 * hills + 500.0 * hills.max(0.0) * hills
    };
    let (heights, centre) =
        ((0..SIDE * SIDE).map(height).collect(), LatLon::from_degrees(46.0, 8.0));
    // With these on the sensors too, there is more scenery in sight than its list holds.
    let mut catalogue = Catalogue::built_in();
    let sensed = Manifest::from_toml("models = { barn.sensed = true, car.sensed = true }")?;
    catalogue.amend::<DataError>(&sensed, |_, _, _| unreachable!("it names no files"))?;
    let recipe = Recipe { catalogue: Arc::new(catalogue), ..Recipe::new(1) };
    let grid = ElevationGrid::new(heights, SIDE, DVec2::splat(90.0), centre)?;
    let terrain = Arc::new(Terrain::from_recipe(grid, recipe));

    for (height, is_under_fire) in [(40.0, false), (1_500.0, false), (1_500.0, true)] {
        for count in [200, 600, 2_000, Actors::MOST] {
            time_flight(&terrain, count, height, is_under_fire)?;
        }
    }
    for height in [30.0, 300.0] {
        time_sight(&terrain, height);
    }
    Ok(())
}

/// Circling, so that no line of sight stays the same.
fn time_flight(
    terrain: &Arc<Terrain>,
    count: usize,
    height: f64,
    is_under_fire: bool,
) -> Result<(), Box<dyn Error>> {
    /// Enough for the list to be full of them.
    const MISSILES_A_SECOND: u32 = 32;

    let orders = Life::new(Arc::clone(terrain), 1).muster(DVec2::ZERO, count);
    let launches =
        (0..2 * SECONDS as u32 * MISSILES_A_SECOND).filter(|_| is_under_fire).map(|number| {
            let unit = 199 - number as usize % 50;
            let launch = Incident::Launch { unit, munition: Munition::RadarMissile };
            Trigger::after(f64::from(number) / f64::from(MISSILES_A_SECOND), launch)
        });
    let scenario = Scenario {
        start: Start { height, ..Start::default() },
        actors: Actors::new(terrain.catalogue(), orders)?,
        weapons: Weapons::from_toml(
            "radar-missile = { power = 0, blast.power = 0, motor.push = 70 }",
        )?,
        triggers: launches.collect(),
        ..Scenario::default()
    };
    let mut flight = Simulation::new(Arc::clone(terrain), scenario);
    flight.command(Command::Fly(Controls { cyclic: DVec2::Y, collective: 0.0, pedals: 1.0 }));
    flight.run(SECONDS);

    let speed = SECONDS / quickest(|| flight.clone(), |flight| flight.run(SECONDS));
    let (contacts, actors) =
        (flight.avionics().contacts(), flight.population().actors.iter().len());
    let lists = [contacts.fixed(), contacts.mobile(), contacts.missiles()].map(<[_]>::len);
    let status = flight.instruments().status;
    println!(
        "{actors} actors, {status:?} at {height} m, contacts {lists:?}: {speed:.0} times real time"
    );
    Ok(())
}

/// From a hover to points 2 m over the ground, 10 km away.
fn time_sight(terrain: &Arc<Terrain>, height: f64) {
    let over = |point: DVec2, height| point.extend(terrain.surface(point).height + height);
    let mut random = Random::new(1);
    let mut bearing = || vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)).normalize();
    let targets: Vec<_> = (0..RAYS).map(|_| over(bearing().as_dvec2() * 10_000.0, 2.0)).collect();
    let eye = over(DVec2::ZERO, height);
    let scan = |sight: &mut Sight| {
        black_box(targets.iter().filter(|&&to| sight.is_clear(eye, to)).count())
    };

    let mut sight = Sight::new(Arc::clone(terrain));
    let clear = scan(&mut sight);
    let seeming = || targets.iter().filter(|&&to| !terrain.surely_hides(eye, to)).count();
    let [first, again, quick] = [
        quickest(|| Sight::new(Arc::clone(terrain)), |cold| _ = scan(cold)),
        quickest(|| (), |()| _ = scan(&mut sight)),
        quickest(|| (), |()| _ = black_box(seeming())),
    ]
    .map(|seconds| seconds * 1e6 / RAYS as f64);
    println!(
        "from {height} m, {clear} of {RAYS} rays clear: {first:.1} us each, and {again:.1} us again"
    );
    println!("    the quick test passes {} in {quick:.1} us each", seeming());
}

fn quickest<T>(prepare: impl Fn() -> T, mut work: impl FnMut(&mut T)) -> f64 {
    let time = |_| {
        let (mut subject, start) = (prepare(), Instant::now());
        work(&mut subject);
        start.elapsed().as_secs_f64()
    };
    (0..7).map(time).fold(f64::MAX, f64::min)
}
