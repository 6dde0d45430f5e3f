//! The aircraft that carries the avionics.

use duskwing_math::{Angle, Attitude, DVec2, DVec3, Pose, dvec2};

use crate::{ObjectId, Screen, Seat};

/// The aircraft at one moment. The default is at the origin, level and heading north.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ownship {
    /// Its own number, if it is among the objects.
    pub id: Option<ObjectId>,
    /// Where it is and how it is turned.
    pub pose: Pose,
    /// The seat whose displays are being watched.
    pub seat: Seat,
    /// The picture along the sight line. An outside view has none, and the sight picks nothing new.
    pub screen: Option<Screen>,
}

/// The map as the crew see it: centred on the aircraft, with its heading up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeadingUp {
    centre: DVec2,
    turn: DVec2,
}

impl HeadingUp {
    pub(crate) fn of(pose: Pose) -> Self {
        let heading = Attitude::from_rotation(pose.rotation).heading;
        Self { centre: pose.position.truncate(), turn: dvec2(heading.cos(), heading.sin()) }
    }

    /// Metres to the right and ahead.
    pub(crate) fn offset(self, position: DVec3) -> DVec2 {
        self.turn.rotate(position.truncate() - self.centre)
    }
}

/// Whether an offset lies no more than some angle to either side of straight ahead.
pub(crate) fn is_within(half_arc: Angle) -> impl Fn(DVec2) -> bool {
    let cosine = half_arc.cos();
    move |offset| offset.y >= offset.length() * cosine
}
