//! The pages that bind keys, buttons and axes.

use super::{Deed, Item, Page, Sheet, nudged};
use crate::action::{Axis, Purpose};
use crate::shell::Shell;
use crate::sticks::Response;

/// Characters across the bar that shows where an axis is.
const BAR: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tuning {
    Invert,
    DeadZone,
    Curve,
}

impl Shell {
    pub(super) fn actions(&self) -> Sheet {
        let items =
            self.bindings.keys.iter().filter(|(action, _)| action.serves(Purpose::Flight)).map(
                |(&action, chords)| {
                    let buttons = self
                        .bindings
                        .buttons
                        .get(&action)
                        .into_iter()
                        .flatten()
                        .cloned()
                        .map(String::from);
                    let all: Vec<_> =
                        chords.iter().map(ToString::to_string).chain(buttons).collect();
                    let item = Item::new(action.label(), Deed::Bind(action))
                        .showing(all.first().map_or("none", String::as_str));
                    all.iter()
                        .fold(item.helped(format!("#{}", action.label())), Item::helped)
                        .helped("")
                        .helped("Enter binds it, and Delete clears it.")
                },
            );
        Sheet::new(
            "Keys and buttons",
            items.chain([Item::new("Reset all controls", Deed::ResetControls), Item::back()]),
        )
    }

    /// A row for each axis, and under it one for each control that works it and is plugged in.
    pub(super) fn axes(&self) -> Sheet {
        let (hands, mut items) = (self.sticks.hands(&self.bindings), Vec::new());
        for axis in Axis::ALL {
            let help = match axis {
                Axis::Climb => "For a stick that springs back.",
                Axis::Collective => {
                    "For a lever that stays where it is put. With assistance, its middle holds the height."
                }
                _ => "Enter binds it, and Delete clears it.",
            };
            items.push(
                Item::new(axis.label(), Deed::BindAxis(axis))
                    .showing(bar(hands.axis(axis)))
                    .helped(help)
                    .helped(""),
            );
            let responses = self.bindings.axes.get(&axis).into_iter().flatten().enumerate();
            for (number, response) in
                responses.filter(|(_, response)| self.sticks.has(&response.control.device))
            {
                let item = Item::new(
                    format!("  {:.44}", response.control.to_string()),
                    Deed::Open(Page::Response(axis, number)),
                );
                items.push(item.helped("Enter tunes it, and Delete unbinds it.").helped(""));
            }
        }
        let mut text: Vec<_> = self.sticks.names().map(String::from).collect();
        text.insert(
            0,
            if text.is_empty() { "#Nothing is plugged in" } else { "#Plugged in" }.into(),
        );
        Sheet { text, ..Sheet::new("Axes", items.into_iter().chain([Item::back()])) }
    }

    pub(super) fn response(&self, axis: Axis, number: usize) -> Sheet {
        let Some(response) =
            self.bindings.axes.get(&axis).and_then(|responses| responses.get(number))
        else {
            return Sheet::new(axis.label(), [Item::back()]);
        };
        let tuning = |label, tuning| Item::new(label, Deed::Tune(axis, number, tuning));
        let items = [
            tuning("Invert", Tuning::Invert).showing(if response.invert { "yes" } else { "no" }),
            tuning("Dead zone", Tuning::DeadZone).showing(format!("{}%", response.dead_zone)),
            tuning("Curve", Tuning::Curve).showing(format!("{}%", response.curve)),
            Item::back(),
        ];
        let text = vec![
            format!("#{}", response.control),
            bar(self.sticks.hands(&self.bindings).axis(axis)),
        ];
        Sheet { text, ..Sheet::new(axis.label(), items) }
    }

    pub(super) fn tune(&mut self, axis: Axis, number: usize, tuning: Tuning, steps: isize) {
        let Some(response) =
            self.bindings.axes.get_mut(&axis).and_then(|responses| responses.get_mut(number))
        else {
            return;
        };
        match tuning {
            Tuning::Invert => response.invert ^= true,
            Tuning::DeadZone => {
                response.dead_zone =
                    nudged(response.dead_zone, 2 * steps, Response::WIDEST_DEAD_ZONE);
            }
            Tuning::Curve => response.curve = nudged(response.curve, 10 * steps, 100),
        }
        self.save_settings();
    }

    pub(super) fn clear_binding(&mut self, deed: Deed) {
        match deed {
            Deed::Bind(action) => {
                self.bindings.bind_keys(action, Vec::new());
                self.bindings.bind_buttons(action, Vec::new());
            }
            Deed::BindAxis(axis) => self.bindings.axes.entry(axis).or_default().clear(),
            Deed::Open(Page::Response(axis, number)) => {
                _ = self.bindings.axes.entry(axis).or_default().remove(number);
            }
            _ => return,
        }
        self.save_settings();
    }
}

fn bar(value: f64) -> String {
    let mark = (value.midpoint(1.0) * (BAR - 1) as f64).round() as usize;
    (0..BAR)
        .map(|at| {
            if at == mark {
                'O'
            } else if at == BAR / 2 {
                '+'
            } else {
                '-'
            }
        })
        .collect()
}
