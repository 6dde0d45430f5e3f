//! The dimensions of a frame.

use std::fmt;
use std::str::FromStr;

/// A width and height in pixels, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why there is no such size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is zero or too long.
    #[error("{0}x{1} is outside the limit of 1 to {max} pixels a side", max = Size::MAX_SIDE)]
    Limit(u64, u64),
    /// The text is not two numbers with an `x` between them.
    #[error("`{0}` is not a size; write it like 1280x720")]
    Form(String),
}

impl Size {
    /// The longest side.
    pub const MAX_SIDE: u32 = 16_384;

    /// One pixel.
    pub const ONE: Self = Self { width: 1, height: 1 };

    /// A size of so many pixels.
    ///
    /// # Errors
    ///
    /// If a side is zero or longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        Self::checked(width.into(), height.into())
    }

    fn checked(width: u64, height: u64) -> Result<Self, SizeError> {
        if [width, height].iter().all(|side| (1..=Self::MAX_SIDE.into()).contains(side)) {
            Ok(Self { width: width as u32, height: height as u32 })
        } else {
            Err(SizeError::Limit(width, height))
        }
    }

    /// Pixels in a row.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// Rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// Pixels in all.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.map(|(width, height)| (width.trim().parse(), height.trim().parse())) {
            Some((Ok(width), Ok(height))) => Self::checked(width, height),
            _ => Err(SizeError::Form(text.to_owned())),
        }
    }
}
