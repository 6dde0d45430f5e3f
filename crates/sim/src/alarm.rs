//! What the instruments warn of.

use duskwing_math::DVec3;

use crate::field::Field;
use crate::{Instruments, Status};

/// Faster than this, it warns of ground that is so many seconds ahead, or so near under its path.
const FAST: f64 = 15.0;
const FORESIGHT: f64 = 5.0;
const TREETOPS: f64 = 15.0;
/// The rotor is too slow below this share of its speed.
const LOW_ROTOR: f64 = 0.92;
/// An upset is felt once it has gone this far.
const FELT: f64 = 0.2;
/// In degrees Celsius, and in kilograms.
const HOT: f64 = 867.0;
const LOW_FUEL: f64 = 100.0;

/// Something that the pilot must deal with, the most pressing first.
#[expect(missing_docs, reason = "each is named for its trouble")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    PullUp,
    LowRotor,
    VortexRing,
    BladeStall,
    HotEngine,
    LowFuel,
}

impl Alarm {
    /// What the helmet shows for it.
    pub fn words(self) -> &'static str {
        ["Pull up", "Low rotor", "Vortex ring", "Blade stall", "Engine hot", "Low fuel"]
            [self as usize]
    }
}

impl Instruments {
    /// The most pressing, while it flies.
    pub(crate) fn alarm(&self, field: &Field) -> Option<Alarm> {
        let under = self.position - DVec3::Z * TREETOPS.min(self.height / 2.0);
        let alarms = [
            (
                Alarm::PullUp,
                self.speed > FAST
                    && field.first_hit(under, under + self.velocity * FORESIGHT).is_some(),
            ),
            (Alarm::LowRotor, self.rotor_speed < LOW_ROTOR),
            (Alarm::VortexRing, self.vortex_ring > FELT),
            (Alarm::BladeStall, self.blade_stall > FELT),
            (Alarm::HotEngine, self.engines.iter().any(|engine| engine.temperature > HOT)),
            (Alarm::LowFuel, self.fuel < LOW_FUEL),
        ];
        alarms
            .into_iter()
            .find_map(|(alarm, holds)| (holds && self.status == Status::Flying).then_some(alarm))
    }
}
