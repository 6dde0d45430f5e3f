//! Realistic handling: the controls move the blades, and a damper only takes the edge off.

use duskwing_math::{DVec2, dvec2};

use crate::flight::Flight;
use crate::{Controls, STEP};

/// The share of the blades' travel that the stick and the pedals have on each side of the trim.
const AUTHORITY: f64 = 0.6;
/// A key cannot ease a control over, so none moves faster than this in a second.
const SERVO_RATE: f64 = 3.0;
const LEVER_RATE: f64 = 0.4;
/// Travel against each radian a second of roll and pitch, and of yaw.
const CYCLIC_DAMPING: DVec2 = dvec2(0.55, 0.95);
const PEDAL_DAMPING: f64 = 0.7;
/// Controls nearer the middle than this are centred.
const CENTRED: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Manual {
    /// Where the blades are with the stick and the pedals centred. The lever stays where it is put.
    trim: Controls,
    stick: DVec2,
    pedals: f64,
    /// After trimming, the controls count for nothing until they are centred.
    is_recentring: bool,
}

impl Manual {
    pub(crate) fn trimmed_to(trim: Controls) -> Self {
        Self { trim, stick: DVec2::ZERO, pedals: 0.0, is_recentring: false }
    }

    /// Where the pilot has the blades.
    pub(crate) fn held(&self) -> Controls {
        Controls {
            cyclic: self.trim.cyclic + self.stick * AUTHORITY,
            collective: self.trim.collective,
            pedals: self.trim.pedals + self.pedals * AUTHORITY,
        }
        .within_travel()
    }

    pub(crate) fn trim(&mut self) {
        *self = Self { is_recentring: true, ..Self::trimmed_to(self.held()) };
    }

    pub(crate) fn set_lever(&mut self, collective: f64) {
        self.trim = Controls { collective, ..self.trim }.within_travel();
    }

    pub(crate) fn step(&mut self, flight: &Flight, wish: Controls) -> Controls {
        self.is_recentring &= wish.cyclic.abs().max_element().max(wish.pedals.abs()) > CENTRED;
        let asked = if self.is_recentring { Controls::default() } else { wish };
        let most = SERVO_RATE * STEP;
        self.stick += (asked.cyclic - self.stick).map(|travel| travel.clamp(-most, most));
        self.pedals += (asked.pedals - self.pedals).clamp(-most, most);
        self.set_lever(self.trim.collective + wish.collective * LEVER_RATE * STEP);

        let (held, spin) = (self.held(), flight.body.spin);
        Controls {
            cyclic: held.cyclic - dvec2(spin.y, -spin.x) * CYCLIC_DAMPING,
            pedals: held.pedals + spin.z * PEDAL_DAMPING,
            ..held
        }
        .within_travel()
    }
}
