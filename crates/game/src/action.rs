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
    Trim,
    Hover,
    BobUp,
    FollowRoute,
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
    WingAttack,
    WingCover,
    WingStay,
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
    /// What a menu calls it.
    pub(crate) fn label(self) -> String {
        if self == Self::Quit { "menu".into() } else { self.to_string().replace('_', " ") }
    }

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

/// Something that an axis of a stick can work. `data/keys.toml` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Axis {
    Roll,
    Pitch,
    Pedals,
    Climb,
    Collective,
    SlewAcross,
    SlewUp,
    LookAcross,
    LookUp,
}

impl Axis {
    pub(crate) const ALL: [Self; 9] = [
        Self::Roll,
        Self::Pitch,
        Self::Pedals,
        Self::Climb,
        Self::Collective,
        Self::SlewAcross,
        Self::SlewUp,
        Self::LookAcross,
        Self::LookUp,
    ];

    /// What a menu calls it.
    pub(crate) fn label(self) -> &'static str {
        [
            "roll",
            "pitch",
            "pedals",
            "climb",
            "collective",
            "slew across",
            "slew up",
            "look across",
            "look up",
        ][self as usize]
    }

    /// The way to move it for more.
    pub(crate) fn way(self) -> &'static str {
        match self {
            Self::Roll | Self::Pedals | Self::SlewAcross | Self::LookAcross => "to the right",
            Self::Pitch => "forward",
            Self::Climb | Self::Collective | Self::SlewUp | Self::LookUp => "up",
        }
    }
}

/// As a file spells it.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}
