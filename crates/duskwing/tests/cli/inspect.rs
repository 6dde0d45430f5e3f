use serde_json::json;

use crate::sandbox::{Sandbox, TILE_SIDE, coastal_tile, gzipped};

#[test]
fn a_gzipped_tile_is_described() {
    let sandbox = Sandbox::new();
    sandbox.write("N59E179.hgt.gz", gzipped(&coastal_tile()));

    let report = sandbox.json("inspect N59E179.hgt.gz");
    let numbers = ["width", "height", "min", "max", "voids"].map(|key| report[key].as_f64());
    assert_eq!(numbers, [1201.0, 1201.0, 0.0, 1000.0, 1.0].map(Some));
    assert_eq!(
        [0, 1].map(|axis| report["cell_metres"][axis].as_f64().unwrap().round()),
        [47., 93.]
    );
    assert_eq!(report["covers"], json!({"south": 59., "north": 60., "west": 179., "east": 180.}));
    assert!(sandbox.run("inspect N59E179.hgt.gz").contains("0 to 1000 m"));
}

#[test]
fn the_map_has_blue_sea_and_is_lit_from_the_west() {
    let sandbox = Sandbox::new();
    sandbox.write("N46E007.hgt", coastal_tile());
    sandbox.run("inspect N46E007.hgt -o map.png");

    let map = sandbox.picture("map.png");
    assert_eq!(map.size, (1201, 1201));
    let pixel = |column: usize| map.rgb.as_chunks::<3>().0[600 * TILE_SIDE + column];
    let [sea, west_slope, east_slope] = [100, 800, 1000].map(pixel);
    assert!(sea[2] > sea[0] && sea[2] > sea[1], "{sea:?}");
    assert!(west_slope[1] > east_slope[1], "{west_slope:?} against {east_slope:?}");
}
