//! Choosing the patches to draw, and keeping them for the next frame.

use std::collections::BTreeMap;

use duskwing_math::{DVec2, IVec2};
use duskwing_world::Area;
use rayon::prelude::*;

use super::level::{COARSEST, Square, Viewpoint};
use super::patch::Patch;
use crate::stage::{Air, Stage};

/// Patches are kept until they are this many times too far away to be drawn.
const KEEP: f32 = 1.25;

#[derive(Default)]
pub(super) struct Quadtree {
    roots: BTreeMap<[i32; 2], Option<Box<Node>>>,
}

struct Node {
    patch: Patch,
    role: Role,
    quarters: [Option<Box<Node>>; 4],
}

/// A node's part in this frame.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Hidden,
    Drawn,
    Split,
}

impl Quadtree {
    /// The patches in view, lit, and ordered so that none is behind a later one.
    pub(super) fn visible(&mut self, stage: &Stage, viewpoint: &Viewpoint) -> Vec<&Patch> {
        let root = |index: [i32; 2]| Square { level: COARSEST, index: index.into() };
        let side = root([0, 0]).area().max.x;
        self.roots.retain(|&index, _| viewpoint.reach(root(index)) < Air::VIEW_DISTANCE * KEEP);
        for index in Area::around(viewpoint.position, Air::VIEW_DISTANCE.into()).cells(side) {
            if viewpoint.reach(root(index.into())) < Air::VIEW_DISTANCE {
                self.roots.entry(index.into()).or_default();
            }
        }
        self.roots
            .par_iter_mut()
            .for_each(|(&index, node)| update(node, root(index), None, stage, viewpoint));

        let under_eye: IVec2 = (viewpoint.position / side).floor().as_ivec2();
        let mut roots: Vec<&Node> = self.roots.values().flatten().map(Box::as_ref).collect();
        roots.sort_by_key(|node| (node.patch.square.index - under_eye).abs().element_sum());
        let mut patches = Vec::new();
        for root in roots {
            root.collect(viewpoint.position, &mut patches);
        }
        patches
    }

    /// The patch that was last chosen for a point, unless that is out of view.
    pub(super) fn drawn_at(&self, point: DVec2) -> Option<&Patch> {
        let side = Square { level: COARSEST, index: IVec2::ZERO }.area().max.x;
        let mut node = self.roots.get(&(point / side).floor().as_ivec2().to_array())?.as_ref()?;
        while node.role == Role::Split {
            node = node.quarters[node.quarter_toward(point)].as_ref()?;
        }
        (node.role == Role::Drawn).then_some(&node.patch)
    }
}

/// Decides a square's role, and builds what that needs.
fn update(
    slot: &mut Option<Box<Node>>,
    square: Square,
    parent: Option<&Patch>,
    stage: &Stage,
    viewpoint: &Viewpoint,
) {
    if slot.is_none() && parent.is_some_and(|parent| !parent.may_show(stage, square.area())) {
        return;
    }
    let node = slot.get_or_insert_with(|| {
        let patch = Patch::new(stage.terrain, square, parent);
        Box::new(Node { patch, role: Role::Hidden, quarters: Default::default() })
    });

    let in_view = viewpoint.reach(square) < Air::VIEW_DISTANCE
        && parent.unwrap_or(&node.patch).may_show(stage, square.area());
    node.role = if !in_view {
        Role::Hidden
    } else if viewpoint.distance(square) < square.splits_within() {
        Role::Split
    } else if node.patch.shows(stage) {
        Role::Drawn
    } else {
        Role::Hidden
    };

    if node.role != Role::Hidden {
        node.patch.relight(stage, parent);
    }
    if node.role == Role::Split {
        let Node { patch, quarters, .. } = &mut **node;
        quarters.par_iter_mut().enumerate().for_each(|(quarter, slot)| {
            update(slot, square.quarter(quarter), Some(patch), stage, viewpoint);
        });
    } else {
        node.forget_distant(viewpoint);
    }
}

impl Node {
    fn quarter_toward(&self, point: DVec2) -> usize {
        let Area { min, max } = self.patch.square.area();
        point.cmpge(min.midpoint(max)).bitmask() as usize
    }

    fn forget_distant(&mut self, viewpoint: &Viewpoint) {
        if self.quarters.iter().all(Option::is_none) {
            return;
        }
        if viewpoint.distance(self.patch.square) > self.patch.square.splits_within() * KEEP {
            self.quarters = Default::default();
        }
        self.quarters.iter_mut().flatten().for_each(|quarter| quarter.forget_distant(viewpoint));
    }

    fn collect<'a>(&'a self, eye: DVec2, patches: &mut Vec<&'a Patch>) {
        match self.role {
            Role::Hidden => {}
            Role::Drawn => patches.push(&self.patch),
            Role::Split => {
                let nearest = self.quarter_toward(eye);
                for quarter in (0..4).filter_map(|step| self.quarters[nearest ^ step].as_ref()) {
                    quarter.collect(eye, patches);
                }
            }
        }
    }
}
