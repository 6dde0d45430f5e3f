//! The other files that users write: each kind of TOML, stars, colours, and `.prj` and world files.
#![no_main]

use std::io::{self, Cursor};

use duskwing_assets::{Assets, Stream};
use duskwing_game::Bindings;
use duskwing_import::elevation::Source;
use duskwing_import::theatres::Theatre;
use duskwing_palette::{SkyColours, TerrainRamp};
use duskwing_sim::{Aircraft, Weapons};
use duskwing_sky::{StarMap, TimeOfDay};
use duskwing_world::Climate;

const GRID: &[u8] = b"ncols 2\nnrows 2\nxllcorner 400000\nyllcorner 300000\ncellsize 30\n1 2 3 4";
const PICTURE: &[u8] =
    include_bytes!("../../../crates/import/tests/elevation/samples/heightmap.tif");

/// A folder in which every name has the same contents.
struct Everywhere(Vec<u8>);

impl Assets for Everywhere {
    fn open(&self, _: &str) -> io::Result<Box<dyn Stream + '_>> {
        Ok(Box::new(Cursor::new(&self.0)))
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ =
        (StarMap::from_bytes(bytes), SkyColours::from_bytes(bytes), TerrainRamp::from_bytes(bytes));
    let text = String::from_utf8_lossy(bytes);
    let _ = (text.parse::<TimeOfDay>(), Theatre::from_toml(&text), Climate::from_toml(&text));
    let _ = Aircraft::from_toml(&text);
    // These first read the built-in file that they amend, which is slow.
    if text.contains("keys") || text.contains("axes") {
        let _ = Bindings::from_toml(&text);
    } else if text.contains("gun") {
        let _ = Weapons::from_toml(&text);
    } else if text.contains("models") {
        let _ = duskwing_import::models::read_catalogue(&text, &[]);
    }
    for file in [GRID, PICTURE] {
        let beside = Everywhere(bytes.to_vec());
        duskwing_fuzz::read_heights(Source::new("a", move || Ok(Cursor::new(file)), beside));
    }
});
