//! A column of smoke, which rises, spreads, leans with the wind and thins.

use duskwing_math::{Vec3, decay, length, lerp, smoothstep};
use duskwing_sim::Effect;

use super::{Canvas, Emission, Puff, RANGE, Site, Stuff, scatter};

/// Every second puff lasts twice as long as the rest, and so on this many times. So puffs grow
/// fewer as they grow larger.
const DOUBLINGS: u32 = 3;

/// A kind of smoke. Lengths are in radii of its source.
pub(super) struct Plume {
    stuff: Stuff,
    /// Seconds between puffs, and for the longest lived.
    interval: f32,
    life: f32,
    /// How far its heat lifts it in the end.
    lift: f32,
    /// How far it drifts up, and how much it grows, in a second.
    drift: f32,
    growth: f32,
    /// At first and at last.
    shades: [f32; 2],
    density: f32,
}

pub(super) const BLACK: Plume = Plume {
    stuff: Stuff::Smoke,
    interval: 0.26,
    life: 48.0,
    lift: 26.0,
    drift: 1.0,
    growth: 0.3,
    shades: [0.7, 3.6],
    density: 1.0,
};

pub(super) const PALE: Plume = Plume {
    stuff: Stuff::Steam,
    interval: 0.3,
    life: 26.0,
    lift: 12.0,
    drift: 0.7,
    growth: 0.36,
    shades: [6.5, 7.5],
    density: 0.85,
};

impl Plume {
    pub(super) fn draw(&self, canvas: &mut Canvas, effect: &Effect, site: &Site, burning: f64) {
        let (source, wind) = (site.foot + Vec3::Z * effect.height, canvas.wind());
        let showing = smoothstep(RANGE, RANGE * 0.7, length(source));
        let (smallest, darkness) = (canvas.pixel_at(source) * 0.5, canvas.darkness());
        let oldest = self.life.min(burning as f32);
        for Emission { number, age, mut random } in
            Emission::all(effect.seed, burning, self.interval, oldest)
        {
            let life =
                self.life / (1 << (DOUBLINGS - number.trailing_zeros().min(DOUBLINGS))) as f32;
            let radius = effect.size * (0.9 + self.growth * age) * random.between(0.85, 1.25);
            if age > life || radius < smallest {
                continue;
            }
            let rise = 0.8 + self.lift * (1.0 - decay(age / 11.0)) + self.drift * age;
            // It takes a few seconds to pick up the wind's speed.
            let carried = wind * age * age / (age + 4.0);
            let eddy = scatter(&mut random) * (radius - effect.size * 0.6) * 0.5;
            let worn = age / self.life;
            let density = self.density
                * showing
                * smoothstep(life, life * 0.55, age)
                * lerp(1.15, 0.3, worn.sqrt());
            let centre = source + Vec3::Z * rise * effect.size + carried + eddy;
            let puff = Puff {
                shade: lerp(self.shades[0], self.shades[1], worn.sqrt())
                    + random.between(-0.3, 0.3),
                churn: age.sqrt() * 0.6,
                ..Puff::new(
                    self.stuff,
                    centre,
                    radius * smoothstep(-0.5, 0.6, age),
                    density,
                    site.sunlight,
                )
            };
            puff.draw(canvas, &mut random.clone());
            if self.stuff == Stuff::Smoke && darkness > 0.0 {
                // The fire's own light, on the underside.
                let density = darkness * smoothstep(4.5, 0.0, age) * density * 0.6;
                let centre =
                    centre * (1.0 - 0.01 * radius / length(centre)) - Vec3::Z * radius * 0.15;
                let shade = 2.5 + 1.3 * smoothstep(2.0, 0.0, age);
                Puff { stuff: Stuff::Flame, centre, density, shade, ..puff }
                    .draw(canvas, &mut random);
            }
        }
    }
}
