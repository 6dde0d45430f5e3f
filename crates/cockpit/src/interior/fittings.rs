//! Small things that the panel is made of: plates, recesses, screws, buttons and knobs.

use duskwing_math::{Angle, IVec2, Vec2, vec2};

use super::Workshop;
use crate::Rectangle;
use crate::canvas::{Stroke, spoke};
use crate::ink::{Ink, Paint};

impl Workshop<'_, '_> {
    /// A raised plate with cut corners, of some shade, and the shadow under it.
    pub(super) fn plate(&mut self, area: Rectangle, corner: f32, shade: f32) {
        self.frame(area, Rectangle { min: area.centre(), max: area.centre() }, corner, shade);
    }

    /// The same with a hole in it. Each layer is only a ring, since pixels that are painted over
    /// cost time.
    pub(super) fn frame(&mut self, area: Rectangle, hole: Rectangle, corner: f32, shade: f32) {
        let (edge, cut) = (self.layout.length(1.5), corner * self.layout.scale);
        let (rim, face) = (octagon(area, cut), octagon(area.grown(-edge), cut * 0.8));
        let shade = shade + self.sunlight_on_panel();
        let layers = [
            (octagon(area.grown(edge).moved(IVec2::Y * edge), cut), face, [0.0; 2]),
            (rim, face, [shade + 2.4, shade - 1.2]),
            (face, octagon(hole, 0.0), [shade + 0.5, shade - 0.5]),
        ];
        for (outer, inner, [top, bottom]) in layers {
            let shade =
                |at: Vec2| top + (bottom - top) * (at.y - area.min.y as f32) / area.size().y as f32;
            for (at, next) in (0..8).map(|at| (at, (at + 1) % 8)) {
                let corners = [outer[at], outer[next], inner[next], inner[at]];
                self.canvas.shaded(corners.map(|corner| (corner, Paint::Metal(shade(corner)))));
            }
        }
    }

    /// The lip around something that is sunk into a plate. Its far sides catch the light.
    pub(super) fn recess(&mut self, area: Rectangle) {
        let edge = self.layout.length(1.5);
        let (outer, lit) = (area.grown(edge), area.grown(edge).moved(IVec2::splat(edge / 2 + 1)));
        for axis in [IVec2::X, IVec2::Y] {
            self.canvas.fill(Rectangle { min: lit.min + axis * area.size(), ..lit }, Ink::metal(5));
        }
        for across in [IVec2::X, IVec2::Y].map(|axis| axis * (area.size() + edge)) {
            self.canvas.fill(Rectangle { min: outer.min + across, ..outer }, Ink::metal(0));
            self.canvas.fill(Rectangle { max: outer.max - across, ..outer }, Ink::metal(0));
        }
    }

    pub(super) fn button(&mut self, area: Rectangle, face: Ink) {
        let edge = self.layout.length(1.0);
        self.canvas
            .fill(Rectangle { max: area.max + 2 * edge, min: area.min - edge }, Ink::metal(0));
        self.canvas.fill(area, Ink::metal(6));
        self.canvas.fill(Rectangle { min: area.min + edge, ..area }, face);
    }

    /// One near each corner of a plate.
    pub(super) fn screws(&mut self, area: Rectangle, inset: f32) {
        for corner in area.grown(-self.layout.length(inset)).corners() {
            self.screw(corner);
        }
    }

    pub(super) fn screw(&mut self, centre: IVec2) {
        if self.layout.is_detailed() {
            let (radius, slot) = (
                3.2 * self.layout.scale,
                IVec2::splat(self.layout.length(1.2)) * IVec2::new(1, -1),
            );
            self.canvas.round(centre, radius, Ink::metal(0));
            self.canvas.round(centre, radius * 0.72, Ink::metal(6));
            self.canvas.line(centre - slot, centre + slot, Stroke::Fine(Ink::metal(1)));
        }
    }

    pub(super) fn knob(&mut self, centre: IVec2, radius: f32, setting: f64) {
        let radius = radius * self.layout.scale;
        self.canvas.round(centre + self.layout.length(1.5), radius * 1.1, Ink::metal(0));
        self.canvas.round(centre, radius, Ink::metal(6));
        self.canvas.round(centre + self.layout.length(0.6), radius * 0.84, Ink::metal(2));
        let mark = (spoke(Angle::from_degrees(setting)) * radius * 0.8).as_ivec2();
        self.canvas.line(centre, centre + mark, self.marking());
    }

    /// The colour of what is printed on the panel.
    pub(super) fn marking(&self) -> Ink {
        if self.seating.is_backlit { Ink::PLAIN } else { Ink::metal(9) }
    }
}

/// A rectangle with so many pixels cut from each corner, clockwise.
fn octagon(area: Rectangle, cut: f32) -> [Vec2; 8] {
    let (min, max) = (area.min.as_vec2(), area.max.as_vec2());
    [
        vec2(min.x + cut, min.y),
        vec2(max.x - cut, min.y),
        vec2(max.x, min.y + cut),
        vec2(max.x, max.y - cut),
        vec2(max.x - cut, max.y),
        vec2(min.x + cut, max.y),
        vec2(min.x, max.y - cut),
        vec2(min.x, min.y + cut),
    ]
}
