//! A flight in the player's hands.

use std::sync::Arc;
use std::time::Duration;

use duskwing_cockpit::{Captions, Slot};
use duskwing_math::{Angle, IVec2};
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_sim::{Command, STEPS_PER_SECOND, Scenario, Simulation, Snapshot, Status, ViewKind};
use duskwing_view::{Framing, View};

use crate::action::{Action, Purpose};
use crate::clock::Clock;
use crate::keyboard::{Keyboard, next_of};
use crate::sticks::Hands;
use crate::{Activity, Bindings, Event, Key, Request, captions, commands};

/// How long the key card stays up unasked.
const KEY_CARD_STEPS: u64 = 12 * STEPS_PER_SECOND as u64;
/// Time runs at most eight times as fast as usual.
pub(crate) const MOST_DOUBLINGS: u8 = 3;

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
    hands: Hands,
    /// What was last passed on of the things that are held.
    asked: [Option<Command>; 3],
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
            hands: Hands::default(),
            asked: [None; 3],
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
            _ => captions::verdict(&self.simulation),
        };
        let page = self.key_card.page().and_then(|page| captions::flight_card(bindings, page));
        let credit = self.credit.filter(|_| page.is_some()).map(String::from);
        Captions {
            notice,
            key_card: page.into_iter().flatten().chain(credit).collect(),
            task: captions::task(&self.simulation, bindings),
            ..Captions::default()
        }
    }

    /// Composes the present moment, and returns the view that can draw it.
    pub fn compose(&mut self, size: Size) -> &mut View {
        self.compose_with(size, &self.captions())
    }

    pub(crate) fn compose_with(&mut self, size: Size, captions: &Captions) -> &mut View {
        let snapshot = captions::fitted(self.snapshot(), captions, &self.keyboard.bindings);
        self.view.compose(&snapshot, &Framing::new(size, self.field_of_view), Some(captions));
        &mut self.view
    }

    /// The present moment.
    pub fn snapshot(&self) -> Snapshot {
        self.simulation.snapshot_within_step(self.clock.fraction())
    }

    pub(crate) fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    /// Takes up the player's settings, in the middle of a flight if need be.
    pub(crate) fn adjust(&mut self, bindings: &Bindings, field_of_view: Option<Angle>) {
        (self.keyboard.bindings, self.field_of_view) = (bindings.clone(), field_of_view);
    }

    /// Starts again, as another flight over the same terrain or as the same one.
    pub(crate) fn restart(&mut self, scenario: Option<Scenario>) {
        match scenario {
            Some(scenario) => {
                self.simulation = Simulation::new(Arc::clone(self.simulation.terrain()), scenario);
            }
            None => self.simulation.restart(),
        }
        (self.paused, self.asked) = (false, [None; 3]);
        self.set_doublings(0);
    }

    /// Acts on where the sticks are now. Only if they have `moved` is a button that is down a press.
    pub(crate) fn hold(&mut self, time: Duration, hands: Hands, moved: bool) -> Option<Request> {
        self.advance_to(time);
        let before = std::mem::replace(&mut self.hands, hands);
        let presses: Vec<_> =
            self.hands.held.difference(&before.held).copied().filter(|_| moved).collect();
        let request = presses.into_iter().filter_map(|action| self.perform(action)).last();
        if !self.is_paused() {
            commands::of_axes(&before, &self.hands)
                .for_each(|command| self.simulation.command(command));
        }
        self.changed_since_drawn |= before.held != self.hands.held;
        self.pass_on_what_is_held();
        request
    }

    /// Only changes are passed on, since the simulation keeps every order.
    fn pass_on_what_is_held(&mut self) {
        let held = commands::held(&self.keyboard, &self.hands, self.simulation.scenario().handling);
        for (command, asked) in held.into_iter().zip(&mut self.asked) {
            if asked.replace(command) != Some(command) {
                self.simulation.command(command);
            }
        }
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

    fn perform(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::FullScreen => return Some(Request::ToggleFullScreen),
            Action::Pause => self.paused = !self.paused,
            Action::Restart => self.restart(None),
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
            _ => {}
        }
        let of_aircraft =
            commands::of_aircraft(action, &self.simulation).filter(|_| !self.is_paused());
        if let Some(command) = of_aircraft.or(commands::of_cameras(
            action,
            self.simulation.view(),
            self.simulation.seat(),
        )) {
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
            Event::Typed(_) => return None,
            Event::PointerAt(pixel) => {
                self.pointer = pixel;
                return None;
            }
            Event::MouseMoved(counts) => {
                if self.holds_mouse() {
                    self.changed_since_drawn = true;
                    self.simulation.command(commands::of_mouse(counts));
                }
                return None;
            }
        }
        self.changed_since_drawn = true;
        if event == Event::KeyDown(Key::CLICK) {
            self.click();
        }
        let request = self.press(event).and_then(|(key, action)| {
            if let Some(command) = commands::of_wheel(key, action) {
                self.simulation.command(command);
            }
            self.perform(action)
        });
        self.pass_on_what_is_held();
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
