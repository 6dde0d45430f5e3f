//! One billow of smoke, dust, snow, spray or flame: a ragged disc that faces the eye.

use std::array;

use duskwing_math::{Random, Vec2, Vec3, length, lerp, smoothstep, vec2};
use duskwing_palette::Vision;
use duskwing_raster::Vertex;

use super::Canvas;
use super::paints::NOTHING;

const HEXAGON: [Vec2; 6] = [
    vec2(0.0, 1.0),
    vec2(-0.866, 0.5),
    vec2(-0.866, -0.5),
    vec2(0.0, -1.0),
    vec2(0.866, -0.5),
    vec2(0.866, 0.5),
];
/// It is as dense as at its middle out to this share of its radius.
const CORE: f32 = 0.55;
/// Texels in its radius.
const TEXELS: f32 = 46.0;
/// With a radius of fewer pixels than this it has no fringe.
const FRINGED: f32 = 4.0;

/// What a puff is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stuff {
    Smoke,
    Steam,
    Dust,
    Snow,

    Flame,
}

#[derive(Clone, Copy)]
pub(crate) struct Puff {
    pub(crate) stuff: Stuff,
    /// Relative to the eye.
    pub(crate) centre: Vec3,
    pub(crate) radius: f32,
    /// Its height over its width.
    pub(crate) stretch: f32,
    /// From 0, through stipple, to 1 for solid.
    pub(crate) density: f32,
    /// The step of its ramp, in the shade.
    pub(crate) shade: f32,
    pub(crate) sunlight: f32,
    /// How many radii its billows have rolled upward.
    pub(crate) churn: f32,
}

impl Puff {
    /// A round puff in the usual shade of its stuff.
    pub(crate) fn new(
        stuff: Stuff,
        centre: Vec3,
        radius: f32,
        density: f32,
        sunlight: f32,
    ) -> Self {
        let shade = match stuff {
            Stuff::Smoke => 2.0,
            Stuff::Steam | Stuff::Snow => 7.2,
            Stuff::Dust => 5.2,
            Stuff::Flame => 4.0,
        };
        Self { stuff, centre, radius, stretch: 1.0, density, shade, sunlight, churn: 0.0 }
    }

    /// Records it. `random` gives it its own outline, and must be the same in every frame.
    pub(crate) fn draw(&self, canvas: &mut Canvas, random: &mut Random) {
        let (stage, distance) = (canvas.stage, length(self.centre));
        let (pixels, haze) =
            (self.radius / canvas.pixel_at(self.centre), stage.air.haze(self.centre));
        let is_thermal = stage.studio.vision == Vision::Thermal;
        let (material, grain, relief, showing) = match self.stuff {
            // Heat passes through smoke, and haze has no paler copies of cloud or flame.
            Stuff::Smoke => (canvas.paints.smoke, 0.9, 1.1, if is_thermal { 0.55 } else { 1.0 }),
            Stuff::Steam | Stuff::Snow => {
                (canvas.paints.steam, 1.3, 2.6, smoothstep(16.0, 3.0, haze))
            }
            Stuff::Dust => (canvas.paints.dust, 0.7, 1.2, 1.0 - 0.5 * canvas.darkness()),
            Stuff::Flame => (canvas.paints.flame, 1.0, 0.0, smoothstep(14.5, 11.0, haze)),
        };
        // One that the eye is about to enter thins out, instead of filling the picture.
        let density = self.density * showing * smoothstep(0.8, 2.6, distance / self.radius);
        let extent = Vec3::splat(self.radius * self.stretch.max(1.0) * 1.2);
        if density < 0.03 || pixels < 0.4 || !stage.camera.sees(self.centre, extent) {
            return;
        }

        let toward = self.centre / -distance;
        let right = Vec3::Z.cross(toward).normalize_or(stage.camera.axes().x_axis);
        let up = toward.cross(right);
        let light = stage.sun.direction * self.sunlight + Vec3::Z * 0.5;
        // Thermal vision draws each triangle in one shade, which would show them.
        let rounding = if is_thermal { 0.0 } else { 1.0 };
        // Brought forward, so that the ground does not cut a straight edge in it.
        let hugs_ground = matches!(self.stuff, Stuff::Dust | Stuff::Snow);
        let nearer = 1.0 - self.radius / distance * if hugs_ground { 0.8 } else { 0.4 };
        let texel = vec2(random.unit(), random.unit()) * 256.0 - Vec2::Y * self.churn * TEXELS;
        let vertex = |place: Vec2, coverage: f32| {
            let outward = right * place.x + up * place.y;
            let lit = self.sunlight * 0.5 + rounding * (outward + toward * 0.4).dot(light);
            let cooling =
                if self.stuff == Stuff::Flame { rounding * place.length() * 1.7 } else { 0.0 };
            Vertex {
                position: (self.centre
                    + (outward + up * place.y * (self.stretch - 1.0)) * self.radius)
                    * nearer,
                uv: texel + place * TEXELS,
                shade: self.shade + relief * lit - cooling,
                haze,
                coverage,
                grain,
            }
        };

        let coverage = lerp(-0.12, 1.3, density);
        let spokes = HEXAGON.map(|spoke| spoke * random.between(0.95, 1.25));
        let core = lerp(0.85, CORE, smoothstep(FRINGED, FRINGED * 2.0, pixels));
        let (hub, inner) =
            (vertex(Vec2::ZERO, coverage), spokes.map(|at| vertex(at * core, coverage)));
        for side in [0, 2, 4] {
            canvas
                .lists
                .puffs
                .quad(material, [hub, inner[side], inner[side + 1], inner[(side + 2) % 6]]);
        }
        if pixels > FRINGED {
            let rim: [Vertex; 6] = array::from_fn(|side| vertex(spokes[side], NOTHING));
            for (side, next) in (0..6).map(|side| (side, (side + 1) % 6)) {
                canvas.lists.puffs.quad(material, [inner[side], rim[side], rim[next], inner[next]]);
            }
        }
    }
}
