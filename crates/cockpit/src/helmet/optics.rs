//! What the optics add: their device, their magnification, and the field of the next.

use duskwing_avionics::{Device, System};
use duskwing_math::{IVec2, Rules};

use super::Helmet;
use crate::canvas::{Align, Canvas};
use crate::ink::Ink;

impl Helmet<'_> {
    pub(super) fn optics(&self, canvas: &mut Canvas) {
        let optics = self.readout.avionics.optics();
        let (device, magnification) = (optics.device(), optics.magnification());
        let name = match device {
            Device::Direct => "DVO",
            Device::Infrared => "FLIR",
            Device::Television => "TV",
        };
        let corner = self.at(-1.0, 0.75) + IVec2::Y * canvas.lettering.cell().y / 2;
        canvas.text(corner, Align::Left, &format!("{name} X{magnification}"), Ink::BRIGHT);
        if self.readout.avionics.faults().has(System::Optics(device)) {
            canvas.text(self.at(0.0, 0.2), Align::Centre, "FAILED", Ink::CAUTION);
        }

        let next = device.magnifications().iter().find(|&&next| next > magnification);
        if let Some(&next) = next.filter(|_| self.readout.rules == Rules::Modern) {
            let field = canvas.aperture.size() / 2 * i32::from(magnification) / i32::from(next);
            canvas.brackets(self.centre, field, self.length(0.05), Ink::BRIGHT);
        }
        for way in [IVec2::X, IVec2::NEG_X] {
            canvas.line(
                self.centre + way * self.length(0.22),
                self.centre + way * self.length(0.6),
                Ink::BRIGHT,
            );
        }
    }
}
