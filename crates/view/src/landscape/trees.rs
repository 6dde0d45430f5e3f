//! Trees, as pictures of foliage that turn to face the eye.
//!
//! Nothing about a tree switches. Far away it grows up out of the canopy; close by, boughs grow out
//! of its crown.

mod shadow;
mod sight;

use duskwing_math::{Random, Vec2, Vec3, length, smoothstep, vec2};
use duskwing_raster::DrawList;
use duskwing_world::{Field, Species, Terrain, Tree};

use self::sight::Sight;
use super::lattice::{Lattice, Pin};
use super::level::{Square, VERTICES};
use crate::stage::Stage;

/// Every tree is drawn within the first distance, and none past the second. In between they thin
/// out so that about as many stand in each patch of the picture.
pub(super) const ALL_WITHIN: f32 = 1_150.0;
pub(super) const NONE_BEYOND: f32 = 3_400.0;
/// Nor is a bush drawn past this many times its height.
const RANGE_PER_METRE: f32 = 420.0;
const SHADOWS_WITHIN: f32 = 1_700.0;

/// A tree on a patch.
struct Planted {
    pin: Pin,
    species: Species,
    height: f32,
    radius: f32,
    shelter: f32,
    /// The ground's rise for each metre east and north.
    slope: Vec2,
    /// The distance at which it has shrunk to nothing.
    range: f32,
    /// Steps of the ramp by which it differs from its neighbours.
    tone: f32,
    /// The crown's picture is turned by this, and mirrored if `flip` is -1.
    turn: Vec2,
    flip: f32,
    character: u32,
}

/// The trees of one patch: by species, so that each is one batch, and within each those
/// that can be seen from farthest first.
#[derive(Default)]
pub(super) struct Wood([Vec<Planted>; 3]);

pub(super) fn plant(
    terrain: &Terrain,
    square: Square,
    fields: &[Field],
    normals: &[Vec3; VERTICES],
) -> Wood {
    let nearest = square.splits_within();
    if nearest > NONE_BEYOND {
        return Wood::default();
    }
    let highest_rank = (ALL_WITHIN / nearest) * (ALL_WITHIN / nearest);
    let trees = terrain.trees_in(square.area(), fields, highest_rank);
    Wood([Species::Broadleaf, Species::Conifer, Species::Palm].map(|species| {
        let mut planted: Vec<Planted> = (trees.iter().filter(|tree| tree.species == species))
            .map(|tree| Planted::new(tree, Pin::new(square, tree.position), normals))
            .collect();
        planted.sort_by(|a, b| b.range.total_cmp(&a.range));
        planted
    }))
}

impl Planted {
    fn new(tree: &Tree, pin: Pin, normals: &[Vec3; VERTICES]) -> Self {
        let mut random = Random::new(tree.character.into());
        let normal = normals[usize::from(pin.vertices[0])];
        Self {
            pin,
            species: tree.species,
            height: tree.height,
            radius: tree.crown_radius(),
            shelter: tree.shelter,
            slope: -normal.truncate() / normal.z,
            range: (ALL_WITHIN / tree.rank.sqrt())
                .min(NONE_BEYOND.min(tree.height * RANGE_PER_METRE) * random.between(0.8, 1.0)),
            tone: random.between(-1.6, 2.0),
            turn: vec2(1.0, random.between(-0.45, 0.45)).normalize(),
            flip: if random.unit() < 0.5 { -1.0 } else { 1.0 },
            character: tree.character,
        }
    }
}

/// No tree of the wood is nearer than `reach`.
pub(super) fn draw(
    stage: &Stage,
    wood: &Wood,
    reach: f32,
    lattice: &Lattice,
    list: &mut DrawList,
    decals: &mut DrawList,
) {
    let sideways =
        stage.camera.axes().y_axis.cross(Vec3::Z).normalize_or(stage.camera.axes().x_axis);
    let mut trunks = Vec::new();
    for tree in wood.0.iter().flat_map(|trees| trees.iter().take_while(|tree| tree.range > reach)) {
        let foot = lattice.locate(&tree.pin);
        let distance = stage.remoteness(foot);
        if distance >= tree.range {
            continue;
        }
        let light = tree.pin.sample(&lattice.light);
        let middle = foot + Vec3::Z * (tree.height * 0.55);
        let to_eye = middle * (-1.0 / length(middle).max(0.01));
        let up = to_eye.cross(sideways);
        let up = up * (1.0 / length(up).max(0.01));
        let sight = Sight {
            stage,
            tree,
            foot,
            distance,
            size: smoothstep(tree.range, tree.range * 0.8, distance),
            to_eye,
            up,
            right: up.cross(to_eye),
            light,
            sunlit: (light * 2.5).min(1.0) * stage.sun.strength,
            haze: tree.pin.sample(&lattice.haze),
            foliage: stage.terrain.climate().foliage,
        };
        match tree.species {
            Species::Broadleaf => sight.draw_broadleaf(list),
            Species::Conifer => sight.draw_conifer(list),
            Species::Palm => sight.draw_palm(list),
        }
        if distance < SHADOWS_WITHIN {
            sight.draw_shadow(tree.pin.sample(&lattice.tone), decals);
            trunks.extend(sight.trunk());
        }
    }
    for trunk in trunks {
        list.triangle(stage.paints.trunk, trunk);
    }
}
