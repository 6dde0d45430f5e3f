//! Smoke, fire, explosions, craters, dust and spray.
//!
//! Each is made of puffs in the air and marks on the ground. Where a puff is follows from its seed
//! and its age, so nothing is kept from frame to frame.

mod explosion;
mod fire;
mod marks;
mod ordnance;
mod paints;
mod puff;
mod smoke;
mod wash;

use duskwing_math::{DVec2, Random, Vec3, ivec2, length, smoothstep};
use duskwing_palette::Vision;
use duskwing_raster::DrawList;
use duskwing_sim::{Effect, EffectKind};
use duskwing_world::FINEST_CELL;

pub(crate) use self::paints::EffectPaints;
pub(crate) use self::puff::{Puff, Stuff};
use crate::landscape::Footing;
use crate::stage::Stage;

/// No effect is drawn from farther than this many metres.
pub(crate) const RANGE: f32 = 14_000.0;
/// Nor does one reach farther from its source than this many times its size.
const SPREAD: f32 = 130.0;
/// The wind near the ground, over the clouds'.
const SURFACE_WIND: f32 = 0.5;

/// The lists that actors and effects are drawn into.
pub(crate) struct Lists<'a> {
    pub(crate) marks: &'a mut DrawList,
    pub(crate) pools: &'a mut DrawList,
    pub(crate) shadows: &'a mut DrawList,
    pub(crate) bodies: &'a mut DrawList,
    pub(crate) lamps: &'a mut DrawList,
    pub(crate) puffs: &'a mut DrawList,
    pub(crate) on_sea: &'a mut DrawList,
}

/// What actors and effects are drawn with, once the land has been.
pub(crate) struct Canvas<'a> {
    pub(crate) stage: &'a Stage<'a>,
    pub(crate) footing: Footing<'a>,
    pub(crate) paints: &'a EffectPaints,
    pub(crate) lists: Lists<'a>,
}

/// The drawn ground, or the water, at a place.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) place: DVec2,
    /// Relative to the eye.
    pub(crate) foot: Vec3,
    pub(crate) sunlight: f32,
    pub(crate) is_water: bool,
    /// The sea is a backdrop, so what lies on it is drawn apart.
    pub(crate) is_sea: bool,
}

/// One of the puffs that a source gives off at even times.
pub(crate) struct Emission {
    pub(crate) number: i64,
    /// In seconds.
    pub(crate) age: f32,
    pub(crate) random: Random,
}

impl Emission {
    /// Those that are younger than `life` at a time on their source's clock, the youngest first.
    pub(crate) fn all(
        seed: u32,
        clock: f64,
        interval: f32,
        life: f32,
    ) -> impl Iterator<Item = Self> {
        let latest = (clock / f64::from(interval)).floor() as i64;
        let all = (0..).map(move |back| Self {
            number: latest - back,
            age: (clock - (latest - back) as f64 * f64::from(interval)) as f32,
            random: Random::for_cell(seed.into(), ivec2((latest - back) as i32, 0)),
        });
        all.take_while(move |emission| emission.age < life)
    }
}

impl Canvas<'_> {
    /// Records an effect as it is now.
    pub(crate) fn draw_effect(&mut self, effect: &Effect) {
        let (stage, age) = (self.stage, self.stage.seconds - effect.since);
        let rough = stage.terrain.rough_height(effect.place, 0.0) + effect.height;
        let reach = Vec3::splat(effect.size * SPREAD + 100.0);
        if age < 0.0 || !stage.camera.sees(stage.relative(effect.place.extend(rough.into())), reach)
        {
            return;
        }
        let site = self.site(effect.place);
        match effect.kind {
            EffectKind::Explosion => explosion::draw(self, effect, &site, age as f32),
            EffectKind::Strike => self.draw_strike(effect, &site, age as f32),
            EffectKind::Crater => marks::draw_crater(self, effect, &site),
            EffectKind::Fire => {
                fire::draw(self, effect, &site, age);
                smoke::BLACK.draw(self, effect, &site, age);
            }
            EffectKind::Fumes => smoke::PALE.draw(self, effect, &site, age),
            EffectKind::Wreck { model, facing } => self.draw_wreck(model, facing, effect, &site),
            EffectKind::Wash { strength } => wash::draw(self, effect, &site, strength),
        }
    }

    pub(crate) fn site(&self, place: DVec2) -> Site {
        let (surface, under) = (self.stage.terrain.surface(place), self.footing.under(place));
        let is_sea = surface.water && surface.height == 0.0;
        let sea_level = place.extend(0.0);
        let (foot, sunlight) = if is_sea {
            (self.stage.relative(sea_level), self.stage.sunlight_at(sea_level))
        } else {
            (under.position, under.sunlight)
        };
        Site { place, foot, sunlight, is_water: surface.water, is_sea }
    }

    /// What a blast of air lifts from the land at a place.
    fn loose_stuff(&self, place: DVec2) -> Stuff {
        let (terrain, spacing) = (self.stage.terrain, FINEST_CELL as f32);
        let ground = terrain.ground(place, spacing);
        let is_snow = terrain.cover(place, spacing, ground, ground.slope).snow > 0.0;
        if is_snow { Stuff::Snow } else { Stuff::Dust }
    }

    /// In metres a second.
    pub(crate) fn wind(&self) -> Vec3 {
        self.stage.sky.outlook.conditions.wind.as_vec2().extend(0.0) * SURFACE_WIND
    }

    /// How much a light shows on what is around it: from 0 by day or in thermal vision to 1.
    pub(crate) fn darkness(&self) -> f32 {
        let sun = self.stage.sky.sun.elevation.degrees() as f32;
        smoothstep(-1.0, -7.0, sun) * f32::from(self.stage.studio.vision != Vision::Thermal)
    }

    /// How many metres a pixel spans at a place relative to the eye.
    pub(crate) fn pixel_at(&self, position: Vec3) -> f32 {
        length(position) / self.stage.camera.focal_length()
    }
}

/// A point in a cube that reaches one each way.
pub(crate) fn scatter(random: &mut Random) -> Vec3 {
    Vec3::from([(); 3].map(|()| random.between(-1.0, 1.0)))
}
