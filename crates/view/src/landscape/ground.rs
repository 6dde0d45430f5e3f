//! A patch's triangles, in layers: sand, meadow, forest, rock, snow and lake.
//!
//! Each layer has a coverage at every vertex. A triangle is drawn in the topmost layer that covers
//! all of it, and again as a cut-out in each higher layer that covers some.

mod shades;

use std::sync::LazyLock;

use duskwing_raster::{DrawList, MaterialId, Vertex, grid_triangles};

use self::shades::{foam, forest, lake, meadow, rock, sand, sandstone, snow};
use super::channel::Values;
use super::lattice::Lattice;
use super::level::{CELLS, SIDE, VERTICES};
use super::patch::Patch;
use crate::paints::LAYER_FRAY;
use crate::stage::Stage;
use crate::textures::FARTHEST_TEXEL;

/// At or below this coverage no texel makes a layer show, and from `WHOLE` none makes a hole.
const BARELY_ABSENT: f32 = -LAYER_FRAY * FARTHEST_TEXEL;
const WHOLE: f32 = 1.0 + LAYER_FRAY * FARTHEST_TEXEL;
/// The height in metres up to which the shore is sand, and the depth out to which there is surf.
const BEACH: f32 = 0.9;
const SURF: f32 = 2.4;
/// Coverage gained with each metre up the shore.
pub(super) const SHORE_SHARPNESS: f32 = 14.0;
/// The haze row by which no snow is left.
const SNOW_VANISHES: f32 = 14.0;
/// The shade of grass out of the sun.
pub(super) const MEADOW_SHADE: f32 = 8.0;

#[derive(Clone, Copy)]
enum Layer {
    Sand,
    Meadow,
    Forest,
    Rock,
    Snow,
    Lake,
}

/// From the bottom up.
const ALL_LAYERS: [Layer; LAYERS] =
    [Layer::Sand, Layer::Meadow, Layer::Forest, Layer::Rock, Layer::Snow, Layer::Lake];
const LAYERS: usize = 6;
const TRIANGLES: usize = 2 * CELLS * CELLS;

static ALL_TRIANGLES: LazyLock<Vec<[u16; 3]>> =
    LazyLock::new(|| grid_triangles(SIDE as u16, SIDE as u16).collect());

/// Triangles as indices of a patch's vertices, with room to write one more than there are.
struct Triangles {
    corners: [[u16; 3]; TRIANGLES + 1],
}

impl Default for Triangles {
    fn default() -> Self {
        Self { corners: [[0; 3]; _] }
    }
}

impl Triangles {
    /// Which triangles are kept follows the land, so choosing by a branch would be slow.
    #[inline(always)]
    fn choose(&mut self, from: impl Iterator<Item = ([u16; 3], bool)>) -> &mut [[u16; 3]] {
        let mut count = 0;
        for (corners, is_kept) in from {
            self.corners[count] = corners;
            count += usize::from(is_kept);
        }

        &mut self.corners[..count]
    }
}

/// Whether a patch has any land or surf.
pub(super) fn shows_above_water(patch: &Patch) -> bool {
    patch.shores.end > -SURF
}

/// Memory that is kept from patch to patch.
#[derive(Default)]
pub(super) struct Scratch {
    merged: Triangles,
    chosen: Triangles,
}

#[inline(always)]
pub(super) fn draw(
    stage: &Stage,
    patch: &Patch,
    lattice: &Lattice,
    scratch: &mut Scratch,
    [ground, edges, surf]: [&mut DrawList; 3],
) {
    let (paints, chosen) = (stage.paints, &mut scratch.chosen);
    let triangles = merge_spent_vertices(lattice, &mut scratch.merged);
    let coverage = coverages(patch, lattice);
    let mut roles = [0; TRIANGLES];
    let roles_in_use = assign_roles(triangles, &coverage, &mut roles);

    for (index, layer) in ALL_LAYERS.into_iter().enumerate() {
        let paint =
            [paints.sand, paints.meadow, paints.forest, paints.rock, paints.snow, paints.lake]
                [index];
        let passes = [
            (&mut *ground, paint.whole, 1 << index),
            (&mut *edges, paint.edge, 1 << (LAYERS + index)),
        ];
        for (list, material, role) in passes {
            if roles_in_use & role == 0 {
                continue;
            }
            let triangles = chosen.choose(
                triangles.iter().zip(&roles).map(|(&corners, roles)| (corners, roles & role != 0)),
            );
            let covered = |i: usize, vertex| Vertex { coverage: coverage[index][i], ..vertex };
            match layer {
                Layer::Sand => add(list, material, triangles, |i| covered(i, sand(lattice, i))),
                Layer::Meadow => add(list, material, triangles, |i| covered(i, meadow(lattice, i))),
                Layer::Forest => add(list, material, triangles, |i| {
                    covered(i, forest(lattice, i, coverage[index][i]))
                }),
                Layer::Rock if stage.terrain.climate().bare => {
                    add(list, material, triangles, |i| covered(i, sandstone(lattice, i)));
                }
                Layer::Rock => add(list, material, triangles, |i| covered(i, rock(lattice, i))),
                Layer::Snow => add(list, material, triangles, |i| covered(i, snow(lattice, i))),
                Layer::Lake => {
                    add(list, material, triangles, |i| covered(i, lake(stage, lattice, i)));
                }
            }
        }
    }

    if patch.shores.start < 0.0 {
        let is_shallow = |corners: &[u16; 3]| {
            let heights = corners.map(|corner| lattice.above_sea[usize::from(corner)]);
            heights.iter().any(|&height| height < 0.0)
                && heights.iter().any(|&height| height > -SURF)
        };
        let shallows =
            chosen.choose(triangles.iter().map(|corners| (*corners, is_shallow(corners))));
        add(surf, paints.surf, shallows, |i| foam(stage, lattice, i));
    }
}

