//! Prints the least milliseconds that each file takes to read, and then to lay out as a terrain.
//!
//! `cargo run --release -p duskwing-import --example time_reading FILE...`

use std::error::Error;
use std::fs::File;
use std::io::BufReader;
use std::time::{Duration, Instant};

use duskwing_import::elevation::{self, Hints, Source};
use duskwing_math::DVec2;

const RUNS: usize = 7;
const HEIGHTMAP_SCALE: Hints =
    Hints { cell_size: Some(DVec2::splat(30.0)), height_range: Some([0.0, 2000.0]), centre: None };

fn main() -> Result<(), Box<dyn Error>> {
    for name in std::env::args().skip(1) {
        let hints =
            if name.to_lowercase().contains(".png") { HEIGHTMAP_SCALE } else { Hints::default() };
        let path = name.clone();
        let files = [Source::new(&name, move || File::open(&path).map(BufReader::new), [])];
        let (mut reading, mut joining) = (Duration::MAX, Duration::MAX);
        for _ in 0..RUNS {
            let start = Instant::now();
            let surveys = elevation::read(&files, &hints)?;
            let read = start.elapsed();
            let _grid = elevation::join(surveys, &hints)?;
            (reading, joining) =
                (reading.min(read), joining.min(start.elapsed().saturating_sub(read)));
        }
        println!("{name}\t{}\t{}", reading.as_millis(), joining.as_millis());
    }
    Ok(())
}
