//! DTED, written here as MIL-PRF-89020B lays it out.

use duskwing_math::LatLon;

use crate::{assert_says, read, worst_error};

/// 61 S, 70 W, where meridians are twice as far apart as parallels. One height is void.
fn cell(rows: usize, encode: fn(i16) -> u16) -> Vec<u8> {
    let (columns, tenths) = (rows / 2 + 1, 36_000 / (rows - 1));
    let label =
        format!("UHL10700000W0610000S{:04}{tenths:04}{:19}{columns:04}{rows:04}", 2 * tenths, "");
    let mut file = format!("{label:3428}").into_bytes();
    for column in 0..columns {
        file.extend([0xaa, 0, 0, 0, 0, 0, 0, 0]);
        for up in 0..rows {
            let height =
                ((240 * column + 360 * up) as f64 / (rows - 1) as f64).round() as i16 - 100;
            file.extend(if (column, up) == (1, 1) { 0xffff } else { encode(height) }.to_be_bytes());
        }
        file.extend([0; 4]);
    }
    file
}

fn sign_and_magnitude(height: i16) -> u16 {
    height.unsigned_abs() | if height < 0 { 0x8000 } else { 0 }
}

fn truth(place: LatLon) -> f64 {
    120.0 * (place.longitude.degrees() + 70.0) + 360.0 * (place.latitude.degrees() + 61.0) - 100.0
}

#[test]
fn each_level_has_its_slope_in_its_place() {
    for rows in [121, 1201, 3601] {
        let grid = read("s61.dt", &cell(rows, sign_and_magnitude)).unwrap();
        assert_eq!((grid.width(), grid.height(), grid.voids()), (rows / 2 + 1, rows, 1));
        assert!(worst_error(&grid, truth) < 0.51);
    }
}

#[test]
fn tape_labels_and_twos_complement_are_understood() {
    let labels = format!("{:80}{:80}", "VOL1", "HDR1").into_bytes();
    let grid = read("s61.dt0", &[labels, cell(121, i16::cast_unsigned)].concat()).unwrap();
    assert!(worst_error(&grid, truth) < 0.51);
    assert_eq!(grid.range().0, -100.0);
}

#[test]
fn a_cut_off_cell_is_refused() {
    assert_says(read("s61.dt0", &cell(121, sign_and_magnitude)[..6000]), &["10 of 61 columns"]);
}
