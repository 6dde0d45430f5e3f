//! The flat pieces that a model is made of.

use duskwing_math::Vec3;

use super::Paint;

/// A triangle or a flat four-sided figure, seen from one side; or a strut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    /// Anticlockwise, seen from outside. With fewer than four, the last is repeated.
    pub corners: [Vec3; 4],
    /// The outward unit vector.
    pub normal: Vec3,
    /// How it is drawn.
    pub form: Form,
    /// Its finish.
    pub paint: Paint,
    /// How many metres across the piece that it belongs to looks. Small pieces are left out first.
    pub size: f32,
}

/// What a face stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A flat surface.
    Flat,
    /// Part of a curved surface, with the outward unit vector at each corner.
    Curved([Vec3; 4]),
    /// A door or a marking, which lies on another face and casts no shadow.
    Inlay,
    /// A pole or a girder from the first corner to the second, so many metres thick. It is drawn as
    /// a line, so that it never breaks up.
    Strut(f32),
}

impl Face {
    /// A flat face that is never left out, unless its corners enclose nothing.
    pub fn new(corners: [Vec3; 4], paint: Paint) -> Option<Self> {
        let face = Self { corners, normal: Vec3::Z, form: Form::Flat, paint, size: f32::MAX };
        Some(Self { normal: face.area().try_normalize()?, ..face })
    }

    /// How many triangles it is drawn with.
    pub fn triangles(&self) -> usize {
        if self.is_triangle() && !matches!(self.form, Form::Strut(_)) { 1 } else { 2 }
    }

    /// Whether its last corner is a repeat.
    #[inline]
    pub fn is_triangle(&self) -> bool {
        self.corners[2] == self.corners[3]
    }

    /// Its area, as a vector that points outward.
    pub fn area(&self) -> Vec3 {
        let [a, b, c, d] = self.corners;
        (c - a).cross(d - b) / 2.0
    }

    /// The mean of its corners.
    pub fn centre(&self) -> Vec3 {
        self.corners.iter().sum::<Vec3>() / 4.0
    }

    /// The same face moved, by a function that does not stretch it. One that mirrors it leaves it to
    /// be [rewound](Self::rewound).
    pub(super) fn moved(&self, place: impl Fn(Vec3) -> Vec3) -> Self {
        let turn = |normal| place(normal) - place(Vec3::ZERO);
        let form = match self.form {
            Form::Curved(normals) => Form::Curved(normals.map(turn)),
            form => form,
        };
        Self { corners: self.corners.map(&place), normal: turn(self.normal), form, ..*self }
    }

    /// The same face with its corners in the opposite order, and its normals as they were.
    pub(super) fn rewound(&self) -> Self {
        let order = if self.is_triangle() { [2, 1, 0, 0] } else { [3, 2, 1, 0] };
        let form = match self.form {
            Form::Strut(_) => return *self,
            Form::Curved(normals) => Form::Curved(order.map(|corner| normals[corner])),
            form => form,
        };
        Self { corners: order.map(|corner| self.corners[corner]), form, ..*self }
    }

    /// Its other side, as a flat face.
    pub fn back(&self) -> Self {
        Self { normal: -self.normal, form: Form::Flat, ..self.rewound() }
    }
}
