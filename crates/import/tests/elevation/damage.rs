//! No damage makes a reader panic.

use duskwing_math::Random;

use crate::gdal::samples;
use crate::{Samples, read};

#[test]
fn cut_off_files_are_refused() {
    // Only the smaller copies are at the end of that one.
    for sample in samples().iter().filter(|sample| sample.name != "overviews.tif") {
        let file = Samples::bytes(&sample.name);
        for length in [0, 5, 100, file.len() / 3] {
            assert!(read(&sample.name, &file[..length]).is_err(), "{} at {length}", sample.name);
        }
    }
}

#[test]
fn changed_bytes_give_a_grid_or_advice() {
    let mut random = Random::new(4);
    for sample in samples() {
        let whole = Samples::bytes(&sample.name);
        for _ in 0..40 {
            let mut file = whole.clone();
            // Headers are at the front.
            for _ in 0..3 {
                let index = random.below(file.len().min(1200));
                file[index] = random.bits() as u8;
            }
            if let Err(error) = read(&sample.name, &file) {
                assert!(error.to_string().contains("; "), "{}: {error}", sample.name);
            }
        }
    }
}

#[test]
fn long_thin_cells_that_lie_aslant_make_no_vast_grid() {
    // The matrix is sixteen doubles, and its first column is the step from one sample to the next.
    const MATRIX: usize = 182;
    let mut file = Samples::bytes("rotated.tif");
    for at in [MATRIX, MATRIX + 4 * 8] {
        file[at..at + 8].copy_from_slice(&5_000_f64.to_le_bytes());
    }
    let grid = read("rotated.tif", &file).unwrap();
    assert!((1_000_000..4_100_000).contains(&grid.heights().len()), "{}", grid.heights().len());
}
