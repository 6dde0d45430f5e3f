//! Duskwing as WebAssembly.
//!
//! It exports the hashes of three frames, which `cargo xtask verify wasm` compares with the native
//! program's. A frame comes after some flying, so it tests the simulation as well as the drawing.

use std::sync::Arc;

use duskwing_import::elevation::{self, Hints, Source};
use duskwing_import::theatres;
use duskwing_math::{Angle, Attitude};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Scenario, Simulation, Start, ViewKind};
use duskwing_sky::TimeOfDay;
use duskwing_sky::authored::AuthoredSky;
use duskwing_view::{Framing, Showing, View};
use duskwing_warcraft::{Model, ModelSky, Search};
use duskwing_world::{ElevationGrid, Terrain};
use xxhash_rust::xxh3::xxh3_64;

/// In the British grid, so that reading it takes a projection and a change of datum.
const GEOTIFF: &[u8] = include_bytes!("../../import/tests/elevation/samples/britain.tif");

/// The hash of a frame over the default theatre.
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this one")]
#[unsafe(no_mangle)]
pub extern "C" fn theatre_hash() -> u64 {
    frame_hash(theatres::JACKSBORO.elevation(), None)
}

/// The hash of a frame over a projected elevation file.
#[expect(clippy::missing_panics_doc, reason = "the file is compiled in, and a test reads it")]
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this one")]
#[unsafe(no_mangle)]
pub extern "C" fn geotiff_hash() -> u64 {
    let (files, hints) = ([Source::in_memory("britain.tif", GEOTIFF)], Hints::default());
    let surveys = elevation::read(&files, &hints).expect("it is a GeoTIFF");
    frame_hash(elevation::join(surveys, &hints).expect("it is located"), None)
}

/// The hash of that frame over the default theatre, under a sky that has JPEG textures.
#[expect(clippy::missing_panics_doc, reason = "the files are compiled in, and a test reads them")]
#[expect(unsafe_code, reason = "an export needs a fixed name, and no other symbol has this one")]
#[unsafe(no_mangle)]
pub extern "C" fn authored_hash() -> u64 {
    macro_rules! files {
        ($($name:literal),*) => {
            [$(($name, include_bytes!(concat!("../../../skies/aurora/", $name)).as_slice())),*]
        };
    }
    let [(_, model), textures @ ..] = files!(
        "Aurora.mdl",
        "Textures/Twilight.tga",
        "Textures/Stars.tga",
        "Textures/Curtain.blp",
        "Textures/Moon.blp",
        "Textures/Clouds.blp"
    );
    let mut search = Search::default();
    search.push("memory", Box::new(textures));
    let sky = Model::read(model).and_then(|model| ModelSky::new(model, &search));
    frame_hash(theatres::JACKSBORO.elevation(), Some(Arc::new(sky.expect("it is whole"))))
}

/// What `duskwing render` prints for this scene, in which the aircraft rights itself from a bank
/// under the clouds of dusk:
///
/// ```text
/// --seed 1 --height 45 --look 350,8,25 --time dusk --after 3 --fov 62 --size 640x360
/// ```
fn frame_hash(grid: ElevationGrid, sky: Option<Arc<dyn AuthoredSky>>) -> u64 {
    let terrain = Arc::new(Terrain::new(grid, 1));
    let (position, _) = terrain.scenic_start();
    let [heading, pitch, roll] = [350.0, 8.0, 25.0].map(Angle::from_degrees);
    let start = Start {
        position,
        height: 45.0,
        attitude: Attitude { heading, pitch, roll },
        moment: TimeOfDay::Dusk.moment(terrain.frame().to_lat_lon(position)),
        view: ViewKind::Chase,
    };
    let name: Arc<str> = "authored".into();
    let scenario = Scenario {
        start,
        seed: 1,
        sky: sky.as_ref().map(|_| Arc::clone(&name)),
        has_traffic: true,
        ..Scenario::default()
    };
    let mut simulation = Simulation::new(Arc::clone(&terrain), scenario);
    simulation.run(3.0);

    let size = Size::new(640, 360).expect("it is within the limits");
    let framing = Framing { size, field_of_view: Angle::from_degrees(62.0) };
    let mut view = View::new(terrain, VectorLevel::default());
    if let Some(sky) = sky {
        view.add_sky(name, Showing::new(sky));
    }
    let mut pixels = vec![0; size.area()];
    view.compose(&simulation.snapshot(), &framing, None);
    view.draw_rgb(&mut pixels);

    let rgb = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
    xxh3_64(&rgb.collect::<Vec<_>>())
}
