//! Some of a model's faces, and ways to move, copy and join them.

mod skin;

use std::iter::Sum;
use std::ops::Add;

use duskwing_math::{Quat, Vec3, vec3};

pub(super) use self::skin::Panel;
use crate::model::{Face, Form};

/// Faces whose normals have a smaller cosine than this meet at an edge, even on a round shape.
const CREASE: f32 = 0.4;
/// Some of a model's faces.
#[derive(Clone, Default)]
pub(super) struct Solid(pub Vec<Face>);

impl Solid {
    /// The same shape, to be kept as far off as a piece so many metres across.
    pub(super) fn sized(mut self, size: f32) -> Self {
        self.0.iter_mut().for_each(|face| face.size = size);
        self
    }

    /// The same shape without the faces that look straight down, where they cannot be seen.
    pub(super) fn bottomless(mut self) -> Self {
        self.0.retain(|face| face.normal.z > -0.999);
        self
    }

    /// The same sheets, to be seen from behind as well.
    pub(super) fn two_sided(self) -> Self {
        Self(self.0.iter().map(Face::back).collect()) + self
    }

    /// The same shape, to be shaded as if its blunt edges were curves.
    pub(super) fn rounded(&self) -> Self {
        let normal_at = |face: &Face, point: Vec3| {
            let neighbours = self.0.iter().filter(|other| other.normal.dot(face.normal) > CREASE);
            // Weighing by angle makes it no matter how a panel was cut into triangles.
            neighbours
                .filter_map(|other| Some(other.normal * angle_at(other, point)?))
                .sum::<Vec3>()
                .normalize()
        };
        let form = |face: &Face| Form::Curved(face.corners.map(|corner| normal_at(face, corner)));
        Self(self.0.iter().map(|face| Face { form: form(face), ..*face }).collect())
    }

    /// The same shape, with its origin moved to a point.
    pub(super) fn at(&self, offset: Vec3) -> Self {
        self.moved(|point| point + offset)
    }

    /// The same shape, turned anticlockwise about an axis through the origin.
    pub(super) fn swung(&self, axis: Vec3, degrees: f32) -> Self {
        let turn = Quat::from_axis_angle(axis, degrees.to_radians());
        self.moved(|point| turn * point)
    }

    /// So many copies, evenly spaced around an axis through the origin.
    pub(super) fn around(&self, axis: Vec3, count: u8) -> Self {
        (0..count).map(|copy| self.swung(axis, 360.0 * f32::from(copy) / f32::from(count))).sum()
    }

    /// Copies at each of these distances along a direction.
    pub(super) fn repeated(&self, direction: Vec3, distances: &[f32]) -> Self {
        distances.iter().map(|&distance| self.at(direction * distance)).sum()
    }

    /// This shape, and its twin on the other side of the body.
    pub(super) fn on_both_sides(self) -> Self {
        let twin = self.0.iter().map(|face| face.moved(|point| point.with_x(-point.x)).rewound());
        Self(twin.collect()) + self
    }

    fn moved(&self, place: impl Fn(Vec3) -> Vec3) -> Self {
        Self(self.0.iter().map(|face| face.moved(&place)).collect())
    }
}

impl Add for Solid {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl Sum for Solid {
    fn sum<I: Iterator<Item = Self>>(solids: I) -> Self {
        solids.fold(Self::default(), Add::add)
    }
}

/// A face's angle at a point in radians, if that is one of its corners.
fn angle_at(face: &Face, point: Vec3) -> Option<f32> {
    let corner = face.corners.iter().position(|&corner| corner == point)?;
    let count = face.triangles() + 2;
    let [ahead, behind] = [1, count - 1].map(|step| face.corners[(corner + step) % count] - point);
    Some(ahead.angle_between(behind))
}

/// The point `y` metres forward and `z` up on the centre line.
pub(super) const fn amidships(y: f32, z: f32) -> Vec3 {
    vec3(0.0, y, z)
}
