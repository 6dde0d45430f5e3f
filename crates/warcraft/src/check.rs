//! Making sure that everything a model names exists, so that posing it cannot fail.

use std::collections::BTreeMap;

use crate::Error;
use crate::model::{Geoset, Layer, Material, Model, Motion, NONE, Track};

pub(crate) const MAX_NESTING: usize = 256;
const MAX_TRIANGLES: usize = 4_000_000;
const MAX_TEXTURES: usize = 1_000;
const MAX_LAYERS: usize = 10_000;

/// A model's nodes, by their places in its list.
pub(crate) struct Hierarchy {
    /// Each with its parent, which has come before it.
    pub(crate) order: Vec<(usize, Option<usize>)>,
    /// For each id, the first node that has it.
    pub(crate) places: BTreeMap<u32, usize>,
}

impl Material {
    /// The layers that are passes.
    pub fn drawn_layers(&self) -> &[Layer] {
        if self.is_one_pass { &self.layers[..self.layers.len().min(1)] } else { &self.layers }
    }
}

impl Model {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let hierarchy = self.hierarchy()?;
        for (number, geoset) in self.geosets.iter().enumerate() {
            self.check_geoset(geoset, &hierarchy, &format!("geoset {number}"))?;
        }
        for (number, material) in self.materials.iter().enumerate() {
            let user = format!("material {number}");
            material.drawn_layers().iter().try_for_each(|layer| self.check_layer(layer, &user))?;
        }
        for (number, animation) in self.geoset_animations.iter().enumerate() {
            let user = format!("geoset animation {number}");
            within(animation.geoset, self.geosets.len(), "geoset", &user)?;
            self.check_track(animation.alpha.track.as_ref(), &user)?;
            self.check_track(animation.colour.track.as_ref(), &user)?;
        }
        for (number, motion) in self.texture_animations.iter().enumerate() {
            self.check_motion(motion, &format!("texture animation {number}"))?;
        }
        for node in &self.nodes {
            self.check_motion(&node.motion, &format!("node `{}`", node.name))?;
        }
        self.check_size()
    }

    pub(crate) fn hierarchy(&self) -> Result<Hierarchy, Error> {
        let places: BTreeMap<_, _> =
            self.nodes.iter().enumerate().rev().map(|(place, node)| (node.id, place)).collect();
        let mut parents = Vec::new();
        for node in &self.nodes {
            let missing = |index| Error::OutOfRange {
                user: format!("node `{}`", node.name),
                kind: "parent",
                index,
            };
            parents.push(
                node.parent
                    .map(|id| places.get(&id).copied().ok_or_else(|| missing(id)))
                    .transpose()?,
            );
        }

        let mut depths = Vec::new();
        for (place, node) in self.nodes.iter().enumerate() {
            let ancestors =
                |from: usize| std::iter::successors(parents[from], |&parent| parents[parent]);
            if let Some(remote) = ancestors(place).nth(MAX_NESTING) {
                let is_cycle = ancestors(remote).nth(parents.len()).is_some();
                let name = node.name.clone();
                return Err(if is_cycle {
                    Error::Cycle(name)
                } else {
                    Error::Limit("nodes 256 deep")
                });
            }
            depths.push(ancestors(place).count());
        }
        let mut order: Vec<_> = parents.into_iter().enumerate().collect();
        order.sort_by_key(|&(place, _)| depths[place]);
        Ok(Hierarchy { order, places })
    }

    fn check_geoset(
        &self,
        geoset: &Geoset,
        hierarchy: &Hierarchy,
        user: &str,
    ) -> Result<(), Error> {
        within([geoset.material], self.materials.len(), "material", user)?;
        within(geoset.triangles.iter().flatten().copied(), geoset.vertices.len(), "vertex", user)?;
        if geoset.uv_sets.iter().any(|set| set.len() < geoset.vertices.len()) {
            return Err(Error::Damaged(format!(
                "{user} has fewer texture coordinates than vertices"
            )));
        }
        let sets = self.materials[geoset.material as usize]
            .drawn_layers()
            .iter()
            .map(|layer| layer.uv_set);
        within(sets, geoset.uv_sets.len().max(1), "set of texture coordinates", user)?;
        // A model with no skeleton often names one all the same.
        if !geoset.groups.is_empty() {
            within(
                geoset.vertex_groups.iter().copied(),
                geoset.groups.len(),
                "vertex group",
                user,
            )?;
        }
        match geoset.groups.iter().flatten().find(|(id, _)| !hierarchy.places.contains_key(id)) {
            Some(&(index, _)) if !self.nodes.is_empty() => {
                Err(Error::OutOfRange { user: user.into(), kind: "bone", index })
            }
            _ => Ok(()),
        }
    }

    fn check_layer(&self, layer: &Layer, user: &str) -> Result<(), Error> {
        within(layer.textures(), self.textures.len(), "texture", user)?;
        within(layer.texture_animation, self.texture_animations.len(), "texture animation", user)?;
        self.check_track(layer.texture.track.as_ref(), user)?;
        self.check_track(layer.alpha.track.as_ref(), user)
    }

    fn check_motion(&self, motion: &Motion, user: &str) -> Result<(), Error> {
        self.check_track(motion.translation.as_ref(), user)?;
        self.check_track(motion.rotation.as_ref(), user)?;
        self.check_track(motion.scaling.as_ref(), user)
    }

    fn check_track<T>(&self, track: Option<&Track<T>>, user: &str) -> Result<(), Error> {
        within(
            track.and_then(|track| track.global_sequence),
            self.global_sequences.len(),
            "global sequence",
            user,
        )
    }

    /// Every layer draws its geoset again.
    fn check_size(&self) -> Result<(), Error> {
        let (mut layers, mut triangles) = (0_usize, 0_usize);
        for geoset in &self.geosets {
            let count = self.materials[geoset.material as usize].drawn_layers().len();
            layers = layers.saturating_add(count);
            triangles = triangles.saturating_add(
                count.saturating_mul(geoset.triangles.len().max(geoset.vertices.len() / 3)),
            );
        }
        if self.textures.len() > MAX_TEXTURES {
            return Err(Error::Limit("1,000 textures"));
        }
        if layers > MAX_LAYERS {
            return Err(Error::Limit("10,000 layers"));
        }
        if triangles > MAX_TRIANGLES { Err(Error::Limit("4 million triangles")) } else { Ok(()) }
    }
}

impl Layer {
    /// Every texture that it ever shows.
    pub(crate) fn textures(&self) -> impl Iterator<Item = u32> {
        let keyed = self.texture.track.iter().flat_map(|track| &track.keys).map(|key| key.value);
        keyed.chain([self.texture.still]).filter(|&id| id != NONE)
    }
}

fn within(
    indices: impl IntoIterator<Item = u32>,
    count: usize,
    kind: &'static str,
    user: &str,
) -> Result<(), Error> {
    let beyond = indices.into_iter().find(|&index| index as usize >= count);
    beyond.map_or(Ok(()), |index| Err(Error::OutOfRange { user: user.into(), kind, index }))
}
