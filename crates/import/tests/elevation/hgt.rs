//! SRTM tiles, plain and packed.

use duskwing_import::elevation::ElevationError;
use duskwing_world::{ElevationGrid, GridError};
use flate2::GzBuilder;

use crate::{gzipped, read, zipped};

const SIDE: usize = 1201;
const FINE_BYTES: usize = 3601 * 3601 * 2;

/// A tile that rises one metre a row toward the south from -5 m, with one void.
fn slope() -> Vec<u8> {
    let height = |index| if index == 7 { i16::MIN } else { (index / SIDE) as i16 - 5 };
    (0..SIDE * SIDE).map(height).flat_map(i16::to_be_bytes).collect()
}

#[track_caller]
fn assert_is_slope_at(grid: &ElevationGrid, latitude: f64, longitude: f64) {
    assert_eq!((grid.width(), grid.height()), (SIDE, SIDE));
    assert_eq!((grid.heights()[0], grid.heights()[SIDE * SIDE - 1]), (-5.0, 1195.0));
    assert!(grid.heights()[7].is_nan() && grid.voids() == 1);
    assert!((grid.centre().latitude.degrees() - latitude).abs() < 1e-9);
    assert!((grid.centre().longitude.degrees() - longitude).abs() < 1e-9);
}

macro_rules! assert_refused {
    ($name:expr, $file:expr, $error:pat) => {
        let error = read($name, $file).err();
        assert!(matches!(error, Some($error)), "{}: {error:?}", $name);
    };
}

#[test]
fn every_packing_gives_the_same_heights() {
    let tile = slope();
    for (name, file) in [
        ("S34W071.hgt", &tile),
        ("s34w071.SRTMGL3.HGT", &tile),
        ("S34W071.hgt.gz", &gzipped(GzBuilder::new(), &tile)),
        ("S34W071.hgt.zip", &zipped(&[("heights.hgt", &tile)])),
        // Unpacked on the way, but not renamed.
        ("S34W071.hgt.gz", &tile),
    ] {
        assert_is_slope_at(&read(name, file).unwrap(), -33.5, -70.5);
    }
}

#[test]
fn a_fine_tile_has_a_third_of_the_spacing() {
    let coarse = read("N00E010.hgt", &slope()).unwrap();
    let fine = read("N00E010.hgt", &vec![0; FINE_BYTES]).unwrap();
    assert_eq!((fine.width(), fine.height()), (3601, 3601));
    assert!((fine.cell_size() * 3.0).abs_diff_eq(coarse.cell_size(), 1e-9));
}

#[test]
fn a_renamed_archive_keeps_its_place() {
    let gzip = gzipped(GzBuilder::new().filename("N46E007.hgt"), &slope());
    assert_is_slope_at(&read("alps.gz", &gzip).unwrap(), 46.5, 7.5);
    let zip = zipped(&[("N46E007.hgt", &slope())]);
    assert_is_slope_at(&read("N01E001.zip", &zip).unwrap(), 46.5, 7.5);
}

#[test]
fn folders_and_extras_in_a_zip_are_passed_over() {
    let zip = zipped(&[
        ("__MACOSX/N10E010/._N46E007.hgt", b"attributes"),
        ("N10E010/.DS_Store", b"icons"),
        ("N10E010/N46E007.num", b"sources"),
        ("N10E010/N46E007.HGT", &slope()),
    ]);
    assert_is_slope_at(&read("Archive.zip", &zip).unwrap(), 46.5, 7.5);
}

#[test]
fn a_zip_gives_all_of_its_tiles() {
    let zip = zipped(&[("N46E007.hgt", &slope()), ("N46E008.hgt", &slope())]);
    assert_eq!(read("L32.zip", &zip).unwrap().width(), 2 * SIDE - 1);
    assert_refused!(
        "N46E007.zip",
        &zipped(&[("notes.txt", b"hello")]),
        ElevationError::NothingInside
    );
}

#[test]
fn a_summit_is_not_mistaken_for_gzip() {
    let grid = read("N28E086.hgt", &[0x1f, 0x8b].repeat(SIDE * SIDE)).unwrap();
    assert_eq!(grid.range(), (8075.0, 8075.0));
}

#[test]
fn cut_off_files_are_refused() {
    let tile = slope();
    assert_refused!("N46E007.hgt", &[], ElevationError::WrongSize(0));
    assert_refused!("N46E007.hgt", &tile[..1001], ElevationError::WrongSize(1001));
    let short = gzipped(GzBuilder::new(), &tile[..1001]);
    assert_refused!("N46E007.hgt.gz", &short, ElevationError::WrongSize(1001));

    for archive in [gzipped(GzBuilder::new(), &tile), zipped(&[("N46E007.hgt", &tile)])] {
        for length in [3, 20, archive.len() / 2, archive.len() - 5] {
            assert_refused!("N46E007.hgt.x", &archive[..length], ElevationError::Damaged(_));
        }
    }
}

#[test]
fn a_flipped_bit_fails_the_checksum() {
    let tile = slope();
    for mut archive in [gzipped(GzBuilder::new(), &tile), zipped(&[("N46E007.hgt", &tile)])] {
        let middle = archive.len() / 2;
        archive[middle] ^= 0x10;
        assert!(read("N46E007.hgt.x", &archive).is_err());
    }
}

#[test]
fn oversized_files_are_refused_however_they_are_packed() {
    let huge = vec![0; FINE_BYTES + 2];
    assert_refused!("N46E007.hgt", &huge, ElevationError::TooLarge);
    assert_refused!("N46E007.hgt.gz", &gzipped(GzBuilder::new(), &huge), ElevationError::TooLarge);
    assert_refused!("a.zip", &zipped(&[("N46E007.hgt", &huge)]), ElevationError::TooLarge);
}

#[test]
fn files_with_no_place_kind_or_heights_are_refused() {
    assert_refused!("hills.hgt", &slope(), ElevationError::NoPlace);
    assert_refused!("hills.zip", &zipped(&[("hills.hgt", &slope())]), ElevationError::NoPlace);
    assert_refused!("N46E007.jpg", b"\xff\xd8\xff", ElevationError::UnknownFormat);
    let voids = i16::MIN.to_be_bytes().repeat(SIDE * SIDE);
    assert_refused!("N46E007.hgt", &voids, ElevationError::Grid(GridError::AllVoid));
}
