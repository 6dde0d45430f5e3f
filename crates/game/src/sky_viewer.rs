//! The sky alone, with the hour, the weather and the height in the player's hands.

use std::time::Duration;

use duskwing_cockpit::Captions;
use duskwing_math::Angle;
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_sim::STEP;
use duskwing_view::{Framing, Setting, View};
use duskwing_world::Weather;

use crate::action::{Action, Purpose};
use crate::clock::Clock;
use crate::keyboard::{Keyboard, next_of};
use crate::vantage::{LOWEST, turned};
use crate::{Activity, Bindings, Event, Request, Vantage, captions};

const SECONDS_PER_DAY: f64 = 86_400.0;
/// Seconds of the day that pass for each second that a key is held.
const SCRUBBING_SPEED: f64 = 3600.0;
/// A held key changes the square root of the height by this much in a second, so that it is gentle
/// near the water and still soon reaches the clouds.
const CLIMBING_RATE: f64 = 10.0;

/// A sky to look around. Nothing moves unless a key moves it.
pub struct SkyViewer {
    first: Vantage,
    vantage: Vantage,
    view: View,
    setting: Setting,
    field_of_view: Angle,
    keyboard: Keyboard,
    clock: Clock,
    shows_key_card: bool,
    changed_since_drawn: bool,
}

impl SkyViewer {
    /// The most metres over the water that the keys will climb to.
    pub const HIGHEST: f64 = 30_000.0;

    /// Starts at a vantage. The view should be of its [sea](Vantage::sea).
    pub fn new(vantage: Vantage, mut view: View, field_of_view: Angle, bindings: Bindings) -> Self {
        Self {
            first: vantage,
            vantage,
            setting: *view.setting_mut(),
            view,
            field_of_view,
            keyboard: Keyboard::new(bindings, Purpose::Sky),
            clock: Clock::default(),
            shows_key_card: true,
            changed_since_drawn: true,
        }
    }

    /// Where and when the eye is now.
    pub fn vantage(&self) -> Vantage {
        self.vantage
    }

    /// The weather and the vision now.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The text that the next frame will carry.
    pub fn captions(&self) -> Captions {
        let card = || captions::sky_card(&self.keyboard.bindings, &self.vantage, &self.setting);
        Captions {
            key_card: self.shows_key_card.then(card).unwrap_or_default(),
            ..Captions::default()
        }
    }

    /// What the held keys ask for: to turn right, look up, climb and go forward in time.
    fn motion(&self) -> [f64; 4] {
        [
            (Action::Left, Action::Right),
            (Action::Back, Action::Forward),
            (Action::Sink, Action::Climb),
            (Action::Earlier, Action::Later),
        ]
        .map(|(less, more)| self.keyboard.axis(less, more))
    }

    fn is_moving(&self) -> bool {
        self.motion() != [0.0; 4]
    }

    fn move_for(&mut self, seconds: f64) {
        let [right, up, climb, later] = self.motion().map(|axis| axis * seconds);
        let Vantage { moment, height, attitude, .. } = &mut self.vantage;
        *attitude = turned(*attitude, self.field_of_view, [right, up]);
        *moment = moment.after(later * SCRUBBING_SPEED);
        if climb != 0.0 {
            let root = (height.sqrt() + climb * CLIMBING_RATE).max(0.0);
            *height = (root * root).clamp(LOWEST, Self::HIGHEST);
        }
    }

    fn perform(&mut self, action: Action) -> Option<Request> {
        let Setting { conditions, vision, .. } = &mut self.setting;
        let moment = &mut self.vantage.moment;
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::FullScreen => return Some(Request::ToggleFullScreen),
            Action::DayBefore => *moment = moment.after(-SECONDS_PER_DAY),
            Action::DayAfter => *moment = moment.after(SECONDS_PER_DAY),
            Action::Weather => conditions.weather = next_of(&Weather::ALL, conditions.weather),
            Action::Vision => *vision = next_of(&Vision::ALL, *vision),
            Action::Restart => self.vantage = self.first,
            Action::KeyCard => self.shows_key_card = !self.shows_key_card,
            // The rest act for as long as they are held, or only in flight.
            _ => return None,
        }
        self.changed_since_drawn = true;
        None
    }
}

impl Activity for SkyViewer {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        self.advance_to(time);
        let action = self.keyboard.note(event)?;
        self.perform(action)
    }

    fn advance_to(&mut self, now: Duration) {
        let steps = self.clock.run_to(now);
        if self.is_moving() {
            self.move_for(steps as f64 * STEP);
            self.changed_since_drawn = true;
        }
    }

    fn draw(&mut self, size: Size, pixels: &mut [u32]) {
        let framing = Framing { size, field_of_view: self.field_of_view };
        *self.view.setting_mut() = self.setting;
        self.view.compose(&self.vantage.snapshot(), &framing, Some(&self.captions()));
        self.view.draw_rgb(pixels);
        self.changed_since_drawn = false;
    }

    fn needs_redraw(&self) -> bool {
        self.changed_since_drawn || self.is_moving()
    }
}
