//! A change to every colour of a picture.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

/// Makes each channel a sum of shares of all three, and a constant. That covers fading toward a
/// colour and turning monochrome, in any order. The default changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// For each new channel, its 256ths of red, green and blue, and then of a level.
    shares: [[u16; 4]; 3],
}

impl Default for Grade {
    fn default() -> Self {
        Self::like(|colour| colour)
    }
}

impl Grade {
    /// The grade that does what a function does to black and to the three primaries.
    pub fn like(change: impl Fn([u8; 3]) -> [u8; 3]) -> Self {
        let black = change([0; 3]);
        let primaries = [[255, 0, 0], [0, 255, 0], [0, 0, 255]].map(change);
        let shares = [0, 1, 2].map(|channel| {
            let rises =
                primaries.map(|primary| u16::from(primary[channel].saturating_sub(black[channel])));
            let [red, green, blue] = rises.map(|rise| rise + (rise >> 7));
            [red, green, blue, u16::from(black[channel]) << 8 | 0x80]
        });
        Self { shares }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, [red, green, blue]: [u16x16<S>; 3]) -> [u16x16<S>; 3] {
        let mut graded = [red; 3];
        for (channel, shares) in graded.iter_mut().zip(&self.shares) {
            let sum = (red * shares[0])
                .saturating_add(green * shares[1])
                .saturating_add(blue * shares[2]);
            *channel = sum.saturating_add(shares[3]) >> 8;
        }
        graded
    }
}
