//! What is broken.

use std::collections::BTreeSet;

use crate::{Device, Panel, Seat};

/// Something that can fail on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    /// The radar, and with it the tactical display's picture.
    Radar,
    /// The optical sight's picking and tracking.
    Sight,
    /// The symbols in the helmet.
    Helmet,
    /// One of the magnifying devices.
    Optics(Device),
    /// One of a seat's two main displays.
    Display(Seat, Panel),
    /// The gunner's third display.
    CentreDisplay,
}

/// The systems that have failed.
#[derive(Clone, Debug, Default)]
pub struct Faults(BTreeSet<System>);

impl Faults {
    /// Whether a system has failed.
    pub fn has(&self, system: System) -> bool {
        self.0.contains(&system)
    }

    /// Every one, always in the same order.
    pub fn iter(&self) -> impl Iterator<Item = System> {
        self.0.iter().copied()
    }

    /// Breaks a system. The next update shows it.
    pub fn fail(&mut self, system: System) {
        self.0.insert(system);
    }

    /// Mends a system. A display that has shown its damage must then be switched off and on.
    pub fn repair(&mut self, system: System) {
        self.0.remove(&system);
    }
}
