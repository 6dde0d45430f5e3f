//! The menus, as a player meets them.

use std::time::Duration;

use duskwing_game::{Activity, Event, Request};
use duskwing_math::ivec2;
use duskwing_raster::Size;
use duskwing_sim::{Difficulty, Handling, Outcome, Status, Weapon};

use crate::player::{Disk, Player};

#[test]
fn a_lesson_is_flown_debriefed_watched_again_saved_and_remembered() {
    let disk = Disk::default();
    let mut player = Player::at_the_title(&disk);
    player.choose(&["Lessons", "First flight"]);
    assert!(player.menu().chart.is_some_and(|chart| chart.route.len() == 4));
    player.choose(&["Fly"]);
    assert!(player.shell.game().unwrap().captions().task[1].starts_with("Hold [Q] to climb"));
    player.hold("Q", 9.0);
    player.tap("Tab");
    player.wait(170.0);
    player.hold("A", 25.0);
    assert_eq!(
        (player.menu().title.as_str(), player.flight().outcome()),
        ("Debriefing", Outcome::Success)
    );

    let (ended, hash) = (player.flight().tick(), player.flight().hash());
    player.choose(&["Watch the replay"]);
    player.tap("F2 Right Right Left F10");
    assert_eq!(player.flight().tick(), 15 * 120);
    (0..15).for_each(|_| _ = player.tap("Right"));
    assert_eq!((player.flight().tick(), player.flight().hash()), (ended, hash));
    player.tap("Escape");
    player.choose(&["Save for Tacview"]);
    assert!(disk.files()["2027-06-21-120000.txt.acmi"].contains("0,Title=First flight"));

    let mut next_day = Player::at_the_title(&disk);
    next_day.choose(&["Lessons"]);
    assert_eq!((next_day.value("First flight").as_str(), next_day.menu().selected), ("done", 1));
}

#[test]
fn one_press_starts_instant_action() {
    let mut player = Player::at_the_title(&Disk::default());
    player.tap("Enter");
    (0..2).for_each(|_| _ = player.look([32, 18]));
    assert!(player.shell.menu().is_none() && player.flight().task().is_some());
    assert!(!player.flight().avionics().armament().is_armed());
}

#[test]
fn the_briefing_sets_the_load_and_the_difficulty_and_later_missions_are_shut() {
    let mut player = Player::at_the_title(&Disk::default());
    player.choose(&["Campaign", "Blockade"]);
    assert_eq!(player.menu().title, "Campaign");
    player.choose(&["Border post", "Left inner", "Fuel", "Difficulty", "Fly"]);
    let (flight, armament) = (player.flight(), player.flight().avionics().armament());
    assert_eq!([Weapon::Hellfire, Weapon::Hydra261].map(|weapon| armament.rounds(weapon)), [4, 38]);
    assert!(
        flight.scenario().difficulty == Difficulty::Hard
            && (flight.instruments().fuel - 1_108.0 / 4.0).abs() < 2.0
    );
}

#[test]
fn a_free_flight_has_its_place_hour_and_weather_or_says_why_not() {
    let mut player = Player::at_the_title(&Disk::default());
    player.choose(&["Free flight", "Weather", "Start", "Place"]);
    player.tap("Left Left");
    player.choose(&["Fly"]);
    assert_eq!(player.menu().remark, "there is no network");
    player.mark("Place");
    player.tap("Right Right Right Right Right");
    assert_eq!(player.value("Place"), "Matterhorn");
    player.choose(&["Fly"]);
    assert!(
        player.shell.game().unwrap().captions().key_card.contains(&"Surveyed by the test".into())
    );
    assert!((player.flight().terrain().frame().origin().latitude.degrees() - 46.02).abs() < 0.01);
}

#[test]
fn the_mouse_marks_chooses_and_goes_back_in_a_scaled_picture() {
    let mut player = Player::at_the_title(&Disk::with(&[("settings.toml", "resolution = 240")]));
    player.look([1280, 720]);
    let (menu, picture) = (player.menu(), Size::new(426, 240).unwrap());
    let row = (0..240)
        .find(|&y| menu.spot_at(picture, ivec2(60, y)).is_some_and(|spot| spot.row == 5))
        .unwrap();
    player.tell(Event::PointerAt(ivec2(60, row) * 3 + 1));
    assert_eq!(player.menu().selected, 5);
    player.tap("MouseLeft");
    assert_eq!(player.menu().title, "Settings");
    player.tap("MouseRight Escape");
    assert_eq!(player.tap("Enter"), Some(Request::Quit));
}

#[test]
fn only_the_title_moves_and_a_menu_stops_the_flight() {
    let mut player = Player::flying(&Disk::default(), Handling::Assisted);
    player.tell(Event::KeyDown("Up".parse().unwrap()));
    player.wait(2.0);
    player.tap("Escape");
    let hash = player.flight().hash();
    player.look([64, 36]);
    player.wait(30.0);
    assert!(!player.shell.needs_redraw() && player.flight().hash() == hash);
    player.choose(&["End the flight", "Main menu"]);
    let first = player.look([64, 36]);
    player.wait(0.5);
    assert!(player.shell.needs_redraw() && player.look([64, 36]) != first);
}

