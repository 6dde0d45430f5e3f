//! The land: a quadtree of square patches, finer toward the eye.
//!
//! Toward the far end of its range, each vertex of a patch slides to where the coarser patch would
//! put it, with its light and cover. So patches meet exactly, and swapping one for four changes no
//! pixel. Whatever lies or stands on the ground is pinned to the vertices, and moves with them.

mod channel;
mod coverings;
mod crossings;
mod footing;
mod ground;
mod horizon;
mod lattice;
mod level;
mod lights;
mod patch;
mod plot;
mod quadtree;
mod structures;
mod trees;
mod water;

use duskwing_raster::DrawList;
use fearless_simd::dispatch;
use rayon::prelude::*;

pub(crate) use self::footing::Footing;
use self::horizon::Horizon;
use self::lattice::Lattice;
use self::level::Viewpoint;
use self::patch::Patch;
use self::quadtree::Quadtree;
use crate::stage::Stage;

/// How many runs of patches to record in parallel. More would even out the threads' work better, but
/// leave the rasterizer with half-empty vectors. The picture does not depend on it.
pub(crate) fn runs() -> usize {
    (4 * rayon::current_num_threads() - 3).min(32)
}

/// The patches around the eye, kept from frame to frame. What is kept never affects the picture.
#[derive(Default)]
pub(crate) struct Landscape {
    quadtree: Quadtree,
}

/// The lists that the landscape fills.
pub(crate) struct Lists<'a> {
    pub(crate) runs: Vec<Run<'a>>,
    pub(crate) crossings: &'a mut DrawList,
}

/// The lists that one run of patches fills.
pub(crate) struct Run<'a> {
    pub(crate) ground: &'a mut DrawList,
    pub(crate) edges: &'a mut DrawList,
    pub(crate) coverings: &'a mut DrawList,
    pub(crate) tree_shadows: &'a mut DrawList,
    pub(crate) shadows: &'a mut DrawList,
    pub(crate) pools: &'a mut DrawList,
    pub(crate) structures: &'a mut DrawList,
    pub(crate) trees: &'a mut DrawList,
    pub(crate) lamps: &'a mut DrawList,
    pub(crate) surf: &'a mut DrawList,
    pub(crate) trails: &'a mut DrawList,
}

impl Landscape {
    /// Records the land from near to far, and tells whether any sea may be in view.
    pub(crate) fn draw(&mut self, stage: &Stage, lists: Lists) -> bool {
        let viewpoint = Viewpoint::new(stage);
        let (mut patches, mut horizon) =
            (self.quadtree.visible(stage, &viewpoint), Horizon::new(stage));
        patches.retain(|patch| horizon.admit(patch));
        let runs = patches.par_chunks(patches.len().div_ceil(lists.runs.len()).max(1));
        runs.zip(lists.runs)
            .with_max_len(1)
            .for_each(|(patches, run)| run.draw(stage, &viewpoint, patches));
        let sea_in_view = patches.iter().any(|patch| patch.shores.start <= 0.0);
        crossings::draw(&self.footing(stage), lists.crossings);
        sea_in_view
    }

    /// The ground that was last drawn, which must have been on this stage.
    pub(crate) fn footing<'a>(&'a self, stage: &'a Stage) -> Footing<'a> {
        Footing { stage, quadtree: &self.quadtree, viewpoint: Viewpoint::new(stage) }
    }
}

impl Run<'_> {
    fn draw(self, stage: &Stage, viewpoint: &Viewpoint, patches: &[&Patch]) {
        let (mut lattice, mut scratch) = (Lattice::default(), ground::Scratch::default());
        let mut standing =
            structures::Lists { bodies: self.structures, lamps: self.lamps, shadows: self.shadows };
        for patch in patches.iter().filter(|patch| ground::shows_above_water(patch)) {
            // Their loops are plain Rust, which the compiler vectorises for each level.
            dispatch!(stage.level.level(), _ => {
                lattice.place(stage, viewpoint, patch);
                ground::draw(stage, patch, &lattice, &mut scratch, [self.ground, self.edges, self.surf]);
            });
            let (scenery, reach) =
                (patch.scenery(stage.terrain), viewpoint.reach(patch.square) * viewpoint.scale);
            scenery.coverings.draw(stage, &lattice, self.coverings);
            trees::draw(stage, &scenery.trees, reach, &lattice, self.trees, self.tree_shadows);
            scenery.structures.draw(stage, reach, &lattice, &mut standing);
            let mut lit =
                lights::Lists { standing: &mut standing, pools: self.pools, trails: self.trails };
            scenery.lights.draw(stage, reach, &lattice, &mut lit);
        }
    }
}
