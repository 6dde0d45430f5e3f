//! The weather.

use std::fmt;
use std::str::FromStr;

use duskwing_assets::names::{self, UnknownName};
use duskwing_math::{DVec2, dvec2};

/// The state of the air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weather {
    /// Sunshine, with fair-weather clouds.
    #[default]
    Clear,
    /// A low, unbroken layer of cloud.
    Overcast,
    /// A lasting haze under a high layer.
    Mist,
    /// A thick haze under a high layer.
    Fog,
}

impl Weather {
    /// Every weather, from the best to the worst.
    pub const ALL: [Self; 4] = [Self::Clear, Self::Overcast, Self::Mist, Self::Fog];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Overcast => "overcast",
            Self::Mist => "mist",
            Self::Fog => "fog",
        }
    }
}

impl fmt::Display for Weather {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Weather {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        names::find("weather", name, Self::ALL.map(|weather| (weather, weather.name())))
    }
}

/// All that is said about the air over a flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// Its state.
    pub weather: Weather,
    /// Whether clouds are drawn. Without them the weather keeps its haze and its colours.
    pub clouds: bool,
    /// The altitude of the cloud layer's underside in metres, if not the weather's usual.
    pub cloud_base: Option<f64>,
    /// How the clouds move, in metres a second east and north.
    pub wind: DVec2,
    /// Decides where the clouds are.
    pub seed: u64,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            weather: Weather::Clear,
            clouds: true,
            cloud_base: None,
            wind: dvec2(7.0, 2.0),
            seed: 1,
        }
    }
}
