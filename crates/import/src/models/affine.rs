//! Transforms that may turn, stretch, mirror and move.

use std::ops::Mul;

use duskwing_math::{Mat3, Vec3};

#[derive(Clone, Copy)]
pub(super) struct Affine {
    pub linear: Mat3,
    pub origin: Vec3,
}

impl Affine {
    pub(super) const IDENTITY: Self = Self { linear: Mat3::IDENTITY, origin: Vec3::ZERO };

    pub(super) fn apply(&self, point: Vec3) -> Vec3 {
        self.linear * point + self.origin
    }

    pub(super) fn mirrors(&self) -> bool {
        self.linear.determinant() < 0.0
    }
}

/// From a matrix's columns.
impl From<[[f32; 4]; 4]> for Affine {
    fn from(columns: [[f32; 4]; 4]) -> Self {
        let [x, y, z, origin] = columns.map(|column| Vec3::from_slice(&column));
        Self { linear: Mat3::from_cols(x, y, z), origin }
    }
}

impl Mul for Affine {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self { linear: self.linear * inner.linear, origin: self.apply(inner.origin) }
    }
}
