//! The three magnifying devices behind the sight.

use crate::{Direction, Faults, System};

/// A way of seeing along the sight line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    /// A telescope.
    #[default]
    Direct,
    /// A camera that sees heat.
    Infrared,
    /// A daylight camera with the longest lens.
    Television,
}

impl Device {
    const ALL: [Self; 3] = [Self::Direct, Self::Infrared, Self::Television];

    /// Its magnifications, least first.
    pub const fn magnifications(self) -> &'static [u8] {
        match self {
            Self::Direct => &[1, 4, 16],
            Self::Infrared => &[1, 2, 6, 18],
            Self::Television => &[4, 16, 64],
        }
    }
}

/// The device in use, and the magnification that each was left at.
#[derive(Clone, Debug, Default)]
pub struct Optics {
    device: Device,
    levels: [usize; 3],
}

impl Optics {
    /// The device in use. It is a failed one only when all have failed.
    pub fn device(&self) -> Device {
        self.device
    }

    /// How many times larger it shows things.
    pub fn magnification(&self) -> u8 {
        self.device.magnifications()[self.levels[self.device as usize]]
    }

    pub(crate) fn zoom(&mut self, direction: Direction) {
        let level = &mut self.levels[self.device as usize];
        *level = match direction {
            Direction::Forward => (*level + 1).min(self.device.magnifications().len() - 1),
            Direction::Backward => level.saturating_sub(1),
        };
    }

    pub(crate) fn next_device(&mut self, faults: &Faults) {
        let others = Direction::Forward.around(self.device as usize, &Device::ALL);
        let mut working = others.copied().filter(|&device| !faults.has(System::Optics(device)));
        self.device = working.next().unwrap_or(self.device);
    }

    pub(crate) fn leave_failed_device(&mut self, faults: &Faults) {
        if faults.has(System::Optics(self.device)) {
            self.next_device(faults);
        }
    }
}
