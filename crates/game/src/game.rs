//! A flight in the player's hands.

use std::time::Duration;

use duskwing_avionics::SightLine;
use duskwing_cockpit::{Captions, Slot};
use duskwing_math::{Angle, IVec2};
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_sim::{Command, STEPS_PER_SECOND, Simulation, Status, ViewKind};
use duskwing_view::{Framing, View};

use crate::action::{Action, Purpose};
use crate::clock::Clock;
use crate::keyboard::{Keyboard, next_of};
use crate::{Activity, Bindings, Event, Key, Request, captions, commands};

/// How long the key card stays up unasked.
const KEY_CARD_STEPS: u64 = 12 * STEPS_PER_SECOND as u64;
/// Time runs at most eight times as fast as usual.
pub(crate) const MOST_DOUBLINGS: u8 = 3;
const DEGREES_PER_MOUSE_COUNT: f64 = 0.08;
/// The share of its distance that an outside camera gives up for a notch of the wheel.
const WHEEL_NOTCH: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeyCard {
    /// The first page, until the flight has lasted [`KEY_CARD_STEPS`].
    Greeting,
    Page(usize),
    Hidden,
}

impl KeyCard {
    fn page(self) -> Option<usize> {
        match self {
            Self::Greeting => Some(0),
            Self::Page(page) => Some(page),
            Self::Hidden => None,
        }
    }
}

/// The game.
pub struct Game {
    simulation: Simulation,
    view: View,
    field_of_view: Option<Angle>,
    /// The pixel that the mouse points at.
    pointer: IVec2,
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
            field_of_view: None,
            pointer: IVec2::NEG_ONE,
            keyboard: Keyboard::new(Bindings::built_in(), Purpose::Flight),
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
        Self { keyboard: Keyboard::new(bindings, Purpose::Flight), ..self }
    }

    /// The same game, seen this wide from left to right, or as suits its frame.
    pub fn with_field_of_view(self, field_of_view: Option<Angle>) -> Self {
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
        let page = self.key_card.page().and_then(|page| captions::flight_card(bindings, page));
        let credit = self.credit.filter(|_| page.is_some()).map(String::from);
        Captions {
            notice,
            key_card: page.into_iter().flatten().chain(credit).collect(),
            callouts: Vec::new(),
        }
    }

    /// Composes the present moment, and returns the view that can draw it.
    pub fn compose(&mut self, size: Size) -> &mut View {
        let snapshot = self.simulation.snapshot_within_step(self.clock.fraction());
        let framing = Framing::new(size, self.field_of_view);
        self.view.compose(&snapshot, &framing, Some(&self.captions()));
        &mut self.view
    }

    pub(crate) fn without_key_card(self) -> Self {
        Self { key_card: KeyCard::Hidden, ..self }
    }

    /// Whether the mouse turns the sight with no button held.
    fn is_aiming(&self) -> bool {
        self.simulation.view().eyepiece().is_some() && !self.is_paused()
    }

    /// The action of a fresh press, unless it is one that does not count just now.
    fn press(&mut self, event: Event) -> Option<(Key, Action)> {
        let (action, Event::KeyDown(key)) = (self.keyboard.note(event)?, event) else {
            return None;
        };
        if key.is_mouse_button() && !self.is_aiming() || action == Action::Fire && self.is_paused()
        {
            self.keyboard.disregard(key);
            return None;
        }
        Some((key, action))
    }

    fn set_doublings(&mut self, doublings: u8) {
        (self.clock.doublings, self.view.setting_mut().time_doublings) = (doublings, doublings);
    }

    /// Works what the last frame had under the pointer, unless the mouse is busy aiming.
    fn click(&mut self) {
        let control = self.view.control_at(self.pointer).filter(|_| !self.is_aiming());
        if let Some(command) =
            control.and_then(|control| commands::of_click(control, &self.simulation))
        {
            self.simulation.command(command);
        }
    }

    fn move_mouse(&mut self, counts: IVec2) {
        if self.holds_mouse() {
            let degrees = counts.as_dvec2() * DEGREES_PER_MOUSE_COUNT;
            self.simulation.command(Command::Nudge(SightLine::from_degrees(degrees.x, -degrees.y)));
        }
    }

    fn perform(&mut self, key: Key, action: Action) -> Option<Request> {
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::FullScreen => return Some(Request::ToggleFullScreen),
            Action::Pause => self.paused = !self.paused,
            Action::Restart => {
                self.simulation.restart();
                self.paused = false;
                self.set_doublings(0);
            }
            Action::Faster => self.set_doublings((self.clock.doublings + 1).min(MOST_DOUBLINGS)),
            Action::Slower => self.set_doublings(self.clock.doublings.saturating_sub(1)),
            Action::Enlarge => {
                let choices: Vec<_> =
                    [None].into_iter().chain(Slot::of(self.simulation.seat()).map(Some)).collect();
                let enlarged = &mut self.view.setting_mut().enlarged;
                *enlarged = next_of(&choices, *enlarged);
            }
            Action::Vision => {
                let vision = &mut self.view.setting_mut().vision;
                *vision = next_of(&Vision::ALL, *vision);
            }
            Action::KeyCard => {
                let next = self.key_card.page().map_or(0, |page| page + 1);
                let has_page = captions::flight_card(&self.keyboard.bindings, next).is_some();
                self.key_card = if has_page { KeyCard::Page(next) } else { KeyCard::Hidden };
            }
            Action::ZoomIn if key.is_wheel() => {
                self.simulation.command(Command::Approach(WHEEL_NOTCH));
            }
            Action::ZoomOut if key.is_wheel() => {
                self.simulation.command(Command::Approach(-WHEEL_NOTCH));
            }
            _ => {}
        }
        let of_aircraft =
            commands::of_aircraft(action, &self.simulation).filter(|_| !self.is_paused());
        if let Some(command) = of_aircraft.or(commands::of_cameras(action, &self.simulation)) {
            self.simulation.command(command);
        }
        None
    }
}

