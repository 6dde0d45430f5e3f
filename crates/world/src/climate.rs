//! What the weather of a place makes of its land.

use std::ops::RangeInclusive;

use duskwing_assets::data::{self, DataError};
use duskwing_math::LatLon;
use duskwing_palette::TerrainRamp;
use serde::Deserialize;

use crate::model;

const BUILT_IN: [(&str, &str); 6] = [
    ("temperate", include_str!("../data/climates/temperate.toml")),
    ("alpine", include_str!("../data/climates/alpine.toml")),
    ("polar", include_str!("../data/climates/polar.toml")),
    ("dry", include_str!("../data/climates/dry.toml")),
    ("desert", include_str!("../data/climates/desert.toml")),
    ("tropical", include_str!("../data/climates/tropical.toml")),
];

/// The figures that give a land its character.
///
/// ```
/// use duskwing_math::LatLon;
/// use duskwing_world::Climate;
///
/// assert_eq!(Climate::name_at(LatLon::from_degrees(23.3, 5.5)), "desert");
/// let moor = Climate::from_toml("woods = -1.5")?;
/// assert_eq!(moor.rain, Climate::default().rain);
/// # Ok::<(), duskwing_assets::data::DataError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    /// The ground's colours.
    #[serde(deserialize_with = "ramp")]
    pub ground: TerrainRamp,
    /// Whether those are the colours of sand and rock, and not of what grows.
    pub bare: bool,
    /// Steps of that ramp by which trees are paler than usual.
    pub foliage: f32,
    /// How much water runs off the land, with 1 for a temperate one.
    pub rain: f32,
    /// How thickly people live on habitable ground, with 1 for a village every few kilometres.
    pub population: f32,
    /// How they build.
    pub building: model::Style,
    /// From -2 for no woods at all to 1 for woods wherever they can grow.
    pub woods: f32,
    /// The share of level ground that is farmed.
    pub farms: f32,
    /// The share of lowland trees that are conifers.
    pub conifers: f32,
    /// The share of lowland trees that are palms.
    pub palms: f32,
    /// Bushes on a hectare of open ground.
    pub bushes: f32,
    /// The rise over run from which a slope is bare rock.
    pub cliffs: f32,
    /// How deep gullies are cut, from 0 to 1.
    pub gullies: f32,
}

impl Default for Climate {
    /// The temperate one.
    fn default() -> Self {
        Self::from_toml("").expect("the temperate climate is valid")
    }
}

impl Climate {
    /// The names of those that are built in.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, _)| name)
    }

    /// The built-in climate of a name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Self::from_toml(text).ok()
    }

    /// The name of the built-in climate that is most like that of a place.
    #[expect(clippy::missing_panics_doc, reason = "a test reads the same data")]
    pub fn name_at(place: LatLon) -> &'static str {
        #[derive(Deserialize)]
        struct Map {
            regions: Vec<(String, [f64; 4])>,
        }

        let map: Map =
            data::from_toml(include_str!("../data/climates/regions.toml")).expect("it is valid");
        let (latitude, longitude) = (place.latitude.degrees(), place.longitude.signed().degrees());
        let region = map.regions.iter().find(|(_, [south, north, west, east])| {
            (*south..*north).contains(&latitude) && (*west..*east).contains(&longitude)
        });
        let listed = region.and_then(|(name, _)| Self::names().find(|own| own == name));
        listed.unwrap_or(match latitude {
            -24.0..24.0 => "tropical",
            -50.0..57.0 => "temperate",
            57.0..70.0 => "alpine",
            _ => "polar",
        })
    }

    /// Reads a climate. What the text leaves out is as in the temperate one.
    ///
    /// # Errors
    ///
    /// If a key is unknown, or a value is of the wrong type or out of range.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        let climate: Self = data::from_toml_over(BUILT_IN[0].1, text)?;
        for (field, value, range) in [
            ("foliage", climate.foliage, -8.0..=8.0),
            ("rain", climate.rain, 0.0..=5.0),
            ("population", climate.population, 0.0..=1.0),
            ("woods", climate.woods, -2.0..=1.0),
            ("farms", climate.farms, 0.0..=1.0),
            ("conifers", climate.conifers, 0.0..=1.0),
            ("palms", climate.palms, 0.0..=1.0),
            ("bushes", climate.bushes, 0.0..=30.0),
            ("cliffs", climate.cliffs, 0.0..=10.0),
            ("gullies", climate.gullies, 0.0..=1.0),
        ] {
            check(field, value, &range)?;
        }
        Ok(climate)
    }
}

fn check(field: &str, value: f32, range: &RangeInclusive<f32>) -> Result<(), DataError> {
    range.contains(&value).then_some(()).ok_or_else(|| DataError::Value {
        field: field.to_owned(),
        problem: format!("must be from {} to {}", range.start(), range.end()),
    })
}

fn ramp<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<TerrainRamp, D::Error> {
    let colour = |text: &String| {
        let digits = text.trim().trim_start_matches('#');
        u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)
    };
    let keys: Option<Vec<u32>> = Vec::deserialize(deserializer)?.iter().map(colour).collect();
    keys.and_then(|keys| TerrainRamp::through(&keys))
        .ok_or_else(|| serde::de::Error::custom("give two or more colours such as \"74983c\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn well_known_places_have_their_climates() {
        for (latitude, longitude, name) in [
            (51.5, -0.1, "temperate"),
            (46.0, 7.7, "alpine"),
            (69.6, 18.9, "alpine"),
            (78.2, 15.6, "polar"),
            (-77.5, 167.2, "polar"),
            (37.9, 23.7, "dry"),
            (-28.5, -71.2, "desert"),
            (-25.3, 131.0, "desert"),
            (22.2, -159.5, "tropical"),
            (-3.1, -60.0, "tropical"),
        ] {
            assert_eq!(Climate::name_at(LatLon::from_degrees(latitude, longitude)), name);
            assert!(Climate::named(name).is_some());
        }
    }

    #[test]
    fn a_bad_value_is_named() {
        let complaint = |text| Climate::from_toml(text).unwrap_err().to_string();
        assert_eq!(complaint("rain = nan"), "`rain` must be from 0 to 5");
        assert!(complaint("ground = [\"green\", \"red\"]").contains("two or more colours"));
        assert!(complaint("\nrian = 1").contains("line 2"));
    }
}
