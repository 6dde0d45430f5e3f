//! The face of the panel, the hood over it, and the console under it.

use duskwing_avionics::Seat;
use duskwing_math::{Vec3, vec3};

use super::Workshop;
use crate::ink::{Ink, Paint};

/// The right half of each seat's hood, from the middle out.
const PILOT_HOOD: [[f32; 2]; 6] =
    [[0.0, 446.0], [170.0, 447.0], [330.0, 456.0], [424.0, 478.0], [462.0, 540.0], [470.0, 720.0]];
const GUNNER_HOOD: [[f32; 2]; 6] =
    [[0.0, 440.0], [112.0, 440.0], [140.0, 457.0], [418.0, 460.0], [466.0, 520.0], [472.0, 720.0]];
/// The panel goes on below the frame to this row, for a head that looks down.
const FOOT: f32 = 760.0;

impl Workshop<'_, '_> {
    pub(super) fn panel(&mut self) {
        let hood = if self.readout.seat == Seat::Pilot { PILOT_HOOD } else { GUNNER_HOOD };
        let (face, top) = (2.3 + self.sunlight_on_panel(), 2.6 + self.sunlight_on(Vec3::Z));
        // From its far edge: the distance toward the crew, and the shade there.
        let profile = [
            (0.0, top + 1.0),
            (15.0, top - 0.4),
            (16.0, 6.0),
            (19.0, 2.6),
            (25.0, 0.8),
            (26.0, 0.0),
            (48.0, face),
        ];
        for side in [-1.0, 1.0] {
            let at = |[x, y]: [f32; 2], inward: f32| {
                let (outer, low) = (x / 470.0, (y - 440.0) / 280.0);
                self.layout.point(
                    side * (x - inward * outer * outer * (0.25 + 2.5 * low).min(0.8)),
                    y + inward * (1.0 - low),
                )
            };
            let mut strips = Vec::new();
            for &[from, to] in hood.array_windows() {
                let [inner_from, inner_to] = [from, to].map(|end| at(end, 48.0));
                let foot = self.layout.point(0.0, FOOT).y;
                strips.push([
                    (inner_from, face),
                    (inner_to, face),
                    (inner_to.with_y(foot), face - 0.9),
                    (inner_from.with_y(foot), face - 0.9),
                ]);
                for &[(near, first), (far, last)] in profile.array_windows() {
                    strips.push([
                        (at(from, near), first),
                        (at(to, near), first),
                        (at(to, far), last),
                        (at(from, far), last),
                    ]);
                }
            }
            for corners in strips {
                self.canvas.shaded(corners.map(|(point, shade)| (point, Paint::Metal(shade))));
            }
        }
        self.console();
        if self.readout.seat == Seat::Gunner {
            self.handgrips();
        }
    }

    /// Rows of keys between the knees.
    fn console(&mut self) {
        let plate = self.layout.area([-150.0, 738.0], [150.0, 930.0]);
        self.plate(plate, 10.0, 2.8);
        self.screws(plate, 10.0);
        for key in 0_u8..24 {
            let [x, y] = [-126.0 + f32::from(key % 6) * 44.0, 762.0 + f32::from(key / 6) * 38.0];
            self.button(self.layout.area([x, y], [x + 32.0, y + 26.0]), Ink::metal(3));
        }
    }

    /// One on each side of the centre display.
    fn handgrips(&mut self) {
        for side in [-1.0, 1.0] {
            let shade = 2.0 + self.sunlight_on(vec3(side * 0.5, -0.8, 0.3)) * 0.4;
            self.plate(
                self.layout.area([side * 115.5 - 9.0, 590.0], [side * 115.5 + 9.0, 740.0]),
                6.0,
                shade,
            );
            for (y, ink) in [(604.0, Ink::UNLIT_WARNING), (624.0, Ink::metal(7))] {
                self.canvas.round(self.layout.pixel(side * 115.5, y), 4.5 * self.layout.scale, ink);
            }
            for y in [650.0, 666.0, 682.0, 698.0] {
                self.canvas.fill(
                    self.layout.area([side * 115.5 - 7.0, y], [side * 115.5 + 7.0, y + 3.0]),
                    Ink::metal(0),
                );
            }
        }
    }
}
