//! Heading, speed, height and climb, in the knots and feet that pilots use.

use duskwing_math::units::{FOOT, KNOT};
use duskwing_math::{Angle, IVec2, ivec2};

use super::Helmet;
use crate::Rectangle;
use crate::canvas::{Align, Canvas};
use crate::ink::Ink;
use crate::pages::Leg;
use crate::readout::{compass, whole};

/// Degrees that the heading tape shows on each side, and how far it reaches.
const TAPE: (f64, f32) = (75.0, 0.6);
/// Feet a second at the ends of the climb scale.
const FASTEST_CLIMB: f64 = 100.0;
/// Feet at the top of the height bar.
const HIGHEST_BAR: f64 = 200.0;
/// How far the climb scale and the height bar reach up and down.
const SCALE_REACH: f32 = 0.42;
/// From this percentage on, torque is shown as a caution.
const HIGH_TORQUE: i32 = 99;

impl Helmet<'_> {
    pub(super) fn heading_tape(&self, canvas: &mut Canvas) {
        let (heading, dot, row) = (
            self.readout.flight.attitude().heading,
            canvas.lettering.dot,
            canvas.lettering.cell().y,
        );
        let top = self.at(0.0, 0.75) + IVec2::Y * row / 2;
        let base = top.y + row + dot;
        let offset = |bearing: Angle| (bearing - heading).signed().degrees();
        let column =
            |offset: f64| self.at((offset / TAPE.0).clamp(-1.0, 1.0) as f32 * TAPE.1, 0.0).x;

        canvas.text(top, Align::Centre, &compass(heading), Ink::BRIGHT);
        for bearing in (0..360).step_by(10) {
            let offset = offset(Angle::from_degrees(bearing.into()));
            if offset.abs() <= TAPE.0 {
                let (x, is_labelled) = (column(offset), bearing % 30 == 0);
                canvas.line(
                    ivec2(x, base - dot * if is_labelled { 3 } else { 1 }),
                    ivec2(x, base + dot),
                    Ink::BRIGHT,
                );
                if is_labelled && (x - top.x).abs() > 4 * canvas.lettering.cell().x {
                    canvas.text(top.with_x(x), Align::Centre, &bearing_label(bearing), Ink::BRIGHT);
                }
            }
        }
        canvas.line(ivec2(top.x, base + 3 * dot), ivec2(top.x, base + 6 * dot), Ink::BRIGHT);
        if let Some(leg) = Leg::of(self.readout) {
            let (tip, arm) = (ivec2(column(offset(leg.bearing)), base + 3 * dot), 3 * dot);
            for side in [-arm, arm] {
                canvas.line(tip, tip + ivec2(side, arm), Ink::BRIGHT);
            }
        }
    }

    pub(super) fn speed_and_height(&self, canvas: &mut Canvas) {
        let flight = &self.readout.flight;
        canvas.text(
            self.at(-1.0, 0.0),
            Align::Left,
            &whole(flight.speed() / KNOT).to_string(),
            Ink::BRIGHT,
        );
        canvas.text(
            self.at(0.8, 0.0),
            Align::Right,
            &whole(flight.height.max(0.0) / FOOT).to_string(),
            Ink::BRIGHT,
        );
    }

    pub(super) fn power_and_climb(&self, canvas: &mut Canvas) {
        let (flight, dot) = (&self.readout.flight, canvas.lettering.dot);
        let torque = whole(flight.engines[0].torque.max(flight.engines[1].torque) * 100.0);
        let ink = if torque >= HIGH_TORQUE { Ink::CAUTION } else { Ink::BRIGHT };
        canvas.text(self.at(-1.0, 0.54), Align::Left, &format!("{torque}%"), ink);
        canvas.text(
            self.at(1.0, 0.54),
            Align::Right,
            &whole(flight.altitude / FOOT).to_string(),
            Ink::BRIGHT,
        );

        // A helicopter seldom climbs at a quarter of the scale's reach, so its middle is spread out.
        let level = |feet_a_second: f64| {
            let share = (feet_a_second / FASTEST_CLIMB).clamp(-1.0, 1.0) as f32;
            self.at(0.95, share * 2.0 / (1.0 + share.abs()) * SCALE_REACH)
        };
        for (rate, length) in [(0.0, 6), (10.0, 2), (25.0, 4), (50.0, 4), (FASTEST_CLIMB, 6)] {
            for tick in [rate, -rate].map(level) {
                canvas.line(tick - IVec2::X * length * dot, tick, Ink::BRIGHT);
            }
        }
        canvas.pointer(
            level(flight.velocity.z / FOOT) - IVec2::X * 8 * dot,
            IVec2::X,
            4 * dot,
            Ink::BRIGHT,
        );

        let filled = (flight.height / FOOT / HIGHEST_BAR).clamp(0.0, 1.0) as f32;
        let (foot, top) =
            (self.at(1.0, -SCALE_REACH), self.at(1.0, (filled * 2.0 - 1.0) * SCALE_REACH));
        canvas.fill(
            Rectangle { min: top - IVec2::X * 2 * dot, max: foot + IVec2::Y },
            if filled < 1.0 { Ink::BRIGHT } else { Ink::DIM },
        );
    }

    pub(super) fn waypoint_text(&self, canvas: &mut Canvas) {
        if let Some(leg) = Leg::of(self.readout) {
            self.column(
                canvas,
                Align::Right,
                &[format!("W{:02} {:.1}NM", leg.number, leg.miles), leg.time()],
                Ink::BRIGHT,
            );
        }
    }
}

fn bearing_label(bearing: i32) -> String {
    match bearing {
        0 => "N".into(),
        90 => "E".into(),
        180 => "S".into(),
        270 => "W".into(),
        _ => (bearing / 10).to_string(),
    }
}
