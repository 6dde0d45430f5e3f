//! The geometry of the optical sight.

use duskwing_math::units::FOOT;
use duskwing_math::{Angle, Attitude, DVec2, DVec3, Pose, Rules, dvec2};

use crate::{Contact, Contacts};

/// Nothing is picked whose offsets from the sight line add up to this.
const WIDEST_PICK: f64 = 4096.0 * FOOT;
/// The original accepts a symbol within these bounds, whatever the size of its screen.
const CLASSIC_BOUNDS: DVec2 = dvec2(800.0, 600.0);

/// Where the sight points, from the aircraft's nose.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SightLine {
    /// To the right.
    pub azimuth: Angle,
    /// Up.
    pub elevation: Angle,
}

impl SightLine {
    /// The end of its travel to the left and down.
    pub const LEAST: Self = Self::from_degrees(-135.0, -60.0);
    /// The end of its travel to the right and up.
    pub const MOST: Self = Self::from_degrees(135.0, 30.0);

    /// So many degrees to the right and up.
    pub const fn from_degrees(azimuth: f64, elevation: f64) -> Self {
        Self { azimuth: Angle::from_degrees(azimuth), elevation: Angle::from_degrees(elevation) }
    }

    /// The pose of an eye that looks along it from an aircraft.
    pub fn eye(self, aircraft: Pose) -> Pose {
        let turn = Attitude { heading: self.azimuth, pitch: self.elevation, roll: Angle::ZERO };
        Pose { rotation: aircraft.rotation * turn.rotation(), ..aircraft }
    }

    /// As near to a point as its travel allows.
    pub fn towards(aircraft: Pose, point: DVec3) -> Self {
        let seen = aircraft.to_body(point);
        let azimuth = Angle::atan2(seen.x, seen.y);
        Self::default()
            .slewed(Self { azimuth, elevation: Angle::atan2(seen.z, seen.truncate().length()) })
    }

    /// The turn from another line to this.
    pub fn turn_from(self, other: Self) -> Self {
        Self { azimuth: self.azimuth - other.azimuth, elevation: self.elevation - other.elevation }
    }

    /// Turned further, as far as its travel allows.
    pub(crate) fn slewed(self, by: Self) -> Self {
        let held = |angle: Angle, least: Angle, most: Angle| {
            Angle::from_radians(angle.radians().clamp(least.radians(), most.radians()))
        };
        let (least, most) = (Self::LEAST, Self::MOST);
        Self {
            azimuth: held(self.azimuth + by.azimuth, least.azimuth, most.azimuth),
            elevation: held(self.elevation + by.elevation, least.elevation, most.elevation),
        }
    }
}

/// The picture that the crew aim through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// Pixels across and down.
    pub size: DVec2,
    /// The angle from its left edge to its right.
    pub field_of_view: Angle,
}

impl Screen {
    /// The pixel at which an eye sees a point, if a symbol may be shown there.
    pub fn project(&self, rules: Rules, eye: Pose, point: DVec3) -> Option<DVec2> {
        let seen = eye.to_body(point);
        let focal_length = self.size.x / 2.0 / (self.field_of_view * 0.5).tan();
        let pixel = self.size / 2.0 + dvec2(seen.x, -seen.z) * (focal_length / seen.y);
        let bounds = match rules {
            Rules::Modern => self.size,
            Rules::Classic => CLASSIC_BOUNDS,
        };
        (seen.y > 0.0 && pixel.cmpge(DVec2::ZERO).all() && pixel.cmplt(bounds).all())
            .then_some(pixel)
    }
}

/// The contact that lies fewest metres from the sight line, unless that one is off the screen.
pub(crate) fn pick(
    rules: Rules,
    eye: Pose,
    screen: Screen,
    contacts: &Contacts,
) -> Option<Contact> {
    let offsets = contacts.targetable().filter_map(|contact| {
        let seen = eye.to_body(contact.object.position);
        let offset = seen.x.abs() + seen.z.abs();
        (seen.y > 0.0 && offset < WIDEST_PICK).then_some((offset, contact))
    });
    // Among equals `min_by` keeps the first.
    let (_, &nearest) = offsets.min_by(|a, b| a.0.total_cmp(&b.0))?;
    screen.project(rules, eye, nearest.object.position).map(|_| nearest)
}