#[test]
fn every_mode_flies_by_keyboard() {
    for (handling, view) in Handling::ALL
        .into_iter()
        .flat_map(|handling| ["F2", "F3", "F6", "H", "O"].map(|view| (handling, view)))
    {
        let mut player = Player::flying(&Disk::default(), handling);
        player.tap(view);
        for key in ["Up", "Right", "Q"] {
            player.hold(key, 0.4);
            player.wait(0.3);
        }
        let now = player.flight().instruments();
        assert!(
            now.status == Status::Flying && now.velocity.min_element() > 0.1,
            "{handling:?} in {view}: {}",
            now.velocity
        );
    }
}

#[test]
fn any_action_takes_any_key_which_another_then_loses() {
    let disk = Disk::default();
    let mut player = Player::at_the_title(&disk);
    player.choose(&["Settings", "Keys and buttons", "climb"]);
    player.tap("ShiftLeft+W");
    assert_eq!(player.menu().remark, "That was taken from previous waypoint");
    assert_eq!([player.value("climb"), player.value("previous waypoint")], ["Shift+W", "none"]);

    let mut next_day = Player::flying(&disk, Handling::Assisted);
    next_day.tell(Event::KeyDown("ShiftLeft".parse().unwrap()));
    next_day.hold("W", 2.0);
    assert!(next_day.flight().instruments().climb > 2.0);
}

#[test]
fn keys_fly_by_their_places_and_type_by_their_characters() {
    let mut player = Player::at_the_title(&Disk::default());
    player.choose(&["Pilot log", "Name"]);
    // A French keyboard has its A where an American one has Q.
    for (key, typed) in [("Q", 'a'), ("W", 'z'), ("Digit2", 'é'), ("X", 'x')] {
        player.tap(key);
        player.tell(Event::Typed(typed));
    }
    player.tap("Backspace Enter");
    assert_eq!(player.value("Name"), "azé");
}

/// The widths of the runs of one colour along a row, and of the black border at its end.
fn runs(settings: &str, size: [u32; 2]) -> (Vec<usize>, usize) {
    let pixels =
        Player::flying(&Disk::with(&[("settings.toml", settings)]), Handling::Assisted).look(size);
    let row = pixels.chunks(size[0] as usize).nth(size[1] as usize / 2).unwrap();
    let border = row.iter().rev().take_while(|&&pixel| pixel == 0).count();
    (row[..row.len() - border].chunk_by(|a, b| a == b).map(<[_]>::len).skip(1).collect(), border)
}

#[test]
fn whole_number_scaling_keeps_pixels_alike_and_filling_leaves_no_border() {
    let (whole, border) = runs("resolution = 240", [1004, 700]);
    assert!(whole.iter().all(|width| width % 3 == 0) && whole.contains(&3) && border == 1);
    let (filled, border) = runs("resolution = 240\nwhole-number-scaling = false", [1004, 700]);
    assert!(filled.contains(&2) && filled.contains(&3) && border == 0);
}

#[test]
fn a_slow_machine_gets_fewer_pixels_unless_it_has_asked_for_all() {
    let is_coarse = |settings: &str, millis| {
        let mut player =
            Player::flying(&Disk::with(&[("settings.toml", settings)]), Handling::Assisted);
        (0..40).for_each(|_| player.shell.note_frame_cost(Duration::from_millis(millis)));
        player.look([128, 720]).chunks(2).all(|pair| pair[0] == pair[1])
    };
    assert_eq!(
        [
            is_coarse("format = 1", 15),
            is_coarse("format = 1", 45),
            is_coarse("resolution = 'native'", 45)
        ],
        [false, true, false]
    );
}

#[test]
fn every_page_fits_every_frame() {
    let mut player = Player::at_the_title(&Disk::default());
    let ways: [&[&str]; 6] = [
        &["Pilot log"],
        &["Back", "Free flight"],
        &["Back", "Settings"],
        &["Axes"],
        &["Back", "Keys and buttons"],
        &["Back", "Back", "Lessons", "Staying alive"],
    ];
    for way in ways {
        player.choose(way);
        for [width, height] in [[1, 1], [320, 240], [640, 480], [700, 1200], [1280, 720]] {
            player.look([width, height]);
            let (menu, size) = (player.menu(), Size::new(width, height).unwrap());
            let spots =
                (0..height as i32).filter_map(|y| menu.spot_at(size, ivec2(width as i32 / 5, y)));
            assert!(
                width == 1 || spots.map(|spot| spot.row).max() >= Some(menu.rows.len().min(18) - 1),
                "{} at {size}",
                menu.title
            );
        }
    }
}
