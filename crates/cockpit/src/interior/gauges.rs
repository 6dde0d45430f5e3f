//! The pilot's standby instruments, which work when all else has failed.

use duskwing_math::units::{FOOT, KNOT};
use duskwing_math::{Angle, IVec2, Vec2};

use super::Workshop;
use crate::canvas::{Align, Stroke, spoke};
use crate::font::Lettering;
use crate::ink::Ink;

/// The degrees of pitch from the middle of the horizon's ball to its edge.
const BALL_DEGREES: f32 = 35.0;

impl Workshop<'_, '_> {
    pub(super) fn gauges(&mut self) {
        let flight = &self.readout.flight;
        let feet = flight.altitude / FOOT;
        self.dial(-82.0, "KT", &[(flight.speed() / KNOT / 200.0, 0.85)]);
        self.dial(82.0, "ALT", &[(feet / 10_000.0, 0.5), (feet / 1_000.0, 0.85)]);
        self.horizon();

        let plate = self.layout.area([-110.0, 673.0], [110.0, 730.0]);
        self.plate(plate, 5.0, 3.0);
        for (x, (word, setting)) in [-80.0, -40.0, 0.0, 40.0, 80.0].into_iter().zip([
            ("BRT", 50.0),
            ("SYM", -30.0),
            ("CON", 10.0),
            ("LVL", -60.0),
            ("VOL", 80.0),
        ]) {
            self.knob(self.layout.pixel(x, 690.0), 9.0, setting);
            if self.layout.is_detailed() {
                let (under, ink) = (self.layout.pixel(x, 709.0), self.marking());
                self.canvas.inside(plate, self.layout.lettering(), |canvas| {
                    canvas.text(under, Align::Centre, word, ink);
                });
            }
        }
    }

    /// Each needle has its turns from the top, and its length.
    fn dial(&mut self, x: f32, word: &str, needles: &[(f64, f32)]) {
        let (centre, radius) = self.case(x, 32.0);
        let (ink, at) = (self.marking(), |turns: f64, out: f32| {
            centre + (spoke(Angle::from_degrees(turns * 360.0)) * radius * out).round().as_ivec2()
        });
        let ticks = if self.layout.is_detailed() { 20 } else { 0 };
        for tick in 0..ticks {
            let (turns, inner) =
                (f64::from(tick) / f64::from(ticks), if tick % 2 == 0 { 0.74 } else { 0.86 });
            self.canvas.line(at(turns, inner), at(turns, 0.94), Stroke::Fine(ink));
        }
        if self.layout.is_detailed() {
            let lettering = Lettering::small(self.layout.length(1.2));
            self.canvas.inside(self.canvas.aperture, lettering, |canvas| {
                canvas.text(at(0.5, 0.42), Align::Centre, word, ink);
            });
        }
        for &(turns, length) in needles {
            self.canvas.line(at(turns, -0.15), at(turns, length), Ink::WHITE);
        }
        self.canvas.round(centre, radius * 0.12, Ink::metal(5));
    }

    fn horizon(&mut self) {
        const SLICES: i32 = 12;

        let (centre, radius) = self.case(0.0, 42.0);
        let attitude = self.readout.flight.attitude();
        let (hub, up) = (centre.as_vec2() + 0.5, spoke(-attitude.roll));
        let at = |across: f32, degrees: f32| {
            hub + (up.perp() * across
                + up * (degrees - attitude.pitch.degrees() as f32) / BALL_DEGREES)
                * radius
        };
        let [sky, earth] = if self.seating.is_backlit {
            [Ink::green(3), Ink::green(1)]
        } else {
            [Ink::SKY_PAINT, Ink::EARTH_PAINT]
        };
        self.canvas.round(centre, radius, sky);
        // The earth is the part of the disc on the far side of a chord.
        let half_arc =
            Angle::acos((attitude.pitch.degrees() / f64::from(BALL_DEGREES)).clamp(-1.0, 1.0));
        let rim = |slice: i32| {
            hub - spoke(half_arc * (f64::from(2 * slice) / f64::from(SLICES) - 1.0) - attitude.roll)
                * radius
        };
        self.canvas.polygon::<{ SLICES as usize + 1 }>(
            std::array::from_fn(|slice| rim(slice as i32)),
            earth,
        );

        let pixel = |point: Vec2| point.floor().as_ivec2();
        for (degrees, half) in [(-20.0, 0.3), (-10.0, 0.18), (10.0, 0.18), (20.0, 0.3)] {
            if at(half, degrees).distance(hub) < radius * 0.9 {
                self.canvas.line(
                    pixel(at(-half, degrees)),
                    pixel(at(half, degrees)),
                    Stroke::Fine(self.marking()),
                );
            }
        }
        let wings = [[-0.7, 0.0], [-0.22, 0.0], [0.0, 0.16], [0.22, 0.0], [0.7, 0.0]]
            .map(|place| centre + (Vec2::from(place) * radius).as_ivec2());
        for &[from, to] in wings.array_windows() {
            self.canvas.line(from, to, Ink::CAUTION);
        }
    }

    /// The rim of a round instrument; returns its middle and the radius of its face.
    fn case(&mut self, x: f32, radius: f32) -> (IVec2, f32) {
        let (centre, radius) = (self.layout.pixel(x, 622.0), radius * self.layout.scale);
        for (shift, share, step) in
            [(1.5, 1.04, 0), (-0.6, 1.0, 7), (0.5, 0.985, 3), (0.0, 0.88, 0)]
        {
            self.canvas.round(
                centre + (shift * self.layout.scale).round() as i32,
                radius * share,
                Ink::metal(step),
            );
        }
        (centre, radius * 0.85)
    }
}
