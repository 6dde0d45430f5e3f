//! A flash, a fireball that cools into smoke, debris, and what the blast throws up.

use duskwing_math::{Angle, Random, Vec3, decay, dvec3, lerp, smoothstep};
use duskwing_raster::Vertex;
use duskwing_sim::Effect;

use super::paints::WHITE_HOT;
use super::{Canvas, Puff, Site, Stuff, marks, scatter};

/// The seconds until nothing is left of a fireball whose radius is [`USUAL`] metres. A larger one
/// is slower.
const LIFE: f32 = 9.0;
const USUAL: f32 = 9.0;
const GRAVITY: f32 = 9.8;

struct Blast<'a> {
    site: &'a Site,
    centre: Vec3,
    size: f32,
    /// In the seconds of a usual one.
    age: f32,
    wind: Vec3,
}

pub(super) fn draw(canvas: &mut Canvas, effect: &Effect, site: &Site, age: f32) {
    let (centre, radius) = (site.foot + Vec3::Z * effect.height, effect.size);
    let blast = Blast {
        site,
        centre,
        size: radius,
        age: age * (USUAL / radius).sqrt(),
        wind: canvas.wind(),
    };
    if blast.age > LIFE {
        return;
    }
    let mut seeds = Random::new(effect.seed.into());
    let mut each = |count, part: &mut dyn FnMut(&mut Random)| {
        (0..count).for_each(|_| part(&mut Random::new(seeds.bits())));
    };
    each(1, &mut |random| blast.flash(canvas, random));
    each(26, &mut |random| blast.billow(canvas, random));
    each(34, &mut |random| blast.fragment(canvas, random));
    let nearness = smoothstep(radius * 2.5, radius * 0.5, effect.height);
    each(26, &mut |random| blast.thrown_up(canvas, nearness, random));
    marks::draw_light(canvas, site, radius * 9.0, 1.3 * smoothstep(2.4, 0.0, blast.age));
}

impl Blast<'_> {
    fn flash(&self, canvas: &mut Canvas, random: &mut Random) {
        let (radius, density) =
            (self.size * (1.0 + 7.0 * self.age), smoothstep(0.2, 0.02, self.age));
        let flash = Puff::new(Stuff::Flame, self.centre, radius.min(self.size * 3.0), density, 0.0);
        Puff { shade: WHITE_HOT + 1.4, ..flash }.draw(canvas, random);
    }

    /// The outer ones cool first, so that fire shows through the cracks of the smoke.
    fn billow(&self, canvas: &mut Canvas, random: &mut Random) {
        let Self { size, age, .. } = *self;
        let out = scatter(random).clamp_length_max(1.0);
        let swell = 1.0 - decay(age * 5.5) + age * 0.1;
        let rise = (0.55 + 0.25 * out.z) * age * age / (age + 0.8) + 0.35 * swell;
        let centre = self.centre
            + (out * swell * 0.85 + Vec3::Z * rise) * size
            + self.wind * age * age / (age + 4.0);
        let radius = size * random.between(0.36, 0.56) * (0.25 + 0.75 * swell + age * 0.05);
        let cooled = age / (lerp(2.3, 1.0, out.length()) * random.between(0.8, 1.25));
        let density = smoothstep(LIFE * random.between(0.7, 1.0), 1.5, age);
        let smoke = Puff {
            shade: 0.6 + 0.25 * age,
            churn: age.sqrt() * 0.8,
            ..Puff::new(Stuff::Smoke, centre, radius, density, self.site.sunlight)
        };
        if cooled > 0.6 {
            smoke.draw(canvas, &mut random.clone());
        }
        let (shade, density) = (lerp(WHITE_HOT + 0.8, 1.8, cooled), smoothstep(1.05, 0.7, cooled));
        Puff { stuff: Stuff::Flame, shade, density, ..smoke }.draw(canvas, random);
    }

    fn fragment(&self, canvas: &mut Canvas, random: &mut Random) {
        let out = scatter(random);
        let velocity = out.with_z(0.35 + out.z.abs()) * self.size * random.between(1.6, 3.4);
        let at = |age: f32| {
            let drop = Vec3::Z * GRAVITY / 2.0 * age * age * self.size / USUAL;
            self.centre + velocity * age / (1.0 + 0.22 * age) - drop
        };
        let (head, glow) = (at(self.age), WHITE_HOT - self.age * random.between(1.4, 4.0));
        let pixels = self.size * random.between(0.015, 0.05) / canvas.pixel_at(head);
        if head.z < self.site.foot.z - self.size || pixels < 0.25 {
            return;
        }
        let (spark, camera) = (canvas.paints.spark, &canvas.stage.camera);
        let tumble = random.between(-12.0, 12.0) * self.age + random.between(0.0, 6.0);
        let shard = [(0.0, 1.1), (2.3, 0.6), (3.7, 0.8)].map(|(turn, reach)| {
            let angle = Angle::from_radians((tumble + turn).into());
            let spoke = camera.axes() * dvec3(angle.cos(), 0.0, angle.sin()).as_vec3();
            Vertex::new(head + spoke * reach * pixels.max(1.3) * canvas.pixel_at(head), glow)
        });
        canvas.lists.lamps.triangle(spark, shard);
        if glow > 2.5 {
            let trail = [Vertex::new(head, glow), Vertex::new(at(self.age * 0.86), glow - 2.5)];
            canvas.lists.lamps.line(spark, camera, trail, (pixels * 0.4).clamp(1.0, 3.0));
        }
    }

    /// Part of a ring of dust along the ground, or of a spout of water.
    fn thrown_up(&self, canvas: &mut Canvas, strength: f32, random: &mut Random) {
        let Self { size, age, site, .. } = *self;
        let (out, vigour) = (scatter(random).truncate().normalize_or_zero(), random.unit());
        let spread = 1.0 - decay(age * 2.2);
        let radius = size * (0.15 + 0.32 * spread + 0.04 * age);
        let (stuff, centre, life) = if site.is_water {
            let rise = (age * lerp(0.8, 3.0, vigour) - age * age * 0.55).max(0.0);
            let offset = (out * spread * lerp(1.9, 0.6, vigour)).extend(rise);
            (Stuff::Steam, site.foot + offset * size, lerp(2.5, 5.5, vigour))
        } else {
            let offset =
                out * spread * size * lerp(1.9, 2.9, vigour) + self.wind.truncate() * age * 0.5;
            let ground = canvas.footing.under(site.place + offset.as_dvec2()).position;
            (canvas.loose_stuff(site.place), ground + Vec3::Z * radius * 0.4, 5.0)
        };
        let density = strength * 0.68 * smoothstep(life, 0.3, age);
        Puff::new(stuff, centre, radius, density, site.sunlight).draw(canvas, random);
    }
}
