//! An authored sky's window, with no window.

use std::sync::Arc;
use std::time::Duration;

use duskwing_game::{Activity, Bindings, Event, Gaze, LayerViewer};
use duskwing_math::{Angle, Attitude};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sky::authored::{AuthoredSky, Glimpse, Stack};
use duskwing_view::{LayerView, Showing};

/// Named parts with nothing in them, and a day of 80 seconds.
struct Empty(Vec<String>);

impl AuthoredSky for Empty {
    fn parts(&self, _: &Glimpse) -> &[String] {
        &self.0
    }

    fn day_length(&self) -> f64 {
        80.0
    }

    fn at(&self, _: &Glimpse) -> Stack {
        Stack::default()
    }
}

fn sky(parts: usize) -> Arc<dyn AuthoredSky> {
    Arc::new(Empty((0..parts).map(|part| format!("part {part}")).collect()))
}

struct Player(LayerViewer, Duration);

impl Player {
    fn new(day_fraction: Option<f64>) -> Self {
        let view = LayerView::new(
            Showing { day_fraction, ..Showing::new(sky(30)) },
            VectorLevel::default(),
        );
        let gaze = Gaze {
            seconds: 0.0,
            attitude: Attitude::default(),
            field_of_view: Angle::from_degrees(60.0),
        };
        Self(LayerViewer::new(view, gaze, Bindings::built_in()), Duration::ZERO)
    }

    /// Each key in turn, for so many tenths of a second.
    fn hold(&mut self, keys: &str, tenths: u32) -> &LayerViewer {
        for key in keys.split(' ').map(|key| key.parse().unwrap()) {
            self.0.handle(self.1, Event::KeyDown(key));
            for _ in 0..tenths {
                self.1 += Duration::from_millis(100);
                self.0.advance_to(self.1);
            }
            self.0.handle(self.1, Event::KeyUp(key));
        }
        &self.0
    }
}

#[test]
fn it_plays_until_it_is_paused_and_then_rests() {
    let mut player = Player::new(None);
    assert_eq!(player.hold("Z P Z", 10).gaze().seconds.round(), 1.0);
    player.0.draw(Size::new(8, 8).unwrap(), &mut [0; 64]);
    assert!(!player.0.needs_redraw());
    assert!(player.hold("P", 0).needs_redraw());
}

#[test]
fn scrubbing_goes_through_the_day_in_eight_seconds_on_whichever_clock_it_follows() {
    assert_eq!(Player::new(None).hold("P . . ,", 20).gaze().seconds.round(), 20.0);
    let fraction = Player::new(Some(0.1)).hold(",", 20).view().showing.day_fraction;
    assert!((fraction.unwrap() - 0.85).abs() < 1e-6);
}

#[test]
fn every_layer_has_a_switch_which_outlasts_a_reload_of_the_same_sky() {
    let mut player = Player::new(None);
    let hidden =
        |viewer: &LayerViewer| viewer.view().showing.hidden.iter().copied().collect::<Vec<_>>();
    assert_eq!(hidden(player.hold("] Space [ [ Space", 0)), [1, 29]);
    assert_eq!(player.0.captions().key_card.last().unwrap(), ">29 off part 29");
    assert_eq!(
        [hidden(player.hold("Enter", 0)).len(), hidden(player.hold("Enter Space", 0)).len()],
        [29, 1]
    );

    player.0.complain("line 3: expected a number".into());
    assert_eq!(player.0.captions().notice.unwrap().title, "Not reloaded");
    player.0.replace(sky(30), Vec::new());
    assert_eq!((hidden(&player.0), player.0.captions().notice), (vec![29], None));
    player.0.replace(sky(2), Vec::new());
    assert!(hidden(&player.0).is_empty());
}
