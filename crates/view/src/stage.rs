//! What every part of one frame needs to know.

use duskwing_math::{Angle, DVec2, DVec3, Rules, Vec3, decay, length, lerp, smoothstep};
use duskwing_palette::Vision;
use duskwing_raster::{Camera, VectorLevel};
use duskwing_sim::Population;
use duskwing_sky::{Bearing, Cloudscape, Sky, Stratum};

use duskwing_world::{Terrain, Weather};

use crate::models::Studio;
use crate::paints::Paints;

/// The world, the eye and the light. Positions handed to the rasterizer are relative to the eye.
pub(crate) struct Stage<'a> {
    pub(crate) terrain: &'a Terrain,

    pub(crate) paints: &'a Paints,
    pub(crate) studio: Studio<'a>,
    pub(crate) sky: &'a Sky,
    pub(crate) clouds: Cloudscape<'a>,
    pub(crate) level: VectorLevel,
    pub(crate) camera: Camera,
    pub(crate) eye: DVec3,
    pub(crate) sun: Sun,
    pub(crate) air: Air,
    /// Since the flight began.
    pub(crate) seconds: f64,
    pub(crate) population: &'a Population,
    /// Detail is chosen as if everything were this many times nearer.
    pub(crate) closeness: f32,
}

/// A narrow view shows things larger, and gets more detail. It cannot get as much more as it
/// magnifies, since it still holds all the ground between the eye and what is looked at.
pub(crate) fn closeness(field_of_view: Angle) -> f32 {
    const WIDEST_LENS: f64 = 40.0;
    const CLOSEST: f64 = 4.0;

    (WIDEST_LENS / field_of_view.degrees()).sqrt().clamp(1.0, CLOSEST) as f32
}

impl Stage<'_> {
    /// How far off a point relative to the eye counts as, when choosing detail.
    #[inline(always)]
    pub(crate) fn remoteness(&self, point: Vec3) -> f32 {
        length(point) * self.closeness.recip()
    }

    pub(crate) fn relative(&self, position: DVec3) -> Vec3 {
        (position - self.eye).as_vec3()
    }

    /// From 0 in the shadow of a hill or under a cloud to 1, at a place in the air.
    pub(crate) fn sunlight_at(&self, position: DVec3) -> f32 {
        let toward = self.sun.direction.truncate().normalize_or_zero().as_dvec2();
        let distances =
            std::iter::successors(Some(120.0_f32), |distance| Some(distance * 1.2)).take(27);
        let rises = distances.map(|distance| {
            let land =
                self.terrain.rough_height(position.truncate() + toward * f64::from(distance), 0.0);
            (land - position.z as f32) / distance
        });
        self.sun.exposure(rises.fold(0.0, f32::max)) * self.clouds.sunlight_at(position)
    }

    /// How much of the sun the eye sees, from 0 to 1.
    pub(crate) fn sun_in_sight(&self) -> f32 {
        if self.sky.sun_shows() { self.sunlight_at(self.eye) } else { 0.0 }
    }

    /// From 0 on the side of a range of hills that faces away from the sun to 1 on the other.
    pub(crate) fn ground_light(&self, point: DVec2) -> f32 {
        const REACH: f32 = 1_200.0;

        let toward = (self.sun.direction.truncate() * REACH).as_dvec2();
        let height = |point| self.terrain.rough_height(point, REACH);
        (0.5 + (height(point - toward) - height(point + toward)) / REACH).clamp(0.0, 1.0)
    }
}

/// The sun, or by night the moon, as surfaces feel it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sun {
    pub(crate) azimuth: Angle,
    pub(crate) elevation: Angle,
    /// Toward the sun.
    pub(crate) direction: Vec3,
    /// The tangent of its elevation.
    pub(crate) rise: f32,
    /// From 0 after sunset or under cloud to 1.
    pub(crate) strength: f32,
    /// The light that the whole sky gives to level ground.
    diffuse: f32,
    /// The light that its side of the sky gives to a wall that faces it.
    glow: f32,
    /// Its dot product with a normal is how brightly that face is lit, with 1 for a well-lit one.
    key_light: Vec3,
}

impl Sun {
    /// The sun moves in steps this small, so that lighting can be kept from frame to frame.
    const STEP_DEGREES: f64 = 0.05;
    /// A sun any higher would flatten the relief, so faces are lit as if it stopped here.
    const HIGHEST_KEY_LIGHT: f64 = 48.0;

