//! The colours of the hour.
#![expect(clippy::unreadable_literal, reason = "colours read best as six digits")]

mod weather;

use std::array;

use crate::colour::{Colour, from_hex, gradient, luminance, mix, multiply};
use crate::ramps::{CLOUD, SKY, SKY_HORIZON};

/// The luminance from which a colour takes the whole of the light's tint.
const FULLY_LIT: f32 = 170.0;

/// How one time of day colours the sky, and everything under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tint {
    pub(crate) shadow: Colour,
    pub(crate) light: Colour,
    pub(crate) saturation: f32,
    /// From the zenith to the horizon.
    pub(crate) sky: [Colour; SKY_HORIZON + 1],
    /// From the horizon to the rim of the sun.
    pub(crate) glow: [Colour; SKY.len() - SKY_HORIZON],
    pub(crate) cloud: [Colour; CLOUD.len()],
    /// The deepest water, and the colour that water bends toward on its way to the sky's.
    pub(crate) sea: [Colour; 2],
    pub(crate) disc: Colour,
    /// The light that gets through cloud or fog, where it is thick and where it is thin.
    ambient: [Colour; 2],
}

impl Tint {
    /// What it multiplies the red, green and blue of a fully lit surface by.
    pub fn light(&self) -> [f32; 3] {
        self.light
    }

    /// A high sun. Surfaces have their own colours.
    pub const NOON: Self = Self {
        shadow: [1.0; 3],
        light: [1.0; 3],
        saturation: 1.0,
        sky: gradient(&[0x1c48a0, 0x2a62b8, 0x4484ce, 0x6ca8de, 0x9ccaea, 0xcce2ee]),
        glow: gradient(&[0xcce2ee, 0xe8f0f0, 0xfffcec]),
        cloud: gradient(&[0x7690bc, 0x98acd0, 0xbccae0, 0xe4e6ec, 0xfffcf2]),
        sea: gradient(&[0x0c2c48, 0x185478]),
        disc: from_hex(0xfffff0),
        ambient: [[1.0; 3]; 2],
    };

    /// Blue shadows and warm light.
    pub const MORNING: Self = Self {
        shadow: [0.9, 1.0, 1.12],
        light: [1.1, 1.02, 0.9],
        saturation: 1.0,
        sky: gradient(&[0x1e4ca4, 0x2c68bc, 0x488cd2, 0x74b0e0, 0xa6d0e8, 0xd8e6e8]),
        glow: gradient(&[0xd8e6e8, 0xf4f0e0, 0xfffae4]),
        cloud: gradient(&[0x7c94c0, 0x9aacd0, 0xc0c6dc, 0xece2dc, 0xfffaea]),
        sea: gradient(&[0x0c3048, 0x1c5c80]),
        disc: from_hex(0xfffff0),
        ambient: [[0.96, 0.98, 1.02], [1.0, 0.99, 0.97]],
    };

    /// A low sun, which keeps the way from morning to dusk clear of grey.
    pub const GOLDEN: Self = Self {
        shadow: [0.9, 0.86, 1.2],
        light: [1.25, 0.92, 0.68],
        saturation: 0.85,
        sky: gradient(&[0x14307c, 0x264ca0, 0x4c74bc, 0x88a0cc, 0xccc0c8, 0xfad4ac]),
        glow: gradient(&[0xfad4ac, 0xffe8b4, 0xfffce0]),
        cloud: gradient(&[0x56649c, 0x7880b4, 0xa49cc4, 0xd4b8c4, 0xf8d8c4, 0xfff4dc]),
        sea: gradient(&[0x0c2440, 0x204878]),
        disc: from_hex(0xfffff4),
        ambient: [[0.76, 0.76, 0.88], [1.0, 0.88, 0.78]],
    };

    /// The sun on the horizon.
    pub const DUSK: Self = Self {
        shadow: [0.85, 0.42, 1.0],
        light: [1.25, 0.56, 0.4],
        saturation: 0.35,
        sky: gradient(&[0x181c4c, 0x2c2c66, 0x523c7e, 0x8a4c86, 0xc86080, 0xf48a6c]),
        glow: gradient(&[0xf48a6c, 0xffb460, 0xffdc80, 0xfff4c0]),
        cloud: gradient(&[0x30285a, 0x523468, 0x8c4470, 0xd8606c, 0xff9c64, 0xffdc94]),
        sea: gradient(&[0x0c102c, 0x282858]),
        disc: from_hex(0xfffce4),
        ambient: [[0.5, 0.47, 0.68], [0.92, 0.62, 0.56]],
    };

    /// The blue hour and its afterglow, which keep the way from dusk to night clear of grey.
    pub const TWILIGHT: Self = Self {
        shadow: [0.45, 0.38, 0.9],
        light: [0.55, 0.4, 0.6],
        saturation: 0.28,
        ambient: [[0.3, 0.32, 0.52], [0.5, 0.41, 0.5]],
        sky: gradient(&[0x080c30, 0x101a4c, 0x1a2a68, 0x2c3880, 0x504490, 0x8c508c]),
        glow: gradient(&[0x8c508c, 0xdc6068, 0xfc9450, 0xffc470]),
        cloud: gradient(&[0x141840, 0x242458, 0x44306c, 0x7c4078, 0xbc5c7c, 0xe89084]),
        sea: gradient(&[0x060a20, 0x141c48]),
        disc: from_hex(0xfcf8e4),
    };

    /// Moonlight.
    pub const NIGHT: Self = Self {
        shadow: [0.19, 0.33, 0.7],
        light: [0.25, 0.37, 0.6],
        saturation: 0.22,
        sky: gradient(&[0x03040e, 0x050918, 0x081026, 0x0d1a38, 0x15284c, 0x223c62]),
        glow: gradient(&[0x223c62, 0x3c5c88, 0x88a4c4]),
        cloud: gradient(&[0x080e20, 0x101c36, 0x243658, 0x4c6488, 0xa0b4cc]),
        sea: gradient(&[0x02040c, 0x050b1a]),
        disc: from_hex(0xf4f6e8),
        ambient: [[0.15, 0.22, 0.38], [0.2, 0.28, 0.42]],
    };

    /// The tint that lies the fraction `t` of the way to `other`.
    pub fn blend(&self, other: &Self, t: f32) -> Self {
        fn each<const N: usize>(from: &[Colour; N], to: &[Colour; N], t: f32) -> [Colour; N] {
            array::from_fn(|step| mix(from[step], to[step], t))
        }
        Self {
            shadow: mix(self.shadow, other.shadow, t),
            light: mix(self.light, other.light, t),
            saturation: self.saturation + (other.saturation - self.saturation) * t,
            sky: each(&self.sky, &other.sky, t),
            glow: each(&self.glow, &other.glow, t),
            cloud: each(&self.cloud, &other.cloud, t),
            sea: each(&self.sea, &other.sea, t),
            disc: mix(self.disc, other.disc, t),
            ambient: each(&self.ambient, &other.ambient, t),
        }
    }

    /// How a surface's noon colour looks in this light.
    pub(crate) fn illuminate(&self, colour: Colour) -> Colour {
        let brightness = luminance(colour);
        let faded = mix([brightness; 3], colour, self.saturation);
        let tint = mix(self.shadow, self.light, (brightness / FULLY_LIT).min(1.0));
        multiply(faded, tint).map(|channel| channel.min(255.0))
    }
}
