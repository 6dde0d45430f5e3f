//! Times the simulation with more and more actors, and line of sight, over invented hills.
//!
//! `cargo run --release -p duskwing-sim --example speed`

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use duskwing_math::{DVec2, LatLon, Random, noise, vec2};
use duskwing_sim::{Actors, Aircraft, Life, Simulation, Start};
use duskwing_world::{ElevationGrid, Sight, Terrain};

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
    let terrain =
        Arc::new(Terrain::new(ElevationGrid::new(heights, SIDE, DVec2::splat(90.0), centre)?, 1));

    let life = Life::new(Arc::clone(&terrain), 1);
    for count in [0, 200, 2_000, Actors::MOST] {
        let actors = Actors::new(terrain.catalogue(), life.muster(DVec2::ZERO, count))?;
        let (count, start) = (actors.iter().len(), Start { height: 100.0, ..Start::default() });
        let mut flight =
            Simulation::new(Aircraft::built_in(), Arc::clone(&terrain), start).with_actors(actors);
        println!(
            "{count} actors: {:.0} times real time",
            SECONDS / quickest(|| flight.run(SECONDS))
        );
    }
    for height in [30.0, 300.0] {
        time_sight(&terrain, height);
    }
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
    let [first, again] = [
        quickest(|| _ = scan(&mut Sight::new(Arc::clone(terrain)))),
        quickest(|| _ = scan(&mut sight)),
    ]
    .map(|seconds| seconds * 1e6 / RAYS as f64);
    println!(
        "from {height} m, {clear} of {RAYS} rays clear: {first:.1} us each, and {again:.1} us again"
    );
}

fn quickest(mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..7).map(time).fold(f64::MAX, f64::min)
}
