//! What weather, height and a replaced sky do to the colours of the hour.

use std::array;

use duskwing_math::smoothstep;

use super::Tint;
use crate::SkyColours;
use crate::colour::{Colour, along, from_hex, gradient, luminance, mix, multiply};
use crate::ramps::{CLOUD, SKY_HORIZON};

impl Tint {
    /// Noon under unbroken cloud, whose two lightest shades are the colour of the horizon.
    pub const OVERCAST: Self = Self {
        shadow: [0.95, 1.0, 1.08],
        light: [0.78, 0.82, 0.88],
        saturation: 0.78,
        sky: gradient(&[0x66727f, 0x808c98, 0x9ea8b0, 0xbec4c6]),
        glow: gradient(&[0xbec4c6, 0xc6cacc]),
        cloud: underside(&[0x444e5e, 0x727c8c, 0xbec4c6]),
        sea: gradient(&[0x14262e, 0x34505a]),
        disc: from_hex(0xfffff0),
        ambient: [[1.0; 3]; 2],
    };

    /// Noon in air so thick that the sky is nearly as bright overhead as at the horizon.
    pub const FOG: Self = Self {
        shadow: [1.0, 1.05, 1.1],
        light: [0.84, 0.88, 0.92],
        saturation: 0.7,
        sky: gradient(&[0xa8b4c0, 0xbcc6cc, 0xccd2d4, 0xd4d8d8]),
        glow: gradient(&[0xd4d8d8, 0xe4e2dc]),
        cloud: underside(&[0x98a6b8, 0xb4bec8, 0xd4d8d8]),
        sea: gradient(&[0x38505c, 0x6c848c]),
        disc: from_hex(0xfffff0),
        ambient: [[1.0; 3]; 2],
    };

    /// A noon tint of bad weather, dimmed and coloured by what gets through to it at some hour.
    pub fn lit_by(&self, hour: &Self) -> Self {
        /// The ground keeps this much of the hour's own tint.
        const DIRECT: f32 = 0.4;

        let lit = |colour| hour.scatter(colour);
        let ambient = mix(hour.ambient[0], hour.ambient[1], 0.5);
        Self {
            shadow: multiply(self.shadow, mix(hour.ambient[0], hour.shadow, DIRECT)),
            light: multiply(self.light, mix(ambient, hour.light, DIRECT)),
            saturation: self.saturation * hour.saturation.sqrt(),
            sky: self.sky.map(lit),
            glow: self.glow.map(lit),
            cloud: self.cloud.map(lit),
            sea: self.sea.map(lit),
            ..*hour
        }
    }

    /// The same hour from high up, where thin air leaves the zenith darker.
    pub fn aloft(&self) -> Self {
        const ZENITH: Colour = [0.5, 0.58, 0.76];

        let thinning = |step: usize| mix(ZENITH, [1.0; 3], step as f32 / SKY_HORIZON as f32);
        Self { sky: array::from_fn(|step| multiply(self.sky[step], thinning(step))), ..*self }
    }

    /// This tint with another sky. Half-steps, the glow and a cloud's shades are blended from it.
    pub fn with_sky(&self, colours: &SkyColours) -> Self {
        fn between<const STEPS: usize>(from: Colour, to: Colour) -> [Colour; STEPS] {
            array::from_fn(|step| mix(from, to, step as f32 / (STEPS - 1) as f32))
        }
        let [sky @ .., shadow, light] = colours.0;
        Self {
            sky: array::from_fn(|step| mix(sky[step / 2], sky[step.div_ceil(2)], 0.5)),
            glow: between(sky[sky.len() - 1], light),
            cloud: between(shadow, light),
            ..*self
        }
    }

    /// That of an ambient and a direct light, each as shares of red, green and blue.
    pub fn of_lights(ambient: [f32; 3], direct: [f32; 3]) -> Self {
        let light = array::from_fn(|channel| (ambient[channel] + direct[channel]).min(1.0));
        // The ramps are dark in their shadows already, so these take only the ambient light's hue.
        let shadow = mix(ambient.map(|share| (2.0 * share).min(1.0)), light, 0.5);
        let lit = |colour| multiply(colour, light);
        let noon = Self::NOON;
        Self {
            shadow,
            light,
            saturation: 0.5 + luminance(light) / 2.0,
            cloud: noon.cloud.map(lit),
            sea: noon.sea.map(lit),
            ambient: [shadow, light],
            ..noon
        }
    }

    /// The same light under another sky, whose colours are given from the zenith to the horizon. Haze
    /// and water take them too.
    pub fn under(&self, colours: [[u8; 3]; 4]) -> Self {
        let keys = colours.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        let sky: [Colour; SKY_HORIZON + 1] = gradient(&keys);
        let water = |own, share| mix(multiply(own, [0.4; 3]), sky[SKY_HORIZON / 2], share);
        Self {
            sky,
            glow: [sky[SKY_HORIZON]; _],
            sea: [water(self.sea[0], 0.15), water(self.sea[1], 0.35)],
            ..*self
        }
    }

    /// How a cloud or a haze that has this colour at noon looks at this hour.
    pub fn diffuse(&self, colour: [u8; 3]) -> [u8; 3] {
        self.scatter(colour.map(f32::from)).map(|channel| channel.round() as u8)
    }

    /// Cloud that is light at noon is thin, so it takes more of a low sun's warmth.
    fn scatter(&self, colour: Colour) -> Colour {
        let [thick, thin] = self.ambient;
        multiply(colour, mix(thick, thin, smoothstep(100.0, 230.0, luminance(colour))))
    }
}

/// A gradient for the cloud ramp that reaches its last key one step early.
const fn underside(keys: &[u32]) -> [Colour; CLOUD.len()] {
    let mut colours = [from_hex(keys[keys.len() - 1]); CLOUD.len()];
    let mut step = 0;
    while step < CLOUD.len() - 1 {
        colours[step] = along(keys, step, CLOUD.len() - 1);
        step += 1;
    }
    colours
}
