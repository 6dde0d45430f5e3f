//! What effects leave on the ground: craters, pools of light and foam.

use std::f64::consts::TAU;

use duskwing_math::{Angle, Vec2, Vec3, dvec2, ivec2, lerp, noise, smoothstep};
use duskwing_raster::{DrawList, MaterialId, Vertex};
use duskwing_sim::Effect;

use super::paints::NOTHING;
use super::{Canvas, Site};
use crate::textures::{POOL_CENTRE, POOL_RADIUS};

const SPOKES: usize = 14;
/// From a crater's middle out: the radius, the shade, the coverage, and how steeply it rises.
const CRATER: [[f32; 4]; 6] = [
    [0.0, 0.0, 1.5, 0.0],
    [0.45, 0.8, 1.5, 0.5],
    [0.85, 2.6, 1.5, 1.0],
    [1.0, 4.4, 1.5, -0.6],
    [1.3, 2.2, 0.85, -0.2],
    [2.3, 1.6, NOTHING, 0.0],
];

/// Rings of corners that lie on the drawn ground.
pub(super) type Rings = Vec<[Vertex; SPOKES]>;

/// Lays rings around a site. `corner` is told the ring, the spoke and its direction, and gives a
/// vertex whose position is measured from the site.
pub(super) fn drape(
    canvas: &Canvas,
    site: &Site,
    count: usize,
    corner: impl Fn(usize, usize, Vec2) -> Vertex,
) -> Rings {
    let spokes: [Vec2; SPOKES] = std::array::from_fn(|spoke| {
        let angle = Angle::from_radians(TAU * spoke as f64 / SPOKES as f64);
        dvec2(angle.cos(), angle.sin()).as_vec2()
    });
    let laid = |ring, spoke: usize| {
        let vertex = corner(ring, spoke, spokes[spoke]);
        let position = if site.is_water {
            site.foot + vertex.position
        } else {
            canvas.footing.under(site.place + vertex.position.truncate().as_dvec2()).position
        };
        Vertex { position: position + Vec3::Z * 0.05, ..vertex }
    };
    (0..count).map(|ring| std::array::from_fn(|spoke| laid(ring, spoke))).collect()
}

/// Records the strips between each row of corners and the next.
fn join<const N: usize>(
    list: &mut DrawList,
    material: MaterialId,
    rows: &[[Vertex; N]],
    strips: usize,
) {
    for [inner, outer] in rows.array_windows() {
        for (at, next) in (0..strips).map(|at| (at, (at + 1) % N)) {
            list.quad(material, [inner[at], outer[at], outer[next], inner[next]]);
        }
    }
}

pub(super) fn draw_crater(canvas: &mut Canvas, effect: &Effect, site: &Site) {
    if effect.size < canvas.pixel_at(site.foot) {
        return;
    }
    let (sun, haze) = (canvas.stage.sun.direction.truncate(), canvas.stage.air.haze(site.foot));
    let rings = drape(canvas, site, CRATER.len(), |ring, spoke, out| {
        let [radius, shade, coverage, rise] = CRATER[ring];
        let ragged = noise::white(effect.seed, ivec2(spoke as i32, ring.max(3) as i32));
        let offset = out * radius * (1.0 + 0.12 * radius * ragged);
        let shade = shade - 2.2 * rise * out.dot(sun) * site.sunlight;
        let corner = Vertex::new((offset * effect.size).extend(0.0), shade);
        Vertex { uv: offset * 110.0, haze, coverage, grain: 0.9, ..corner }
    });
    join(canvas.lists.marks, canvas.paints.scorch, &rings, SPOKES);
}

/// The light that something bright throws on the land after dark. A street lamp's is 0.3 as bright.
pub(super) fn draw_light(canvas: &mut Canvas, site: &Site, radius: f32, brightness: f32) {
    let strength = canvas.darkness() * smoothstep(0.0, 0.5, brightness);
    if strength == 0.0 || site.is_sea {
        return;
    }
    let rings = drape(canvas, site, 4, |ring, _, out| {
        let place = out * ring as f32 / 3.0;
        pool((place * radius).extend(0.0), place, strength, brightness)
    });
    join(canvas.lists.pools, canvas.stage.paints.pool, &rings, SPOKES);
}

/// A corner of a pool of light, at a place in the circle of radius one that the pool fills.
fn pool(position: Vec3, place: Vec2, strength: f32, brightness: f32) -> Vertex {
    Vertex {
        uv: POOL_CENTRE + place * POOL_RADIUS,
        coverage: lerp(-2.0, -0.1, strength),
        grain: 1.1 + 0.6 * brightness,
        ..Vertex::new(position, 1.0)
    }
}

impl Canvas<'_> {
    /// Records a pool of light on four corners, anticlockwise from the near left.
    pub(crate) fn draw_beam(&mut self, corners: [Vec3; 4], strength: f32) {
        let places = [[-1.0, -0.75], [1.0, -0.75], [1.0, 1.0], [-1.0, 1.0]];
        let corner = |at: usize| pool(corners[at], places[at].into(), strength, 0.8);
        self.lists.pools.quad(self.stage.paints.pool, std::array::from_fn(corner));
    }

    /// A corner of foam, with a density from 0 to 1. Its pattern stays with the water.
    pub(crate) fn foam(
        &self,
        site: &Site,
        position: Vec3,
        density: f32,
        texels_a_metre: f32,
    ) -> Vertex {
        const PERIOD: f64 = 16_384.0;

        let under_eye = self.stage.eye.truncate() * f64::from(texels_a_metre) % PERIOD;
        let showing = smoothstep(15.0, 4.0, self.stage.air.haze(site.foot));
        Vertex {
            uv: under_eye.as_vec2() + position.truncate() * texels_a_metre,
            coverage: lerp(NOTHING, 1.1, density * showing),
            grain: 1.2,
            ..Vertex::new(position, 6.0 + 3.5 * site.sunlight)
        }
    }

    /// Records foam between rows of corners, which may be closed rings.
    pub(crate) fn draw_foam<const N: usize>(
        &mut self,
        site: &Site,
        rows: &[[Vertex; N]],
        are_rings: bool,
    ) {
        let strips = N - usize::from(!are_rings);
        if site.is_sea {
            join(self.lists.on_sea, self.paints.foam_on_sea, rows, strips);
        } else {
            join(self.lists.marks, self.paints.foam_on_lake, rows, strips);
        }
    }
}
