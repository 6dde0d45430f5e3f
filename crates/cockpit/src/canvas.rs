//! Drawing in whole pixels on a flat surface, which the head may be turned away from.

mod figures;
mod text;

use duskwing_math::{IVec2, Mat3, Vec2, Vec3};
use duskwing_raster::{Camera, DrawList, MaterialId, Vertex};

pub(crate) use self::figures::{Stroke, spoke};
pub use self::text::Label;
pub(crate) use self::text::{Align, wrapped};
use crate::Rectangle;
use crate::font::Lettering;
use crate::ink::{Ink, Paint, Paints};

/// Where a surface's pixels are, relative to the eye.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub origin: Vec3,
    pub right: Vec3,
    pub down: Vec3,
}

impl Plane {
    /// The one that fills a camera's frame, pixel for pixel, when the camera has these axes.
    pub(crate) fn before(camera: &Camera, axes: Mat3) -> Self {
        let (size, right, down) = (camera.size(), axes.x_axis, -axes.z_axis);
        let middle = right * size.width() as f32 / 2.0 + down * size.height() as f32 / 2.0;
        Self { origin: axes.y_axis * camera.focal_length() - middle, right, down }
    }

    #[inline]
    pub(crate) fn place(&self, pixel: Vec2) -> Vec3 {
        self.origin + self.right * pixel.x + self.down * pixel.y
    }
}

pub(crate) struct Canvas<'a> {
    list: &'a mut DrawList,
    paints: &'a Paints,
    pub plane: Plane,
    /// Nothing is drawn outside it.
    pub aperture: Rectangle,
    pub lettering: Lettering,
    /// While this is not 0, everything is drawn dark and so many pixels larger.
    outline: i32,
    pub labels: Vec<Label>,
}

impl<'a> Canvas<'a> {
    /// An aperture that clips nothing.
    pub(crate) const EVERYWHERE: Rectangle =
        Rectangle { min: IVec2::splat(-1 << 20), max: IVec2::splat(1 << 20) };

    pub(crate) fn new(list: &'a mut DrawList, paints: &'a Paints, plane: Plane) -> Self {
        let (aperture, lettering) = (Self::EVERYWHERE, Lettering::small(1));
        Self { list, paints, plane, aperture, lettering, outline: 0, labels: Vec::new() }
    }

    /// The width of a line, in pixels.
    pub(crate) fn weight(&self) -> i32 {
        self.lettering.dot - self.lettering.dot / 3
    }

    /// Draws within an aperture, in some lettering.
    pub(crate) fn inside(
        &mut self,
        aperture: Rectangle,
        lettering: Lettering,
        draw: impl FnOnce(&mut Self),
    ) {
        let before = (self.aperture, self.lettering);
        (self.aperture, self.lettering) = (aperture, lettering);
        draw(self);
        (self.aperture, self.lettering) = before;
    }

    /// Draws with a dark edge all round, which keeps it readable over anything.
    pub(crate) fn outlined(&mut self, draw: impl Fn(&mut Self)) {
        let labels = self.labels.len();
        self.outline = (self.lettering.dot + 1) / 2;
        draw(self);
        self.outline = 0;
        self.labels.truncate(labels);
        draw(self);
    }

    pub(crate) fn fill(&mut self, area: Rectangle, paint: impl Into<Paint>) {
        if let Some(area) = area.grown(self.outline).within(self.aperture) {
            let (material, shade) = self.paint(paint.into());
            let corner = |pixel: IVec2| Vertex::new(self.plane.place(pixel.as_vec2()), shade);
            self.list.quad(material, area.corners().map(corner));
        }
    }

    /// A convex figure of one colour.
    pub(crate) fn polygon<const N: usize>(&mut self, corners: [Vec2; N], paint: impl Into<Paint>) {
        let paint = paint.into();
        self.shaded(corners.map(|corner| (corner, paint)));
    }

    /// A convex figure whose corners have different shades of one paint.
    pub(crate) fn shaded<const N: usize>(&mut self, corners: [(Vec2, Paint); N]) {
        let vertices =
            corners.map(|(pixel, paint)| Vertex::new(pixel.extend(0.0), self.paint(paint).1));
        self.clipped(self.paint(corners[0].1).0, &vertices);
    }

    /// The part of a triangle where a value that is given at its corners is above zero.
    pub(crate) fn above_zero(&mut self, corners: [(Vec2, f32); 3], ink: Ink) {
        const SHARPNESS: f32 = 8.0;

        let shade = self.paint(ink.into()).1;
        let vertex = |(pixel, value): (Vec2, f32)| Vertex {
            coverage: 0.5 + value * SHARPNESS,
            ..Vertex::new(pixel.extend(0.0), shade)
        };
        self.clipped(self.paints.cut_out, &corners.map(vertex));
    }

    /// Four corners that are not on the surface, but anywhere around the eye.
    pub(crate) fn facet(&mut self, corners: [(Vec3, Paint); 4]) {
        let vertices = corners.map(|(position, paint)| Vertex::new(position, self.paint(paint).1));
        self.list.quad(self.paint(corners[0].1).0, vertices);
    }

    #[inline]
    fn paint(&self, paint: Paint) -> (MaterialId, f32) {
        self.paints.of(if self.outline > 0 { Ink::DARK.into() } else { paint })
    }

    #[inline]
    fn clipped(&mut self, material: MaterialId, corners: &[Vertex]) {
        let (min, max) = (self.aperture.min.as_vec2(), self.aperture.max.as_vec2());
        let pixels = corners.iter().map(|corner| corner.position.truncate());
        let (low, high) =
            pixels.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        if low.cmpge(min).all() && high.cmple(max).all() {
            self.fan(material, corners);
        } else if low.cmplt(max).all() && high.cmpgt(min).all() {
            let sides = [(0, min.x, 1.0), (1, min.y, 1.0), (0, max.x, -1.0), (1, max.y, -1.0)];
            let kept = sides.into_iter().fold(corners.to_vec(), |kept, (axis, limit, inward)| {
                cut(&kept, |corner| (corner.position[axis] - limit) * inward)
            });
            self.fan(material, &kept);
        }
    }

    #[inline]
    fn fan(&mut self, material: MaterialId, corners: &[Vertex]) {
        let placed = |at: usize| Vertex {
            position: self.plane.place(corners[at].position.truncate()),
            ..corners[at]
        };
        for second in (1..corners.len().saturating_sub(1)).step_by(2) {
            if second + 2 < corners.len() {
                self.list.quad(material, [0, second, second + 1, second + 2].map(placed));
            } else {
                self.list.triangle(material, [0, second, second + 1].map(placed));
            }
        }
    }
}

/// The part of a convex figure where `margin` is not negative.
fn cut(corners: &[Vertex], margin: impl Fn(&Vertex) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (before, after) = (margin(from), margin(to));
        kept.extend((before >= 0.0).then_some(*from));
        kept.extend(
            ((before >= 0.0) != (after >= 0.0)).then(|| from.lerp(to, before / (before - after))),
        );
    }
    kept
}
