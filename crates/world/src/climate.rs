//! What the weather of a place makes of its land.

use crate::model;

/// The figures that give a land its character.
#[derive(Clone, Debug, PartialEq)]
pub struct Climate {
    /// How much water runs off the land, with 1 for a temperate one. It sizes rivers and lakes.
    pub rain: f32,
    /// How thickly people live on habitable ground, with 1 for a village every few kilometres.
    pub population: f32,
    /// How people build.
    pub building: model::Climate,
}

impl Default for Climate {
    fn default() -> Self {
        Self { rain: 1.0, population: 1.0, building: model::Climate::Wet }
    }
}
