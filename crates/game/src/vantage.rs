//! A place from which there is nothing to see but the sky and the sea.

use duskwing_math::{Angle, Attitude, DVec2, DVec3, LatLon, Moment, Pose};
use duskwing_sim::{Snapshot, ViewKind};
use duskwing_sky::{moon, sun};
use duskwing_world::{ElevationGrid, Terrain};

/// Any lower, and the eye would be in the water.
pub(crate) const LOWEST: f64 = 2.0;
/// Until the sun is this far down, its glow is more to look at than the moon.
const END_OF_TWILIGHT: Angle = Angle::from_degrees(-6.0);
/// Gives most of the picture to the sky, and keeps the path of light on the water.
const FIRST_PITCH: Angle = Angle::from_degrees(10.0);

/// An eye over the open sea.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vantage {
    /// Where on Earth it is.
    pub place: LatLon,
    /// When.
    pub moment: Moment,
    /// Metres over the water.
    pub height: f64,
    /// Which way it looks.
    pub attitude: Attitude,
}

impl Vantage {
    /// Looks a little above the horizon, toward the sun, or by night toward the moon if it is up.
    pub fn facing_the_light(place: LatLon, moment: Moment, height: f64) -> Self {
        let (sun, moon) = (sun(place, moment), moon(place, moment).bearing);
        let is_moonlit =
            sun.elevation.degrees() < END_OF_TWILIGHT.degrees() && moon.elevation.degrees() > 0.0;
        let heading = if is_moonlit { moon.azimuth } else { sun.azimuth };
        let attitude = Attitude { pitch: FIRST_PITCH, ..Attitude::level(heading) };
        Self { place, moment, height, attitude }
    }

    /// The terrain that a view of its snapshots needs: water without end.
    #[expect(clippy::missing_panics_doc, reason = "the grid is a valid constant")]
    pub fn sea(&self) -> Terrain {
        let grid = ElevationGrid::new(vec![0.0; 16 * 16], 16, DVec2::splat(1000.0), self.place);
        Terrain::new(grid.expect("it is within the limits"), 0)
    }

    /// What it sees.
    pub fn snapshot(&self) -> Snapshot {
        // At the terrain's origin the place is exact, even on a pole, where east has no length.
        let position = DVec3::Z * self.height.max(LOWEST);
        Snapshot {
            moment: self.moment,
            view: ViewKind::Spectator,
            eye: Pose { position, rotation: self.attitude.rotation() },
            ..Snapshot::default()
        }
    }
}

/// An eye after keys to turn it right and up have been held for so many seconds.
pub(crate) fn turned(attitude: Attitude, field_of_view: Angle, [right, up]: [f64; 2]) -> Attitude {
    /// The share of its field of view that it turns by in a second.
    const TURNING_RATE: f64 = 0.9;

    let turn = field_of_view * TURNING_RATE;
    Attitude {
        heading: (attitude.heading + turn * right).unsigned(),
        pitch: Angle::from_degrees((attitude.pitch + turn * up).degrees().clamp(-90.0, 90.0)),
        ..attitude
    }
}
