//! The two ways in which a mission names a place.

use std::fmt;

use duskwing_assets::data::{DataError, Spanned};
use duskwing_math::{DVec2, LatLon};
use duskwing_world::Terrain;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::values::Within;
use super::{Anchor, Mission, toward};

#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    Earth(LatLon),
    Relative(Offset),
}

/// Metres from the start, as that faces.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Offset {
    ahead: Within<-200_000, 200_000>,
    right: Within<-200_000, 200_000>,
}

impl Place {
    pub(super) fn on_earth(self) -> Option<LatLon> {
        if let Self::Earth(place) = self { Some(place) } else { None }
    }
}

impl Mission {
    pub(super) fn locate(
        &self,
        place: &Spanned<Place>,
        terrain: &Terrain,
        anchor: Anchor,
    ) -> Result<DVec2, DataError> {
        match *place.get_ref() {
            Place::Relative(Offset { ahead, right }) => {
                let forward = toward(anchor.heading);
                Ok(anchor.position + forward * ahead.0 - forward.perp() * right.0)
            }
            Place::Earth(at) if terrain.covers(terrain.frame().to_ground(at)) => {
                Ok(terrain.frame().to_ground(at))
            }
            Place::Earth(_) => {
                let [south_west, north_east] =
                    [terrain.bounds().min, terrain.bounds().max].map(|corner| {
                        let LatLon { latitude, longitude } = terrain.frame().to_lat_lon(corner);
                        format!("[{:.3}, {:.3}]", latitude.degrees(), longitude.degrees())
                    });
                let problem = format!(
                    "this is off the terrain, which reaches from {south_west} to {north_east}"
                );
                Err(self.error(place.span(), problem))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Forms)
    }
}

struct Forms;

impl<'de> Visitor<'de> for Forms {
    type Value = Place;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("[latitude, longitude] or { ahead = metres, right = metres }")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Place, A::Error> {
        let latitude: Option<Within<-90, 90>> = list.next_element()?;
        let longitude: Option<Within<-180, 180>> = list.next_element()?;
        match (latitude, longitude, list.next_element::<IgnoredAny>()?) {
            (Some(north), Some(east), None) => {
                Ok(Place::Earth(LatLon::from_degrees(north.0, east.0)))
            }
            _ => Err(A::Error::custom("a place has two numbers: its latitude and its longitude")),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Place, A::Error> {
        Offset::deserialize(MapAccessDeserializer::new(table)).map(Place::Relative)
    }
}