/// The patch's triangles.
///
/// A vertex with no detail left lies on an edge of the coarser mesh. Merging it into that edge's
/// end changes no shape, saves triangles, and leaves no T-junction with a coarser neighbour.
#[inline(always)]
fn merge_spent_vertices<'a>(lattice: &Lattice, triangles: &'a mut Triangles) -> &'a [[u16; 3]] {
    if !lattice.detail.contains(&0.0) {
        return &ALL_TRIANGLES;
    }
    let mut merged = [0; 256];
    for (i, (merged, &detail)) in (0..).zip(merged.iter_mut().zip(&lattice.detail)) {
        let (column, row) = (i % SIDE as u16, i / SIDE as u16);
        *merged = if detail > 0.0 { i } else { (row & !1) * SIDE as u16 + (column & !1) };
    }
    let moved = |corner: u16| merged[usize::from(corner as u8)];
    triangles.choose(ALL_TRIANGLES.iter().map(|&[a, b, c]| {
        let (a, b, c) = (moved(a), moved(b), moved(c));
        ([a, b, c], (a ^ b).min(b ^ c).min(c ^ a) != 0)
    }))
}

/// No layer reaches lower down the shore than the one beneath it.
#[inline(always)]
fn coverages(patch: &Patch, lattice: &Lattice) -> [Values; LAYERS] {
    let mut coverages = [[BARELY_ABSENT; VERTICES]; LAYERS];
    let [sand, meadow, covers @ ..] = &mut coverages;
    for i in 0..VERTICES {
        sand[i] = lattice.above_sea[i] * SHORE_SHARPNESS;
        meadow[i] = sand[i] - BEACH * SHORE_SHARPNESS;
    }
    for (cover, (channel, range)) in covers.iter_mut().zip(&patch.covers) {
        if range.end > BARELY_ABSENT {
            channel.morph(&lattice.detail, cover);
            for (cover, &sand) in cover.iter_mut().zip(&*sand) {
                *cover = if *cover < sand { *cover } else { sand };
            }
        }
    }
    if patch.covers[3].1.end > -BEACH * SHORE_SHARPNESS {
        // A narrow beach runs round a lake.
        let [forest, .., lake] = covers;
        patch.covers[3].0.morph(&lattice.detail, lake);
        for i in 0..VERTICES {
            meadow[i] = meadow[i].min(-lake[i] - 0.3 * BEACH * SHORE_SHARPNESS);
            forest[i] = forest[i].min(meadow[i]);
        }
    }
    // Snow is never hazed, so it melts away before the land under it does.
    for (snow, haze) in covers[2].iter_mut().zip(&lattice.haze) {
        let limit = (SNOW_VANISHES - haze) * 2.0 + BARELY_ABSENT;
        *snow = if *snow < limit { *snow } else { limit };
    }
    coverages
}

/// Gives each triangle a bit for the layer that it is drawn whole in, and above those a bit for
/// each that it is an edge of. The result has every bit that any triangle has.
#[inline(always)]
fn assign_roles(
    triangles: &[[u16; 3]],
    coverage: &[Values; LAYERS],
    roles: &mut [u16; TRIANGLES],
) -> u16 {
    // Likewise for each vertex: the layers that are whole there, and those that are absent.
    let mut states = [0_u16; 256];
    for (layer, coverage) in coverage.iter().enumerate() {
        for (state, &coverage) in states.iter_mut().zip(coverage) {
            *state |= (u16::from(coverage >= WHOLE)
                | u16::from(coverage <= BARELY_ABSENT) << LAYERS)
                << layer;
        }
    }
    let state = |corner: u16| states[usize::from(corner as u8)];
    for (role, &[a, b, c]) in roles.iter_mut().zip(triangles) {
        *role = state(a) & state(b) & state(c);
    }

    let (all_layers, mut in_use) = ((1 << LAYERS) - 1, 0);
    for role in roles.iter_mut().take(triangles.len()) {
        let (whole, absent) = (*role & all_layers, *role >> LAYERS);
        let buried = (1..LAYERS).fold(0, |buried, depth| buried | whole >> depth);
        *role = whole & !buried | (all_layers & !(whole | buried | absent)) << LAYERS;
        in_use |= *role;
    }
    in_use
}

/// Adds triangles with only the vertices that they use, renumbering them in place.
#[inline(always)]
fn add(
    list: &mut DrawList,
    material: MaterialId,
    triangles: &mut [[u16; 3]],
    vertex: impl Fn(usize) -> Vertex,
) {
    if triangles.len() == TRIANGLES {
        return list.triangles(material, (0..VERTICES).map(vertex), triangles);
    }
    let mut is_used = [false; 256];
    for &corner in triangles.as_flattened() {
        is_used[usize::from(corner as u8)] = true;
    }
    let (mut used, mut numbers, mut count) = ([0_u8; 256], [0_u8; 256], 0_u8);
    for i in 0..VERTICES {
        (used[usize::from(count)], numbers[i]) = (i as u8, count);
        count += u8::from(is_used[i]);
    }
    for corner in triangles.as_flattened_mut() {
        *corner = numbers[usize::from(*corner as u8)].into();
    }
    let vertices = used[..count.into()].iter().map(|&i| vertex(usize::from(i).min(VERTICES - 1)));
    list.triangles(material, vertices, triangles);
}
