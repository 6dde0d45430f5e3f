use std::fs;

use serde_json::json;

use crate::sandbox::{Sandbox, coastal_tile, gzipped};

const RENDER: &str = "render --size 64x48 --json";

/// A ramp from black in the west to white in the east.
fn write_heightmap(sandbox: &Sandbox, name: &str) {
    let mut file = Vec::new();
    let shades: Vec<u8> = (0..=255).cycle().take(256 * 100).collect();
    png::Encoder::new(&mut file, 256, 100)
        .write_header()
        .unwrap()
        .write_image_data(&shades)
        .unwrap();
    sandbox.write(name, file);
}

#[test]
fn a_folder_flies_like_its_files_named_one_by_one() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("alps/east")).unwrap();
    sandbox.write("alps/N46E007.hgt", coastal_tile());
    sandbox.write("alps/east/N46E008.hgt.gz", gzipped(&coastal_tile()));
    sandbox.write("alps/notes.txt", "Bought in 1998.");
    write_heightmap(&sandbox, "alps/preview.png");

    let covers = json!({"south": 46., "north": 47., "west": 7., "east": 9.});
    assert_eq!(sandbox.json("inspect alps")["covers"], covers);
    let [folder, files] = ["alps", "alps/east/N46E008.hgt.gz alps/N46E007.hgt"]
        .map(|terrain| sandbox.run(&format!("{RENDER} --terrain {terrain} --at 46.5,8.7")));
    assert_eq!(folder, files);

    sandbox.write("alps/N10E007.hgt", coastal_tile());
    sandbox.refuses(&format!("{RENDER} --terrain alps"), &["alps", "far from", "neighbouring"]);
}

#[test]
fn a_heightmap_is_described_without_a_scale_but_flown_only_with_one() {
    let sandbox = Sandbox::new();
    write_heightmap(&sandbox, "ramp.png");
    let bare = sandbox.json("inspect ramp.png -o map.png");
    assert_eq!(
        [&bare["max"], &bare["metres"], &bare["cell_metres"]],
        [&json!(255.), &json!(null), &json!(null)]
    );
    assert_eq!(sandbox.picture("map.png").size, (256, 100));
    sandbox.refuses(
        &format!("{RENDER} --terrain ramp.png"),
        &["ramp.png", "--cell-size", "--height-range"],
    );

    let scale = "ramp.png --cell-size 20x30 --height-range -10,500";
    let scaled = sandbox.json(&format!("inspect {scale} --at 0,0"));
    assert_eq!(
        [&scaled["metres"], &scaled["cell_metres"]],
        [&json!([-10., 500.]), &json!([20., 30.])]
    );
    assert_eq!(scaled["covers"]["east"], 0.0229);

    let [by_default, note] = sandbox.run_with_remarks(&format!("{RENDER} --terrain {scale}"));
    assert!(note.contains("45,0") && note.contains("--at"), "{note}");
    assert_ne!(sandbox.run(&format!("{RENDER} --terrain {scale} --at uluru")), by_default);
}

#[test]
fn a_sea_level_above_the_summit_leaves_only_water() {
    let sandbox = Sandbox::new();
    sandbox.write("N46E007.hgt", coastal_tile());
    let is_blue_below = |option: &str| {
        let view = "--at 46.5,7.7 --view spectator --height 300 --look 0,-90 --time noon";
        sandbox.run(&format!("{RENDER} --terrain N46E007.hgt {view} {option} -o below.png"));
        let [_, green, blue] = sandbox.picture("below.png").colour(32, 24);
        blue > green
    };
    assert!(is_blue_below("--sea-level 1100") && !is_blue_below(""));
}

#[test]
fn the_sky_knows_places_by_name() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("sky --at 'Mt Fuji'"), sandbox.json("sky --at 35.515,138.75"));
}
