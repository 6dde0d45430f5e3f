//! ASCII grids as editors and other programs save them.

use duskwing_import::elevation::{DEFAULT_CENTRE, Hints, Source};
use duskwing_math::{DVec2, LatLon};

use crate::{Outcome, assert_same, assert_says, join, read, zipped};

const CLEAN: &str = "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 5000000\ncellsize 2.5\nNODATA_value -1\n10 20.5 30\n40 -1 60\n";

fn edited(from: &str, to: &str) -> Outcome {
    assert!(CLEAN.contains(from));
    read("grid.asc", CLEAN.replace(from, to).as_bytes())
}

fn at(corner: &str, cell: &str) -> String {
    format!("ncols 2 nrows 2 xllcorner {corner} yllcorner {corner} cellsize {cell} 1 2 3 4")
}

#[test]
fn a_grid_in_metres_with_no_prj_lies_at_the_default_place() {
    let grid = read("grid.txt", CLEAN.as_bytes()).unwrap();
    assert_eq!(format!("{:?}", grid.heights()), "[10.0, 20.5, 30.0, 40.0, NaN, 60.0]");
    assert_eq!((grid.cell_size(), grid.centre()), (DVec2::splat(2.5), DEFAULT_CENTRE));
}

#[test]
fn other_ways_of_saving_read_the_same() {
    let clean = read("grid.asc", CLEAN.as_bytes()).unwrap();
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        (" ", "\t"),
        (".", ","),
        ("ncols", "\u{feff}NCOLS"),
        ("ncols 3\nnrows 2", "\n  NRows   2.0\nncols +3"),
        ("xllcorner 500000", "xllcenter 500001.25"),
        ("cellsize 2.5", "dx 2.5\ndy 25e-1"),
        ("30\n40", "\n30 40"),
        ("60\n", "6.0E+01"),
        ("60\n", "60\n\x1a"),
        ("-1", "NaN"),
        ("-1", "NA"),
        ("40 -1", "40 -1.000"),
        ("NODATA_value -1\n10 20.5 30\n40 -1", "10 20.5 30\n40 -9999"),
    ] {
        assert_same(&edited(from, to).unwrap(), &clean, to);
    }
    let utf16: Vec<_> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_same(&read("grid.asc", &utf16).unwrap(), &clean, "UTF-16");
}

#[test]
fn a_grid_longer_than_a_batch_of_text_loses_no_height() {
    let heights: Vec<_> = (0..800_000).map(|index| (index % 8191) as f32 / 4.0).collect();
    let words: Vec<_> = heights.iter().map(f32::to_string).collect();
    let text =
        format!("ncols 1000 nrows 800 xllcorner 0 yllcorner 0 cellsize 5 {}", words.join(" "));
    assert!(read("grid.asc", text.as_bytes()).unwrap().heights() == heights);
}

#[test]
fn faults_are_named_with_their_place() {
    assert_says(edited("60", "6O"), &["`6O` in row 2, column 3"]);
    assert_says(edited("10 20.5 30", "10, 20.5, 30"), &["`10,` in row 1, column 1"]);
    assert_says(edited(" 60", ""), &["3 x 2", "ends after 5"]);
    assert_says(edited("60", "60 70"), &["3 x 2", "more"]);
    assert_says(edited("nrows 2\n", ""), &["no `nrows`"]);
    assert_says(edited("nrows 2", "nrows two"), &["`nrows` is `two`"]);
    assert_says(edited("nrows 2", "nrows 99999999"), &["limit", "16384"]);
    assert_says(edited("cellsize 2.5\n", ""), &["`cellsize`", "--cell-size"]);
    assert_says(edited("2.5", "0"), &["`cellsize`", "--cell-size"]);
    assert_says(
        edited("10 20.5 30\n40", "90000 90000 90000\n90000"),
        &["not metres", "--height-range"],
    );
}

#[test]
fn degrees_are_told_from_metres_or_else_asked_for() {
    let grid = |corner, cell| read("grid.asc", at(corner, cell).as_bytes());
    let degrees = grid("45", "0.001").unwrap();
    assert!((degrees.cell_size().y - 111.13).abs() < 0.01);
    assert!((degrees.centre().longitude.degrees() - 45.001).abs() < 1e-9);
    assert_eq!(grid("0", "10").unwrap().cell_size().x, 10.0);
    assert_eq!(grid("400000", "0.25").unwrap().cell_size().x, 0.25);
    assert_says(grid("10", "0.5"), &["degrees or metres", "--cell-size"]);
    assert_says(grid("400000", "0.0001"), &["degrees or metres", "--cell-size"]);

    let centre = LatLon::from_degrees(-30.0, 20.0);
    let hints = Hints {
        cell_size: Some(DVec2::splat(8.0)),
        height_range: Some([100.0, 400.0]),
        centre: Some(centre),
    };
    let told = join(&[Source::in_memory("grid.asc", at("10", "0.5").as_bytes())], &hints).unwrap();
    assert_eq!((told.cell_size(), told.centre()), (DVec2::splat(8.0), centre));
    assert_eq!(told.heights(), [100.0, 200.0, 300.0, 400.0]);
}

#[test]
fn a_prj_file_may_be_old_or_saved_by_windows() {
    let with = |prj: &str| {
        read("a.zip", &zipped(&[("a.asc", CLEAN.as_bytes()), ("a.prj", prj.as_bytes())]))
    };
    for prj in [
        "\u{feff}EPSG:32632\r\n",
        "Projection  UTM\r\nZone  32\r\nDatum  WGS84\r\nUnits  METERS\r\n",
    ] {
        let centre = with(prj).unwrap().centre();
        // 5,000 km up the zone's own meridian.
        assert!((centre.latitude.degrees() - 45.1535).abs() < 1e-4, "{centre:?}");
        assert!((centre.longitude.degrees() - 9.0).abs() < 1e-4, "{centre:?}");
    }
    assert_says(with("PROJCS[\"half a"), &["not understood", "--cell-size"]);
    assert_says(with("EPSG:4326"), &["not on the globe", "--cell-size"]);
}

#[test]
fn a_grid_wider_than_a_continent_is_refused() {
    for cell in ["9e6", "1e30"] {
        assert_says(read("grid.asc", at("500000", cell).as_bytes()), &["limit of 8,000 km"]);
    }
}
