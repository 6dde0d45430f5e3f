//! All that a key can be bound to.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Something that a key can do. `data/keys.toml` has the key of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Forward,
    Back,
    Left,
    Right,
    Climb,
    Sink,
    PedalLeft,
    PedalRight,
    NextWaypoint,
    PreviousWaypoint,
    Arm,
    Safe,
    Fire,
    Lock,
    NextTarget,
    PreviousTarget,
    Targeting,
    SlewUp,
    SlewDown,
    SlewLeft,
    SlewRight,
    Chaff,
    Flare,
    AutomaticDecoys,
    RadarMode,
    RadarFreeze,
    RadarFarther,
    RadarNearer,
    RadarFilter,
    TacticalRange,
    LeftPage,
    LeftPageBack,
    LeftPower,
    RightPage,
    RightPageBack,
    RightPower,
    Enlarge,
    MapNearer,
    MapFarther,
    MapOutlines,
    Declutter,
    View,
    Pilot,
    Gunner,
    GlanceLeft,
    GlanceRight,
    Chase,
    Actor,
    PreviousActor,
    Missile,
    MissileTarget,
    TargetLock,
    Remote,
    Spectator,
    Helmet,
    Optics,
    ZoomIn,
    ZoomOut,
    Vision,
    Pause,
    Faster,
    Slower,
    Restart,
    KeyCard,
    FullScreen,
    Quit,
    Earlier,
    Later,
    DayBefore,
    DayAfter,
    Weather,
    NextLayer,
    PreviousLayer,
    SwitchLayer,
    SoloLayer,
}

/// What the keys are being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Flight,
    Sky,
    Layers,
}

impl Action {
    pub(crate) fn serves(self, purpose: Purpose) -> bool {
        match self {
            Self::DayBefore | Self::DayAfter => purpose == Purpose::Sky,
            Self::NextLayer | Self::PreviousLayer | Self::SwitchLayer | Self::SoloLayer => {
                purpose == Purpose::Layers
            }
            Self::Earlier | Self::Later | Self::Weather => purpose != Purpose::Flight,
            Self::Climb | Self::Sink => purpose != Purpose::Layers,
            Self::Pause | Self::ZoomIn | Self::ZoomOut => purpose != Purpose::Sky,
            Self::Forward
            | Self::Back
            | Self::Left
            | Self::Right
            | Self::Vision
            | Self::Restart
            | Self::KeyCard
            | Self::FullScreen
            | Self::Quit => true,
            _ => purpose == Purpose::Flight,
        }
    }
}

/// As a file spells it.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}
