//! Warcraft III skies, from files as map makers keep them.

use std::fs;

use serde_json::json;

use crate::sandbox::Sandbox;

const AURORA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../skies/aurora/Aurora.mdl");
const SMALL: &str = "--size 64x36";

/// A box around the eye, with one texture all over and one more block.
fn box_sky(texture: &str, more: &str) -> String {
    format!(
        "Version {{ FormatVersion 800, }} Sequences {{ Anim \"Stand\" {{ Interval {{ 0, 10000 }}, }} }}
        Textures {{ Bitmap {{ Image \"{texture}\", }} }} Materials {{ Material {{ Layer {{ TwoSided, Unfogged, static TextureID 0, }} }} }}
        Geoset {{ Vertices {{ {{ 9, 9, 9 }}, {{ -9, -9, 9 }}, {{ -9, 9, -9 }}, {{ 9, -9, -9 }}, }}
            Faces {{ Triangles {{ {{ 0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3 }}, }} }} MaterialID 0, }} {more}"
    )
}

impl Sandbox {
    fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        self.write(name, contents);
    }

    fn put_texture(&self, name: &str, [red, green, blue]: [u8; 3]) {
        self.put(name, [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, blue, green, red]);
    }

    fn sky_colour(&self, arguments: &str) -> [u8; 3] {
        self.run_with_remarks(&format!("{arguments} {SMALL} -o out.png"));
        self.picture("out.png").colour(32, 0)
    }
}

#[test]
fn textures_are_found_in_assets_and_then_up_to_two_folders_above_the_model() {
    let sandbox = Sandbox::new();
    sandbox.put("a/b/c/Sky.mdx", box_sky(r"Textures\\Sky.blp", ""));
    sandbox.put_texture("textures/sky.tga", [1; 3]);
    let message = sandbox.refuses(
        "sky a/b/c/Sky.mdx -o out.png",
        &["Missing", r"Sky.blp", "Looked in", "a/b/c\n", "--allow-missing"],
    );
    assert_eq!((message.lines().count(), sandbox.path("out.png").exists()), (6, false));
    assert_eq!(sandbox.sky_colour("sky a/b/c/Sky.mdx --allow-missing"), [112, 48, 112]);

    for (name, level) in [
        ("a/TEXTURES/sky.TGA", 2),
        ("a/b/c/Textures/Sky.dds", 3),
        ("game/war3.w3mod/textures/sky.blp", 4),
    ] {
        sandbox.put("game/readme.txt", "");
        sandbox.put_texture(name, [level; 3]);
        assert_eq!(sandbox.sky_colour("sky a/b/c/Sky.mdx --assets game"), [level; 3]);
    }
    sandbox.put("packed/.build.info", "");
    sandbox.refuses("sky a/b/c/Sky.mdx --assets packed --json", &["CASC", "Extract"]);
}

#[test]
#[cfg(unix)]
fn neither_a_path_nor_a_link_leads_out_of_a_map() {
    let sandbox = Sandbox::new();
    sandbox.put_texture("secret.tga", [9; 3]);
    sandbox.put("map.w3x/war3map.j", "call SetSkyModel(\"sky.mdl\")");
    std::os::unix::fs::symlink(sandbox.path("secret.tga"), sandbox.path("map.w3x/link.tga"))
        .unwrap();
    for name in [r"..\secret.tga", sandbox.path("secret.tga").to_str().unwrap(), "link.tga"] {
        sandbox.put("map.w3x/sky.mdl", box_sky(name, ""));
        sandbox.refuses("sky map.w3x -o out.png", &["lacks textures"]);
    }
}

#[test]
fn a_maps_sky_is_the_one_that_its_script_names_and_several_are_offered() {
    let sandbox = Sandbox::new();
    sandbox.put("map/war3map.lua", "-- no sky");
    sandbox.refuses("sky map --json", &["sets no sky"]);
    sandbox.put(
        "map/war3map.lua",
        r"SetSkyModel('Sky\\Day.mdl') SetSkyModel('Sky\\Night.mdl') SetSkyModel('Stock.mdl')",
    );
    for (name, level) in [("day", 200), ("night", 20)] {
        sandbox.put(&format!("map/sky/{name}.mdx"), box_sky(&format!("{name}.blp"), ""));
        sandbox.put_texture(&format!("map/{name}.tga"), [level; 3]);
    }
    assert_eq!(
        sandbox.json("inspect map")["skies"],
        json!([r"Sky\Day.mdl", r"Sky\Night.mdl", "Stock.mdl"])
    );
    sandbox.refuses("sky map --json", &["3 skies", "--group", r"1  Sky\Night.mdl"]);
    assert_eq!(
        ["0", "night"].map(|choice| sandbox.sky_colour(&format!("sky map --group {choice}"))[0]),
        [200, 20]
    );
    sandbox.refuses("sky map --group 2 --json", &["Stock.mdl was not found", "--assets"]);
}

#[test]
fn the_clock_the_day_and_the_switches_reach_the_picture() {
    let sandbox = Sandbox::new();
    let dawn = "GeosetAnim { Color 2 { Linear, 0: { 0, 0, 0 }, 10000: { 0, 0, 1 }, } GeosetId 0, } RibbonEmitter \"r\" { }";
    sandbox.put("sky.mdl", box_sky("", dawn));
    let options = [
        "--after 12.5",
        "--after 12.5 --day-fraction 0.75",
        "--after 5 --hide 0",
        "--after 5 --vision night",
    ];
    assert_eq!(
        options.map(|options| sandbox.sky_colour(&format!("sky sky.mdl {options}"))),
        [[64, 0, 0], [191, 0, 0], [0; 3], [0, 38, 38]]
    );

    let [_, remarks] = sandbox.run_with_remarks(&format!(
        "sky sky.mdl {SMALL} --seconds 1 --fps 2 --speed 5 -o film.png"
    ));
    assert_eq!(sandbox.picture("film-0001.png").colour(0, 0), [64, 0, 0]);
    assert!(remarks.contains("Not drawn  1 ribbon"));
    sandbox.refuses("sky sky.mdl --hide 1 --json", &["--hide 1", "numbered from 0"]);
    sandbox.refuses("sky sky.mdl --time dusk --json", &["--day-fraction"]);
    sandbox.refuses("render --day-fraction 0.5 --json", &["--sky"]);
}

#[test]
fn the_example_has_its_moon_where_its_file_says_in_a_view_a_cube_and_a_panorama() {
    // The moon's pivot is 38 degrees east of north and 15 up.
    let sandbox = Sandbox::new();
    let moon_in = |options: &str, name: &str| {
        sandbox.run(&format!("sky {AURORA} --hide 0,1,2,3,5 {options} -o moon.png"));
        let picture = sandbox.picture(name);
        let pixels = (0..picture.size.1).flat_map(|y| (0..picture.size.0).map(move |x| [x, y]));
        let lit: Vec<_> = pixels.filter(|&[x, y]| picture.brightness_at(x, y) > 3.0).collect();
        [0, 1].map(|axis| {
            (lit.iter().map(|pixel| f64::from(pixel[axis]) + 0.5).sum::<f64>() / lit.len() as f64)
                .round()
        })
    };
    assert_eq!(moon_in("--look 38,15 --size 100x100", "moon.png"), [50.0, 50.0]);
    assert_eq!(moon_in("--projection panorama --size 360x180", "moon.png"), [218.0, 75.0]);
    assert_eq!(moon_in("--projection cube --size 40x40", "moon-north.png"), [36.0, 13.0]);

    let report = sandbox.json(&format!("inspect {AURORA}"));
    assert_eq!((&report["counts"]["layers"], &report["missing"]), (&json!(6), &json!([])));
    let report = sandbox.json(&format!(
        "inspect {} -o moon.png",
        AURORA.replace("Aurora.mdl", "Textures/Moon.blp")
    ));
    assert_eq!(
        (&report["width"], sandbox.picture("moon.png").rgb.len()),
        (&json!(256), 256 * 256 * 4)
    );
}

#[test]
fn a_flights_sky_shows_no_parallax_and_gives_the_haze_its_colour() {
    let sandbox = Sandbox::new();
    let upward = |height| {
        sandbox.json(&format!("render --sky {AURORA} {SMALL} --view spectator --time night --look 0,50 --height {height}"))
    };
    let alone = sandbox.json(&format!("sky {AURORA} {SMALL} --look 0,50 -o alone.png"));
    assert_eq!([&upward(500)["hash"], &upward(9000)["hash"]], [&alone["hash"]; 2]);

    sandbox.put("red.mdl", box_sky("red.tga", ""));
    sandbox.put_texture("red.tga", [200, 20, 20]);
    assert_eq!(
        sandbox.sky_colour("render --sky red.mdl --view spectator --height 3000 --look 0,0"),
        [200, 20, 20]
    );
    let picture = sandbox.picture("out.png");
    let ([far, _, _], [_, near, _]) = (picture.colour(32, 19), picture.colour(32, 35));
    assert!(picture.palette.is_none() && far > 150 && near > 30, "{far}, {near}");
}

#[test]
fn glare_and_night_vision_apply_to_it() {
    let sandbox = Sandbox::new();
    sandbox.put("blue.mdl", box_sky("blue.tga", ""));
    sandbox.put_texture("blue.tga", [0, 0, 200]);
    let seen = |options| {
        sandbox.sky_colour(&format!("render --sky blue.mdl --view spectator --time noon {options}"))
    };
    assert_eq!(
        [seen("--look 0,20"), seen("--look 0,20 --vision night")],
        [[0, 0, 200], [0, 21, 21]]
    );
    assert!(seen("--look 180,74")[0] > 30);
}

#[test]
fn a_mission_sets_replaces_and_clears_its_sky() {
    let sandbox = Sandbox::new();
    for (name, colour) in [("red", [200, 0, 0]), ("green", [0, 200, 0])] {
        sandbox.put(&format!("pack/{name}.mdl"), box_sky(&format!("{name}.tga"), ""));
        sandbox.put_texture(&format!("pack/{name}.tga"), colour);
    }
    let mission = "sky = 'red.mdl'\nstart = { view = 'spectator', height = 2000 }\n\
        events = [{ after = 1, sky = 'green.mdl' }, { after = 2, sky = '' }]";
    sandbox.put("pack/mission.toml", mission);
    sandbox.run(&format!(
        "render pack/mission.toml {SMALL} --look 0,30 --seconds 3 --fps 1 --after 0.5 -o at.png"
    ));
    let [first, second, last] =
        [0, 1, 2].map(|frame| sandbox.picture(&format!("at-000{frame}.png")));
    assert_eq!([first.colour(0, 0), second.colour(0, 0)], [[200, 0, 0], [0, 200, 0]]);
    assert!(last.palette.is_some());

    sandbox.put("pack/again.journey", "mission = mission.toml\n1.5 press Ctrl+R\n1.6 end");
    assert_eq!(sandbox.sky_colour("replay pack/again.journey --look 0,30"), [200, 0, 0]);
    sandbox.put("pack/mission.toml", mission.replace("green", "blue"));
    sandbox.refuses("render pack/mission.toml --json", &["line 3", "blue.mdl"]);
}
