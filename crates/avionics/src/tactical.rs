//! The all-round picture of the battle.

use duskwing_math::{DVec2, Rules};

use crate::ownship::HeadingUp;
use crate::{Contact, Contacts, Direction, RadarSymbol, SCALE_MILE};

/// From centre to edge, in nautical miles.
const RANGES: [f64; 2] = [2.5, 8.0];

/// A contact on the tactical display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blip {
    /// What it is.
    pub contact: Contact,
    /// Metres to the right of the heading and along it.
    pub offset: DVec2,
}

/// The tactical display's range and picture. It shows the ground, the air and missiles together.
#[derive(Clone, Debug, Default)]
pub struct Tactical {
    range: usize,
    blips: Vec<Blip>,
}

impl Tactical {
    /// Metres between the lines of its grid.
    pub const GRID_STEP: f64 = SCALE_MILE;

    /// From centre to edge, as its label has it: 2.5 or 8 nautical miles.
    pub fn range_label(&self) -> f64 {
        RANGES[self.range]
    }

    /// From centre to edge, in metres.
    pub fn range(&self) -> f64 {
        self.range_label() * SCALE_MILE
    }

    /// What lies within its square.
    pub fn blips(&self) -> &[Blip] {
        &self.blips
    }

    pub(crate) fn cycle_range(&mut self) {
        self.range = Direction::Forward.step(self.range, RANGES.len());
    }

    pub(crate) fn blank(&mut self) {
        self.blips.clear();
    }

    pub(crate) fn scan(&mut self, rules: Rules, map: HeadingUp, contacts: &Contacts) {
        // The original leaves out its fourth class of symbol.
        let omitted = (rules == Rules::Classic).then_some(RadarSymbol::Diamond);
        self.blips = (contacts.targetable().chain(contacts.missiles()))
            .filter(|contact| contact.object.symbol != omitted)
            .map(|&contact| Blip { contact, offset: map.offset(contact.object.position) })
            .filter(|blip| blip.offset.abs().max_element() <= self.range())
            .collect();
    }
}
