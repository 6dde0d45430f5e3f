//! From the title on: progress, saving and sound.

use std::io::Read;
use std::time::Duration;
use std::{fs, thread};

use crate::desktop::{Desktop, Frame, Process};

const SMALL: &[&str] = &["--size=320x200"];

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_go_from_the_title_through_a_lesson_and_it_is_still_done_after_a_restart() {
    let desktop = Desktop::start();
    let player = desktop.open::<Frame>("", SMALL);
    player.tap("Down Return Return");
    player.until("the briefing", |frame| frame.shows("First flight"));
    player.tap("Return");
    player.hold("q", "the first objective", |frame| frame.objectives == 1);
    player.tap("Tab ctrl+equal ctrl+equal ctrl+equal");
    player.until("a hover over the pad", |frame| frame.objectives == 4 && frame.speed < 0.3);
    player.hold("a", "the debriefing", |frame| frame.shows("Debriefing"));
    drop(player);

    let player = desktop.open::<Frame>("", SMALL);
    player.tap("Down Return");
    let menu = player.until("the lessons", |frame| frame.shows("Lessons")).menu.unwrap();
    assert_eq!(
        (menu.rows[0][1].as_str(), menu.rows[1][1].as_str(), menu.selected),
        ("done", "-", 1)
    );
    assert!(player.stops_drawing());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn killing_it_while_it_saves_loses_nothing() {
    let desktop = Desktop::start();
    let (file, sample) = (
        desktop.home.path().join("pilot.toml"),
        include_str!("../../../game/tests/stored/1/pilot.toml"),
    );
    // So long a log takes a while to write.
    let flights = sample[sample.find("[[flights]]").unwrap()..].repeat(5_000);
    fs::write(&file, format!("{sample}{flights}")).unwrap();
    let copy = desktop.home.path().join("pilot.previous.toml");
    for pause in [0, 300, 1_000, 4_000] {
        _ = fs::remove_file(&copy);
        let player = desktop.fly(SMALL);
        player.tap("Escape Up Up Return");
        // The copy is written just before the log itself.
        while !copy.exists() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_micros(pause));
        drop(player);
        let kept = fs::read_to_string(&file).unwrap();
        assert!(
            kept.matches("[[flights]]").count() >= 10_002
                && kept.trim_end().lines().last().unwrap().starts_with("score = ")
        );
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and pulseaudio"]
fn sound_reaches_a_sound_server_and_stops_for_a_pause() {
    let desktop = Desktop::start();
    let socket = desktop.home.path().join("sound");
    let mut server = desktop.command("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "--load=module-null-sink sink_name=ears"]);
    let _server = Process::quietly(server.arg(format!(
        "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    )));
    assert!((0..200).any(|_| {
        thread::sleep(Duration::from_millis(50));
        socket.exists()
    }));
    let mut ear = Process::quietly(desktop.command("parec").args([
        "--device=ears.monitor",
        "--format=s16le",
        "--latency-msec=50",
    ]));
    let mut heard = ear.output();
    let mut comes_to = |is_reached: fn(u16) -> bool| {
        (0..300).any(|_| {
            let mut bytes = [0; 16_384];
            heard.read_exact(&mut bytes).unwrap();
            is_reached(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&pair| i16::from_le_bytes(pair).unsigned_abs())
                    .max()
                    .unwrap(),
            )
        })
    };

    let player = desktop.fly(SMALL);
    assert!(comes_to(|peak| peak > 1_000));
    player.tap("p");
    assert!(comes_to(|peak| peak == 0));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_size_is_in_physical_pixels_on_a_dense_display() {
    let mut desktop = Desktop::start();
    desktop.variables.push(("WINIT_X11_SCALE_FACTOR", "2"));
    assert_eq!(desktop.fly(SMALL).until("a frame", |_| true).size, [320, 200]);
}
