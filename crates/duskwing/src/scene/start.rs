//! Starting a flight at something that the landscape has.

use anyhow::{Context, Result};
use duskwing_math::{Angle, DVec2, dvec2};
use duskwing_world::Terrain;

/// Where `--start` asks to begin.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Landmark {
    /// On the approach to a runway
    Airfield,
    /// Over a landing pad
    Pad,
    /// Outside a town, facing it
    Town,
}

impl Landmark {
    /// The position and heading at the one that is nearest a point, or else at the chief one.
    pub(super) fn find(self, terrain: &Terrain, near: Option<DVec2>) -> Result<(DVec2, Angle)> {
        let geography = terrain.geography();
        let (name, starts): (_, Vec<(DVec2, DVec2)>) = match self {
            Self::Airfield => {
                let approaches = geography
                    .airfields
                    .iter()
                    .map(|field| (field.centre - field.direction * 1_250.0, field.direction));
                ("airfield", approaches.collect())
            }
            Self::Pad => (
                "landing pad",
                geography.pads.iter().map(|pad| (pad.centre, pad.direction)).collect(),
            ),
            Self::Town => {
                let outside = |radius: f32| dvec2(0.0, f64::from(radius) * 1.3 + 150.0);
                (
                    "town",
                    geography
                        .towns
                        .iter()
                        .map(|town| (town.centre - outside(town.radius), DVec2::Y))
                        .collect(),
                )
            }
        };
        let distance = |point: DVec2| near.map_or(0, |near| near.distance(point) as u64);
        let (position, direction) = (starts.into_iter().min_by_key(|&(point, _)| distance(point)))
            .with_context(|| format!("this terrain has no {name}; leave out --start, or try another --terrain or --climate"))?;
        Ok((position, Angle::atan2(direction.x, direction.y).unsigned()))
    }
}
