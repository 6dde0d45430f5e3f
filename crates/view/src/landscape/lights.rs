//! The lamps of streets and airfields that are on a patch.

mod lamplight;
mod signals;

use duskwing_math::{Random, Vec2, Vec3, length, smoothstep};
use duskwing_palette::{Period, Vision};
use duskwing_raster::DrawList;
use duskwing_world::model::ModelId;
use duskwing_world::{Light, Purpose, Terrain};

use super::lattice::{Lattice, Pin};
use super::level::{Square, VERTICES};
use super::structures::{self, sunlight, turned_to};
use crate::models::Figure;
use crate::stage::Stage;

/// Every lamp is drawn within the first distance, and none past the second.
const ALL_WITHIN: f32 = 7_000.0;
const NONE_BEYOND: f32 = 26_000.0;
const POLES_WITHIN: f32 = 450.0;

struct Lit {
    pin: Pin,
    light: Light,
    /// The ground's rise for each metre east and north.
    slope: Vec2,
    range: f32,
    /// From 0 to 1. It decides a street lamp's brightness, and when in the dusk it comes on.
    luck: f32,
}

/// The lights of one patch, those that can be seen from farthest first.
#[derive(Default)]
pub(super) struct Lights {
    all: Vec<Lit>,
    pole: Option<ModelId>,
}

/// The lists that only lights are drawn into.
pub(super) struct Lists<'a, 'b> {
    pub(super) standing: &'a mut structures::Lists<'b>,
    pub(super) pools: &'a mut DrawList,
    pub(super) trails: &'a mut DrawList,
}

impl Lights {
    pub(super) fn new(terrain: &Terrain, square: Square, normals: &[Vec3; VERTICES]) -> Self {
        if square.splits_within() > NONE_BEYOND {
            return Self::default();
        }
        let place = |&light: &Light| {
            let point = light.position.truncate().as_dvec2();
            let mut random = Random::for_cell(1, point.as_ivec2());
            let range = (ALL_WITHIN / random.unit()).min(NONE_BEYOND * random.between(0.7, 1.0));
            (range > square.splits_within() && square.area().contains(point)).then(|| {
                let pin = Pin::new(square, point);
                let normal = normals[usize::from(pin.vertices[0])];
                Lit { pin, light, slope: -normal.truncate() / normal.z, range, luck: random.unit() }
            })
        };
        let mut all: Vec<Lit> =
            terrain.geography().lights.within(square.area()).filter_map(place).collect();
        all.sort_by(|a, b| b.range.total_cmp(&a.range));
        Self { all, pole: terrain.catalogue().find("street-lamp") }
    }

    /// None is nearer than `reach`.
    pub(super) fn draw(&self, stage: &Stage, reach: f32, lattice: &Lattice, lists: &mut Lists) {
        /// Nothing but an airfield's guiding lights shows by day, and they not from farther.
        const BY_DAY: f32 = 5_000.0;

        if stage.studio.lighting.period == Period::Day && reach > BY_DAY {
            return;
        }
        let sun = stage.sky.sun.elevation.degrees() as f32;
        for lit in self.all.iter().take_while(|lit| lit.range > reach) {
            let is_lamppost = lit.light.purpose == Purpose::Street;
            let is_on = sun < 1.5 - 4.0 * lit.luck && stage.studio.vision != Vision::Thermal;
            if is_lamppost && !is_on && reach > POLES_WITHIN {
                continue;
            }
            let foot = lattice.locate(&lit.pin);
            let sight = Sight {
                stage,
                lit,
                foot,
                distance: length(foot),
                haze: lit.pin.sample(&lattice.haze),
            };
            match lit.light.purpose {
                _ if sight.distance > lit.range => {}
                Purpose::Street | Purpose::Flood if is_on => {
                    sight.shine(smoothstep(-2.0, -8.0, sun), lists);
                }
                _ => sight.signal(lists.standing.lamps),
            }
            if let Some(pole) = self.pole.filter(|_| is_lamppost && sight.distance < POLES_WITHIN) {
                let figure = Figure {
                    scale: smoothstep(POLES_WITHIN, POLES_WITHIN * 0.7, sight.distance),
                    sunlight: sunlight(stage, lit.pin.sample(&lattice.light)),
                    ..Figure::new(
                        &stage.terrain.catalogue()[pole],
                        foot,
                        turned_to(lit.light.facing),
                    )
                };
                figure.draw_body(&stage.studio, lists.standing.bodies);
            }
        }
    }
}

/// A light as the eye sees it now.
struct Sight<'a> {
    stage: &'a Stage<'a>,
    lit: &'a Lit,
    /// Relative to the eye.
    foot: Vec3,
    distance: f32,
    haze: f32,
}
