//! What the cockpit is told. All of it is plain data, in metres and seconds.

use duskwing_avionics::{Avionics, Cues, Decoy, Decoys, Engine, Seat, Threat, Waypoint};
use duskwing_math::{Angle, Attitude, DVec2, DVec3, Pose, Rules};

use crate::MapSheet;

/// Everything that the displays, the lamps and the helmet show.
#[derive(Clone, Copy, Debug)]
pub struct Readout<'a> {
    /// Whether to keep the original's oddities.
    pub rules: Rules,
    /// The clock that lamps flash and the radar sweeps by.
    pub seconds: f64,
    /// Whose displays are shown.
    pub seat: Seat,
    /// The flight instruments.
    pub flight: Flight,
    /// The sensors, pages, route and weapon controls.
    pub avionics: &'a Avionics,
    /// The unit vector along the sight line.
    pub sight: DVec3,
    /// The target's name, and the point of it that is aimed at.
    pub target: Option<(&'a str, DVec3)>,
    /// How the selected weapon would fare.
    pub cues: Cues,
    /// The chaff and the flares.
    pub decoys: Decoys,
    /// If a missile is coming, the decoy that could draw it off.
    pub incoming: Option<Decoy>,
    /// The enemies that can see the aircraft, the most pressing first.
    pub threats: &'a [Threat],
    /// Where the objective is.
    pub goal: Option<DVec3>,
    /// A word for what the other seat is flying, or none.
    pub autopilot: &'a str,
    /// What the radio has just said.
    pub message: &'a str,
    /// How many times faster than usual time runs.
    pub time_factor: u8,
    /// The land around, for the map page.
    pub map: Option<&'a MapSheet>,
    /// The target, for the close-up page.
    pub close_up: Option<&'a CloseUp>,
}

impl<'a> Readout<'a> {
    /// At rest at the origin, with nothing to tell.
    pub fn new(avionics: &'a Avionics) -> Self {
        Self {
            rules: Rules::default(),
            seconds: 0.0,
            seat: Seat::default(),
            flight: Flight::default(),
            avionics,
            sight: DVec3::Y,
            target: None,
            cues: Cues::default(),
            decoys: Decoys::default(),
            incoming: None,
            threats: &[],
            goal: None,
            autopilot: "",
            message: "",
            time_factor: 1,
            map: None,
            close_up: None,
        }
    }

    /// The waypoint to fly to, after its number from 1.
    pub(crate) fn waypoint(&self) -> Option<(usize, Waypoint)> {
        let route = self.avionics.route();
        route.active().map(|active| (active + 1, route.waypoints()[active]))
    }

    /// Whether something that flashes twice a second is on.
    pub(crate) fn flash(&self) -> bool {
        (self.seconds * 2.0).fract() < 0.6
    }
}

/// The flight instruments.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flight {
    /// Where the aircraft is, and how it is turned.
    pub pose: Pose,
    /// East, north and up.
    pub velocity: DVec3,
    /// Barometric.
    pub altitude: f64,
    /// Over the ground.
    pub height: f64,
    /// The left and the right.
    pub engines: [Engine; 2],
    /// As a share of the governed speed.
    pub rotor_speed: f64,
    /// From 0 for the lever down to 1.
    pub collective: f64,
    /// The kilograms that are left.
    pub fuel: f64,
    /// A word or two for what is wrong with the rotor or the fuel, or none.
    pub warning: &'static str,
}

impl Flight {
    pub(crate) fn attitude(&self) -> Attitude {
        Attitude::from_rotation(self.pose.rotation)
    }

    pub(crate) fn speed(&self) -> f64 {
        self.velocity.truncate().length()
    }

    pub(crate) fn place(&self) -> DVec2 {
        self.pose.position.truncate()
    }
}

/// The target alone, as a camera sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CloseUp {
    /// Pixels in a row.
    pub width: usize,
    /// Palette entries, in rows from the top left.
    pub entries: Vec<u8>,
}

/// The bearing of a direction over the ground.
pub(crate) fn bearing(direction: DVec2) -> Angle {
    Angle::atan2(direction.x, direction.y)
}

/// North is 360, as a pilot says it.
pub(crate) fn compass(bearing: Angle) -> String {
    format!("{:03}", (whole(bearing.unsigned().degrees()) + 359) % 360 + 1)
}

/// The nearest whole number that fits in a column.
pub(crate) fn whole(value: f64) -> i32 {
    (value.round() as i32).clamp(-9_999, 99_999)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compass_reads_from_001_to_360() {
        let readings = [0.2, 0.6, 90.0, 359.7, -10.0].map(Angle::from_degrees).map(compass);
        assert_eq!(readings, ["360", "001", "090", "360", "350"]);
    }
}
