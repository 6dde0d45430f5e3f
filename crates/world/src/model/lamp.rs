//! The lamps on a model, and when each shows.

use duskwing_math::{Vec3, vec3};
use duskwing_palette::Condition::{Blink, Dark, SeenFrom};
use duskwing_palette::{Circumstances, ColourChoice, SurfaceColour};

/// A side's arc reaches a little past the nose and the tail, so that both show from astern.
const OVERLAP: f32 = 0.3;

/// A point of light on the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// Where it is.
    pub position: Vec3,
    /// What it is for.
    pub signal: Signal,
}

/// What a lamp is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The red navigation light of an aircraft or a ship.
    Left,
    /// The green one.
    Right,
    /// The white one astern.
    Tail,
    /// An aircraft's red flash, at any hour.
    Beacon,
    /// A vehicle's headlamp.
    Head,
    /// A vehicle's red rear lamp.
    Rear,
    /// The slow red flash on something tall.
    Obstacle,
    /// An orange lamp over a street or a door.
    Street,
    /// A white lamp over a yard or a deck.
    Flood,
    /// A lighthouse's glow, and its flash.
    Seamark,
}

impl Signal {
    /// The colour of the lamp, if it shows.
    pub fn colour(self, now: &Circumstances) -> Option<SurfaceColour> {
        let (red, white) = (SurfaceColour::LIT_RED, SurfaceColour::LIT_WHITE);
        let when = |conditions: &[_], colour| ColourChoice(&[(conditions, colour)]).choose(now);
        let flash = |every, lasting| Blink { every, lasting, from: 0.0 };
        let side_light = |side: f32, colour| {
            let [ahead, astern] = [OVERLAP, -OVERLAP].map(|y| [Dark, SeenFrom(vec3(side, y, 0.0))]);
            ColourChoice(&[(&ahead, colour), (&astern, colour)]).choose(now)
        };
        match self {
            Self::Left => side_light(-1.0, red),
            Self::Right => side_light(1.0, SurfaceColour::LIT_GREEN),
            Self::Tail => when(&[Dark, SeenFrom(-Vec3::Y)], white),
            Self::Beacon => when(&[flash(1.2, 0.2)], red),
            Self::Head => when(&[Dark, SeenFrom(vec3(0.0, 1.0, 0.2))], SurfaceColour::LIT_YELLOW),
            Self::Rear => when(&[Dark, SeenFrom(vec3(0.0, -1.0, 0.2))], red),
            Self::Obstacle => when(&[Dark, flash(2.0, 1.4)], red),
            Self::Street => when(&[Dark], SurfaceColour::LIT_ORANGE),
            Self::Flood => when(&[Dark], SurfaceColour::LIT_YELLOW),
            Self::Seamark => {
                when(&[Dark, flash(4.0, 1.5)], white).or(when(&[Dark], SurfaceColour::LIT_ORANGE))
            }
        }
    }

    /// How many metres across the lamp looks.
    pub fn width(self) -> f32 {
        match self {
            Self::Left | Self::Right | Self::Tail | Self::Beacon => 0.11,
            Self::Rear => 0.18,
            Self::Head => 0.26,
            Self::Street => 0.4,
            Self::Obstacle | Self::Flood => 0.6,
            Self::Seamark => 1.8,
        }
    }

    /// Whether it goes out when the engine stops.
    pub fn needs_engine(self) -> bool {
        !matches!(self, Self::Obstacle | Self::Street | Self::Flood | Self::Seamark)
    }
}

#[cfg(test)]
mod tests {
    use duskwing_palette::Period;

    use super::*;

    const RED: Option<SurfaceColour> = Some(SurfaceColour::LIT_RED);
    const GREEN: Option<SurfaceColour> = Some(SurfaceColour::LIT_GREEN);
    const WHITE: Option<SurfaceColour> = Some(SurfaceColour::LIT_WHITE);

    fn seen(period: Period, seconds: f64, eye: Vec3) -> [Option<SurfaceColour>; 4] {
        [Signal::Left, Signal::Right, Signal::Tail, Signal::Beacon]
            .map(|signal| signal.colour(&Circumstances { period, seconds, eye }))
    }

    #[test]
    fn navigation_lights_show_from_their_own_sides() {
        let from = |x, y| seen(Period::Night, 0.5, vec3(x, y, 3.0));
        assert_eq!(from(-30.0, 5.0), [RED, None, None, None]);
        assert_eq!(from(30.0, 5.0), [None, GREEN, None, None]);
        assert_eq!(from(0.0, -30.0), [RED, GREEN, WHITE, None]);
    }

    #[test]
    fn by_day_only_the_beacon_shines() {
        let at = |seconds| seen(Period::Day, seconds, Vec3::Y);
        assert_eq!([at(1.1), at(1.3)], [[None; 4], [None, None, None, RED]]);
    }
}
