//! What the height of the sun does to the sky and the palette.

use duskwing_math::{Angle, LatLon, Moment, lerp, smoothstep};
use duskwing_palette::{Tint, ramps};

use crate::{Bearing, sun};

/// The sky at one height of the sun.
struct Key {
    /// The sun's elevation in degrees.
    elevation: f32,
    tint: Tint,
    shape: Shape,
}

/// The shape of the sky's brightness. Angles are in degrees and strengths in steps of the ramp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    /// The elevation by which the horizon's paleness has fallen to a third.
    horizon_height: f32,
    /// The strength and radius of the wide and the tight glow around the sun.
    glows: [[f32; 2]; 2],
}

/// Light that fades with the angle from its source.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glow {
    /// The steps of the sky's ramp that it adds at the source.
    pub(crate) steps: f32,
    /// The angle in degrees at which about a third of that is left.
    pub(crate) radius: f32,
}

impl Glow {
    pub(crate) fn at(self, angle: Angle) -> f32 {
        self.steps * libm::expf(-(angle.degrees() as f32).max(0.0) / self.radius)
    }
}

const fn key(elevation: f32, tint: Tint, horizon_height: f32, glows: [[f32; 2]; 2]) -> Key {
    Key { elevation, tint, shape: Shape { horizon_height, glows } }
}

const KEYS: [Key; 7] = [
    key(-12.0, Tint::NIGHT, 15.0, [[0.0, 22.0], [0.0, 4.5]]),
    key(-6.0, Tint::TWILIGHT, 13.0, [[6.5, 26.0], [2.0, 6.0]]),
    key(-0.5, Tint::DUSK, 15.0, [[4.5, 22.0], [4.0, 4.5]]),
    key(4.0, Tint::DUSK, 17.0, [[4.5, 22.0], [5.0, 4.5]]),
    key(11.0, Tint::GOLDEN, 15.0, [[5.0, 30.0], [10.0, 4.5]]),
    key(22.0, Tint::MORNING, 19.0, [[5.0, 30.0], [16.0, 4.0]]),
    key(55.0, Tint::NOON, 20.0, [[7.0, 26.0], [20.0, 3.5]]),
];

/// The light at one place and moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Daylight {
    /// Where the sun is.
    pub sun: Bearing,
    pub(crate) tint: Tint,
    pub(crate) shape: Shape,
}

impl Daylight {
    /// The light at a place and moment.
    pub fn at(place: LatLon, moment: Moment) -> Self {
        Self::under(sun(place, moment))
    }

    /// The light under a sun placed at will.
    pub fn under(sun: Bearing) -> Self {
        let elevation = sun.elevation.degrees() as f32;
        let next = KEYS.partition_point(|key| key.elevation < elevation).clamp(1, KEYS.len() - 1);
        let (low, high) = (&KEYS[next - 1], &KEYS[next]);
        let t = smoothstep(low.elevation, high.elevation, elevation);
        let (from, to) = (low.shape, high.shape);
        let shape = Shape {
            horizon_height: lerp(from.horizon_height, to.horizon_height, t),
            glows: [0, 1]
                .map(|glow| [0, 1].map(|i| lerp(from.glows[glow][i], to.glows[glow][i], t))),
        };
        Self { sun, tint: low.tint.blend(&high.tint, t), shape }
    }

    pub(crate) fn horizon_glow(&self) -> Glow {
        Glow { steps: ramps::SKY_HORIZON as f32, radius: self.shape.horizon_height }
    }

    pub(crate) fn sun_glows(&self) -> [Glow; 2] {
        self.shape.glows.map(|[steps, radius]| Glow { steps, radius })
    }
}
