//! Pictures, which are heightmaps or are not.

use duskwing_import::elevation::{Hints, Source};
use duskwing_math::DVec2;
use png::{BitDepth, ColorType};

use crate::{Outcome, assert_says, join, read};

const HINTS: Hints =
    Hints { cell_size: Some(DVec2::splat(20.0)), height_range: Some([0.0, 2550.0]), centre: None };

fn encode(side: u32, colour: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

pub(crate) fn grey(side: u32, shade: impl Fn(u32, u32) -> u8) -> Vec<u8> {
    let shades: Vec<_> = (0..side * side).map(|index| shade(index % side, index / side)).collect();
    encode(side, ColorType::Grayscale, BitDepth::Eight, &shades)
}

fn fly(file: &[u8], hints: Hints) -> Outcome {
    join(&[Source::in_memory("map.png", duskwing_golden::seed("elevation", file))], &hints)
}

#[test]
fn black_and_white_are_the_ends_of_the_range() {
    let file = encode(2, ColorType::Grayscale, BitDepth::Sixteen, &[0, 0, 0, 1, 128, 0, 255, 255]);
    let grid = fly(&file, Hints { height_range: Some([-100.0, 6453.5]), ..HINTS }).unwrap();
    for (found, expected) in grid.heights().iter().zip([-100.0, -99.9, 3176.8, 6453.5]) {
        assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
    }
    assert_eq!(grid.cell_size(), DVec2::splat(20.0));
}

#[test]
fn grey_saved_as_colour_is_a_heightmap_and_clear_pixels_are_void() {
    let pixels = [[9, 9, 9, 255], [50, 50, 51, 255], [255, 0, 0, 0], [255; 4]];
    let grid =
        fly(&encode(2, ColorType::Rgba, BitDepth::Eight, pixels.as_flattened()), HINTS).unwrap();
    assert_eq!(format!("{:?}", grid.heights()), "[90.0, 500.0, NaN, 2550.0]");
}

#[test]
fn eight_bit_terraces_become_the_slope_that_they_were_rounded_from() {
    let truth = |x: u32, y: u32| 40.0 + f64::from(x) / 14.0 + f64::from(y) / 45.0;
    let grid = fly(&grey(128, |x, y| truth(x, y).round() as u8), HINTS).unwrap();
    for row in grid.heights().chunks(128).skip(8).take(112) {
        // As stored, each step is 0 or 10 m.
        let steps = row[8..120].windows(2).map(|pair| pair[1] - pair[0]);
        assert!(
            steps.clone().all(|step| (step - 10.0 / 14.0).abs() < 0.35),
            "{:?}",
            steps.collect::<Vec<_>>()
        );
    }
}

#[test]
fn smoothing_keeps_cliffs_and_a_black_sea() {
    let grid = fly(&grey(64, |x, _| if x < 30 { 0 } else { 200 }), HINTS).unwrap();
    let row = &grid.heights()[64 * 32..][..64];
    assert!(row[..30].iter().all(|&height| height == 0.0));
    assert!(row[30..].iter().all(|height| (height - 2000.0).abs() <= 5.0));
}

#[test]
fn what_is_missing_is_asked_for() {
    let file = grey(4, |x, _| x as u8);
    assert_says(read("map.png", &file), &["--cell-size", "--height-range"]);
    assert_says(fly(&file, Hints { cell_size: None, ..HINTS }), &["--cell-size"]);
    assert_says(fly(&file, Hints { height_range: None, ..HINTS }), &["--height-range"]);
}

#[test]
fn other_pictures_are_refused_with_or_without_a_scale() {
    let photo = encode(2, ColorType::Rgb, BitDepth::Eight, &[90, 140, 60].repeat(4));
    assert_says(read("photo.png", &photo), &["colour picture", "grey"]);
    assert_says(fly(&photo, HINTS), &["colour picture"]);
    assert_says(
        fly(&encode(8, ColorType::Grayscale, BitDepth::One, &[0x55; 8]), HINTS),
        &["shades"],
    );
}
