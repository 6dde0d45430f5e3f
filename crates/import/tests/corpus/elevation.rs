//! Elevation files against what GDAL reads in them, as `expected.tsv` lists it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use duskwing_import::elevation::{self, Hints, Source};
use duskwing_math::{DVec2, dvec2};
use duskwing_world::Terrain;

use crate::Corpus;

/// One file's row of `expected.tsv`, by column name.
struct Expected(BTreeMap<String, String>);

impl Expected {
    fn of(file: &str) -> Self {
        let table = fs::read_to_string(folder().join("expected.tsv")).expect("no expected.tsv");
        let mut rows = table.lines().filter(|line| !line.starts_with('#'));
        let columns = rows.next().expect("expected.tsv is empty");
        let row = rows.find(|row| row.starts_with(file)).expect("expected.tsv lacks this file");
        let fields = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
        Self(fields(columns).into_iter().zip(fields(row)).collect())
    }

    fn number<T: std::str::FromStr>(&self, column: &str) -> T {
        self.0[column].parse().unwrap_or_else(|_| panic!("{column} is not a number"))
    }

    /// The row, column and height of each sample that the table lists.
    fn samples(&self) -> impl Iterator<Item = (usize, usize, Option<f32>)> {
        (1..=5).map(|n| {
            let (row, column) = self.0[&format!("cell{n}")].split_once(',').unwrap();
            let height = &self.0[&format!("elev{n}")];
            let height = (height != "void").then(|| height.parse().unwrap());
            (row.parse().unwrap(), column.parse().unwrap(), height)
        })
    }
}

fn folder() -> PathBuf {
    Corpus::of("terrain").0
}

fn assert_agrees_with_gdal(name: &'static str, hints: &Hints) {
    let expected = Expected::of(name);
    let source = Source::new(name, move || File::open(folder().join(name)), Corpus::of("terrain"));
    let surveys = elevation::read(&[source], hints).unwrap();
    let [survey] = &surveys[..] else { panic!("it is not one survey") };
    let (layout, values) = (survey.layout(), survey.values());

    assert_eq!(layout.width(), expected.number::<usize>("width"));
    assert_eq!(layout.height(), expected.number::<usize>("height"));
    assert_eq!(survey.range(), (expected.number("min"), expected.number("max")));
    assert_eq!(
        values.iter().filter(|value| value.is_nan()).count(),
        expected.number::<usize>("void_count")
    );
    for (row, column, height) in expected.samples() {
        let found = Some(values[row * layout.width() + column]).filter(|h| !h.is_nan());
        assert_eq!(found, height, "row {row}, column {column}");
    }

    let pair = |x, y| dvec2(expected.number(x), expected.number(y));
    let cell_size = hints.cell_size.unwrap_or_else(|| pair("cell_x_m", "cell_y_m"));
    assert!((layout.cell_size().unwrap() / cell_size).abs_diff_eq(DVec2::ONE, 2e-4));
    let stored = survey.range_in_metres(hints).unwrap();

    let grid = elevation::join(surveys, hints).unwrap();
    let (lowest, highest) = grid.range();
    assert!((grid.cell_size() / cell_size).abs_diff_eq(DVec2::ONE, 0.01));
    let lost = (lowest - stored[0]).abs() + (stored[1] - highest).abs();
    assert!(lost < 0.02 * (stored[1] - stored[0]), "{stored:?} became {lowest} to {highest}");
    if expected.0["crs"] == "EPSG:4326" {
        let span = pair("width", "height") * pair("cell_x_native", "cell_y_native");
        let centre = pair("west", "north") + span * dvec2(0.5, -0.5);
        let found = dvec2(grid.centre().longitude.degrees(), grid.centre().latitude.degrees());
        assert!(found.abs_diff_eq(centre, 1e-6), "{found} is not {centre}");
    }

    let terrain = Terrain::new(grid, 1);
    let start = terrain.surface(terrain.scenic_start().0);
    assert!(!start.water && (lowest - 20.0..highest).contains(&(start.height as f32)));
    assert!(terrain.geography().structures.all().len() > 100, "it is deserted");
}

fn scale(cell_size: f64, height_range: [f32; 2]) -> Hints {
    Hints {
        cell_size: Some(DVec2::splat(cell_size)),
        height_range: Some(height_range),
        centre: None,
    }
}

macro_rules! corpus {
    ($($test:ident: $file:literal $(with $hints:expr)?,)*) => {$(
        #[test]
        #[ignore = "needs DUSKWING_CORPUS"]
        fn $test() {
            assert_agrees_with_gdal($file, &[$($hints,)? Hints::default()][0]);
        }
    )*};
}

corpus! {
    white_mountains_unpacked: "N44W072.hgt",
    kauai_with_voids: "N22W160.hgt.zip",
    riviera_east_of_greenwich: "N43E007.hgt.zip",
    atacama_south_of_the_equator: "S29W072.hgt.zip",
    olympic_peninsula_at_one_arc_second: "N48W125.hgt.zip",
    sao_tome_as_dted: "n00_e006_3arc_v2.dt1",
    st_helens_as_usgs_dem: "SainteHelens.dem",
    st_helens_with_overviews: "sthelens_cog_i16_lzw_pred2.tif",
    st_helens_with_a_prj_file: "sthelens.asc",
    front_range_in_degrees_with_no_prj_file: "front_range_srtmgl3.asc",
    tujunga_in_tiles: "bigtujunga.tif",
    olinda_in_its_own_projection: "olinda_dem_utm25s.tif",
    luxembourg_within_its_border: "luxembourg_elev.tif",
    vinschgau_with_a_huge_void_marker: "elev_vinschgau.tif",
    rocky_mountains_unsigned: "rmnp-dem.tif",
    kauai_with_the_float_predictor: "kauai_utm_f32_deflate_pred3.tif",
    mont_blanc_as_a_heightmap: "alps-montblanc.png" with scale(60_000.0 / 646.0, [454.0, 4810.0]),
    st_helens_as_a_heightmap: "sthelens_16bit.png" with scale(30.0, [707.0, 2543.0]),
}
