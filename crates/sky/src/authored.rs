//! Skies that an artist made, as lists of meshes that any renderer can draw.
//!
//! The eye is at the origin, with +x east, +y north and +z up. A sky moves with the eye, so only the
//! camera's rotation applies to it, and none of it is to be culled by distance.

use duskwing_math::Mat3;
use duskwing_raster::blended::Mesh;

use crate::Bearing;

/// A sky that can be seen at any moment.
pub trait AuthoredSky: Send + Sync {
    /// The names of its parts, which a viewer may switch on and off.
    fn parts(&self, glimpse: &Glimpse) -> &[String];

    /// The seconds in which it goes through its day. That is zero if it has none.
    fn day_length(&self) -> f64;

    /// How far it is through that day, from 0 to 1.
    fn day_fraction(&self, glimpse: &Glimpse) -> f64 {
        let by_clock = (glimpse.seconds / self.day_length()).rem_euclid(1.0);
        glimpse.day_fraction.unwrap_or(if by_clock.is_finite() { by_clock } else { 0.0 })
    }

    /// The number and the name of the day's weather, if it has several kinds.
    fn group(&self, _: &Glimpse) -> Option<(usize, &str)> {
        None
    }

    /// What it is made of at a moment.
    fn at(&self, glimpse: &Glimpse) -> Stack;
}

/// When and how a sky is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glimpse {
    /// The view's clock.
    pub seconds: f64,
    /// The time of the sky's day, from 0 to 1. Without one, that follows the clock.
    pub day_fraction: Option<f64>,
    /// The camera's right, forward and up, which billboards line up with. Without them each faces
    /// the eye, so that views in different directions can be joined.
    pub axes: Option<Mat3>,
}

/// A sky at one moment.
#[derive(Clone, Debug, Default)]
pub struct Stack {
    /// In the order in which they are drawn, the first over black.
    pub layers: Vec<Layer>,
    /// What it sheds on the world, if it says.
    pub light: Option<Light>,
}

/// The light under a sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where the direct light comes from. That need not be where any sun is drawn.
    pub sun: Bearing,
    /// How strong that is, with 1 for enough to show a colour in full.
    pub brightness: f32,
    /// Its red, green and blue.
    pub colour: [u8; 3],
    /// How strong the light from everywhere is.
    pub ambient_brightness: f32,
    /// Its red, green and blue.
    pub ambient_colour: [u8; 3],
    /// What hides the distance, if anything does.
    pub fog: Option<Fog>,
}

/// Fog that thickens evenly with distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    /// The metres at which it begins.
    pub near: f32,
    /// Those at which it hides everything.
    pub far: f32,
    /// Its red, green and blue.
    pub colour: [u8; 3],
}

/// One mesh of a sky.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Which of the sky's [parts](AuthoredSky::parts) it belongs to.
    pub part: usize,
    /// When it is drawn.
    pub pass: Pass,
    /// Whether the world's fog may cover it.
    pub takes_fog: bool,
    /// Its triangles, texture and state.
    pub mesh: Mesh,
}

/// When a layer is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// The world hides it. Any depth that it writes is forgotten before the world is drawn.
    BeforeWorld,
    /// It covers the world, as rain does.
    AfterWorld,
}

impl Stack {
    /// Moves the layers that take fog a share of the way to its colour. Those that add light fade out
    /// instead, or each would add the fog again.
    pub fn fog(&mut self, colour: [u8; 3], share: f32) {
        for Layer { mesh, .. } in self.layers.iter_mut().filter(|layer| layer.takes_fog) {
            mesh.fog_colour = mesh.blend.neutral_colour().unwrap_or(colour);
            mesh.vertices.iter_mut().for_each(|vertex| vertex.fog = vertex.fog.max(share));
        }
    }

    /// The meshes before the world, and those after it.
    pub fn into_passes(self) -> [Vec<Mesh>; 2] {
        let mut passes = [Vec::new(), Vec::new()];
        for layer in self.layers {
            passes[layer.pass as usize].push(layer.mesh);
        }
        passes
    }
}
