//! The journeys in `tests/journeys`, each of which says what must happen in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use duskwing_avionics::{Page, Panel, Seat};
use duskwing_game::{Activity, Game, Journey, Mission, Playback};
use duskwing_raster::{Size, VectorLevel};
use duskwing_view::View;

use crate::stage::{begin, theatre};

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/journeys").join(name)
}

fn playback(text: &str) -> Playback {
    let journey: Journey = text.parse().unwrap();
    let name = journey.mission().unwrap();
    let own = |_| Mission::from_toml(&fs::read_to_string(file(name)).unwrap()).unwrap();
    let mission = Mission::built_in(name).unwrap_or_else(own);
    let terrain = theatre(mission.terrain().unwrap_or("desert"));
    let view = View::new(Arc::clone(&terrain), VectorLevel::default());
    Playback::new(Game::new(begin(&mission, terrain), view), journey)
}

#[test]
fn every_journey_goes_as_it_expects_and_the_same_drawn_or_not() {
    let paths = fs::read_dir(file("")).unwrap().map(|entry| entry.unwrap().path());
    let journeys: Vec<_> = paths.filter(|path| path.extension().unwrap() == "journey").collect();
    assert!(journeys.len() >= 8);
    for path in journeys {
        let (name, text) = (path.display(), fs::read_to_string(&path).unwrap());
        let [mut unseen, mut drawn] = [(); 2].map(|()| playback(&text).traced());
        unseen.finish();
        assert!(unseen.unmet().is_empty(), "{name}: {:#?}", unseen.unmet());

        let (size, mut now) = (Size::new(64, 48).unwrap(), Duration::ZERO);
        while !drawn.is_over() {
            now += Duration::from_millis(1_237);
            drawn.play_to(now);
            drawn.draw(size, &mut vec![0; size.area()]);
        }
        if let Some(tick) = unseen.trace().unwrap().first_difference(drawn.trace().unwrap()) {
            panic!("{name} first differs at tick {tick}");
        }
    }
}

#[test]
fn a_mended_display_shows_its_damage_until_it_is_switched_off_and_on() {
    let mut playback = playback(&fs::read_to_string(file("display-failure.journey")).unwrap());
    let pages = [1.0, 2.5, 3.5, 4.5, 5.5].map(|seconds| {
        playback.play_to(Duration::from_secs_f64(seconds));
        playback.game().simulation().avionics().displays().page(Seat::Pilot, Panel::Left)
    });
    // The bracket key did nothing to the page, but turned the direction forward, past the map.
    assert_eq!(pages, [Page::Radar, Page::Damaged, Page::Damaged, Page::Damaged, Page::Radar]);
}

#[test]
fn shift_and_ctrl_give_the_brackets_and_enter_their_other_meanings() {
    let after = |keys: &str| {
        let mut playback = playback(&format!("mission = range\n0 press {keys}"));
        playback.finish();
        let avionics = playback.game().simulation().avionics();
        let pages =
            [Seat::Pilot, Seat::Gunner].map(|seat| avionics.displays().page(seat, Panel::Right));
        (pages, avionics.armament().is_armed())
    };
    assert_eq!(after("] Enter"), ([Page::Engine, Page::Tactical], true));
    assert_eq!(after("Shift+] Enter Ctrl+Enter"), ([Page::Weapons, Page::Tactical], false));
    assert_eq!(after("F3 Ctrl+]"), ([Page::FlightPlan, Page::Off], false));
}

#[test]
fn a_journey_reads_the_same_however_it_was_saved() {
    let clean = "mission = range\n0.5 press Enter\n1 hold Space 0.25\n1.5 press Shift+T";
    let untidy = "\u{feff}Format=1\r\n\r\n MISSION\t= \"Range\" # mine\r\n0:00.5\tPRESS enter \r\n+.5 Down SPACE\r\n1.25 up space\r\n1.5 press SHIFT+keyt\r\n";
    let hashes = [clean, untidy].map(|text| {
        let mut playback = playback(text);
        playback.finish();
        playback.game().simulation().hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    for (line, cause) in [
        ("3 press Spcae", "there is no key `Spcae`; did you mean `Space`?"),
        ("3 prss Q", "did you mean `press`?"),
        ("1 press Q", "before the line above, which is at 2 s"),
        ("2,5 press Q", "`2,5` is not a time"),
        ("-1 press Q", "`-1` is not a time"),
        ("1e99 end", "`1e99` is not a time"),
        ("86000 hold Q 500", "past the limit of 86400 seconds"),
        ("3 hold Q", "give a key and its seconds"),
        ("3 mouse 1.5 0", "`1.5` is not a whole number"),
        ("3", "say what happens then"),
        ("press Q", "a line starts with its time"),
        ("3 expect not destoryed tank", "did you mean `destroyed`?"),
        ("misson = range", "did you mean `mission`?"),
        ("mission = other", "only one mission"),
        ("format = 2", "`format` is 2"),
    ] {
        let message = format!("mission = range\n\n2 press Q\n{line}")
            .parse::<Journey>()
            .unwrap_err()
            .to_string();
        assert!(message.starts_with("line 4: ") && message.contains(cause), "{message}");
    }
}
