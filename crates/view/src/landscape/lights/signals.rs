//! An airfield's lights, which are there to be seen.

use duskwing_math::{Vec3, vec2, vec3};
use duskwing_palette::Condition::{Blink, Dark, SeenFrom, Within};
use duskwing_palette::{Circumstances, ColourChoice, Condition, SurfaceColour};
use duskwing_raster::DrawList;
use duskwing_world::{Light, Purpose};

use super::Sight;
use crate::models::lamps::Glow;

impl Sight<'_> {
    pub(super) fn signal(&self, list: &mut DrawList) {
        let Light { position, facing, purpose } = self.lit.light;
        let position = self.foot + Vec3::Z * position.z;
        let eye = vec2(facing.perp_dot(position.truncate()), -facing.dot(position.truncate()))
            .extend(-position.z);
        let now = Circumstances {
            period: self.stage.studio.lighting.period,
            seconds: self.stage.seconds,
            eye,
        };
        let Some(colour) = colour(purpose, &now) else { return };
        let power = match purpose {
            Purpose::Taxiway | Purpose::Pad | Purpose::Centreline => 0.6,
            Purpose::Slope { .. } | Purpose::Chaser { .. } => 1.5,
            _ => 1.0,
        };
        // Glare makes a bright lamp look much the same size from any distance.
        let width = power * (0.3 + (self.distance * 0.0022).min(2.6));
        Glow { colour, position, width, halo: power * power * 1.5, haze: self.haze }
            .draw(&self.stage.studio, list);
    }
}

/// The colour of an airfield's light, if it shows.
fn colour(purpose: Purpose, now: &Circumstances) -> Option<SurfaceColour> {
    const AHEAD: Condition = SeenFrom(Vec3::Y);

    let when = |conditions: &[_], colour| ColourChoice(&[(conditions, colour)]).choose(now);
    match purpose {
        Purpose::Street | Purpose::Flood => None,
        Purpose::Centreline => when(&[Dark], SurfaceColour::LIT_WHITE),
        Purpose::RunwayEdge => when(&[Dark], SurfaceColour::LIT_YELLOW),
        Purpose::Threshold => {
            when(&[Dark, AHEAD], SurfaceColour::LIT_GREEN).or(when(&[Dark], SurfaceColour::LIT_RED))
        }
        Purpose::Approach => when(&[Dark, AHEAD], SurfaceColour::LIT_ORANGE),
        Purpose::Chaser { turn } => {
            let flash = Blink { every: 1.0, lasting: 0.07, from: f64::from(turn) * 0.04 };
            when(&[Dark, AHEAD, flash], SurfaceColour::LIT_WHITE)
        }
        Purpose::Slope { rise } => {
            let (above, near) = (SeenFrom(vec3(0.0, -rise, 1.0)), Within(5_000.0));
            let colours = [
                (&[AHEAD, near, above][..], SurfaceColour::LIT_WHITE),
                (&[AHEAD, near], SurfaceColour::LIT_RED),
            ];
            ColourChoice(&colours).choose(now)
        }
        Purpose::Taxiway => when(&[Dark, Within(2_600.0)], SurfaceColour::LIT_BLUE),
        Purpose::Pad => when(&[Dark], SurfaceColour::LIT_GREEN),
    }
}

#[cfg(test)]
mod tests {
    use duskwing_palette::Period;

    use super::*;

    #[test]
    fn an_approach_at_three_degrees_shows_two_white_and_two_red() {
        let whites = |height: f32| {
            let now = Circumstances {
                period: Period::Day,
                seconds: 0.0,
                eye: vec3(20.0, 1_000.0, height),
            };
            let colours =
                Purpose::SLOPES.map(|rise| colour(Purpose::Slope { rise }, &now).unwrap());
            colours.iter().filter(|&&colour| colour == SurfaceColour::LIT_WHITE).count()
        };
        assert_eq!([35.0, 52.4, 70.0].map(whites), [0, 2, 4]);
    }

    #[test]
    fn a_threshold_is_green_to_those_who_land_over_it_and_dark_by_day() {
        let seen = |period, y| {
            colour(
                Purpose::Threshold,
                &Circumstances { period, seconds: 0.0, eye: vec3(0.0, y, 30.0) },
            )
        };
        assert_eq!(seen(Period::Night, 500.0), Some(SurfaceColour::LIT_GREEN));
        assert_eq!(seen(Period::Night, -500.0), Some(SurfaceColour::LIT_RED));
        assert_eq!(seen(Period::Day, 500.0), None);
    }
}
