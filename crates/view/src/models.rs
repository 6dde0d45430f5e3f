//! Drawing models: their bodies, lamps and shadows.
//!
//! Nothing here allocates or keeps state, so any number of threads can draw [`Figure`]s at once.

mod body;
mod finish;
pub(crate) mod lamps;
mod livery;
mod placement;
mod rotor;
mod shadow;

use duskwing_math::{Angle, Quat, Vec3};
use duskwing_palette::{Lighting, Vision};
use duskwing_raster::Camera;
use duskwing_world::model::{Aim, Model, Shape, Stores};

pub(crate) use self::livery::Livery;
pub(crate) use self::shadow::GroundPlane;

/// What every model of one frame is drawn with. The camera is at the origin.
#[derive(Clone, Copy)]
pub(crate) struct Studio<'a> {
    pub(crate) livery: &'a Livery,
    pub(crate) camera: Camera,
    /// The light where nothing stands in its way.
    pub(crate) lighting: Lighting,
    pub(crate) vision: Vision,
    /// The clock that radars turn and beacons flash by.
    pub(crate) seconds: f64,
}

/// One copy of a model.
#[derive(Clone, Copy)]
pub(crate) struct Figure<'a> {
    pub(crate) model: &'a Model,
    /// Its origin, relative to the eye.
    pub(crate) position: Vec3,
    pub(crate) rotation: Quat,
    /// Less than 1 while it grows out of the ground in the distance.
    pub(crate) scale: f32,
    /// Any number. It chooses the colours, the windows that are lit, and when lamps flash.
    pub(crate) variant: u32,
    /// From 0 in shadow to 1, as `Stage::sunlight_at` gives it.
    pub(crate) sunlight: f32,
    /// The haze row.
    pub(crate) haze: f32,
    pub(crate) state: State,
    pub(crate) articulation: Articulation,
}

/// How a model is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// It stands, or is parked.
    #[default]
    Idle,
    /// Its engine is hot, its lamps are on, its rotors turn and its wheels are up.
    Running,
    /// It is destroyed.
    Wrecked,
}

/// Where a model's parts are.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Articulation {
    pub(crate) aim: Aim,
    /// How far the main and tail rotors have turned. Without it, running rotors follow the clock.
    pub(crate) rotors: Option<[Angle; 2]>,
    pub(crate) stores: Stores,
}

impl<'a> Figure<'a> {
    /// A model at rest in full sun and clear air.
    #[inline]
    pub(crate) fn new(model: &'a Model, position: Vec3, rotation: Quat) -> Self {
        Self {
            model,
            position,
            rotation,
            scale: 1.0,
            variant: 0,
            sunlight: 1.0,
            haze: 0.0,
            state: State::Idle,
            articulation: Articulation::default(),
        }
    }

    #[inline]
    fn shape(&self) -> &'a Shape {
        if self.state == State::Wrecked { self.model.wreck() } else { self.model.shape() }
    }

    /// How many of the model's own metres a pixel spans, at its nearest.
    #[inline]
    fn grain(&self, studio: &Studio) -> f32 {
        let distance = self.position.length() / self.scale - self.model.bounds().radius * 0.5;
        distance.max(0.0) / studio.camera.focal_length()
    }

    #[inline]
    fn lighting(&self, studio: &Studio) -> Lighting {
        let stopped = 1.0 - self.sunlight / studio.lighting.sunshine.max(f32::EPSILON);
        Lighting { cloud_cover: stopped.max(0.0), ..studio.lighting }
    }

    fn seconds(&self, studio: &Studio) -> f64 {
        studio.seconds + lead(self.variant)
    }
}

/// How many seconds ahead a variant's clock is, so that copies do not keep time with each other.
pub(crate) fn lead(variant: u32) -> f64 {
    f64::from(variant % 251) * 0.037
}
