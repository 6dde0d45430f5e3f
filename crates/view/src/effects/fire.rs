//! Flames, their sparks, and the light that they throw.

use duskwing_math::{Vec3, lerp, noise, smoothstep, vec2, vec3};
use duskwing_raster::Vertex;
use duskwing_sim::Effect;

use super::paints::WHITE_HOT;
use super::{Canvas, Emission, Puff, Site, Stuff, marks, scatter};

/// Seconds between tongues of flame, and for each to burn out.
const TONGUES: [f32; 2] = [0.055, 1.0];
/// The same for sparks.
const SPARKS: [f32; 2] = [0.13, 2.6];

pub(super) fn draw(canvas: &mut Canvas, effect: &Effect, site: &Site, burning: f64) {
    let (source, wind) = (site.foot + Vec3::Z * effect.height, canvas.wind());
    let pixel = canvas.pixel_at(source);
    // After dark its glare shows from any distance.
    let scale =
        effect.size.max(pixel * 1.6 * canvas.darkness()) * smoothstep(-0.2, 0.8, burning as f32);

    let [interval, life] = TONGUES;
    for Emission { age, mut random, .. } in Emission::all(effect.seed, burning, interval, life) {
        let (spent, root) = (age / life, scatter(&mut random) * vec3(0.85, 0.85, 0.15));
        let rise = 0.45 + spent * (0.8 + spent * random.between(0.6, 2.0));
        let centre =
            source + (root * (1.0 - 0.6 * spent) + Vec3::Z * rise) * scale + wind * age * age * 0.4;
        let radius =
            scale * random.between(0.45, 0.7) * smoothstep(-0.15, 0.2, spent) * (1.0 - 0.7 * spent);
        let flame = Puff {
            stretch: 1.3 + spent,
            shade: lerp(WHITE_HOT, 3.8, spent),
            churn: age * 1.5,
            ..Puff::new(Stuff::Flame, centre, radius, smoothstep(1.05, 0.7, spent), 0.0)
        };
        flame.draw(canvas, &mut random);
    }

    let [interval, life] = SPARKS;
    for Emission { age, mut random, .. } in Emission::all(!effect.seed, burning, interval, life) {
        if pixel < scale * random.between(0.03, 0.12) {
            let flight = (scatter(&mut random) * 0.7 + Vec3::Z * 2.4) * scale + wind * 0.6;
            let spark = Vertex::new(source + flight * (age + 0.3), lerp(6.4, 2.0, age / life));
            let pixels = (0.08 / pixel).clamp(1.0, 3.0).floor();
            canvas.lists.lamps.dot(canvas.paints.spark, &canvas.stage.camera, spark, pixels);
        }
    }

    let flicker = noise::fractal(effect.seed, vec2((burning % 4_096.0) as f32 * 7.0, 0.5), 2);
    marks::draw_light(canvas, site, scale * (11.0 + flicker), 0.75 + 0.18 * flicker);
}
