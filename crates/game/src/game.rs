//! A flight in the player's hands.

use std::time::Duration;

use duskwing_cockpit::Captions;
use duskwing_math::{Angle, dvec2};
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_sim::{Controls, STEPS_PER_SECOND, Simulation, Status, ViewKind};
use duskwing_view::{Framing, View};

use crate::bindings::Action;
use crate::clock::Clock;
use crate::keyboard::{Keyboard, next_of};
use crate::{Activity, Bindings, Event, Request, captions};

/// How long the key card stays up unasked.
const KEY_CARD_STEPS: u64 = 12 * STEPS_PER_SECOND as u64;
const FIELD_OF_VIEW: Angle = Angle::from_degrees(62.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeyCard {
    /// Shown until the flight has lasted [`KEY_CARD_STEPS`].
    Greeting,
    Shown,
    Hidden,
}

/// The game.
pub struct Game {
    simulation: Simulation,
    view: View,
    field_of_view: Angle,
    keyboard: Keyboard,
    clock: Clock,
    key_card: KeyCard,
    credit: Option<&'static str>,
    paused: bool,
    focused: bool,
    changed_since_drawn: bool,
}

impl Game {
    /// A game with the built-in keys. The view should be of the simulation's terrain.
    pub fn new(simulation: Simulation, view: View) -> Self {
        Self {
            simulation,
            view,
            field_of_view: FIELD_OF_VIEW,
            keyboard: Keyboard::new(Bindings::built_in()),
            clock: Clock::default(),
            key_card: KeyCard::Greeting,
            credit: None,
            paused: false,
            focused: true,
            changed_since_drawn: true,
        }
    }

    /// The same game with other keys.
    pub fn with_bindings(self, bindings: Bindings) -> Self {
        Self { keyboard: Keyboard::new(bindings), ..self }
    }

    /// The same game, seen this wide from left to right.
    pub fn with_field_of_view(self, field_of_view: Angle) -> Self {
        Self { field_of_view, ..self }
    }

    /// The same game with a line under its key card, for whoever supplied the terrain.
    pub fn with_credit(self, credit: Option<&'static str>) -> Self {
        Self { credit, ..self }
    }

    /// Whether time stands still, at the player's wish or for want of focus.
    pub fn is_paused(&self) -> bool {
        self.paused || !self.focused
    }

    /// The flight.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The text that the next frame will carry.
    pub fn captions(&self) -> Captions {
        let bindings = &self.keyboard.bindings;
        let notice = match self.simulation.instruments().status {
            Status::Crashed(crash) => Some(captions::crashed(crash, bindings)),
            _ if self.paused => Some(captions::paused(bindings)),
            _ if !self.focused => Some(captions::unattended()),
            _ => None,
        };
        let key_card = match self.key_card {
            KeyCard::Greeting | KeyCard::Shown => captions::flight_card(bindings)
                .into_iter()
                .chain(self.credit.map(String::from))
                .collect(),
            KeyCard::Hidden => Vec::new(),
        };
        Captions { notice, key_card }
    }

    fn controls(&self) -> Controls {
        let axis = |less, more| self.keyboard.axis(less, more);
        Controls {
            cyclic: dvec2(axis(Action::Left, Action::Right), axis(Action::Back, Action::Forward)),
            collective: axis(Action::Sink, Action::Climb),
            pedals: axis(Action::PedalLeft, Action::PedalRight),
        }
    }

    fn perform(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::FullScreen => return Some(Request::ToggleFullScreen),
            Action::Pause => self.paused = !self.paused,
            Action::Restart => {
                self.simulation.restart();
                self.paused = false;
            }
            Action::View => self.simulation.set_view(match self.simulation.view() {
                ViewKind::Chase => ViewKind::Pilot,
                ViewKind::Pilot | ViewKind::Spectator => ViewKind::Chase,
            }),
            Action::Vision => {
                let vision = &mut self.view.setting_mut().vision;
                *vision = next_of(&Vision::ALL, *vision);
            }
            Action::KeyCard => {
                let hidden = self.key_card == KeyCard::Hidden;
                self.key_card = if hidden { KeyCard::Shown } else { KeyCard::Hidden };
            }
            // The flight controls act for as long as they are held, and the sky is not ours to set.
            _ => {}
        }
        None
    }
}

impl Activity for Game {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        self.advance_to(time);
        self.changed_since_drawn = true;
        match event {
            // With no window manager, keys can arrive though focus never did.
            Event::FocusGained | Event::KeyDown(_) => self.focused = true,
            Event::FocusLost => self.focused = false,
            Event::KeyUp(_) => {}
        }
        let action = self.keyboard.note(event)?;
        self.perform(action)
    }

    fn advance_to(&mut self, now: Duration) {
        if self.is_paused() {
            self.clock.skip_to(now);
            return;
        }
        let controls = self.controls();
        for _ in 0..self.clock.run_to(now) {
            self.simulation.step(controls);
        }
        if self.key_card == KeyCard::Greeting && self.simulation.tick() >= KEY_CARD_STEPS {
            self.key_card = KeyCard::Hidden;
        }
    }

    fn draw(&mut self, size: Size, pixels: &mut [u32]) {
        let snapshot = self.simulation.snapshot_within_step(self.clock.fraction());
        let framing = Framing { size, field_of_view: self.field_of_view };
        let (actors, captions) = (self.simulation.actors(), self.captions());
        self.view.compose_among(actors, &snapshot, &framing, Some(&captions));
        self.view.draw_rgb(pixels);
        self.changed_since_drawn = false;
    }

    fn needs_redraw(&self) -> bool {
        self.changed_since_drawn || !self.is_paused()
    }
}
