//! The same hills in every form that GDAL and PROJ were asked to write.

use duskwing_import::elevation::{self, Hints};
use duskwing_math::{DVec2, GroundFrame, LatLon};

use crate::{Samples, assert_says, hills, join, placed, worst_error};

/// Whole-metre samples are out by half a metre. Each metre more means 4 m of misplacement.
const TOLERANCE: f64 = 2.0;

pub(crate) struct Sample {
    pub name: String,
    centre: LatLon,
    size: [usize; 2],
    voids: usize,
}

pub(crate) fn samples() -> Vec<Sample> {
    let index = String::from_utf8(Samples::bytes("index.tsv")).unwrap();
    let sample = |line: &str| {
        let (name, numbers) = line.split_once('\t').unwrap();
        let numbers: Vec<f64> = numbers.split('\t').map(|number| number.parse().unwrap()).collect();
        Sample {
            name: name.to_owned(),
            centre: LatLon::from_degrees(numbers[0], numbers[1]),
            size: [numbers[2] as usize, numbers[3] as usize],
            voids: numbers[4] as usize,
        }
    };
    index.lines().map(sample).collect()
}

fn check(sample: &Sample) -> Result<(), Box<dyn std::error::Error>> {
    let hints = Hints::default();
    let surveys = elevation::read(&[Samples::source(&sample.name)], &hints)?;
    let (layout, values) = (surveys[0].layout(), surveys[0].values());
    let voids = values.iter().filter(|value| value.is_nan()).count();
    if ([layout.width(), layout.height()], voids) != (sample.size, sample.voids) {
        return Err(format!("{} x {} with {voids} voids", layout.width(), layout.height()).into());
    }
    let ground = (values.len() - voids) as f64 * layout.cell_size().unwrap().element_product();

    let grid = elevation::join(surveys, &hints)?;
    let kept = placed(&grid).count() as f64 * grid.cell_size().element_product() / ground;
    let error = worst_error(&grid, |place| hills(GroundFrame::new(sample.centre).to_ground(place)));
    if error > TOLERANCE || (kept - 1.0).abs() > 0.06 {
        return Err(format!("{error:.1} m out, with {kept:.2} of its ground").into());
    }
    Ok(())
}

#[test]
fn every_sample_has_its_hills_in_their_true_place() {
    let samples = samples();
    let faults = samples
        .iter()
        .filter_map(|sample| Some(format!("{}: {}", sample.name, check(sample).err()?)));
    let faults: Vec<_> = faults.collect();
    assert!(samples.len() > 50 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_tiff_with_no_coordinates_is_a_heightmap_unless_it_is_in_colour() {
    let hints =
        Hints { cell_size: Some(DVec2::ONE), height_range: Some([0.0, 1000.0]), centre: None };
    let heightmap = [Samples::source("heightmap.tif")];
    let heights: Vec<_> =
        join(&heightmap, &hints).unwrap().heights().iter().map(|h| h.round()).collect();
    assert_eq!(heights, [0.0, 200.0, 500.0, 1000.0]);
    assert_says(join(&heightmap, &Hints::default()), &["--cell-size", "--height-range"]);
    assert_says(join(&[Samples::source("photo.tif")], &hints), &["colour picture"]);
}

#[test]
fn land_around_a_pole_keeps_its_own_grid() {
    let grid = join(&[Samples::source("pole.tif")], &Hints::default()).unwrap();
    assert_eq!((grid.width(), grid.height(), grid.voids()), (10, 10, 0));
    // The projection's scale at the pole is 0.9728.
    assert!(grid.cell_size().abs_diff_eq(DVec2::splat(102.8), 0.1), "{}", grid.cell_size());
    assert!(grid.centre().latitude.degrees() < -88.0);
}
