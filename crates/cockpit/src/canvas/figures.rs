//! Lines, boxes and circles. A place is a pixel, and lines run through the middles of pixels.

use std::array;

use duskwing_math::{Angle, IVec2, Vec2, ivec2, vec2};
use duskwing_raster::{Disc, Size};

use super::Canvas;
use crate::Rectangle;
use crate::ink::{Ink, Paint};

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Solid(Ink),
    Dashed(Ink),
    /// Half as wide, if that is still a pixel.
    Fine(Ink),
}

impl From<Ink> for Stroke {
    fn from(ink: Ink) -> Self {
        Self::Solid(ink)
    }
}

impl Canvas<'_> {
    pub(crate) fn line(&mut self, from: IVec2, to: IVec2, stroke: impl Into<Stroke>) {
        match stroke.into() {
            Stroke::Solid(ink) => self.segment(from, to, self.weight(), ink),
            Stroke::Fine(ink) => self.segment(from, to, (self.weight() / 2).max(1), ink),
            Stroke::Dashed(ink) => {
                // An odd number of pieces, so that it ends in a dash as it starts.
                let pieces = (from.as_vec2().distance(to.as_vec2())
                    / (3 * self.lettering.dot + 2) as f32) as i32
                    | 1;
                let at = |piece: i32| from + (to - from) * piece / pieces;
                for piece in (0..pieces).step_by(2) {
                    self.segment(at(piece), at(piece + 1), self.weight(), ink);
                }
            }
        }
    }

    /// Joins each corner to the next, and the last to the first.
    pub(crate) fn outline<const N: usize>(
        &mut self,
        corners: [IVec2; N],
        stroke: impl Into<Stroke>,
    ) {
        let stroke = stroke.into();
        (0..N).for_each(|at| self.line(corners[at], corners[(at + 1) % N], stroke));
    }

    /// A square that reaches so many pixels each way, with only its corners if they are shorter.
    pub(crate) fn brackets(&mut self, centre: IVec2, reach: IVec2, length: i32, ink: Ink) {
        for way in [ivec2(-1, -1), ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1)] {
            let corner = centre + reach * way;
            self.line(corner, corner - way * IVec2::X * length, ink);
            self.line(corner, corner - way * IVec2::Y * length, ink);
        }
    }

    /// Four arms, each from one distance to another.
    pub(crate) fn cross(&mut self, centre: IVec2, [inner, outer]: [i32; 2], ink: Ink) {
        for arm in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            self.line(centre + arm * inner, centre + arm * outer, ink);
        }
    }

    /// A solid arrowhead that points along an axis.
    pub(crate) fn pointer(&mut self, tip: IVec2, direction: IVec2, length: i32, ink: Ink) {
        for back in 0..length {
            let (middle, half) = (tip - direction * back, direction.perp().abs() * (back * 2 / 3));
            self.fill(Rectangle { min: middle - half, max: middle + half + 1 }, ink);
        }
    }

    /// A circle by the midpoint rule, as wide as a fine line.
    pub(crate) fn circle(&mut self, centre: IVec2, radius: i32, ink: Ink) {
        let inner = half_widths(radius - (self.weight() / 2).max(1));
        let rows = (0..).zip(half_widths(radius));
        // The last pixel that is left out of each row below the middle, and the last that is in it.
        let spans: Vec<_> = rows
            .map(|(row, last)| (inner.get(row).map_or(-1, |&gap| gap.min(last - 1)), last))
            .collect();
        let mut top = 0;
        for alike in spans.chunk_by(|a, b| a == b) {
            let ((gap, last), bottom) = (alike[0], top + alike.len() as i32);
            for [min_y, max_y] in [[top, bottom], [1 - bottom, 1 - top]] {
                for [min_x, max_x] in [[gap + 1, last + 1], [-last, -gap]] {
                    let area = Rectangle { min: ivec2(min_x, min_y), max: ivec2(max_x, max_y) };
                    self.fill(area.moved(centre), ink);
                }
            }
            top = bottom;
        }
    }

    /// A filled round, as a polygon.
    pub(crate) fn round(&mut self, centre: IVec2, radius: f32, paint: impl Into<Paint>) {
        let corner =
            |turn: f64| centre.as_vec2() + 0.5 + spoke(Angle::from_degrees(360.0 * turn)) * radius;
        if radius < 7.0 {
            self.polygon::<8>(array::from_fn(|at| corner((at as f64 + 0.5) / 8.0)), paint);
        } else {
            self.polygon::<28>(array::from_fn(|at| corner(at as f64 / 28.0)), paint);
        }
    }

    fn segment(&mut self, from: IVec2, to: IVec2, width: i32, ink: Ink) {
        if from.x == to.x || from.y == to.y {
            let (min, max) = (from.min(to) - width / 2, from.max(to) - width / 2 + width);
            return self.fill(Rectangle { min, max }, ink);
        }
        // Its width is measured along a row or a column, so every one that it crosses has as many.
        let (along, grown) = ((to - from).as_vec2(), self.outline as f32);
        let step = along / along.abs().max_element();
        let across = if along.x.abs() >= along.y.abs() { Vec2::Y } else { Vec2::X };
        let side = across * (width as f32 / 2.0 + grown * step.abs().element_sum());
        let middle = |end: IVec2| (end - width / 2).as_vec2() + width as f32 / 2.0;
        let (from, to) = (middle(from) - step * (0.5 + grown), middle(to) + step * (0.5 + grown));
        self.polygon([from + side, to + side, to - side, from - side], ink);
    }
}

/// The unit vector of a bearing on the surface, where 0 is up and 90 degrees is to the right.
pub(crate) fn spoke(bearing: Angle) -> Vec2 {
    vec2(bearing.sin() as f32, -bearing.cos() as f32)
}

/// The pixels beside the middle one in each row of a disc, from its middle row down.
fn half_widths(radius: i32) -> Vec<i32> {
    let frame_for = |radius: u16| Size::new(u32::from(radius) + 1, u32::from(radius) + 1).ok();
    let disc = |radius| Some(Disc { centre: IVec2::ZERO, radius }.spans(frame_for(radius)?));
    let spans = u16::try_from(radius).ok().and_then(disc).into_iter().flatten();
    spans.map(|span| span.columns.end as i32 - 1).collect()
}
