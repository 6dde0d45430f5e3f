//! The chart of a mission, north up, as it is shown before the flight.

use duskwing_math::{DVec2, IVec2, ivec2};

use super::{Chart, MapSheet, map};
use crate::Rectangle;
use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;

/// What is known of a mission's ground.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Briefing {
    /// The land. Its middle two thirds are always in the picture.
    pub sheet: MapSheet,
    /// The start, and then the waypoints.
    pub route: Vec<DVec2>,
    /// Each enemy, with the metres at which it can hit an aircraft.
    pub enemies: Vec<(DVec2, f64)>,
    /// Where friends are.
    pub friends: Vec<DVec2>,
    /// Where the helicopter can be rearmed.
    pub pads: Vec<DVec2>,
}

impl Briefing {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let (area, sheet, cell) = (canvas.aperture, &self.sheet, canvas.lettering.cell());
        let side = sheet.cell * sheet.side.saturating_sub(1) as f64;
        let chart = Chart {
            pixel: area.centre(),
            pixels_a_metre: f64::from(area.size().min_element()) / side * 1.5,
            place: sheet.origin + side / 2.0,
            turn: DVec2::X,
        };
        map::land(canvas, sheet, &chart);

        let pixels: Vec<_> = self.route.iter().map(|&place| chart.pixel(place)).collect();
        for &[from, to] in pixels.array_windows() {
            canvas.line(from, to, Ink::ROUTE);
        }
        for &pad in &self.pads {
            canvas.plate(chart.pixel(pad), Align::Centre, "H", [Ink::DARK, Ink::GO]);
        }
        for (number, &pixel) in
            pixels.iter().enumerate().skip(1).filter(|(_, pixel)| **pixel != pixels[0])
        {
            canvas.waypoint(number, pixel, Ink::WHITE);
        }
        let dot = |canvas: &mut Canvas, place, ink| {
            canvas.outlined(|canvas| {
                canvas.fill(Rectangle::around(chart.pixel(place), IVec2::splat(cell.x / 2)), ink);
            });
        };
        self.friends.iter().for_each(|&place| dot(canvas, place, Ink::WHITE));
        for &(place, reach) in &self.enemies {
            canvas.circle(chart.pixel(place), (reach * chart.pixels_a_metre) as i32, Ink::WARNING);
        }
        self.enemies.iter().for_each(|&(place, _)| dot(canvas, place, Ink::WARNING));
        pixels.first().into_iter().for_each(|&start| canvas.ownship(start));

        let foot = ivec2(area.min.x, area.max.y) + cell * ivec2(2, -1);
        let end = foot + IVec2::X * (2_000.0 * chart.pixels_a_metre) as i32;
        canvas.outlined(|canvas| {
            canvas.line(foot, end, Stroke::Solid(Ink::WHITE));
            canvas.text(end + IVec2::X * cell.x, Align::Left, "2 KM", Ink::WHITE);
        });
    }
}