impl Activity for Game {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        self.advance_to(time);
        match event {
            // With no window manager, keys can arrive though focus never did.
            Event::FocusGained | Event::KeyDown(_) => self.focused = true,
            Event::FocusLost => self.focused = false,
            Event::KeyUp(_) => {}
            Event::PointerAt(pixel) => {
                self.pointer = pixel;
                return None;
            }
            Event::MouseMoved(counts) => {
                self.changed_since_drawn |= self.holds_mouse();
                self.move_mouse(counts);
                return None;
            }
        }
        self.changed_since_drawn = true;
        if event == Event::KeyDown(Key::CLICK) {
            self.click();
        }
        let request = self.press(event).and_then(|(key, action)| self.perform(key, action));
        for held in commands::held(&self.keyboard) {
            self.simulation.command(held);
        }
        request
    }

    fn advance_to(&mut self, now: Duration) {
        if self.is_paused() {
            self.clock.skip_to(now);
            return;
        }
        (0..self.clock.run_to(now)).for_each(|_| self.simulation.step());
        if self.key_card == KeyCard::Greeting && self.simulation.tick() >= KEY_CARD_STEPS {
            self.key_card = KeyCard::Hidden;
        }
    }

    fn draw(&mut self, size: Size, pixels: &mut [u32]) {
        self.compose(size).draw_rgb(pixels);
        self.changed_since_drawn = false;
    }

    fn holds_mouse(&self) -> bool {
        let would_slew = self.simulation.view().picks()
            && !matches!(self.simulation.view(), ViewKind::Cockpit(..));
        self.is_aiming() || self.keyboard.is_down(Key::DRAG) && !(would_slew && self.is_paused())
    }

    fn needs_redraw(&self) -> bool {
        self.changed_since_drawn || !self.is_paused()
    }
}
