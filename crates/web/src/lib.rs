//! Duskwing as WebAssembly.
//!
//! It exports the hashes of two frames, which `cargo xtask verify wasm` compares with the native
//! program's. A frame comes after some flying, so it tests the simulation as well as the drawing.

use std::sync::Arc;

use duskwing_import::elevation::{self, Hints, Source};
use duskwing_import::theatres;
use duskwing_math::{Angle, Attitude};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Scenario, Simulation, Start, ViewKind};
use duskwing_sky::TimeOfDay;
use duskwing_view::{Framing, View};
use duskwing_world::{ElevationGrid, Terrain};
use xxhash_rust::xxh3::xxh3_64;

/// In the British grid, so that reading it takes a projection and a change of datum.
const GEOTIFF: &[u8] = include_bytes!("../../import/tests/elevation/samples/britain.tif");

/// The hash of a frame over the default theatre.
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this one")]
#[unsafe(no_mangle)]
pub extern "C" fn theatre_hash() -> u64 {
    frame_hash(theatres::JACKSBORO.elevation())
}

/// The hash of a frame over a projected elevation file.
#[expect(clippy::missing_panics_doc, reason = "the file is compiled in, and a test reads it")]
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this one")]
#[unsafe(no_mangle)]
pub extern "C" fn geotiff_hash() -> u64 {
    let (files, hints) = ([Source::in_memory("britain.tif", GEOTIFF)], Hints::default());
    let surveys = elevation::read(&files, &hints).expect("it is a GeoTIFF");
    frame_hash(elevation::join(surveys, &hints).expect("it is located"))
}

/// What `duskwing render` prints for this scene, in which the aircraft rights itself from a bank
/// under the clouds of dusk:
///
/// ```text
/// --seed 1 --height 45 --look 270,-10,25 --time dusk --after 3 --fov 62 --size 640x360
/// ```
fn frame_hash(grid: ElevationGrid) -> u64 {
    let terrain = Arc::new(Terrain::new(grid, 1));
    let (position, _) = terrain.scenic_start();
    let [heading, pitch, roll] = [270.0, -10.0, 25.0].map(Angle::from_degrees);
    let start = Start {
        position,
        height: 45.0,
        attitude: Attitude { heading, pitch, roll },
        moment: TimeOfDay::Dusk.moment(terrain.frame().to_lat_lon(position)),
        view: ViewKind::Chase,
    };
    let scenario = Scenario { start, seed: 1, has_traffic: true, ..Scenario::default() };
    let mut simulation = Simulation::new(Arc::clone(&terrain), scenario);
    simulation.run(3.0);

    let size = Size::new(640, 360).expect("it is within the limits");
    let framing = Framing { size, field_of_view: Angle::from_degrees(62.0) };
    let mut view = View::new(terrain, VectorLevel::default());
    let mut pixels = vec![0; size.area()];
    view.compose(&simulation.snapshot(), &framing, None);
    view.draw_rgb(&mut pixels);

    let rgb = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
    xxh3_64(&rgb.collect::<Vec<_>>())
}
