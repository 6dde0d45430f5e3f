//! Eight bars: the torque and the heat of each engine, three speeds, and the collective.

use duskwing_math::{IVec2, ivec2};

use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;
use crate::readout::whole;
use crate::{Readout, Rectangle};

/// Bars that share a title and a scale.
struct Group {
    title: &'static str,
    /// Its middle, in hundredths of the page's width.
    place: i32,
    values: Vec<f64>,
    full_scale: f64,
    /// A bar is a caution past this.
    limit: f64,
}

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (flight, [left, right]) = (&readout.flight, readout.flight.engines);
    let percent = |shares: &[f64]| shares.iter().map(|share| share * 100.0).collect();
    let group =
        |title, place, values, full_scale, limit| Group { title, place, values, full_scale, limit };
    let groups = [
        group("TQ", 13, percent(&[left.torque, right.torque]), 120.0, 99.0),
        group("TGT", 37, vec![left.temperature, right.temperature], 1_000.0, 867.0),
        group("RPM", 65, percent(&[left.speed, flight.rotor_speed, right.speed]), 120.0, 105.0),
        group("COL", 90, percent(&[flight.collective]), 100.0, 100.0),
    ];
    for group in groups {
        group.draw(canvas);
    }
}

impl Group {
    fn draw(&self, canvas: &mut Canvas) {
        let (area, count) = (canvas.aperture, self.values.len() as i32);
        let (middle, pitch) =
            (area.min.x + area.size().x * self.place / 100, area.size().x * 8 / 100);
        let (top, foot) = (canvas.row(1, Align::Left).y, canvas.row(-3, Align::Left).y);
        let height = |value: f64| {
            foot - ((value / self.full_scale).clamp(0.0, 1.0) * f64::from(foot - top)).round()
                as i32
        };
        // Two pixels at 640 by 480.
        let (width, half) = ((area.size().x / 70).max(1), pitch * 3 / 8);

        canvas.text(
            canvas.row(0, Align::Left).with_x(middle),
            Align::Centre,
            self.title,
            Ink::BRIGHT,
        );
        for (number, &value) in (0..).zip(&self.values) {
            let x = middle + (2 * number + 1 - count) * pitch / 2;
            let rung = |y: i32| [ivec2(x - half, y), ivec2(x + half, y)];
            canvas.fill(Rectangle { min: rung(top)[0], max: rung(foot)[1] + 1 }, Ink::green(1));
            for [from, to] in (0..=6).map(|tick| rung(top + (foot - top) * tick / 6)) {
                canvas.line(from, to, Stroke::Fine(Ink::FAINT));
            }
            let [from, to] = rung(height(self.limit));
            canvas.line(from, to, Ink::WARNING);

            let ink = if value > self.limit { Ink::CAUTION } else { Ink::BRIGHT };
            let min = ivec2(x - width / 2, height(value));
            canvas.fill(Rectangle { min, max: (min + IVec2::X * width).with_y(foot + 1) }, ink);
            let [from, to] = rung(height(value));
            canvas.line(from, to, ink);
        }
        // The engines' figures, one over the other; but of the three speeds, the rotor's.
        let shown = if count == 3 { &self.values[1..2] } else { &self.values };
        for (row, &value) in (-2..).zip(shown) {
            canvas.text(
                canvas.row(row, Align::Left).with_x(middle),
                Align::Centre,
                &whole(value).min(999).to_string(),
                Ink::PLAIN,
            );
        }
    }
}
