//! What weapons look like in flight: tracers, missiles, their smoke, and decoys.

use std::array;

use duskwing_math::{Random, Vec3, decay, ivec2, lerp, smoothstep};
use duskwing_palette::ramps;
use duskwing_raster::Vertex;
use duskwing_sim::{Decoy, Effect, Lure, Munition, Projectile, Trail, Weapon};

use super::paints::WHITE_HOT;
use super::{Canvas, Emission, Puff, Site, Stuff, marks, scatter};

/// A tracer is as long as the way that it flies in this many seconds, and burns for this many.
const TRACER: [f32; 2] = [0.045, 4.5];
/// In seconds.
const MUZZLE_FLASH: f32 = 0.04;
/// A trail has a puff for each this many of its radii, and no more than so many between two marks.
const PUFF_SPACING: f32 = 1.1;
const MOST_PUFFS: f32 = 24.0;

impl Canvas<'_> {
    pub(crate) fn draw_projectile(&mut self, projectile: &Projectile) {
        let position = self.stage.relative(projectile.position);
        let (length, radius) = match projectile.munition {
            Munition::Carried(Weapon::Gun)
            | Munition::Cannon
            | Munition::MachineGun
            | Munition::Shell => return self.draw_tracer(projectile, position),
            Munition::Carried(Weapon::Hellfire) => (1.65, 0.1),
            Munition::RadarMissile => (5.8, 0.17),
            _ => (1.45, 0.05),
        };
        let forward = projectile.velocity.as_vec3().normalize_or(Vec3::Y);
        let (tail, pixel) = (position - forward * length / 2.0, self.pixel_at(position));
        if pixel < length {
            self.draw_casing(tail, forward * length, radius);
        }
        // A motor that has burnt out still glows, so that the missile can be followed all the way.
        let (glow, pixels) = if projectile.is_burning { (WHITE_HOT, 3.0) } else { (4.6, 2.0) };
        let (spark, camera) = (self.paints.spark, &self.stage.camera);
        self.lists.lamps.dot(spark, camera, Vertex::new(tail, glow), pixels * self.dot());
        if projectile.is_burning {
            let mut random = Random::new(projectile.age.to_bits());
            for step in [1.0, 2.0, 3.0, 4.0] {
                let (centre, size) =
                    (tail - forward * radius * 3.0 * step, radius * (3.2 - step * 0.4));
                let flame = Puff::new(Stuff::Flame, centre, size, 1.15 - step * 0.15, 0.0);
                Puff { shade: WHITE_HOT + 1.6 - step * 0.7, ..flame }.draw(self, &mut random);
            }
        }
    }

    pub(crate) fn draw_trail(&mut self, trail: &Trail) {
        let (seconds, wind) = (self.stage.seconds, self.wind());
        let sunlight = self.stage.sun.strength;
        for (mark, &[(from, began), (to, ended)]) in (0..).zip(trail.marks.array_windows()) {
            let (age, stride) = ((seconds - began) as f32, from.distance(to) as f32);
            // The newest mark is where the motor will be.
            let laid = age / (ended - began) as f32;
            let spent = age / Trail::LIFE as f32;
            let radius = trail.size * (1.0 + 3.5 * age.max(0.0).sqrt());
            // It thins toward where the motor died, and the launcher's rotor scatters its start.
            let strength = smoothstep(1.0, 0.3, mark as f32 / trail.full as f32)
                * smoothstep(0.0, 70.0, from.distance(trail.marks[0].0) as f32);
            let density = 0.62 * strength * (1.0 - spent) * (1.0 - spent);
            let least = radius.max(self.pixel_at(self.stage.relative(from)) * 0.8);
            let count = (stride / (least * PUFF_SPACING)).ceil().clamp(1.0, MOST_PUFFS);
            for part in (0..count as i32).filter(|&part| spent < 1.0 && part as f32 <= laid * count)
            {
                let mut random = Random::for_cell(trail.number.into(), ivec2(mark, part));
                let place = self.stage.relative(from.lerp(to, f64::from(part as f32 / count)));
                let centre = place + wind * age + scatter(&mut random) * radius * 0.25;
                Puff::new(Stuff::Steam, centre, least, density, sunlight).draw(self, &mut random);
            }
        }
    }

    pub(crate) fn draw_lure(&mut self, lure: &Lure) {
        let (seconds, seed) = (self.stage.seconds, lure.since.to_bits() as u32);
        let age = (seconds - lure.since) as f32;
        let left = smoothstep(Lure::LIFE as f32, 2.0, age);
        let position = self.stage.relative(lure.position(seconds));
        if lure.decoy == Decoy::Chaff {
            let (mut random, twinkle) = (Random::new(seed.into()), (seconds * 14.0) as usize);
            for strip in 0..(70.0 * left) as usize {
                let spot = position
                    + scatter(&mut random).clamp_length_max(1.0) * (0.4 + 3.5 * age.sqrt());
                let glint =
                    Vertex::new(spot, if (strip + twinkle).is_multiple_of(3) { 5.0 } else { 3.0 });
                self.lists.lamps.dot(self.paints.metal, &self.stage.camera, glint, self.dot());
            }
            return;
        }
        for Emission { age: old, mut random, .. } in
            Emission::all(seed, age.into(), 0.035, age.min(2.0))
        {
            let centre =
                self.stage.relative(lure.position(seconds - f64::from(old))) + self.wind() * old;
            let density = left * 0.75 * (1.0 - old / 2.0);
            Puff::new(Stuff::Steam, centre, 0.4 + old, density, self.stage.sun.strength)
                .draw(self, &mut random);
        }
        let radius = (0.9 * left).max(self.pixel_at(position) * 1.5);
        let flame = Puff::new(Stuff::Flame, position, radius, left, 0.0);
        Puff { shade: WHITE_HOT + 1.2, ..flame }.draw(self, &mut Random::new(seconds.to_bits()));
    }

    /// A shell's flash, and the dust or the spray that it kicks up.
    pub(super) fn draw_strike(&mut self, effect: &Effect, site: &Site, age: f32) {
        const LIFE: f32 = 2.2;

        if age > LIFE {
            return;
        }
        let (centre, mut random) =
            (site.foot + Vec3::Z * effect.height, Random::new(effect.seed.into()));
        let stuff = match effect.height {
            0.3.. => Stuff::Smoke,
            _ if site.is_water => Stuff::Steam,
            _ => self.loose_stuff(site.place),
        };
        let swell = effect.size * (1.0 - decay(age * 7.0) + age * 0.35);
        for rise in [0.6, 1.5, 2.4] {
            let offset =
                (scatter(&mut random) * 0.4).with_z(rise) * swell + self.wind() * age * 0.5;
            let (radius, density) = (swell * (1.5 - rise * 0.25), 0.9 * smoothstep(LIFE, 0.1, age));
            Puff::new(stuff, centre + offset, radius, density, site.sunlight)
                .draw(self, &mut random);
        }
        let (radius, flash) =
            (effect.size.max(self.pixel_at(centre) * 1.5), smoothstep(0.16, 0.05, age));
        let flame = Puff::new(Stuff::Flame, centre + Vec3::Z * radius * 0.4, radius, flash, 0.0);
        Puff { shade: WHITE_HOT + 0.6, ..flame }.draw(self, &mut random);
        marks::draw_light(self, site, effect.size * 8.0, flash);
    }

    fn draw_tracer(&mut self, shell: &Projectile, head: Vec3) {
        let ([streak, burning], age) = (TRACER, shell.age as f32);
        if age < MUZZLE_FLASH {
            let (along, mut random) = (shell.velocity.as_vec3(), Random::new(shell.number.into()));
            let muzzle = head - along * age + along.normalize_or_zero() * 2.2;
            Puff { shade: WHITE_HOT + 1.0, ..Puff::new(Stuff::Flame, muzzle, 0.55, 0.9, 0.0) }
                .draw(self, &mut random);
        }
        if age < burning {
            let (glow, tail) =
                (lerp(5.4, 3.0, age / burning), head - shell.velocity.as_vec3() * streak.min(age));
            let ends = [Vertex::new(head, glow), Vertex::new(tail, glow - 1.5)];
            let width = (0.09 / self.pixel_at(head)).clamp(1.5 * self.dot(), 3.0 * self.dot());
            self.lists.lamps.line(self.paints.spark, &self.stage.camera, ends, width);
            self.lists.lamps.dot(self.paints.spark, &self.stage.camera, ends[0], width * 1.5);
        }
    }

    /// A tube with a nose and four fins, from its tail along `axis`.
    fn draw_casing(&mut self, tail: Vec3, axis: Vec3, radius: f32) {
        const ROOT_HALF: f32 = std::f32::consts::FRAC_1_SQRT_2;

        let right = axis.cross(Vec3::Z).normalize_or(Vec3::X);
        let up = right.cross(axis).normalize();
        let quarter = [right, (right + up) * ROOT_HALF, up, (up - right) * ROOT_HALF];
        let spokes: [Vec3; 8] =
            array::from_fn(|at| if at < 4 { quarter[at] } else { -quarter[at - 4] });
        let (sun, metal) = (self.stage.sun, self.paints.metal);
        let corner = |along: f32, spoke: Vec3, out: f32, normal: Vec3| {
            let light = sun.on(normal) * sun.strength + 0.3 * normal.z;
            let shade = (ramps::GREY.len() as f32 * 0.25 + 1.4 * light).max(0.6);
            Vertex::new(tail + axis * along + spoke * radius * out, shade)
        };
        for (at, spoke) in spokes.into_iter().enumerate() {
            let (next, list) = (spokes[(at + 1) % 8], &mut *self.lists.bodies);
            let ring = |along| [spoke, next].map(|side| corner(along, side, 1.0, side));
            let ([a, b], [d, c]) = (ring(0.0), ring(0.88));
            list.quad(metal, [a, b, c, d]);
            list.triangle(metal, [d, c, corner(1.0, spoke, 0.0, spoke)]);
            list.triangle(metal, [a, b, corner(0.0, spoke, 0.0, -axis.normalize())]);
            if at % 2 == 1 {
                let fin = [(0.0, 1.0), (0.0, 2.4), (0.12, 2.4), (0.26, 1.0)];
                list.quad(
                    metal,
                    fin.map(|(along, out)| corner(along, spoke, out, spokes[(at + 2) % 8].abs())),
                );
            }
        }
    }

    /// The pixels across the smallest thing that must be seen, at any resolution.
    fn dot(&self) -> f32 {
        (self.stage.camera.size().height() as f32 / 720.0).round().max(1.0)
    }
}
