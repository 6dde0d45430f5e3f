//! The marks that several pages share.

use duskwing_avionics::{Contact, Kind, RadarSymbol};
use duskwing_math::{Angle, IVec2, Vec2, dvec2, vec2};

use super::Chart;
use crate::Readout;
use crate::canvas::{Canvas, Stroke};
use crate::ink::Ink;

/// The lines of each symbol, in a square that reaches 1 each way.
fn lines(symbol: RadarSymbol) -> &'static [[[i8; 2]; 2]] {
    match symbol {
        RadarSymbol::Cross => &[[[-1, -1], [1, 1]], [[-1, 1], [1, -1]]],
        RadarSymbol::Square => {
            &[[[-1, -1], [1, -1]], [[1, -1], [1, 1]], [[1, 1], [-1, 1]], [[-1, 1], [-1, -1]]]
        }
        RadarSymbol::Plus => &[[[-1, 0], [1, 0]], [[0, -1], [0, 1]]],
        RadarSymbol::Diamond => {
            &[[[-1, 0], [0, -1]], [[0, -1], [1, 0]], [[1, 0], [0, 1]], [[0, 1], [-1, 0]]]
        }
        RadarSymbol::Tee => &[[[-1, -1], [1, -1]], [[0, -1], [0, 1]]],
        RadarSymbol::InvertedTee => &[[[-1, 1], [1, 1]], [[0, -1], [0, 1]]],
    }
}

impl Canvas<'_> {
    /// Contacts at their pixels, turned anticlockwise by an angle. The target is last, and brighter.
    pub(super) fn contacts(
        &mut self,
        readout: &Readout,
        all: impl Iterator<Item = (Contact, IVec2)>,
        turn: Angle,
    ) {
        let (targeting, turn) =
            (readout.avionics.targeting(), dvec2(turn.cos(), -turn.sin()).as_vec2());
        let (target, mut selected) = (targeting.target().map(|contact| contact.object.id), None);
        for (Contact { object, .. }, pixel) in all {
            if Some(object.id) == target {
                selected = Some((object.symbol, pixel));
            } else {
                let ink = match object.kind {
                    Kind::Missile => Ink::WARNING,
                    _ if object.priority == 0 && !object.is_special => Ink::FAINT,
                    _ => Ink::PLAIN,
                };
                self.symbol(object.symbol, pixel, turn, ink);
            }
        }
        if let Some((symbol, pixel)) = selected {
            let reach = 2 * self.symbol_reach() + self.lettering.dot;
            self.brackets(
                pixel,
                IVec2::splat(reach),
                if targeting.is_locked() { reach } else { reach / 3 },
                Ink::BRIGHT,
            );
            self.symbol(symbol, pixel, turn, Ink::BRIGHT);
        }
    }

    /// The route's legs, with a ring at each waypoint but the one to fly to.
    pub(super) fn route(&mut self, readout: &Readout, chart: &Chart, ink: Ink) {
        let route = readout.avionics.route();
        let pixels: Vec<_> =
            route.waypoints().iter().map(|waypoint| chart.pixel(waypoint.place)).collect();
        for &[from, to] in pixels.array_windows() {
            self.line(from, to, Stroke::Fine(ink));
        }
        let others =
            pixels.into_iter().enumerate().filter(|&(number, _)| Some(number) != route.active());
        others.for_each(|(number, pixel)| self.waypoint(number + 1, pixel, ink));
    }

    /// A ring with a number in it.
    pub(super) fn waypoint(&mut self, number: usize, pixel: IVec2, ink: Ink) {
        let radius =
            self.lettering.cell().y * 2 / 3 + i32::from(number > 9) * self.lettering.dot * 2;
        if self.aperture.grown(radius).contains(pixel) {
            self.round(pixel, radius as f32, Ink::DARK);
            self.circle(pixel, radius, ink);
            self.text_if_room(pixel, &number.to_string(), ink);
        }
    }

    /// An arrowhead that points up.
    pub(super) fn ownship(&mut self, pixel: IVec2) {
        let (centre, size) = (pixel.as_vec2() + 0.5, self.symbol_reach() as f32 * 1.5);
        for (grown, ink) in [(1.6, Ink::DARK), (1.0, Ink::WHITE)] {
            let corners = [vec2(0.0, -1.3), vec2(0.8, 0.8), vec2(-0.8, 0.8)];
            self.polygon(corners.map(|corner| centre + corner * size * grown), ink);
        }
    }

    pub(super) fn symbol_reach(&self) -> i32 {
        (self.aperture.size().x / 70).max(2)
    }

    fn symbol(&mut self, symbol: Option<RadarSymbol>, pixel: IVec2, turn: Vec2, ink: Ink) {
        let reach = self.symbol_reach() as f32;
        for ends in symbol.into_iter().flat_map(lines) {
            let [from, to] = ends.map(|[x, y]| {
                pixel + (turn.rotate(vec2(x.into(), y.into())) * reach).round().as_ivec2()
            });
            self.line(from, to, ink);
        }
    }
}
