//! What the menus wait for: a terrain, a recording, or the player's next key.

use std::task::Poll;

use duskwing_cockpit::Menu;
use duskwing_sim::STEPS_PER_SECOND;

use super::Shell;
use super::loader::Origin;
use super::pages::Page;
use super::sortie::Sortie;
use crate::action::{Action, Axis};
use crate::sticks::{Button, Response, Sticks};
use crate::stored::{PilotLog, Stored};
use crate::{Event, Recording, Shelf};

/// So much of a recording is written for each frame.
const RECORDING_STEPS: u64 = 20 * STEPS_PER_SECOND as u64;
const LONGEST_NAME: usize = 24;

pub(super) enum Errand {
    Loading(Origin),
    /// With the share that is done.
    Recording(Box<Recording>, f64),
    /// Each with the devices as they were when the player was asked.
    Binding(Action, Sticks),
    BindingAxis(Axis, Sticks),
    Naming(String),
}

impl Errand {
    /// Whether it is the game that has work to do, and not the player.
    pub(super) fn is_work(&self) -> bool {
        matches!(self, Self::Loading(_) | Self::Recording(..))
    }

    pub(super) fn menu(&self) -> Menu {
        let (title, words) = match self {
            Self::Loading(Origin::Free(flight)) if flight.ground().is_err() => {
                ("Downloading", "This is needed only once for a place.".into())
            }
            Self::Loading(_) => ("Loading", String::new()),
            Self::Recording(_, share) => ("Saving", format!("{:.0}%", share * 100.0)),
            Self::Binding(action, _) => {
                ("Bind", format!("Press a key, a button or a hat for {}.", action.label()))
            }
            Self::BindingAxis(axis, _) => {
                ("Bind", format!("Move the axis for {} {}, all the way.", axis.label(), axis.way()))
            }
            Self::Naming(name) => ("Name", format!("{name}_")),
        };
        let remark = match self {
            Self::Naming(_) => "Type, and press Enter",
            _ => "Escape cancels",
        };
        Menu {
            title: title.into(),
            text: Vec::from_iter(Some(words).filter(|words| !words.is_empty())),
            remark: remark.into(),
            ..Menu::default()
        }
    }
}

impl Shell {
    /// Does a frame's share of any work.
    pub(super) fn work(&mut self) {
        match self.errand.take_if(|errand| errand.is_work()) {
            Some(Errand::Loading(origin)) => match self.loader.load(origin, &mut *self.host) {
                Poll::Pending => self.errand = Some(Errand::Loading(origin)),
                Poll::Ready(Err(cause)) => self.remark = cause,
                Poll::Ready(Ok(loaded)) => {
                    self.stage.sortie = Some(Sortie::of(loaded, origin, &self.settings));
                    if let Origin::BuiltIn(name) = origin {
                        self.pages = self.way_to(name);
                        self.open(Page::Briefing);
                    } else {
                        self.resume();
                    }
                }
            },
            Some(Errand::Recording(mut recording, _)) => {
                let share = recording.advance(RECORDING_STEPS);
                if share < 1.0 {
                    self.errand = Some(Errand::Recording(recording, share));
                } else {
                    let name = format!("{}.txt.acmi", self.date("%F-%H%M%S"));
                    let place = self.host.write(Shelf::Recordings, &name, &recording.finish());
                    self.remark = place.map_or_else(
                        |cause| format!("Not saved: {cause}"),
                        |place| format!("Saved as {place}"),
                    );
                }
            }
            _ => return,
        }
        self.is_stale = true;
    }

    /// Takes a fresh press or a character as the answer to an errand.
    pub(super) fn answer(&mut self, event: Event) {
        let code = if let Event::KeyDown(key) = event { key.code() } else { "" };
        match (&mut self.errand, event) {
            _ if code == "Escape" => self.errand = None,
            (Some(Errand::Naming(name)), Event::Typed(typed))
                if !typed.is_control() && name.chars().count() < LONGEST_NAME =>
            {
                name.push(typed);
            }
            (Some(Errand::Naming(name)), _) if code == "Backspace" => _ = name.pop(),
            (Some(Errand::Naming(name)), _) if code.ends_with("Enter") => {
                let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
                self.errand = None;
                self.update_log(|log| log.name = name.unwrap_or(PilotLog::default().name));
            }
            (&mut Some(Errand::Binding(action, _)), Event::KeyDown(key)) if !key.is_modifier() => {
                self.errand = None;
                let loser = self.bindings.bind_keys(action, vec![self.keyboard.chord(key)]);
                self.remark = loser.map_or(String::new(), |loser| {
                    format!("That was taken from {}", loser.label())
                });
                self.save_settings();
            }
            _ => {}
        }
    }

    /// Takes a control that has moved as the answer. It replaces what the same device had for that.
    pub(super) fn answer_with_sticks(&mut self) {
        let (Some(Errand::Binding(_, before) | Errand::BindingAxis(_, before)), sticks) =
            (&self.errand, &self.sticks)
        else {
            return;
        };
        let Some(button) = sticks.moved_since(before) else { return };
        let (device, name) = (button.control.device.clone(), button.control.name.clone());
        match self.errand.take() {
            Some(Errand::Binding(action, _)) => {
                let is_it = |other: &Button| {
                    other.control.name == name && other.is_reversed == button.is_reversed
                };
                for (&other_action, others) in &mut self.bindings.buttons {
                    others.retain(|other| {
                        !sticks.is_same_device(&other.control.device, &device)
                            || other_action != action && !is_it(other)
                    });
                }
                self.bindings.buttons.entry(action).or_default().insert(0, button);
            }
            Some(Errand::BindingAxis(axis, _)) => {
                for (&other_axis, others) in &mut self.bindings.axes {
                    others.retain(|other| {
                        !sticks.is_same_device(&other.control.device, &device)
                            || other_axis != axis && other.control.name != name
                    });
                }
                let response = Response::of(button);
                let response = if axis == Axis::Collective {
                    Response { dead_zone: 0, curve: 0, ..response }
                } else {
                    response
                };
                self.bindings.axes.entry(axis).or_default().insert(0, response);
            }
            _ => {}
        }
        self.save_settings();
    }

    pub(super) fn update_log(&mut self, change: impl FnOnce(&mut PilotLog)) {
        let (log, remark) = PilotLog::update(&mut *self.host, change);
        (self.log, self.remark) = (log, remark.unwrap_or_default());
    }
}
