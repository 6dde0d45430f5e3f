//! Values that are checked as they are read, so that a mistake gets its line.

use std::fmt::{self, Display};
use std::str::FromStr;

use duskwing_math::Angle;
use duskwing_sky::TimeOfDay;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer};

/// A number between two limits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Within<const LEAST: i32, const MOST: i32>(pub f64);

impl<const LEAST: i32, const MOST: i32> Within<LEAST, MOST> {
    pub(super) fn degrees(self) -> Angle {
        Angle::from_degrees(self.0)
    }
}

impl<'de, const LEAST: i32, const MOST: i32> Deserialize<'de> for Within<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_f64(Self::default())
    }
}

impl<const LEAST: i32, const MOST: i32> Visitor<'_> for Within<LEAST, MOST> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a number from {LEAST} to {MOST}")
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        if (f64::from(LEAST)..=f64::from(MOST)).contains(&number) {
            return Ok(Self(number));
        }
        Err(E::custom(format!("{number} is out of range; it must be from {LEAST} to {MOST}")))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        self.visit_f64(number as f64)
    }
}

/// A whole number between two limits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Count<const LEAST: i32, const MOST: i32>(pub u16);

impl<'de, const LEAST: i32, const MOST: i32> Deserialize<'de> for Count<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Within::<LEAST, MOST>::deserialize(deserializer)?.0 {
            whole if whole.fract() == 0.0 => Ok(Self(whole as u16)),
            other => Err(D::Error::custom(format!("{other} must be a whole number"))),
        }
    }
}

/// Something that is written as text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// A time, in quotes or as one of TOML's own.
#[derive(Debug)]
pub(super) struct Time(pub TimeOfDay);

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text,
            toml::Value::Datetime(time) => time.to_string(),
            other => other.to_string(),
        };
        text.parse().map(Self).map_err(D::Error::custom)
    }
}
