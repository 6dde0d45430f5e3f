use std::f64::consts::{PI, TAU};
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// An angle, with trigonometry that gives the same bits everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Angle(f64);

impl Angle {
    /// No turn.
    pub const ZERO: Self = Self(0.0);

    /// An angle of so many degrees.
    pub const fn from_degrees(degrees: f64) -> Self {
        Self(degrees.to_radians())
    }

    /// An angle of so many radians.
    pub const fn from_radians(radians: f64) -> Self {
        Self(radians)
    }

    /// The angle whose sine this is. Values that rounding has pushed past 1 count as 1.
    pub fn asin(sine: f64) -> Self {
        Self(libm::asin(sine.clamp(-1.0, 1.0)))
    }

    /// The angle whose cosine this is. Values that rounding has pushed past 1 count as 1.
    pub fn acos(cosine: f64) -> Self {
        Self(libm::acos(cosine.clamp(-1.0, 1.0)))
    }

    /// The angle of a right triangle with these sides, in all four quadrants.
    pub fn atan2(opposite: f64, adjacent: f64) -> Self {
        Self(libm::atan2(opposite, adjacent))
    }

    /// The angle in degrees.
    pub const fn degrees(self) -> f64 {
        self.0.to_degrees()
    }

    /// The angle in radians.
    pub const fn radians(self) -> f64 {
        self.0
    }

    /// The sine.
    pub fn sin(self) -> f64 {
        libm::sin(self.0)
    }

    /// The cosine.
    pub fn cos(self) -> f64 {
        libm::cos(self.0)
    }

    /// The tangent.
    pub fn tan(self) -> f64 {
        libm::tan(self.0)
    }

    /// The field of view that shows things so many times larger than this one does.
    pub fn narrowed(self, times: f64) -> Self {
        if times == 1.0 { self } else { Self::atan2((self * 0.5).tan(), times) * 2.0 }
    }

    /// The same direction from 0 to 360 degrees, as a compass shows it.
    pub fn unsigned(self) -> Self {
        Self(self.0.rem_euclid(TAU))
    }

    /// The same direction from -180 to 180 degrees: the shorter way round.
    pub fn signed(self) -> Self {
        Self((self.0 + PI).rem_euclid(TAU) - PI)
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f64> for Angle {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_the_direction() {
        let angle = Angle::from_degrees(-450.0);
        assert!((angle.unsigned().degrees() - 270.0).abs() < 1e-9);
        assert!((angle.signed().degrees() + 90.0).abs() < 1e-9);
    }
}
