//! Sending what the player does to a menu, a flight or a replay, whichever has the controls.

use duskwing_cockpit::Spot;
use duskwing_sim::Outcome;

use super::Shell;
use super::navigation::Move;
use super::pages::Page;

use crate::action::{Action, Purpose};
use crate::{Activity, Event, Key, Request, StickEvent};

impl Shell {
    pub(super) fn take_event(&mut self, event: Event) -> Option<Request> {
        let is_repeat = matches!(event, Event::KeyDown(key) if self.keyboard.is_down(key));
        self.keyboard.note(event);
        let event = if let Event::PointerAt(pixel) = event {
            Event::PointerAt(self.scaler.pixel(pixel))
        } else {
            event
        };
        if self.has_menu() {
            return self.work_menu(event, is_repeat);
        }
        // A key that was pressed for a menu does not go on to work the helicopter.
        if is_repeat {
            return None;
        }
        let request = match self.stage.spectacle_mut() {
            Some((spectacle, view)) => spectacle.handle(event, view),
            None => self.stage.game_mut()?.handle(self.now, event),
        };
        self.is_stale |= self.holds_mouse() || matches!(event, Event::KeyDown(_));
        self.instead_of_quitting(request)
    }

    pub(super) fn take_stick_event(&mut self, event: &StickEvent) -> Option<Request> {
        let before = self.has_menu().then(|| self.sticks.clone());
        let is_missed =
            matches!(event, StickEvent::Unplugged(device) if self.sticks.is_in_use(device));
        self.sticks.note(event);
        if let Some(before) = before {
            self.is_stale |=
                matches!(self.pages.last(), Some((Page::Axes | Page::Response(..), _)));
            if self.errand.is_some() {
                self.answer_with_sticks();
                self.is_stale |= self.errand.is_none();
                return None;
            }
            return self.navigate(Move::of_sticks(&before, &self.sticks)?);
        }
        let hands = self.sticks.hands(&self.bindings);
        let request = match self.stage.spectacle_mut() {
            Some((spectacle, view)) => spectacle.hold(hands, view),
            None if is_missed => {
                self.remark = "A controller has been unplugged".into();
                Some(Request::Quit)
            }
            None => self.stage.game_mut()?.hold(self.now, hands, true),
        };
        self.instead_of_quitting(request)
    }

    /// Takes note of what the host is about to be asked for.
    pub(super) fn consider(&mut self, request: Option<Request>) -> Option<Request> {
        if request == Some(Request::ToggleFullScreen) {
            self.settings.full_screen ^= true;
            self.save_settings();
        }
        request
    }

    /// Leaving a flight opens its menu, and leaving a replay goes back to the debriefing.
    fn instead_of_quitting(&mut self, request: Option<Request>) -> Option<Request> {
        let Some(sortie) = self.stage.sortie.as_ref().filter(|_| request == Some(Request::Quit))
        else {
            return request;
        };
        let is_over = sortie.replay.is_some() || sortie.flight().outcome() != Outcome::Unfinished;
        self.interrupt(if is_over { Page::Debriefing } else { Page::Pause });
        None
    }

    fn work_menu(&mut self, event: Event, is_repeat: bool) -> Option<Request> {
        match event {
            Event::PointerAt(pixel) => {
                self.pointer = pixel;
                let (spot, marked) = (self.spot()?, &mut self.pages.last_mut()?.1);
                self.is_stale |= std::mem::replace(marked, spot.row) != spot.row;
            }
            Event::KeyDown(_) | Event::Typed(_) if self.errand.is_some() => {
                if !is_repeat {
                    self.answer(event);
                }
                self.is_stale = true;
            }
            Event::KeyDown(Key::CLICK) => {
                let spot = self.spot()?;
                self.pages.last_mut()?.1 = spot.row;
                return self.navigate(if spot.is_left_arrow {
                    Move::Right(-1)
                } else {
                    Move::Choose
                });
            }
            Event::KeyDown(key) => {
                let action = self.bindings.action(self.keyboard.chord(key), Purpose::Flight);
                return match Move::of_key(key, is_repeat) {
                    Some(made) => self.navigate(made),
                    None => (action == Some(Action::FullScreen) && !is_repeat)
                        .then_some(Request::ToggleFullScreen),
                };
            }
            _ => {}
        }
        None
    }

    fn spot(&self) -> Option<Spot> {
        self.menu()?.spot_at(self.scaler.size()?, self.pointer)
    }
}
