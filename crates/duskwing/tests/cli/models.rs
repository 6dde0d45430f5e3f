//! Listing, inspecting and replacing models.

use crate::sandbox::Sandbox;

/// A red tetrahedron, 2 wide, 1 high and 4 long, whose vertices are in `kite.bin`.
const KITE: &str = r#"{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0},"mode":5,"material":0}]}],
    "materials":[{"doubleSided":true,"pbrMetallicRoughness":{"baseColorFactor":[0.8,0.05,0.04,1]}}],
    "buffers":[{"byteLength":72,"uri":"kite.bin"}],"bufferViews":[{"buffer":0,"byteLength":72}],
    "accessors":[{"bufferView":0,"count":6,"componentType":5126,"type":"VEC3","min":[-1,0,0],"max":[1,1,4]}]}"#;
const CORNERS: [[f32; 3]; 4] =
    [[0.0, 0.0, 4.0], [1.0, 0.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];

fn with_kite() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("art")).unwrap();
    sandbox.write("art/kite.gltf", KITE);
    let floats = CORNERS.iter().cycle().take(6).flatten();
    sandbox.write("art/kite.bin", floats.flat_map(|float| float.to_le_bytes()).collect::<Vec<_>>());
    sandbox
}

/// How many pixels are of red paint.
fn red(sandbox: &Sandbox, name: &str) -> usize {
    let is_red = |&&[red, green, blue]: &&[u8; 3]| red > 70 && red / 2 > green.max(blue);
    sandbox.picture(name).rgb.as_chunks().0.iter().filter(is_red).count()
}

#[test]
fn a_file_is_measured_and_drawn() {
    let sandbox = with_kite();
    let report = sandbox.json("inspect art/kite.gltf -o kite.png");
    assert_eq!([&report["width"], &report["length"], &report["height"]], [2.0, 4.0, 1.0]);
    assert!(report["label"].as_str().unwrap().starts_with("UNNAMED "));
    assert!(red(&sandbox, "kite.png") > 50_000);
}

#[test]
fn an_added_model_is_listed_and_inspected_with_the_rest() {
    let sandbox = with_kite();
    sandbox.write(
        "art/mine.toml",
        "[models.kite]\nfile = 'kite.gltf'\nlength = 10\nclass = 'aeroplane'",
    );
    let (ours, all) =
        (sandbox.run("list models"), sandbox.run("list models --models art/mine.toml"));
    assert!(ours.starts_with("ah64\n") && all == format!("{ours}kite\n"));
    let report = sandbox.json("inspect KITE --models art/mine.toml");
    assert!(report["width"] == 5.0 && report["class"] == "aeroplane");
}

#[test]
fn the_sheet_has_every_model_by_day_and_by_night() {
    let sandbox = Sandbox::new();
    let count = sandbox.json("inspect models -o day.png").as_array().unwrap().len();
    sandbox.run("inspect models --night -o night.png");
    assert_eq!(count, sandbox.run("list models").lines().count());
    let (day, night) = (sandbox.picture("day.png"), sandbox.picture("night.png"));
    assert!((day.size.0 / 320 * (day.size.1 / 208)) as usize >= count);
    assert!(night.brightness() < day.brightness() / 2.0);
}

#[test]
fn replacing_the_helicopter_changes_what_is_flown() {
    let sandbox = with_kite();
    sandbox.write("mine.toml", "[models.ah64]\nfile = 'art/kite.gltf'\nlength = 15");
    let scene = "render --view chase --time noon --height 900 --size 320x180";
    sandbox.run(&format!("{scene} -o ours.png"));
    sandbox.run(&format!("{scene} -o mine.png --models mine.toml"));
    assert!(red(&sandbox, "mine.png") > red(&sandbox, "ours.png") + 500);
}

#[test]
fn a_mistake_names_its_file_and_cause() {
    let sandbox = with_kite();
    sandbox.refuses("inspect tnak", &["tnak", "duskwing list models"]);
    sandbox.write("mine.toml", "[models.kite]\nfile = 'art/kite.gltf'\nlenght = 3");
    sandbox
        .refuses("list models --models mine.toml", &["mine.toml", "line 3", "lenght", "`length`"]);
    std::fs::remove_file(sandbox.path("art/kite.bin")).unwrap();
    sandbox.write("mine.toml", "[models.kite]\nfile = 'art/kite.gltf'");
    sandbox.refuses(
        "render --models mine.toml -o a.png",
        &["mine.toml", "art/kite.gltf", "it needs kite.bin"],
    );
    sandbox.refuses("inspect art/kite.gltf -o a.png", &["art/kite.gltf", "it needs kite.bin"]);
    assert!(!sandbox.path("a.png").exists());
}

#[test]
fn aiming_moves_a_gun_and_nothing_else() {
    let sandbox = Sandbox::new();
    let moves = |model: &str| {
        sandbox.run(&format!("inspect {model} -o ahead.png"));
        sandbox.run(&format!("inspect {model} --aim -60,-20 -o aside.png"));
        sandbox.read("ahead.png") != sandbox.read("aside.png")
    };
    assert_eq!(["ah64", "t72", "bus"].map(moves), [true, true, false]);
}
