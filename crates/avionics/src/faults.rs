//! What is broken.

use std::collections::BTreeSet;

use crate::{Device, Panel, Seat, Weapon};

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
    /// The means of releasing one sort of weapon.
    Weapon(Weapon),
    /// The left engine.
    LeftEngine,
    /// The right engine.
    RightEngine,
    /// The main rotor, whose torn blades then take more power.
    MainRotor,
    /// The tail rotor, which then has half its push.
    TailRotor,
}

impl System {
    /// Every one, with what files call it.
    pub const ALL: [(Self, &str); 20] = [
        (Self::Radar, "radar"),
        (Self::Sight, "sight"),
        (Self::Helmet, "helmet"),
        (Self::Optics(Device::Direct), "direct-optics"),
        (Self::Optics(Device::Infrared), "infrared"),
        (Self::Optics(Device::Television), "television"),
        (Self::Display(Seat::Pilot, Panel::Left), "pilot-left"),
        (Self::Display(Seat::Pilot, Panel::Right), "pilot-right"),
        (Self::Display(Seat::Gunner, Panel::Left), "gunner-left"),
        (Self::Display(Seat::Gunner, Panel::Right), "gunner-right"),
        (Self::CentreDisplay, "gunner-centre"),
        (Self::Weapon(Weapon::Gun), Weapon::Gun.name()),
        (Self::Weapon(Weapon::Hydra255), Weapon::Hydra255.name()),
        (Self::Weapon(Weapon::Hydra261), Weapon::Hydra261.name()),
        (Self::Weapon(Weapon::Hellfire), Weapon::Hellfire.name()),
        (Self::Weapon(Weapon::Stinger), Weapon::Stinger.name()),
        (Self::LeftEngine, "left-engine"),
        (Self::RightEngine, "right-engine"),
        (Self::MainRotor, "main-rotor"),
        (Self::TailRotor, "tail-rotor"),
    ];

    /// What files call it.
    pub fn name(self) -> &'static str {
        Self::ALL.iter().find(|(system, _)| *system == self).map_or("", |(_, name)| name)
    }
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
