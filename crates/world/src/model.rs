//! Low-polygon models, and what the game knows about each.
//!
//! Every point is in metres in body axes: x right, y forward, z up. The origin is on the ground, or
//! a ship's waterline; only the flown helicopter's is its centre of mass. A building's front door
//! faces forward, and its walls go on below the origin, so that it never floats on a slope.
//!
//! ```
//! use duskwing_world::model::Catalogue;
//!
//! let catalogue = Catalogue::built_in();
//! let pylon = &catalogue[catalogue.find("pylon").unwrap()];
//! assert_eq!(pylon.bounds().height(), 30.0);
//! ```

mod built_in;
mod catalogue;
mod face;
mod lamp;
mod manifest;
mod paint;
mod part;
mod properties;
mod shape;
mod stores;
mod wreck;

use std::sync::{Arc, OnceLock};

pub use catalogue::{Catalogue, ModelId};
pub use duskwing_avionics::RadarSymbol;
pub use face::{Face, Form};
pub use lamp::{Lamp, Signal};
pub use manifest::{Axis, Entry, Manifest, Source};
pub use paint::{Assortment, Paint};
pub use part::{Aim, Joint, Part};
pub use properties::{Class, Habitat, Properties, Side, Style};
pub use shape::{Bounds, Level, Shape};
pub use stores::{Pylon, Store, Stores};

/// The height that a building's walls reach down to.
pub const FOUNDATION: f32 = -3.0;

/// A kind of thing that can stand or move in the world.
#[derive(Clone, Debug)]
pub struct Model {
    /// What files and commands call it.
    pub name: String,
    /// What sensors, weapons and the landscape make of it.
    pub properties: Properties,
    shape: Arc<Shape>,
    wreck: OnceLock<Arc<Shape>>,
}

impl Model {
    /// A model that is in no catalogue.
    pub fn new(name: String, properties: Properties, shape: Shape) -> Self {
        Self { name, properties, shape: Arc::new(shape), wreck: OnceLock::new() }
    }

    /// How it looks while it is whole.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// How it looks once it is destroyed. That is worked out when it is first asked for.
    pub fn wreck(&self) -> &Shape {
        self.wreck.get_or_init(|| Arc::new(wreck::of(&self.shape, self.properties.class)))
    }

    /// The room that it takes up.
    #[inline]
    pub fn bounds(&self) -> &Bounds {
        &self.shape.bounds
    }
}
