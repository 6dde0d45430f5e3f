//! What the displays show: one module for each page, and what they share.

mod briefing;
mod close_up;
mod damaged;
mod engine;
mod flight_plan;
mod map;
mod radar;
mod status;
mod symbols;
mod tactical;
mod weapons;

use duskwing_avionics::{Avionics, Page, Seat};
use duskwing_math::{DVec2, IVec2, Vec2, dvec2, ivec2};

pub use self::briefing::Briefing;
pub(crate) use self::flight_plan::Leg;
pub use self::map::{Feature, Footprint, MapSheet};
use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;
use crate::{Readout, Rectangle, Slot};

/// What one of a seat's displays shows.
pub fn page_in(avionics: &Avionics, seat: Seat, slot: Slot) -> Page {
    match slot {
        Slot::Main(panel) => avionics.displays().page(seat, panel),
        Slot::Centre => avionics.displays().centre_page(),
    }
}

/// Fills the canvas's aperture.
pub(crate) fn draw(canvas: &mut Canvas, page: Page, slot: Slot, readout: &Readout) {
    canvas.fill(canvas.aperture, Ink::DARK);
    match page {
        Page::Off => {}
        Page::Damaged => damaged::draw(canvas, slot, readout.seconds),
        Page::Radar => radar::draw(canvas, readout),
        Page::Tactical => tactical::draw(canvas, readout),
        Page::Flir => close_up::draw(canvas, readout),
        Page::Weapons => weapons::draw(canvas, readout),
        Page::FlightPlan => flight_plan::draw(canvas, readout),
        Page::Engine => engine::draw(canvas, readout),
        Page::Status => status::draw(canvas, readout),
        Page::Map => map::draw(canvas, readout),
    }
}

impl Canvas<'_> {
    /// The place of a row of text: from 0 at the top, or from -1 at the bottom.
    fn row(&self, row: i32, align: Align) -> IVec2 {
        let (inside, pitch) = (self.aperture.grown(-self.lettering.dot), self.lettering.cell().y);
        let x = match align {
            Align::Left => inside.min.x + self.lettering.dot,
            Align::Centre => inside.centre().x,
            Align::Right => inside.max.x - self.lettering.dot,
        };
        ivec2(x, if row < 0 { inside.max.y } else { inside.min.y } + row * pitch + pitch / 2)
    }

    /// Writes on a row, clear of whatever lies under it.
    fn field(&mut self, row: i32, align: Align, text: &str, ink: Ink) {
        self.plate(self.row(row, align), align, text, [ink, Ink::DARK]);
    }

    /// Draws between the top row of text and, if it has one, the bottom row.
    fn between_fields(&mut self, has_bottom_row: bool, draw: impl FnOnce(&mut Self)) {
        let row = IVec2::Y * (self.lettering.cell().y + self.lettering.dot);
        let Rectangle { min, max } = self.aperture;
        self.inside(
            Rectangle { min: min + row, max: max - row * i32::from(has_bottom_row) },
            self.lettering,
            draw,
        );
    }

    /// How many characters fit across.
    fn columns(&self) -> usize {
        ((self.aperture.size().x - 3 * self.lettering.dot) / self.lettering.cell().x).max(0)
            as usize
    }

    /// Lines so many pixels apart, through a point.
    fn grid(&mut self, through: IVec2, step: f64) {
        let area = self.aperture;
        let count = (f64::from(area.size().max_element()) / step) as i32;
        for offset in (-count..=count).map(|line| (f64::from(line) * step).round() as i32) {
            let (at, stroke) = (through + offset, Stroke::Fine(Ink::green(2)));
            self.line(at.with_y(area.min.y), at.with_y(area.max.y), stroke);
            self.line(at.with_x(area.min.x), at.with_x(area.max.x), stroke);
        }
    }
}

/// The ground as a page shows it, with the heading up.
#[derive(Clone, Copy)]
struct Chart {
    /// The aircraft's.
    pixel: IVec2,
    pixels_a_metre: f64,
    place: DVec2,
    turn: DVec2,
}

impl Chart {
    /// `metres` are to span so many `pixels`.
    fn new(readout: &Readout, pixel: IVec2, pixels: i32, metres: f64) -> Self {
        let (heading, place) = (readout.flight.attitude().heading, readout.flight.place());
        let turn = dvec2(heading.cos(), heading.sin());
        Self { pixel, pixels_a_metre: f64::from(pixels.max(1)) / metres, place, turn }
    }

    /// The point of so many metres to the right and ahead.
    fn offset(&self, metres: DVec2) -> Vec2 {
        self.pixel.as_vec2() + 0.5 + (metres * dvec2(1.0, -1.0) * self.pixels_a_metre).as_vec2()
    }

    fn point(&self, place: DVec2) -> Vec2 {
        self.offset(self.turn.rotate(place - self.place))
    }

    fn pixel(&self, place: DVec2) -> IVec2 {
        pixel_of(self.point(place))
    }
}

/// Far enough out for any line to keep its direction, and near enough for nothing to overflow.
fn pixel_of(point: Vec2) -> IVec2 {
    point.clamp_length_max(1.0e6).floor().as_ivec2()
}
