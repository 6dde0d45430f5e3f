//! An authored sky alone, with its clock and its layers in the player's hands.

use std::sync::Arc;
use std::time::Duration;

use duskwing_cockpit::{Captions, Notice};
use duskwing_math::{Angle, Attitude};
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_sim::STEP;
use duskwing_sky::authored::{AuthoredSky, Glimpse};
use duskwing_view::{Framing, LayerView};

use crate::action::{Action, Purpose};
use crate::clock::Clock;
use crate::keyboard::{Keyboard, next_of};
use crate::vantage::turned;
use crate::{Activity, Bindings, Event, Key, Request, captions};

/// A held key goes through the sky's day in this many seconds.
const SCRUBBING_TIME: f64 = 8.0;
/// Or, if it has no day or a short one, this many times as fast as usual.
const LEAST_SCRUBBING_SPEED: f64 = 2.0;
/// How much a press narrows the view, and the degrees that it stays within.
const ZOOM: f64 = 1.2;
const FIELDS_OF_VIEW: [f64; 2] = [5.0, 130.0];
/// The share of the field of view that a count of the mouse turns the eye by.
const TURN_PER_MOUSE_COUNT: f64 = 0.001;

/// Where the eye is in an authored sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gaze {
    /// On the view's clock.
    pub seconds: f64,
    /// Which way it looks.
    pub attitude: Attitude,
    /// How wide it sees.
    pub field_of_view: Angle,
}

/// An authored sky to look around. It plays until it is paused.
pub struct LayerViewer {
    view: LayerView,
    first: (Gaze, Option<f64>),
    gaze: Gaze,
    /// The part that the switch works.
    selected: usize,
    is_paused: bool,
    remarks: Vec<String>,
    trouble: Option<String>,
    keyboard: Keyboard,
    clock: Clock,
    shows_key_card: bool,
    changed_since_drawn: bool,
}

impl LayerViewer {
    /// Starts to play.
    pub fn new(view: LayerView, gaze: Gaze, bindings: Bindings) -> Self {
        Self {
            first: (gaze, view.showing.day_fraction),
            view,
            gaze,
            selected: 0,
            is_paused: false,
            remarks: Vec::new(),
            trouble: None,
            keyboard: Keyboard::new(bindings, Purpose::Layers),
            clock: Clock::default(),
            shows_key_card: true,
            changed_since_drawn: true,
        }
    }

    /// What it shows.
    pub fn view(&self) -> &LayerView {
        &self.view
    }

    /// Where and when the eye is now.
    pub fn gaze(&self) -> Gaze {
        self.gaze
    }

    /// What the sky is being asked for.
    pub fn glimpse(&self) -> Glimpse {
        self.view.showing.glimpse(self.gaze.seconds)
    }

    /// The names of the layers.
    pub fn parts(&self) -> &[String] {
        self.view.showing.sky.parts(&self.glimpse())
    }

    /// Whether the clock stands still.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Shows another sky from the same place and time, with some lines about it under the key card.
    /// Parts stay switched off if they are still the same ones.
    pub fn replace(&mut self, sky: Arc<dyn AuthoredSky>, remarks: Vec<String>) {
        if sky.parts(&self.glimpse()).len() != self.parts().len() {
            self.view.showing.hidden.clear();
            self.selected = 0;
        }
        self.view.showing.sky = sky;
        (self.remarks, self.trouble, self.changed_since_drawn) = (remarks, None, true);
    }

    /// Says why the sky could not be replaced, until it is.
    pub fn complain(&mut self, trouble: String) {
        (self.trouble, self.changed_since_drawn) = (Some(trouble), true);
    }

    /// The text that the next frame will carry.
    pub fn captions(&self) -> Captions {
        let card = || {
            let keys = captions::layer_card(
                &self.keyboard.bindings,
                &self.gaze,
                &self.view,
                self.is_paused,
            );
            [
                keys,
                captions::layer_list(self.parts(), &self.view.showing.hidden, self.selected),
                self.remarks.clone(),
            ]
            .concat()
        };
        Captions {
            key_card: self.shows_key_card.then(card).unwrap_or_default(),
            notice: self.trouble.as_ref().map(|trouble| Notice::wrapping("Not reloaded", trouble)),
            ..Captions::default()
        }
    }

