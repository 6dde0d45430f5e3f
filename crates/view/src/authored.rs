//! Authored skies, around the world or alone.

mod backdrop;
mod layer_view;

use std::collections::BTreeSet;
use std::sync::Arc;

use duskwing_math::Mat3;
use duskwing_palette::{Fader, Palette, ramps};
use duskwing_raster::blended::Grade;
use duskwing_sky::authored::{AuthoredSky, Glimpse, Stack};

pub(crate) use self::backdrop::{Backdrop, draw_distance};
pub use self::layer_view::LayerView;

/// An authored sky, and how it is to be played.
#[derive(Clone)]
pub struct Showing {
    /// The sky.
    pub sky: Arc<dyn AuthoredSky>,
    /// The time of its day, if that is not to follow the clock.
    pub day_fraction: Option<f64>,
    /// The numbers of the parts that are switched off.
    pub hidden: BTreeSet<usize>,
}

impl Showing {
    /// All of a sky, on the view's clock.
    pub fn new(sky: Arc<dyn AuthoredSky>) -> Self {
        Self { sky, day_fraction: None, hidden: BTreeSet::new() }
    }

    /// What the sky is asked for at a second of the view's clock, with billboards that face the eye.
    pub fn glimpse(&self, seconds: f64) -> Glimpse {
        Glimpse { seconds, day_fraction: self.day_fraction, axes: None }
    }

    pub(crate) fn stack(&self, seconds: f64, axes: Option<Mat3>) -> Stack {
        let mut stack = self.sky.at(&Glimpse { axes, ..self.glimpse(seconds) });
        stack.layers.retain(|layer| !self.hidden.contains(&layer.part));
        stack
    }
}

/// What some faders do to a colour of the sky.
fn faded(colour: [u8; 3], faders: &[Fader]) -> [u8; 3] {
    Palette::from([colour; 256]).faded(faders.iter().copied()).colour(ramps::SKY[0])
}

fn grade(faders: &[Fader]) -> Grade {
    Grade::like(|colour| faded(colour, faders))
}
