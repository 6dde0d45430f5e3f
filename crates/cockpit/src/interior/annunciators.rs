//! Lamps, the radio's text, and the badge of hurried time.

use duskwing_avionics::{System, Weapon};
use duskwing_math::{IVec2, ivec2};

use super::Workshop;
use crate::Rectangle;
use crate::canvas::{Align, wrapped};
use crate::font::Lettering;
use crate::ink::Ink;
use crate::readout::whole;

/// A lamp's word, its colour, and whether it is lit.
type Lamp = (&'static str, Ink, bool);

impl Workshop<'_, '_> {
    pub(super) fn annunciators(&mut self) {
        let (readout, avionics) = (self.readout, self.readout.avionics);
        let (faults, armament) = (avionics.faults(), avionics.armament());
        let warnings = [
            ("MSL", Ink::WARNING, readout.incoming.is_some() && readout.flash()),
            ("CAUT", Ink::CAUTION, faults.iter().next().is_some()),
            ("ARM", Ink::GO, armament.is_armed()),
        ];
        for (left, lamp) in [-110.0, -34.0, 42.0].into_iter().zip(warnings) {
            self.lamp(self.layout.area([left, 487.0], [left + 68.0, 508.0]), lamp);
        }
        self.radio();

        let failed = |word, system| (word, Ink::CAUTION, faults.has(system));
        let chosen = |word, weapons: &[Weapon]| {
            (word, Ink::GO, armament.is_armed() && weapons.contains(&armament.selected()))
        };
        self.block(
            -1.0,
            [
                failed("RADAR", System::Radar),
                failed("TADS", System::Sight),
                failed("HELMET", System::Helmet),
                ("AUTO", Ink::GO, readout.decoys.is_automatic),
                ("CHAFF", Ink::CAUTION, readout.decoys.chaff == 0),
                ("FLARE", Ink::CAUTION, readout.decoys.flares == 0),
            ],
        );
        self.block(
            1.0,
            [
                chosen("GUN", &[Weapon::Gun]),
                chosen("RKT", &[Weapon::Hydra255, Weapon::Hydra261]),
                chosen("MSL", &[Weapon::Hellfire]),
                chosen("ATA", &[Weapon::Stinger]),
                ("LOCK", Ink::CAUTION, avionics.targeting().is_locked()),
                ("SEEK", Ink::CAUTION, armament.is_armed() && readout.cues.seeker.is_some()),
            ],
        );
        if readout.time_factor > 1 {
            let (badge, word) = (
                self.layout.area([-44.0, 455.0], [44.0, 477.0]),
                format!("TIME X{}", readout.time_factor),
            );
            self.lamp(badge, (&word, Ink::CAUTION, true));
        }
    }

    /// With nothing to say, it shows the time since the flight began, the radar's count and the fuel.
    fn radio(&mut self) {
        let (aperture, readout) = (self.layout.area([-108.0, 516.0], [108.0, 570.0]), self.readout);
        let (lettering, inside) = (
            Lettering::fitting(aperture.size(), ivec2(22, 3)),
            aperture.grown(1 - self.layout.length(3.0)),
        );
        let (cell, seconds) = (lettering.cell(), whole(readout.seconds.floor()));
        let (lines, ink) = match readout.message {
            "" => {
                let time = format!(
                    "FLIGHT {}:{:02}:{:02}",
                    seconds / 3600,
                    seconds / 60 % 60,
                    seconds % 60
                );
                let contacts = format!("CONTACTS {}", readout.avionics.radar().returns().len());
                let fuel = format!("FUEL {} KG", whole(readout.flight.fuel));
                (vec![time, contacts, fuel], Ink::PLAIN)
            }
            message => (wrapped(message, inside.size() / cell), Ink::CAUTION),
        };
        self.recess(aperture);
        self.canvas.inside(aperture, lettering, |canvas| {
            canvas.fill(aperture, Ink::DARK);
            let top = aperture.centre().y - (lines.len() as i32 - 1) * cell.y / 2;
            for (row, line) in (0..).zip(&lines) {
                canvas.text(
                    ivec2(aperture.centre().x, top + row * cell.y),
                    Align::Centre,
                    line,
                    ink,
                );
            }
        });
    }

    /// Six lamps on a plate to one side, where only a wide frame or a turned head sees them.
    fn block(&mut self, side: f32, lamps: [Lamp; 6]) {
        let left = side * 556.0 - 71.0;
        let plate = self.layout.area([left, 604.0], [left + 142.0, 712.0]);
        self.plate(plate, 5.0, 3.0);
        self.screws(plate, 7.0);
        for (number, lamp) in (0_u8..).zip(lamps) {
            let [x, y] =
                [left + 12.0 + f32::from(number % 2) * 62.0, 618.0 + f32::from(number / 2) * 29.0];
            self.lamp(self.layout.area([x, y], [x + 56.0, y + 22.0]), lamp);
        }
    }

    fn lamp(&mut self, area: Rectangle, (word, colour, is_lit): (&str, Ink, bool)) {
        let [face, ink] = match colour {
            _ if is_lit => [colour, Ink::DARK],
            Ink::WARNING => [Ink::metal(1), Ink::UNLIT_WARNING],
            _ => [Ink::metal(1), if self.seating.is_backlit { Ink::FAINT } else { Ink::metal(6) }],
        };
        self.recess(area);
        let lettering = Lettering::fitting(area.size(), ivec2(word.len().max(6) as i32, 1));
        let lettering = if lettering.dot > self.layout.lettering().dot {
            self.layout.lettering()
        } else {
            lettering
        };
        let is_legible = lettering.measure(word).cmple(area.size() - IVec2::ONE).all();
        self.canvas.inside(area, lettering, |canvas| {
            canvas.fill(area, face);
            if is_legible {
                canvas.text(area.centre(), Align::Centre, word, ink);
            }
        });
    }
}
