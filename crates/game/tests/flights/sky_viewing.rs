//! The sky viewer as a host sees it.

use std::sync::Arc;
use std::time::Duration;

use duskwing_game::{Activity, Bindings, Event, Request, SkyViewer, Vantage};
use duskwing_math::{Angle, LatLon};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sky::TimeOfDay;
use duskwing_view::View;

struct Host {
    viewer: SkyViewer,
    now: Duration,
}

impl Host {
    /// At noon off Cape Town.
    fn new() -> Self {
        let place = LatLon::from_degrees(-34.0, 18.0);
        let vantage = Vantage::facing_the_light(place, TimeOfDay::Noon.moment(place), 45.0);
        let view = View::new(Arc::new(vantage.sea()), VectorLevel::default());
        let viewer = SkyViewer::new(vantage, view, Angle::from_degrees(60.0), Bindings::built_in());
        Self { viewer, now: Duration::ZERO }
    }

    fn hold(&mut self, key: &str, seconds: u32) -> Option<Request> {
        let request = self.viewer.handle(self.now, Event::KeyDown(key.parse().unwrap()));
        self.wait(seconds);
        self.viewer.handle(self.now, Event::KeyUp(key.parse().unwrap()));
        request
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds * 50 {
            self.now += Duration::from_millis(20);
            self.viewer.advance_to(self.now);
        }
    }

    fn draw(&mut self) -> Vec<u32> {
        let size = Size::new(96, 64).unwrap();
        let mut pixels = vec![0; size.area()];
        self.viewer.draw(size, &mut pixels);
        pixels
    }

    #[track_caller]
    fn assert_card_says(&self, phrase: &str) {
        let card = self.viewer.captions().key_card;
        assert!(card.iter().any(|line| line.ends_with(phrase)), "{card:#?}");
    }
}

#[test]
fn each_key_changes_its_value_on_the_card() {
    let mut host = Host::new();
    for (key, seconds, value) in [
        ("Period", 3, "hour    15:00"),
        ("Comma", 1, "hour    14:00"),
        ("Minus", 0, "day     2027-05-21"),
        ("Equal", 1, "day     2027-05-22"),
        ("Up", 1, "pitch   64"),
        ("Up", 1, "pitch   90"),
        ("Q", 30, "height  30000 m"),
        ("A", 30, "height  2 m"),
        ("C", 0, "weather overcast"),
        ("N", 0, "vision  night"),
        ("N", 0, "vision  thermal"),
        ("N", 0, "vision  normal"),
    ] {
        host.hold(key, seconds);
        host.assert_card_says(value);
    }
    host.viewer.handle(host.now, Event::KeyDown("ControlLeft".parse().unwrap()));
    host.hold("R", 0);
    host.assert_card_says("hour    12:00");
    assert_eq!(host.hold("Escape", 0), Some(Request::Quit));
}

#[test]
fn it_starts_facing_the_sun_and_turns_through_north() {
    let mut host = Host::new();
    host.assert_card_says("heading 359");
    host.hold("Right", 1);
    host.assert_card_says("heading 053");
}

#[test]
fn it_asks_to_be_drawn_only_when_the_picture_changes() {
    let mut host = Host::new();
    host.hold("F1", 0);
    let clear = host.draw();
    host.wait(5);
    host.hold("V", 1);
    assert!(!host.viewer.needs_redraw());
    assert_eq!(host.draw(), clear);

    host.hold("C", 0);
    assert!(host.viewer.needs_redraw());
    assert_ne!(host.draw(), clear);

    host.viewer.handle(host.now, Event::KeyDown("Left".parse().unwrap()));
    assert!(host.viewer.needs_redraw());
    host.viewer.handle(host.now, Event::FocusLost);
    host.draw();
    assert!(!host.viewer.needs_redraw());
}