    pub(crate) fn new(sky: &Sky, vision: Vision) -> Self {
        let (bearing, brightness) = sky.key_light();
        let through_cloud = match sky.outlook.conditions.weather {
            _ if sky.stratum() == Stratum::Above => 1.0,
            Weather::Clear => 1.0,
            Weather::Mist => 0.3,
            Weather::Overcast | Weather::Fog => 0.0,
        };
        // Goggles show a dark night plainly, and the classic night is dark by its palette alone.
        let is_unaided = vision == Vision::Normal && sky.outlook.rules == Rules::Modern;
        let starlight = if is_unaided { 0.12 } else { 0.75 };

        let brightness = (brightness * 256.0).round() / 256.0;
        let step =
            |angle: Angle| (angle.degrees() / Self::STEP_DEGREES).round() * Self::STEP_DEGREES;
        let (azimuth, elevation) =
            (Angle::from_degrees(step(bearing.azimuth)), step(bearing.elevation));
        // A low sun leaves most of the land in shadow, and the eye opens up to that.
        let afterglow = 0.16 * smoothstep(14.0, 4.0, elevation as f32);
        let toward = |elevation| {
            Bearing { azimuth, elevation: Angle::from_degrees(elevation) }.direction().as_vec3()
        };
        let key = toward(elevation.clamp(0.0, Self::HIGHEST_KEY_LIGHT));
        Self {
            azimuth,
            elevation: Angle::from_degrees(elevation),
            direction: toward(elevation),
            rise: Angle::from_degrees(elevation.min(89.0)).tan() as f32,
            strength: brightness * through_cloud * smoothstep(-2.0, 0.5, elevation as f32),
            diffuse: lerp(starlight, lerp(0.5, afterglow, through_cloud), brightness),
            glow: 0.26 * brightness,
            // The eye adapts: level ground looks nearly as bright all day.
            key_light: key / (key.z * 1.02 + 0.1).max(0.45),
        }
    }

    /// From 0 in shadow to 1 in full sun, under a skyline that rises so steeply toward it.
    #[inline(always)]
    pub(crate) fn exposure(&self, skyline: f32) -> f32 {
        (0.5 + (self.rise - skyline) * 16.0).clamp(0.0, 1.0) * self.strength
    }

    /// How brightly an exposed face is lit, from 0 to 1.3.
    #[inline(always)]
    pub(crate) fn on(&self, normal: Vec3) -> f32 {
        normal.dot(self.key_light).clamp(0.0, 1.3)
    }

    /// The bright side of the sky gives shape even to ground in shadow.
    #[inline(always)]
    pub(crate) fn skylight_on(&self, normal: Vec3) -> f32 {
        let sideways = normal.truncate().dot(self.direction.truncate()) * self.glow;
        0.04 + sideways + self.diffuse * normal.z * normal.z
    }
}

/// The haze between the eye and the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Air {
    /// The eye's height over the lowlands.
    eye_height: f32,
    clear_within: f32,
    clarity: f32,
    mist: f32,
}

impl Air {
    /// Nothing is drawn beyond this many metres, and the haze closes just before.
    pub(crate) const VIEW_DISTANCE: f32 = 64_000.0;
    const CLEAR_WITHIN: f32 = 250.0;
    const VISIBILITY: f32 = 13_000.0;
    /// Mist in the valleys separates one ridge from the next.
    const MIST_VISIBILITY: f32 = 9_000.0;
    const MIST_DEPTH: f32 = 240.0;
    /// An authored sky's fog is for people on foot. One that reaches so far is a pilot's clear day.
    const CLEAR_FOG: f32 = 2_400.0;
    const THICKEST_FOG: f32 = 300.0;

    pub(crate) fn new(terrain: &Terrain, sky: &Sky) -> Self {
        let eye_height = sky.outlook.eye.z as f32 - terrain.lowland();
        let murk = match sky.outlook.conditions.weather {
            _ if sky.stratum() == Stratum::Above => 1.0,
            Weather::Clear => 1.0,
            Weather::Overcast => 1.5,
            Weather::Mist => 3.6,
            Weather::Fog => 13.0,
        };
        let murk = sky
            .fog
            .map_or(murk, |fog| (Self::CLEAR_FOG / fog.far.max(Self::THICKEST_FOG)).max(murk));
        // From higher up, less of each sight line passes through the thick air.
        let thinning = |depth: f32| 1.0 / (1.0 + eye_height.max(0.0) / depth);
        Self {
            eye_height,
            clear_within: Self::CLEAR_WITHIN / murk,
            clarity: murk * thinning(1_700.0) / Self::VISIBILITY,
            mist: murk.sqrt() * thinning(320.0) / Self::MIST_VISIBILITY,
        }
    }

    /// The haze row of a point relative to the eye.
    #[inline(always)]
    pub(crate) fn haze(&self, point: Vec3) -> f32 {
        let level_distance = point.truncate().length_squared();
        let distance = (level_distance + point.z * point.z).sqrt();
        let mist =
            self.mist * decay((point.z + self.eye_height).max(0.0) * (1.0 / Self::MIST_DEPTH));
        let clear = decay((distance - self.clear_within).max(0.0) * (self.clarity + mist));
        let edge = Self::VIEW_DISTANCE * Self::VIEW_DISTANCE;
        15.0 * (1.0 - clear * smoothstep(edge, edge * 0.3, level_distance))
    }
}
