//! Elevation files as people bring them, whole and broken.

mod archives;
mod ascii_grid;
mod damage;
mod dted;
mod gdal;
mod heightmap;
mod hgt;
mod joining;
mod region;

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use duskwing_assets::{Assets, Stream};
use duskwing_import::elevation::{self, ElevationError, Hints, Source};
use duskwing_math::{DVec2, GroundFrame, LatLon, dvec2};
use duskwing_world::ElevationGrid;
use flate2::{Compression, GzBuilder};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Outcome = Result<ElevationGrid, ElevationError>;

/// The files that `samples/write.py` wrote.
struct Samples;

impl Samples {
    fn path(name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/elevation/samples").join(name)
    }

    fn bytes(name: &str) -> Vec<u8> {
        fs::read(Self::path(name)).unwrap()
    }

    fn source(name: &str) -> Source {
        let path = Self::path(name);
        Source::new(name, move || File::open(&path), Self)
    }
}

impl Assets for Samples {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        Ok(Box::new(File::open(Self::path(name))?))
    }
}

fn join(sources: &[Source], hints: &Hints) -> Outcome {
    elevation::join(elevation::read(sources, hints).map_err(|error| error.cause)?, hints)
}

fn read(name: &str, file: &[u8]) -> Outcome {
    join(&[Source::in_memory(name, duskwing_golden::seed("elevation", file))], &Hints::default())
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in entries {
        archive.start_file(*path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn gzipped(header: GzBuilder, contents: &[u8]) -> Vec<u8> {
    let mut stream = header.write(Vec::new(), Compression::fast());
    stream.write_all(contents).unwrap();
    stream.finish().unwrap()
}

/// An `.hgt` tile, from the height at each share of a degree east and north of its corner.
fn tile(side: usize, height: impl Fn(DVec2) -> f64) -> Vec<u8> {
    let place = |index: usize| {
        dvec2((index % side) as f64, (side - 1 - index / side) as f64) / (side - 1) as f64
    };
    (0..side * side).flat_map(|index| (height(place(index)).round() as i16).to_be_bytes()).collect()
}

/// Metres high, so far east and north of a centre. It slopes enough to show any misplacement.
fn hills(DVec2 { x, y }: DVec2) -> f64 {
    let [east, north] = [x / 300.0, y / 400.0].map(duskwing_math::Angle::from_radians);
    1000.0 + 0.2 * x + 0.1 * y + 30.0 * east.sin() * north.cos()
}

/// Each known height with its place.
fn placed(grid: &ElevationGrid) -> impl Iterator<Item = (LatLon, f64)> {
    let frame = GroundFrame::new(grid.centre());
    let middle = dvec2(grid.width() as f64 - 1.0, grid.height() as f64 - 1.0) / 2.0;
    let known = grid.heights().iter().enumerate().filter(|(_, height)| !height.is_nan());
    known.map(move |(index, &height)| {
        let cell = dvec2((index % grid.width()) as f64, (index / grid.width()) as f64);
        (frame.to_lat_lon((cell - middle) * grid.cell_size() * dvec2(1.0, -1.0)), height.into())
    })
}

/// The furthest that any height is from the truth.
fn worst_error(grid: &ElevationGrid, truth: impl Fn(LatLon) -> f64) -> f64 {
    placed(grid).map(|(place, height)| (height - truth(place)).abs()).fold(0.0, f64::max)
}

#[track_caller]
fn assert_same(found: &ElevationGrid, expected: &ElevationGrid, case: &str) {
    // As text, in which one void equals another.
    assert_eq!(format!("{found:?}"), format!("{expected:?}"), "{case}");
}

#[track_caller]
fn assert_says(outcome: Outcome, phrases: &[&str]) {
    let message = outcome.map(|grid| grid.width()).unwrap_err().to_string();
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{phrases:?}: {message}");
}
