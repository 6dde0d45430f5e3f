//! Surface colours made lighter or darker, and the nearest of them to any colour.

use std::sync::LazyLock;

use crate::{Palette, SurfaceColour, Tint};

/// A surface colour, moved along its ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coat {
    /// Whose ramp it uses.
    pub colour: SurfaceColour,
    /// How many eighths of that ramp it is lighter by.
    pub tone: i8,
}

impl Coat {
    /// A coat is matched by how it looks in this much light, which is most of a sunny day's.
    const MATCHING_LIGHT: f32 = 0.8;

    /// A colour, so many eighths of its ramp lighter.
    pub const fn new(colour: SurfaceColour, tone: i8) -> Self {
        Self { colour, tone }
    }

    /// The sun-shaded coat that looks most like an sRGB colour at noon.
    pub fn nearest(colour: [u8; 3]) -> Self {
        static SWATCHES: LazyLock<Vec<(Coat, [f32; 3])>> = LazyLock::new(|| {
            let noon = Palette::new(&Tint::NOON);
            // Of coats that look alike, the first has the most room for light and shade. One that
            // was any lighter would have none.
            let tones = [0, -1, -2, -3, -4].into_iter();
            let coats = tones.flat_map(|tone| {
                SurfaceColour::sun_shaded().map(move |colour| Coat { colour, tone })
            });
            coats
                .map(|coat| (coat, opponents(noon.colour(coat.entry(Coat::MATCHING_LIGHT)))))
                .collect()
        });

        let wanted = opponents(colour);
        let unlikeness = |swatch: &[f32; 3]| -> f32 {
            swatch.iter().zip(wanted).map(|(has, wants)| (has - wants) * (has - wants)).sum()
        };
        let nearest = SWATCHES.iter().min_by(|a, b| unlikeness(&a.1).total_cmp(&unlikeness(&b.1)));
        nearest.map_or(Self::new(SurfaceColour::GREY, 0), |swatch| swatch.0)
    }

    /// How far along its ramp it is, from 0 to 1, in a light from 0 to 1.
    #[inline]
    pub fn brightness(self, light: f32) -> f32 {
        (light + f32::from(self.tone) / 8.0).clamp(0.0, 1.0)
    }

    /// The entry that it appears as, in a light from 0 to 1.
    pub fn entry(self, light: f32) -> u8 {
        let ramp = self.colour.ramp();
        ramp[(self.brightness(light) * (ramp.len() - 1) as f32 + 0.5) as usize]
    }
}

/// Lightness, red against green, and yellow against blue. A wrong hue is the worse mistake.
fn opponents(colour: [u8; 3]) -> [f32; 3] {
    let [red, green, blue] = colour.map(f32::from);
    [
        crate::colour::luminance([red, green, blue]),
        1.3 * (red - green),
        0.45 * (red + green) - 0.9 * blue,
    ]
}
