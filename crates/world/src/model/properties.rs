//! What sensors, weapons and the landscape need to know about a model.

use std::collections::BTreeMap;

use duskwing_avionics::RadarSymbol;
use serde::{Deserialize, Serialize};

/// All about a model but its shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Properties {
    /// What the cockpit's displays call it.
    pub label: String,
    /// What kind of thing it is.
    pub class: Class,
    /// Whose it usually is.
    pub side: Side,
    /// How the radar ranks it. The filter picks out 10,000, 30,000 and 50,000.
    pub priority: u16,
    /// How the radar shows it.
    pub symbol: RadarSymbol,
    /// How much harm it withstands, as millimetres of steel.
    pub protection: u16,
    /// What destroying it is worth. It may be a penalty.
    pub score: i32,
    /// Whether it is on maps and sensors. It is drawn either way.
    pub sensed: bool,
    /// The only style of land that it is placed in, unless it suits any.
    pub style: Option<Style>,
    /// Where it is placed, and how often beside the others that are found there.
    pub found: BTreeMap<Habitat, f32>,
}

impl Properties {
    /// Those of the model at this place in the catalogue, until it is given others.
    pub fn unnamed(number: usize) -> Self {
        Self {
            label: format!("UNNAMED {number}"),
            class: Class::Structure,
            side: Side::Civil,
            priority: 0,
            symbol: RadarSymbol::Square,
            protection: 10,
            score: 0,
            sensed: true,
            style: None,
            found: BTreeMap::new(),
        }
    }

    /// How often it is found somewhere, beside the others there; 0 for never.
    pub fn weight(&self, habitat: Habitat, style: Style) -> f32 {
        let suits = self.style.is_none_or(|own| own == style);
        self.found.get(&habitat).copied().filter(|_| suits).unwrap_or(0.0)
    }
}

/// A kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    /// It can hover.
    Helicopter,
    /// It has fixed wings.
    Aeroplane,
    /// A tank or a carrier.
    Armour,
    /// A gun, a launcher or their radar.
    AirDefence,
    /// Anything else on wheels.
    Vehicle,
    /// It floats.
    Ship,
    /// It never moves.
    Structure,
}

impl Class {
    /// Whether it can fly.
    pub fn flies(self) -> bool {
        matches!(self, Self::Helicopter | Self::Aeroplane)
    }
}

/// Whose something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The player's.
    Friend,
    /// The other side's.
    Enemy,
    /// Neither's.
    Civil,
}

/// Where a model may be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habitat {
    /// Driving on a road, alone.
    Road,
    /// Driving in a column of its own side.
    Convoy,
    /// Under way at sea.
    Sea,
    /// Flying.
    Air,
    /// In the middle of a town.
    Centre,
    /// In the rest of a town.
    Town,
    /// In a village.
    Village,
    /// On a farm.
    Farm,
    /// In an industrial quarter.
    Industry,
    /// Parked at an airfield.
    Apron,
    /// In a military camp.
    Camp,
}

/// A way of building.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// With roofs that shed rain.
    #[default]
    Wet,
    /// With flat roofs.
    Dry,
}
