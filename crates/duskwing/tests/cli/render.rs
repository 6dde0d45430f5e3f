use std::collections::BTreeSet;
use std::io;

use xxhash_rust::xxh3::xxh3_64;

use crate::sandbox::{Sandbox, coastal_tile};

/// Naming a place saves the search for a scenic one.
const SMALL: &str = "render --size 160x90 --at 36.3,-84.2";

#[test]
fn with_no_options_it_draws_a_256_colour_picture_and_reports_its_hash() {
    let sandbox = Sandbox::new();
    let report = sandbox.json("render -o flight.png");
    let picture = sandbox.picture("flight.png");
    assert!(picture.palette.is_some());
    assert_eq!(picture.size, (1280, 720));
    assert_eq!((&report["width"], &report["height"]), (&1280.into(), &720.into()));
    assert_eq!(report["hash"], format!("{:016x}", xxh3_64(&picture.rgb)));
    assert!(picture.rgb.chunks(3).collect::<BTreeSet<_>>().len() > 40, "the picture is bare");
    assert_eq!(sandbox.file_count(), 1);
}

#[test]
fn every_scene_option_changes_the_picture() {
    let sandbox = Sandbox::new();
    let mut hashes = BTreeSet::new();
    for option in [
        "",
        "--height 0",
        "--look -90,0",
        "--look -90,-20",
        "--look -90,-20,-15",
        "--look -90,-20,-15 --after 1",
        "--view pilot",
        "--view spectator",
        "--fov 30",
        "--time dusk",
        "--time 2027-12-21T18:30:00Z",
        "--seed 2",
    ] {
        let hash = sandbox.json(&format!("{SMALL} {option}"))["hash"].to_string();
        assert!(hashes.insert(hash), "`{option}` changed nothing");
    }
}

#[test]
fn threads_and_vector_levels_change_nothing() {
    let sandbox = Sandbox::new();
    let expected = sandbox.json(SMALL);
    let levels = sandbox.json("list vectors");
    for (level, threads) in levels.as_array().unwrap().iter().zip([3, 1, 8].iter().cycle()) {
        let options = format!("--vector {} --threads {threads}", level["name"]);
        assert_eq!(sandbox.json(&format!("{SMALL} {options}")), expected, "{options}");
    }
}

#[test]
fn everything_listed_can_be_drawn() {
    let sandbox = Sandbox::new();
    for (kind, option) in [("theatres", "--terrain"), ("views", "--view")] {
        let names = sandbox.run(&format!("list {kind}"));
        assert!(!names.trim().is_empty());
        for name in names.lines() {
            assert_eq!(sandbox.json(&format!("render --size 9x7 {option} {name}"))["width"], 9);
        }
    }
}

#[test]
fn a_tile_in_the_south_and_west_takes_negative_degrees() {
    let sandbox = Sandbox::new();
    sandbox.write("S34W072.hgt", coastal_tile());
    sandbox.run("render --terrain S34W072.hgt --at -33.5,-71.3 --time now --size 33x17 -o a.png");
    assert_eq!(sandbox.picture("a.png").size, (33, 17));
}

#[test]
fn the_smallest_and_thinnest_frames_are_drawn() {
    let sandbox = Sandbox::new();
    for (width, height) in [(1, 1), (1, 700), (16_384, 1)] {
        sandbox.run(&format!("render --at 36.3,-84.2 --size {width}x{height} -o thin.png"));
        assert_eq!(sandbox.picture("thin.png").size, (width, height));
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output =
        Sandbox::new().command(&format!("{SMALL} --json")).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_picture_has_ordinary_permissions_and_is_written_through_a_link() {
    let sandbox = Sandbox::new();
    sandbox.write("old.png", "old");
    std::os::unix::fs::symlink("old.png", sandbox.path("link.png")).unwrap();
    sandbox.run(&format!("{SMALL} -o link.png"));
    sandbox.run(&format!("{SMALL} -o new.png"));
    assert_eq!(sandbox.read("old.png"), sandbox.read("new.png"));

    sandbox.write("ordinary", "");
    let permissions = |name| sandbox.path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("new.png"), permissions("ordinary"));
}

#[test]
fn a_mission_reads_the_same_as_windows_saves_it() {
    let (sandbox, clean) = (Sandbox::new(), "title = 'Vallée'\ntime = 'dusk'\n");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    sandbox.write("clean.toml", clean);
    sandbox.write(
        "Vallée.TOML",
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let [clean, saved] = ["clean.toml", "Vallée.TOML"]
        .map(|name| sandbox.json(&format!("render {name} --size 32x18")));
    assert_eq!(clean, saved);
}
