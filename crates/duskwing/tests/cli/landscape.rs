//! Theatres, climates, charts and starting places.

use crate::sandbox::{Picture, Sandbox};

const FROM_ABOVE: &str =
    "--view spectator --height 900 --look 0,-90 --time noon --no-clouds --size 64x36";

/// A dome 6 km across, as an ASCII grid with no location.
fn with_hill() -> Sandbox {
    let height =
        |index: i32| (400 - ((index % 61 - 30).pow(2) + (index / 61 - 30).pow(2)) / 9).to_string();
    let heights: Vec<String> = (0..61 * 61).map(height).collect();
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("mine")).unwrap();
    let header = "ncols 61\nnrows 61\nxllcorner 0\nyllcorner 0\ncellsize 100\n";
    sandbox.write("mine/hill.asc", header.to_owned() + &heights.join(" "));
    sandbox
}

/// The channel that the picture has most of: 0 for red, 1 for green, 2 for blue.
fn chief_channel(picture: &Picture) -> usize {
    let total = |&channel: &usize| {
        picture.rgb.iter().skip(channel).step_by(3).map(|&v| u32::from(v)).sum::<u32>()
    };
    (0..3).max_by_key(total).unwrap()
}

#[test]
fn the_place_chooses_the_climate_unless_the_player_does() {
    let sandbox = with_hill();
    let colour = |options: &str| {
        sandbox.run(&format!("render --terrain mine/hill.asc {options} {FROM_ABOVE} -o a.png"));
        chief_channel(&sandbox.picture("a.png"))
    };
    assert_eq!(
        [colour("--at 50,8"), colour("--at 24,10"), colour("--at 50,8 --climate Desert")],
        [1, 0, 0]
    );
    sandbox.refuses("render --climate lunar --json", &["lunar", "temperate, alpine"]);
}

#[test]
fn a_theatre_file_finds_its_heights_and_its_climate_beside_it() {
    let sandbox = with_hill();
    sandbox.write("mine/blue.toml", "ground = ['000020', '#4060ff']\nfarms = 0\npopulation = 0");
    sandbox.write(
        "mine/hill.toml",
        "heights = ['hill.asc']\ncentre = [-40, 175]\nclimate = 'blue.toml'",
    );
    sandbox.run(&format!("render --terrain mine/hill.toml --at -40,175 {FROM_ABOVE} -o a.png"));
    assert_eq!(chief_channel(&sandbox.picture("a.png")), 2);
    sandbox.refuses("render --terrain mine/hill.toml --start pad --json", &["has no landing pad"]);
    assert_eq!(sandbox.json("inspect mine/hill.toml")["max"], 400.0);

    sandbox.write("mine/lost.toml", "heights = ['nowhere.asc']");
    sandbox.refuses("render --terrain mine/lost.toml --json", &["lost.toml", "nowhere.asc"]);
}

#[test]
fn a_flight_can_start_on_the_pad_that_the_map_lists() {
    let sandbox = Sandbox::new();
    let map = sandbox.json("map --terrain islands --side 200 -o chart.png");
    let chart = sandbox.picture("chart.png");
    let [red, _, blue] = chart.colour(0, 0);
    assert!(chart.size == (200, 200) && blue > red, "the sea is in its corner");

    let pad = map["pads"].as_array().unwrap().last().unwrap();
    let start =
        format!("--at {},{} --start pad --view spectator --height 9 --look 0,-90", pad[0], pad[1]);
    sandbox.run(&format!(
        "render --terrain islands {start} --time noon --no-clouds --size 64x64 -o pad.png"
    ));
    // The crossbar of the H is white, and the tarmac beyond it is dark.
    let picture = sandbox.picture("pad.png");
    assert!(picture.brightness_at(32, 32) > 170.0 && picture.brightness() < 160.0);
}

#[test]
fn a_players_model_can_fill_the_towns() {
    let sandbox = with_hill();
    sandbox
        .write("models.toml", "[models.tent]\nfound = { village = 1e6, town = 1e6, centre = 1e6 }");
    let count = |options| {
        sandbox.json(&format!("map --terrain mine/hill.asc --at 50,8 {options}"))["structures"]
            .as_u64()
            .unwrap()
    };
    // Tents are smaller than houses, so more of them fit.
    assert!(count("--models models.toml") > count("") * 21 / 20);
}

#[test]
fn places_are_listed_with_their_regions() {
    let places = Sandbox::new().json("list places");
    let places = places.as_array().unwrap();
    assert!(
        places.len() > 100
            && places
                .iter()
                .any(|place| place["name"] == "Mount Fuji" && place["about"] == "Japan")
    );
}