    /// What the held keys ask for: to turn right, look up and go forward in time.
    fn motion(&self) -> [f64; 3] {
        [
            (Action::Left, Action::Right),
            (Action::Back, Action::Forward),
            (Action::Earlier, Action::Later),
        ]
        .map(|(less, more)| self.keyboard.axis(less, more))
    }

    fn move_for(&mut self, seconds: f64) {
        let [right, up, later] = self.motion().map(|axis| axis * seconds);
        let (gaze, showing) = (&mut self.gaze, &mut self.view.showing);
        gaze.attitude = turned(gaze.attitude, gaze.field_of_view, [right, up]);
        if !self.is_paused {
            gaze.seconds += seconds;
        }
        match &mut showing.day_fraction {
            Some(fraction) if later != 0.0 => {
                *fraction = (*fraction + later / SCRUBBING_TIME).rem_euclid(1.0);
            }
            Some(_) => {}
            None => {
                gaze.seconds +=
                    later * (showing.sky.day_length() / SCRUBBING_TIME).max(LEAST_SCRUBBING_SPEED);
            }
        }
    }

    fn zoom(&mut self, factor: f64) {
        let [least, most] = FIELDS_OF_VIEW;
        self.gaze.field_of_view =
            Angle::from_degrees((self.gaze.field_of_view.degrees() / factor).clamp(least, most));
    }

    fn perform(&mut self, action: Action) -> Option<Request> {
        let (count, hidden) = (self.parts().len().max(1), &mut self.view.showing.hidden);
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::FullScreen => return Some(Request::ToggleFullScreen),
            Action::Weather => return Some(Request::NextSky),
            Action::Pause => self.is_paused = !self.is_paused,
            Action::NextLayer => self.selected = (self.selected + 1) % count,
            Action::PreviousLayer => self.selected = (self.selected + count - 1) % count,
            Action::SwitchLayer => {
                _ = hidden.remove(&self.selected) || hidden.insert(self.selected);
            }
            Action::SoloLayer => {
                let others = (0..count).filter(|&part| part != self.selected).collect();
                *hidden = if *hidden == others { [].into() } else { others };
            }
            Action::ZoomIn => self.zoom(ZOOM),
            Action::ZoomOut => self.zoom(ZOOM.recip()),
            Action::Vision => self.view.vision = next_of(&Vision::ALL, self.view.vision),
            Action::Restart => (self.gaze, self.view.showing.day_fraction) = self.first,
            Action::KeyCard => self.shows_key_card = !self.shows_key_card,
            // The rest act for as long as they are held.
            _ => return None,
        }
        self.changed_since_drawn = true;
        None
    }
}

impl Activity for LayerViewer {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        self.advance_to(time);
        if let Event::MouseMoved(counts) = event
            && self.holds_mouse()
        {
            let turn = counts.as_dvec2() * TURN_PER_MOUSE_COUNT;
            self.gaze.attitude =
                turned(self.gaze.attitude, self.gaze.field_of_view, [turn.x, -turn.y]);
            self.changed_since_drawn = true;
        }
        let action = self.keyboard.note(event)?;
        self.perform(action)
    }

    fn advance_to(&mut self, now: Duration) {
        let steps = self.clock.run_to(now);
        self.move_for(steps as f64 * STEP);
        self.changed_since_drawn |= self.motion() != [0.0; 3];
    }

    fn draw(&mut self, size: Size, pixels: &mut [u32]) {
        let Gaze { seconds, attitude, field_of_view } = self.gaze;
        self.view.compose(
            seconds,
            attitude,
            &Framing { size, field_of_view },
            Some(&self.captions()),
        );
        self.view.draw_rgb(pixels);
        self.changed_since_drawn = false;
    }

    fn needs_redraw(&self) -> bool {
        self.changed_since_drawn || !self.is_paused || self.motion() != [0.0; 3]
    }

    fn holds_mouse(&self) -> bool {
        self.keyboard.is_down(Key::DRAG) || self.keyboard.is_down(Key::CLICK)
    }
}
