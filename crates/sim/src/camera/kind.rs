//! The twenty views, and their names.

use std::fmt;
use std::str::FromStr;

use duskwing_assets::names::{self, UnknownName};
use duskwing_avionics::{Eyepiece, Seat};
use duskwing_math::Angle;

/// One of the cameras.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewKind {
    /// From one of the seats.
    Cockpit(Seat, Glance),
    /// Following the helicopter.
    #[default]
    Chase,
    /// Following something else.
    Actor,
    /// From the seat, along the sight line.
    Helmet,
    /// Along the sight line, magnified.
    Optics,
    /// Behind the latest missile or rocket, or beside the rails until there is one.
    Missile,
    /// From beyond that missile's target, looking back at it.
    MissileTarget,
    /// Fixed where the last camera was.
    Spectator,
    /// Fixed where the helicopter was when it was chosen, and turning to watch it.
    Remote,
    /// Past the helicopter to its target.
    TargetLock,
    /// Circling the wreck. A crash chooses it.
    Crash,
}

/// Which way a member of the crew looks.
#[expect(missing_docs, reason = "each is named for its direction")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glance {
    Left = -2,
    QuarterLeft,
    #[default]
    Ahead,
    QuarterRight,
    Right,
}

impl Glance {
    /// From left to right.
    pub const ALL: [Self; 5] =
        [Self::Left, Self::QuarterLeft, Self::Ahead, Self::QuarterRight, Self::Right];

    /// To the right of the nose.
    pub fn bearing(self) -> Angle {
        Angle::from_degrees(45.0 * f64::from(self as i8))
    }

    /// The one so many places to the right, as far as a head turns.
    pub fn turned(self, places: i8) -> Self {
        Self::ALL[(self as i8 + places + 2).clamp(0, 4) as usize]
    }
}

impl ViewKind {
    /// Straight ahead from the back seat.
    pub const PILOT: Self = Self::Cockpit(Seat::Pilot, Glance::Ahead);
    /// Straight ahead from the front seat.
    pub const GUNNER: Self = Self::Cockpit(Seat::Gunner, Glance::Ahead);

    /// Every view, with the name that selects it.
    pub const ALL: [(Self, &str); 20] = [
        (Self::PILOT, "pilot"),
        (Self::Cockpit(Seat::Pilot, Glance::Left), "pilot-left"),
        (Self::Cockpit(Seat::Pilot, Glance::Right), "pilot-right"),
        (Self::Cockpit(Seat::Pilot, Glance::QuarterLeft), "pilot-quarter-left"),
        (Self::Cockpit(Seat::Pilot, Glance::QuarterRight), "pilot-quarter-right"),
        (Self::GUNNER, "gunner"),
        (Self::Cockpit(Seat::Gunner, Glance::Left), "gunner-left"),
        (Self::Cockpit(Seat::Gunner, Glance::Right), "gunner-right"),
        (Self::Cockpit(Seat::Gunner, Glance::QuarterLeft), "gunner-quarter-left"),
        (Self::Cockpit(Seat::Gunner, Glance::QuarterRight), "gunner-quarter-right"),
        (Self::Chase, "chase"),
        (Self::Actor, "actor"),
        (Self::Helmet, "helmet"),
        (Self::Optics, "optics"),
        (Self::Missile, "missile"),
        (Self::MissileTarget, "missile-target"),
        (Self::Spectator, "spectator"),
        (Self::Remote, "remote"),
        (Self::TargetLock, "target-lock"),
        (Self::Crash, "crash"),
    ];

    /// The name that selects it.
    pub fn name(self) -> &'static str {
        Self::ALL.iter().find(|(view, _)| *view == self).map_or("", |(_, name)| name)
    }

    /// Whether it is the crew's own.
    pub fn is_inside(self) -> bool {
        matches!(self, Self::Cockpit(..) | Self::Helmet | Self::Optics)
    }

    /// Whether the optical sight picks targets while it is in use.
    pub fn picks(self) -> bool {
        self.is_inside() || self == Self::TargetLock
    }

    /// What it looks through.
    pub fn eyepiece(self) -> Option<Eyepiece> {
        match self {
            Self::Helmet => Some(Eyepiece::Helmet),
            Self::Optics => Some(Eyepiece::Optics),
            _ => None,
        }
    }
}

impl fmt::Display for ViewKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for ViewKind {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        names::find("view", name, Self::ALL)
    }
}
