use std::fs;

use crate::sandbox::{Sandbox, coastal_tile};

#[test]
fn impossible_values_name_the_option_and_what_it_takes() {
    let sandbox = Sandbox::new();
    for (option, value, hint) in [
        ("--size", "0x100", "1 to 16384"),
        ("--size", "20000x100", "1 to 16384"),
        ("--size", "-5x5", "1280x720"),
        ("--at", "36.3", "a latitude and a longitude"),
        ("--at", "NaN,0", "-90 to 90"),
        ("--at", "0,-181", "-180 to 180"),
        ("--at", "materhorn", "\"Matterhorn\"?"),
        ("--at", "xyzzy", "36.3,-84.2"),
        ("--cell-size", "2,5", "0.01 to 100000"),
        ("--cell-size", "-30", "0.01 to 100000"),
        ("--height-range", "900", "0,2500"),
        ("--height-range", "900,100", "above the first"),
        ("--sea-level", "NaN", "-12000 to 25000"),
        ("--earth-url", "tiles", "https://"),
        ("--height", "-1", "0 to 30000"),
        ("--height", "inf", "0 to 30000"),
        ("--look", "0,91", "the pitch"),
        ("--look", "1,2,3,4", "a heading, a pitch"),
        ("--fov", "180", "1 to 150"),
        ("--after", "1e30", "0 to 86400"),
        ("--time", "25:00", "18:30"),
        ("--view", "sideways", "spectator"),
        ("--weather", "hail", "overcast"),
        ("--vision", "x-ray", "thermal"),
        ("--cloud-base", "-1", "100 to 20000"),
        ("--wind", "270", "such as 270,8"),
        ("--wind", "270,NaN", "0 to 100"),
        ("--threads", "0", "1..=256"),
        ("--vector", "abacus", "baseline"),
    ] {
        sandbox.refuses(&format!("render -o a.png {option} {value}"), &[option, value, hint]);
    }
    sandbox.refuses("render -o a.jpg", &["a.jpg", ".png"]);
    sandbox.refuses("render", &["--output"]);
    assert_eq!(sandbox.file_count(), 0);
}

#[test]
fn a_place_outside_the_data_is_told_what_the_data_covers() {
    let sandbox = Sandbox::new();
    sandbox.write("S34W072.hgt", coastal_tile());
    sandbox.refuses(
        "render --terrain S34W072.hgt --at 33.5,-71.5 -o a.png",
        &["S34W072.hgt", "-34 to -33", "-72 to -71", "--at -33.500,-71.500"],
    );
}

#[test]
fn a_bad_input_is_named_and_the_old_output_survives() {
    let sandbox = Sandbox::new();
    sandbox.write("old.png", "precious");
    sandbox.write("N46E007.hgt", &coastal_tile()[..100_000]);
    sandbox.write("hills.hgt", coastal_tile());
    sandbox.write("N46E007.hgt.zip", b"PK\x03\x04");
    sandbox.write("broken.toml", "format = 1\nmass = = 3");
    sandbox.write("binary.toml", [0xfe, 0xfd]);
    sandbox.write("keys.toml", "[keys]\nclimb = ['Banana']");
    fs::create_dir(sandbox.path("tiles")).unwrap();
    for (option, file, cause) in [
        ("--terrain", "N46E007.hgt", "100000 bytes"),
        ("--terrain", "hills.hgt", "south-west corner"),
        ("--terrain", "N46E007.hgt.zip", "cut off"),
        ("--terrain", "tiles", "folder"),
        ("--terrain", "atlantis", "jacksboro"),
        ("--aircraft", "broken.toml", "line 2"),
        ("--aircraft", "binary.toml", "UTF-8"),
        ("--keys", "keys.toml", "Banana"),
    ] {
        sandbox.refuses(&format!("render -o old.png {option} {file}"), &[file, cause]);
    }
    assert_eq!(sandbox.read("old.png"), b"precious");
}

#[test]
fn an_unwritable_output_is_named_and_left_alone() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("folder.png")).unwrap();
    sandbox.write("locked.png", "precious");
    let mut permissions = sandbox.path("locked.png").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("locked.png"), permissions).unwrap();

    for output in ["missing/a.png", "folder.png", "locked.png"] {
        let arguments = format!("render --size 8x8 --at 36.3,-84.2 -o {output}");
        sandbox.refuses(&arguments, &["cannot write", output]);
    }
    assert_eq!(sandbox.read("locked.png"), b"precious");
    assert_eq!(sandbox.file_count(), 2);
}
