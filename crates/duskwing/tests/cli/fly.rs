//! Other systems always have a display, so there `fly` would open its window.
#![cfg(target_os = "linux")]

use crate::sandbox::{Sandbox, coastal_tile};

#[test]
fn with_no_display_it_offers_a_command_that_draws_the_same_scene() {
    let sandbox = Sandbox::new();
    sandbox.write("my N46E007.hgt", coastal_tile());
    let scene = "--terrain 'my N46E007.hgt' --at 46.5,7.7 --size 64x48";
    let expected = sandbox.json(&format!("render {scene}"));

    let usual = sandbox.json("render --size 64x48");

    for (arguments, expected) in [
        ("--home here --size 64x48", usual),
        (&format!("fly --log {scene} --full-screen"), expected),
    ] {
        let message = sandbox.refuses(arguments, &["no display", "-o flight.png"]);
        let offer = message.trim().lines().last().unwrap();
        let words = shell_words::split(offer).unwrap();
        assert_eq!(words[0], env!("CARGO_BIN_EXE_duskwing"));
        assert_eq!(sandbox.json(&shell_words::join(&words[1..])), expected);
    }
}

#[test]
fn a_missing_keyboard_library_is_named() {
    // The loader gives up on a name at the first file that has it, so empty ones hide the library.
    let sandbox = Sandbox::new();
    sandbox.write("libxkbcommon-x11.so.0", "");
    sandbox.write("libxkbcommon-x11.so", "");
    let mut command = sandbox.command("fly --at 36.3,-84.2");
    command.env("LD_LIBRARY_PATH", sandbox.path("")).env("DISPLAY", "not a display");
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("libxkbcommon-x11 did not load") && message.contains(" render "));
}
