//! What a rotor raises: a ring of dust or snow, or spray and ripples.

use duskwing_math::{Vec3, decay, lerp, smoothstep};
use duskwing_raster::Vertex;
use duskwing_sim::Effect;
use duskwing_world::Pavement;

use super::{Canvas, Emission, Puff, Site, Stuff, marks, scatter};

/// Seconds between puffs, and for each to blow away.
const PUFFS: [f32; 2] = [0.034, 2.4];
/// The same for ripples.
const RIPPLES: [f32; 2] = [0.42, 2.1];

pub(super) fn draw(canvas: &mut Canvas, effect: &Effect, site: &Site, strength: f32) {
    let (scale, seconds) = (effect.size, canvas.stage.seconds);
    if scale < canvas.pixel_at(site.foot) * 3.0 {
        return;
    }
    let is_paved = canvas.stage.terrain.pavement_at(site.place) >= Some(Pavement::Street);
    let dustiness = if is_paved { 0.26 } else { 0.74 };
    let loose = if is_paved { Stuff::Dust } else { canvas.loose_stuff(site.place) };
    let [interval, life] = PUFFS;

    for Emission { age, mut random, .. } in Emission::all(effect.seed, seconds, interval, life) {
        let (spent, out) = (age / life, scatter(&mut random).truncate().normalize_or_zero());
        let blown = scale * (0.8 + random.between(1.3, 1.9) * (1.0 - decay(spent * 2.0)));
        let offset = out * blown + canvas.wind().truncate() * age * 0.4;
        let radius = scale * lerp(0.17, 0.56, spent) * random.between(0.8, 1.2);
        let (stuff, ground, density) = if site.is_water {
            (Stuff::Steam, site.foot + offset.extend(0.0), 0.38)
        } else {
            (loose, canvas.footing.under(site.place + offset.as_dvec2()).position, dustiness)
        };
        let density =
            density * strength * smoothstep(0.0, 0.15, spent) * smoothstep(1.1, 0.35, spent);
        let centre = ground + Vec3::Z * radius * (0.3 + 0.6 * spent * spent);
        let puff = Puff::new(stuff, centre, radius, density, site.sunlight);
        Puff { stretch: 0.7, churn: age * 0.5, ..puff }.draw(canvas, &mut random);
    }
    if site.is_water {
        draw_ripples(canvas, effect, site, strength);
    }
}

fn draw_ripples(canvas: &mut Canvas, effect: &Effect, site: &Site, strength: f32) {
    let [interval, life] = RIPPLES;
    for Emission { age, .. } in Emission::all(effect.seed, canvas.stage.seconds, interval, life) {
        let spent = age / life;
        let density = strength * smoothstep(0.0, 0.15, spent) * lerp(0.85, 0.1, spent);
        let rings = marks::drape(canvas, site, 3, |ring, _, out| {
            let radius = effect.size * (lerp(0.7, 3.0, spent) + [-0.36, 0.0, 0.12][ring]);
            let (offset, density) = ((out * radius).extend(0.0), [0.0, density, 0.0][ring]);
            let foam = canvas.foam(site, site.foot + offset, density, 22.0);
            Vertex { position: offset, ..foam }
        });
        canvas.draw_foam(site, &rings, true);
    }
}
