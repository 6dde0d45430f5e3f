//! The buildings and masts that stand on a patch. Far away they grow out of the ground.

use duskwing_math::{Quat, Random, Vec2, Vec3, smoothstep};
use duskwing_raster::DrawList;
use duskwing_sim::Thing;
use duskwing_world::model::ModelId;
use duskwing_world::{Structure, Terrain};

use super::lattice::{Lattice, Pin};
use super::level::{Square, VERTICES};
use crate::models::{Figure, GroundPlane};
use crate::stage::Stage;

/// A structure is drawn out to about this many times its own size, and none past `FARTHEST` metres.
const RANGE_PER_METRE: f32 = 620.0;
const FARTHEST: f32 = 14_000.0;
const SHADOWS_WITHIN: f32 = 2_400.0;

struct Standing {
    thing: Thing,
    pin: Pin,
    model: ModelId,
    rotation: Quat,
    variant: u32,
    /// The ground's.
    normal: Vec3,
    /// How far its origin is above its feet.
    lift: f32,
    range: f32,
}

/// The structures of one patch, those that can be seen from farthest first.
#[derive(Default)]
pub(super) struct Structures(Vec<Standing>);

/// The lists that things which stand on the ground are drawn into.
pub(super) struct Lists<'a> {
    pub(super) bodies: &'a mut DrawList,
    pub(super) lamps: &'a mut DrawList,
    pub(super) shadows: &'a mut DrawList,
}

impl Structures {
    pub(super) fn new(terrain: &Terrain, square: Square, normals: &[Vec3; VERTICES]) -> Self {
        if square.splits_within() > FARTHEST {
            return Self::default();
        }
        let structures = &terrain.geography().structures;
        let stand = |number: usize| {
            let Structure { model, position, facing, variant } = structures.all()[number];
            let bounds = terrain.catalogue()[model].bounds();
            let size = (bounds.footprint().max_element() * bounds.height()).sqrt();
            let range = (size * RANGE_PER_METRE).min(FARTHEST)
                * Random::new(variant.into()).between(0.6, 1.0);
            (range > square.splits_within() && square.area().contains(position.as_dvec2())).then(
                || {
                    let pin = Pin::new(square, position.as_dvec2());
                    let normal = normals[usize::from(pin.vertices[0])];
                    Standing {
                        thing: Thing::Structure(number),
                        pin,
                        model,
                        rotation: turned_to(facing),
                        variant,
                        normal,
                        lift: -bounds.min.z,
                        range,
                    }
                },
            )
        };
        let mut all: Vec<Standing> =
            structures.numbers_within(square.area()).filter_map(stand).collect();
        all.sort_by(|a, b| b.range.total_cmp(&a.range));
        Self(all)
    }

    /// None is nearer than `reach`.
    pub(super) fn draw(&self, stage: &Stage, reach: f32, lattice: &Lattice, lists: &mut Lists) {
        for standing in self.0.iter().take_while(|standing| standing.range > reach) {
            let foot = lattice.locate(&standing.pin);
            let distance = stage.remoteness(foot);
            if distance >= standing.range || stage.population.is_ruined(standing.thing) {
                continue;
            }
            let model = &stage.terrain.catalogue()[standing.model];
            let figure = Figure {
                scale: smoothstep(standing.range, standing.range * 0.8, distance),
                variant: standing.variant,
                sunlight: sunlight(stage, standing.pin.sample(&lattice.light)),
                haze: standing.pin.sample(&lattice.haze),
                ..Figure::new(model, foot + Vec3::Z * standing.lift, standing.rotation)
            };
            figure.draw_body(&stage.studio, lists.bodies);
            figure.draw_lamps(&stage.studio, lists.lamps);
            if distance < SHADOWS_WITHIN {
                let ground = GroundPlane { point: foot, normal: standing.normal, is_water: false };
                let fading = smoothstep(SHADOWS_WITHIN, SHADOWS_WITHIN * 0.7, distance);
                Figure { sunlight: figure.sunlight * fading, ..figure }.draw_shadow(
                    &stage.studio,
                    &ground,
                    lists.shadows,
                );
            }
        }
    }
}

/// The height of the tallest structure on a square.
pub(super) fn tallest(terrain: &Terrain, square: Square) -> f32 {
    let area = (square.splits_within() < FARTHEST).then(|| square.area());
    let structures = area.into_iter().flat_map(|area| terrain.geography().structures.within(area));
    structures.map(|one| terrain.catalogue()[one.model].bounds().height()).fold(0.0, f32::max)
}

/// The rotation that turns a model's front to a direction on the ground.
pub(super) fn turned_to(facing: Vec2) -> Quat {
    Quat::from_rotation_arc_2d(Vec2::Y, facing)
}

/// How much of the sun reaches something that stands on ground with this light.
pub(super) fn sunlight(stage: &Stage, ground_light: f32) -> f32 {
    smoothstep(0.2, 0.6, ground_light) * stage.sun.strength
}
