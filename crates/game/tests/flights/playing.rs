//! The game as a host sees it.

use std::sync::Arc;
use std::time::Duration;

use duskwing_cockpit::Notice;
use duskwing_game::{Activity, Bindings, Event, Game, Request};
use duskwing_math::{DVec2, LatLon};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Crash, Instruments, Scenario, Simulation, Start, Status, ViewKind};
use duskwing_view::View;
use duskwing_world::{ElevationGrid, Terrain};

/// A host with a clock of its own.
struct Host {
    game: Game,
    now: Duration,
}

impl Host {
    /// Over a plateau that is too high for trees.
    fn at_height(height: f64) -> Self {
        Self::over(3000.0, height)
    }

    fn over(elevation: f32, height: f64) -> Self {
        let centre = LatLon::from_degrees(60.0, 8.0);
        let grid = ElevationGrid::new(vec![elevation; 64 * 64], 64, DVec2::splat(90.0), centre);
        let terrain = Arc::new(Terrain::new(grid.unwrap(), 1));
        let start = Start { height, ..Start::default() };
        let simulation =
            Simulation::new(Arc::clone(&terrain), Scenario { start, ..Scenario::default() });
        let game = Game::new(simulation, View::new(terrain, VectorLevel::default()));
        Self { game, now: Duration::ZERO }
    }

    fn send(&mut self, event: Event) -> Option<Request> {
        self.game.handle(self.now, event)
    }

    fn wait(&mut self, seconds: u32) -> Instruments {
        for _ in 0..seconds * 50 {
            self.now += Duration::from_millis(20);
            self.game.advance_to(self.now);
        }
        self.game.simulation().instruments()
    }

    fn hold(&mut self, key: &str, seconds: u32) -> Instruments {
        self.send(down(key));
        let instruments = self.wait(seconds);
        self.send(up(key));
        instruments
    }

    fn tap(&mut self, key: &str) {
        self.hold(key, 0);
    }

    fn draw(&mut self) -> Vec<u32> {
        let size = Size::new(160, 120).unwrap();
        let mut pixels = vec![0; size.area()];
        self.game.draw(size, &mut pixels);
        pixels
    }

    fn hash(&self) -> u64 {
        self.game.simulation().hash()
    }
}

fn down(key: &str) -> Event {
    Event::KeyDown(key.parse().unwrap())
}

fn up(key: &str) -> Event {
    Event::KeyUp(key.parse().unwrap())
}

#[test]
fn keys_lift_off_fly_turn_and_land() {
    let mut host = Host::at_height(0.0);
    assert_eq!(host.wait(1).status, Status::Landed);
    assert!(host.hold("KeyQ", 8).height > 25.0);
    assert!(host.hold("ArrowUp", 10).speed > 30.0);
    assert!((30.0..90.0).contains(&host.hold("ArrowRight", 4).heading.degrees()));
    assert!(host.wait(25).speed < 0.5);
    assert_eq!(host.hold("KeyA", 20).status, Status::Landed);
    assert!(host.game.simulation().snapshot().aircraft.position.truncate().length() > 400.0);
}

#[test]
fn ten_seconds_end_the_same_at_30_60_and_144_frames_a_second() {
    let script = [
        (103, down("KeyQ")),
        (2_517, down("ArrowUp")),
        (4_009, up("KeyQ")),
        (5_555, down("ArrowLeft")),
        (6_001, down("KeyX")),
        (6_012, up("KeyX")),
        (8_340, up("ArrowLeft")),
    ];
    let endings = [30, 60, 144].map(|rate| {
        let mut host = Host::at_height(0.0);
        let mut events = script
            .map(|(millis, event)| (Duration::from_millis(millis), event))
            .into_iter()
            .peekable();
        for frame in 1..=10 * rate {
            let now = Duration::from_secs(frame.into()) / rate;
            while let Some((time, event)) = events.next_if(|&(time, _)| time <= now) {
                host.game.handle(time, event);
            }
            host.game.advance_to(now);
            if frame % 500 == 0 {
                host.draw();
            }
        }
        assert!(host.game.simulation().instruments().speed > 20.0);
        (host.game.simulation().tick(), host.hash())
    });
    assert_eq!(endings, [(1200, endings[0].1); 3]);
}

#[test]
fn a_long_pause_changes_nothing() {
    let [straight, interrupted] = [false, true].map(|pauses| {
        let mut host = Host::at_height(50.0);
        host.send(down("ArrowUp"));
        host.wait(3);
        if pauses {
            host.tap("KeyP");
            host.wait(3600);
            host.tap("KeyP");
        }
        host.wait(3);
        host.hash()
    });
    assert_eq!(straight, interrupted);
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut host = Host::at_height(50.0);
    host.send(down("KeyQ"));
    let climbing = host.wait(3);
    host.send(Event::FocusLost);
    assert_eq!(host.wait(60), climbing);
    host.send(Event::FocusGained);
    assert!(climbing.climb > 3.0 && host.wait(6).climb.abs() < 0.1);
}

#[test]
fn a_paused_picture_is_drawn_once_and_again_after_a_change() {
    let mut host = Host::at_height(50.0);
    let flying = host.draw();
    assert!(host.game.needs_redraw());

    host.tap("KeyP");
    assert!(host.game.needs_redraw());
    let paused = host.draw();
    host.wait(5);
    assert!(!host.game.needs_redraw() && paused != flying && paused == host.draw());

    host.tap("KeyV");
    assert!(host.game.needs_redraw());
    assert_eq!(host.game.simulation().view(), ViewKind::PILOT);
}

#[test]
fn a_held_key_acts_once() {
    let mut host = Host::at_height(50.0);
    assert_eq!([(); 2].map(|()| host.send(down("F11"))), [Some(Request::ToggleFullScreen), None]);
    assert_eq!(host.send(down("Escape")), Some(Request::Quit));
}

#[test]
fn a_crash_offers_a_restart() {
    let mut host = Host::over(-20.0, 30.0);
    let start = host.hash();
    assert_eq!(host.hold("KeyA", 20).status, Status::Crashed(Crash::Ditched));
    let Notice { title, lines } = host.game.captions().notice.unwrap();
    assert_eq!([&title, &lines[1]], ["Crashed", "Press Ctrl+R to start again"]);

    host.send(down("ControlLeft"));
    host.tap("KeyR");
    assert_eq!((host.hash(), host.game.captions().notice), (start, None));
}

#[test]
fn a_key_cycles_through_the_three_kinds_of_vision() {
    let mut host = Host::at_height(50.0);
    let [night, thermal, normal, night_again] = [(); 4].map(|()| {
        host.tap("N");
        host.draw()
    });
    assert!(night != thermal && thermal != normal && normal != night);
    assert_eq!(night_again, night);
}

#[test]
fn the_key_card_greets_the_player_with_the_keys_in_force() {
    let mut host = Host::at_height(0.0);
    host.game = host.game.with_bindings(Bindings::from_toml("keys.climb = ['Home']").unwrap());
    assert_eq!(host.game.captions().key_card[0], "Home A      climb, sink");
    assert_eq!(host.hold("KeyQ", 3).status, Status::Landed);
    assert_eq!(host.hold("Home", 10).status, Status::Flying);

    assert!(host.game.captions().key_card.is_empty());
    host.tap("F1");
    host.wait(20);
    assert!(!host.game.captions().key_card.is_empty());
}
