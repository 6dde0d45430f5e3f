//! The sky at one place and moment.

use duskwing_math::{DVec3, LatLon, Moment, Rules, smoothstep};
use duskwing_palette::Tint;
use duskwing_world::Conditions;

use crate::authored::{Fog, Light};
use crate::{Bearing, Daylight, Layer, Moon, Stratum, moon, sun};

/// All that a sky depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// Where on Earth the eye is.
    pub place: LatLon,
    /// When.
    pub moment: Moment,
    /// The eye in metres east and north of any fixed point, and above the sea.
    pub eye: DVec3,
    /// The weather.
    pub conditions: Conditions,
    /// Whether to keep the original's oddities.
    pub rules: Rules,
}

impl Outlook {
    /// From eye level at the sea, in clear weather.
    pub fn at(place: LatLon, moment: Moment) -> Self {
        Self { place, moment, eye: DVec3::Z * 2.0, ..Self::default() }
    }
}

/// What follows from an [`Outlook`].
#[derive(Clone, Debug, PartialEq)]
pub struct Sky {
    /// What it was worked out from.
    pub outlook: Outlook,
    /// Where the sun is.
    pub sun: Bearing,
    /// Where the moon is, and its phase.
    pub moon: Moon,
    /// The heights of the cloud layer.
    pub layer: Layer,
    /// The tint and the gradient that the sun's height gives.
    pub daylight: Daylight,
    /// The fog of an authored sky that lights the world.
    pub fog: Option<Fog>,
}

impl Sky {
    /// The sky of an outlook.
    pub fn new(outlook: Outlook) -> Self {
        let sun = sun(outlook.place, outlook.moment);
        let (moon, layer) = (moon(outlook.place, outlook.moment), Layer::new(&outlook.conditions));
        Self { outlook, sun, moon, layer, daylight: Daylight::under(sun), fog: None }
    }

    /// The same with an authored sky's light in place of the hour's.
    pub fn lit_by(self, light: &Light) -> Self {
        /// A low sun still finds the slopes that face it.
        const LEAST_SLANT: f32 = 0.35;

        let share = |colour: [u8; 3], brightness: f32| {
            colour.map(|channel| f32::from(channel) / 255.0 * brightness.max(0.0))
        };
        let slant = (light.sun.elevation.sin() as f32).max(LEAST_SLANT);
        let tint = Tint::of_lights(
            share(light.ambient_colour, light.ambient_brightness),
            share(light.colour, light.brightness * slant),
        );
        Self {
            sun: light.sun,
            daylight: Daylight { tint, ..Daylight::under(light.sun) },
            fog: light.fog,
            ..self
        }
    }

    /// Where the eye is, with respect to the cloud layer.
    pub fn stratum(&self) -> Stratum {
        self.layer.stratum(self.outlook.eye.z)
    }

    /// What lights the scene, and how strongly from 0 to 1: the sun, and once its light has gone, the
    /// moon. The strength is zero where one gives way to the other.
    pub fn key_light(&self) -> (Bearing, f32) {
        let [sun, moon] = [self.sun, self.moon.bearing].map(|body| body.elevation.degrees() as f32);
        if sun > -5.0 {
            (self.sun, smoothstep(-5.0, 1.0, sun))
        } else {
            (
                self.moon.bearing,
                smoothstep(-5.0, -10.0, sun)
                    * smoothstep(-2.0, 5.0, moon)
                    * (self.moon.lit as f32).sqrt(),
            )
        }
    }

    /// How dark it is: 0 until the sun is 6 degrees up, 0.3 soon after it has set, and 1 from 12
    /// degrees down.
    pub fn night_level(&self) -> f32 {
        smoothstep(6.0, -12.0, self.sun.elevation.degrees() as f32)
    }
}
