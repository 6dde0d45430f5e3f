//! The player's settings.

use duskwing_math::Angle;
use duskwing_sim::{Difficulty, Handling};
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{Bindings, Shelf};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub difficulty: Difficulty,
    pub handling: Handling,
    pub resolution: Resolution,
    /// Whether every pixel of the picture is the same size in the window.
    pub whole_number_scaling: bool,
    /// In degrees, if not as suits the window.
    pub field_of_view: Option<u8>,
    pub full_screen: bool,
    /// In hundredths.
    pub volume: u8,
    pub engine_volume: u8,
    /// Those that differ from the built-in ones.
    pub controls: Bindings,
}

/// How many lines the picture has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Resolution {
    /// The window's, unless the machine is too slow for that.
    #[default]
    Automatic,
    Native,
    #[serde(untagged)]
    Lines(u16),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            handling: Handling::default(),
            resolution: Resolution::default(),
            whole_number_scaling: true,
            field_of_view: None,
            full_screen: false,
            volume: 70,
            engine_volume: 70,
            controls: Bindings::default(),
        }
    }
}

impl Stored for Settings {
    const SHELF: Shelf = Shelf::Settings;
    const STEM: &str = "settings";
}

impl Settings {
    pub(crate) fn field_of_view(&self) -> Option<Angle> {
        self.field_of_view.map(|degrees| Angle::from_degrees(degrees.clamp(20, 140).into()))
    }

    /// Curved, so that the ear hears the steps as even.
    pub(crate) fn volumes(&self) -> [f32; 2] {
        [self.volume, self.engine_volume]
            .map(|volume| f32::from(volume.min(100)) / 100.0)
            .map(|share| share * share.sqrt())
    }
}
