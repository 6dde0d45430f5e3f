//! The real window under real key presses. These are opt-in, since they need Xvfb, openbox,
//! xdotool and pulseaudio: `cargo xtask verify window` runs them.

#[path = "../../../dereth/tests/dereth/builder.rs"]
mod builder;
mod desktop;
mod whole_game;

use std::fs;

use tempfile::TempDir;

use crate::desktop::{Desktop, MONITOR, SkyFrame};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_lift_off_fly_and_land() {
    // A plateau above the tree line, so that wherever the flight ends there is room to land.
    let folder = TempDir::new().unwrap();
    let tile = folder.path().join("N70E020.hgt");
    fs::write(&tile, 1500_i16.to_be_bytes().repeat(1201 * 1201)).unwrap();
    let desktop = Desktop::start();
    let terrain = format!("--terrain={}", tile.display());
    let player = desktop.fly(&[&terrain, "--at=70.5,20.5", "--height=0", "--size=320x200"]);

    let parked = player.until("a second on the ground", |frame| frame.seconds > 1.0);
    assert_eq!(parked.status, "landed");
    let aloft = player.hold("q", "20 m up", |frame| frame.height > 20.0);
    assert_eq!(aloft.status, "flying");
    player.hold("Up", "15 m/s", |frame| frame.speed > 15.0);
    player.until("a hover", |frame| frame.speed < 0.5);
    player.hold("x", "a turn to the right", |frame| (30.0..180.0).contains(&frame.heading));
    let landed = player.hold("a", "the ground", |frame| frame.status == "landed");

    let settled = player.until("rest", |frame| frame.seconds > landed.seconds + 2.0);
    assert_eq!(settled.status, "landed");
    let metres_north = (settled.latitude - parked.latitude) * 111_500.0;
    assert!(metres_north > 30.0, "it flew only {metres_north} m");
    player.tap("Escape Up Return");
    assert!(player.exits_cleanly());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_resizes_and_fills_the_screen() {
    let desktop = Desktop::start();
    let player = desktop.fly(&["--size=320x200"]);
    player.until("the size asked for", |frame| frame.size == [320, 200]);
    for size @ [width, height] in [[1, 1], [401, 233]] {
        player.on_window("windowsize", &format!("{width} {height}"));
        player.until("the new size", |frame| frame.size == size);
    }
    player.tap("F11");
    player.until("the full screen", |frame| frame.size == MONITOR);
    player.tap("F11");
    player.until("the old size", |frame| frame.size == [401, 233]);
    player.tap("v");
    player.until("the other view", |frame| frame.view == "pilot");

    // The window manager's own way to close a window.
    player.tap("alt+F4");
    assert!(player.exits_cleanly());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn losing_focus_or_pausing_stops_the_clock_and_the_drawing() {
    let desktop = Desktop::start();
    let player = desktop.fly(&["--size=320x200"]);

    let rival = desktop.fly(&["--size=64x64"]);
    let left = player.until("a pause", |frame| frame.paused);
    assert!(player.stops_drawing());
    player.on_window("windowsize", "300 200");
    let later = player.until("a redrawn frame", |frame| frame.size == [300, 200]);
    assert_eq!((later.paused, later.seconds), (true, left.seconds));

    drop(rival);
    player.until("flight again", |frame| !frame.paused && frame.seconds > left.seconds);
    player.tap("p");
    player.until("a pause by key", |frame| frame.paused);
    assert!(player.stops_drawing());
    player.tap("Escape Up Return");
    assert!(player.exits_cleanly());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_scrub_the_sky_and_it_rests_between_them() {
    let desktop = Desktop::start();
    let player = desktop.open::<SkyFrame>("sky", &["--size=320x200", "--time=noon"]);
    assert!(player.stops_drawing());

    player.tap("c");
    let noon = player.until("other weather", |frame| frame.weather == "overcast").unix_seconds;
    player.hold("period", "an hour later", |frame| frame.unix_seconds > noon + 3600.0);
    player.tap("equal");
    player.until("the next day", |frame| frame.unix_seconds > noon + 86_400.0);
    player.hold("Up", "a look upward", |frame| frame.pitch > 40.0);
    player.hold("q", "500 m", |frame| frame.height > 500.0);
    player.tap("n");
    player.until("night vision", |frame| frame.vision == "night");

    assert!(player.stops_drawing());
    player.tap("Escape");
    assert!(player.exits_cleanly());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_click_changes_a_displays_page() {
    let desktop = Desktop::start();
    let player = desktop.fly(&["range", "--size=640x480"]);
    for (place, pages) in
        [("140 400", ["tactical", "flight-plan"]), ("560 469", ["tactical", "map"])]
    {
        player.on_window("mousemove --sync --window", &format!("{place} click 1"));
        player.until("other pages", |frame| frame.pages == pages);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_and_the_mouse_find_lock_and_destroy_targets_on_the_range() {
    let desktop = Desktop::start();
    let player = desktop.fly(&["range", "--size=320x200"]);
    player.tap("Return Return Return Return e");
    player.until("a lock", |frame| frame.locked && frame.weapon == "hellfire");
    player.tap("space F8");
    player.until("a truck, from the missile", |frame| frame.score == 50 && frame.view == "missile");

    // The optics open on the next truck, which is to the left of the nose. The tents are ahead.
    player.tap("o");
    player.until("the optics", |frame| frame.view == "optics" && !frame.locked);
    player.with_mouse("mousemove_relative -- 140 -26 sleep 0.5 click 3");
    player.until("another lock", |frame| frame.locked);
    player.with_mouse("click 1");
    let tents = player.until("another kill", |frame| frame.score > 50).score - 50;
    assert_eq!(tents % 30, 0);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn an_authored_sky_plays_pauses_and_follows_its_file() {
    #[derive(Debug, serde::Deserialize)]
    struct Frame {
        seconds: f64,
        layers: usize,
        hidden: Vec<usize>,
    }

    let folder = TempDir::new().unwrap();
    let (file, draft) = (folder.path().join("Sky.mdl"), folder.path().join("draft"));
    let model = |layers| {
        format!("Materials {{ Material {{ {} }} }} Geoset {{ }}", "Layer { }".repeat(layers))
    };
    fs::write(&file, model(2)).unwrap();
    let desktop = Desktop::start();
    let player = desktop.open::<Frame>("sky", &[file.to_str().unwrap(), "--size=320x200"]);

    player.until("it to play", |frame| frame.seconds > 0.3);
    for key in ["p", "Tab", "space"] {
        player.tap(key);
    }
    player.until("a layer off", |frame| frame.hidden == [1]);
    assert!(player.stops_drawing());

    fs::write(&file, "Materials {").unwrap();
    assert_eq!(player.until("a complaint", |_| true).layers, 2);
    fs::write(&draft, model(3)).unwrap();
    fs::rename(&draft, &file).unwrap();
    player.until("the new file", |frame| frame.layers == 3);
    assert!(player.stops_drawing());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_dats_day_is_scrubbed_and_its_group_changed() {
    #[derive(Debug, serde::Deserialize)]
    struct Frame {
        day_fraction: f64,
        group: usize,
    }

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("client_portal.dat");
    fs::write(&file, builder::world::world(4).file()).unwrap();
    let desktop = Desktop::start();
    let options = [file.to_str().unwrap(), "--group=sunny", "--day-fraction=0.2", "--size=320x200"];
    let player = desktop.open::<Frame>("sky", &options);

    assert_eq!(player.hold("period", "a later hour", |frame| frame.day_fraction > 0.3).group, 0);
    player.tap("c");
    assert!(player.until("rain", |frame| frame.group == 1).day_fraction > 0.3);
}
