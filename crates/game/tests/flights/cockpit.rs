//! The cockpit over the live world, and in a player's hands.

use std::time::Duration;

use duskwing_avionics::{Page, Panel, Seat};
use duskwing_cockpit::{Layout, Rectangle, Slot};
use duskwing_game::{Activity, Event, Game, Journey, Mission, Playback};
use duskwing_math::{IVec2, Rules, ivec2};
use duskwing_palette::{entries, ramps};
use duskwing_raster::Size;
use duskwing_sim::{Scenario, Weapons};

use crate::stage::{game, lay_out};

const LEFT: Slot = Slot::Main(Panel::Left);

fn size() -> Size {
    Size::new(640, 480).unwrap()
}

fn range() -> Scenario {
    lay_out(&Mission::built_in("range").unwrap()).unwrap()
}

fn after(scenario: Scenario, lines: &str) -> Playback {
    let mut playback = Playback::new(game(scenario), lines.parse::<Journey>().unwrap());
    playback.finish();
    playback
}

/// The pixels of a frame whose entries pass a test.
fn find(game: &mut Game, area: Rectangle, is_wanted: impl Fn(u8) -> bool) -> Vec<IVec2> {
    let mut entries = vec![0; size().area()];
    game.compose(size()).draw_indexed(&mut entries);
    area.points().filter(|pixel| is_wanted(entries[(pixel.y * 640 + pixel.x) as usize])).collect()
}

fn middle(pixels: &[IVec2]) -> IVec2 {
    pixels.iter().sum::<IVec2>() / pixels.len() as i32
}

fn says(game: &mut Game, text: &str) -> usize {
    game.compose(size()).labels().iter().filter(|label| label.text == text).count()
}

fn click(game: &mut Game, pixel: IVec2) -> Page {
    let button = "MouseLeft".parse().unwrap();
    game.compose(size());
    for event in [Event::PointerAt(pixel), Event::KeyDown(button), Event::KeyUp(button)] {
        game.handle(Duration::ZERO, event);
    }
    game.simulation().avionics().displays().page(Seat::Pilot, Panel::Left)
}

#[test]
fn a_shell_bursts_under_the_gun_cross() {
    let scenario = || Scenario {
        weapons: Weapons::from_toml("gun = { scatter = 0, fireball = 1.4 }").unwrap(),
        ..range()
    };
    let aim = "0 press Enter\n0 hold L 0.2\n0.3 hold K 0.2\n1.5 end\n";
    let ground = Rectangle { min: ivec2(240, 170), max: ivec2(470, 255) };
    let cross = middle(&find(after(scenario(), aim).game_mut(), ground, |entry| {
        entry == entries::AMBER_LIGHT
    }));

    // Safe again, so that the cross does not hide the flash.
    let mut shot =
        after(scenario(), &format!("{aim}1.5 press Space\n1.6 press Ctrl+Enter Shift+H"));
    let game = shot.game_mut();
    let mut times = (1..200).map(|frame| Duration::from_millis(1_600 + 20 * frame));
    let burst = times.find(|&now| {
        game.advance_to(now);
        !game.simulation().snapshot().effects.is_empty()
    });
    game.advance_to(burst.unwrap() + Duration::from_millis(20));
    let flash = middle(&find(game, ground, |entry| ramps::LIGHTS.contains(&entry)));
    assert!((flash - cross).abs().max_element() <= 2, "{flash} is not at {cross}");
}

#[test]
fn the_close_up_is_infrared_or_by_the_classic_rules_has_the_scenes_colours() {
    let screen = Layout::new(size()).display(Slot::Centre).screen;
    let colours = |rules, keys: &str| {
        let mut playback = after(Scenario { rules, ..range() }, &format!("0 press F3 {keys}"));
        let game = playback.game_mut();
        game.compose(size()).setting_mut().rules = rules;
        assert_eq!(says(game, "TRUCK"), 2, "in the helmet, and under the picture");
        let lit = find(game, screen, |entry| entry != entries::SYMBOL_OUTLINE);
        assert!(lit.len() > 700);
        find(game, screen, |entry| !ramps::INSTRUMENTS.contains(&entry)).len() > 300
    };
    assert_eq!(
        [colours(Rules::Modern, ""), colours(Rules::Classic, ""), colours(Rules::Classic, "N N")],
        [false, true, false]
    );
}

#[test]
fn the_panel_can_still_be_seen_at_night() {
    let brightest = |time: &str| {
        let text = format!(
            "time = '{time}'\nweather = 'overcast'\nstart = {{ at = [29, 36], view = 'pilot' }}"
        );
        let mut game = game(lay_out(&Mission::from_toml(&text).unwrap()).unwrap());
        game.compose(size()).palette().colour(ramps::COCKPIT[4])[1]
    };
    assert!((20..brightest("noon")).contains(&brightest("night")));
}

#[test]
fn a_click_turns_a_displays_page_or_takes_the_one_on_a_key_wherever_the_head_is() {
    let (mut game, display) = (game(range()), Layout::new(size()).display(LEFT));
    assert_eq!(click(&mut game, display.screen.centre()), Page::Tactical);
    assert_eq!(click(&mut game, display.buttons().last().unwrap().1.centre()), Page::Map);
    assert_eq!(click(&mut game, ivec2(320, 100)), Page::Map);

    // Sixteen degrees to the left put the left display under the middle of the frame.
    let drag = "MouseRight".parse().unwrap();
    for event in [Event::KeyDown(drag), Event::MouseMoved(ivec2(-200, 0)), Event::KeyUp(drag)] {
        game.handle(Duration::ZERO, event);
    }
    assert_eq!(click(&mut game, display.screen.centre()), Page::Map);
    assert_eq!(click(&mut game, display.screen.centre().with_x(320)), Page::Radar);
}

#[test]
fn the_mouse_turns_the_head_but_not_the_sight_and_the_seats_key_turns_it_back() {
    let state = |lines: &str| {
        let playback = after(range(), &format!("0 down MouseRight\n0 mouse 500 0\n{lines}"));
        let snapshot = playback.game().simulation().snapshot();
        let turned =
            snapshot.eye.rotation.angle_between(snapshot.combat.boresight).to_degrees().round();
        (turned, snapshot.avionics.targeting().sight_line().azimuth.degrees())
    };
    assert_eq!([state(""), state("0 press F2")], [(40.0, 0.0), (0.0, 0.0)]);
}

#[test]
fn a_key_enlarges_each_display_in_turn_over_any_view() {
    let shown = |keys: &str| {
        let mut playback = after(range(), &format!("0 press {keys}"));
        ["GND", "HDG 360", "GUN 1200", "FLIR"].map(|text| says(playback.game_mut(), text))
    };
    assert_eq!(shown("F8 D"), [1, 0, 0, 0]);
    assert_eq!(shown("F8 D D"), [0, 1, 0, 0]);
    assert_eq!(shown("F8 D D D"), [0; 4]);
    assert_eq!(shown("F3 D D"), [0, 0, 1, 2]);
}

#[test]
fn hurried_time_runs_faster_and_shows_its_badge() {
    let mut playback = after(range(), "0 press Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+-\n2 end");
    assert_eq!(
        (playback.game().simulation().tick(), says(playback.game_mut(), "TIME X4")),
        (4 * 240, 1)
    );
}
