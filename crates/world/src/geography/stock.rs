//! The models that builders choose from.

use std::collections::BTreeMap;

use crate::Terrain;
use crate::model::{Habitat, ModelId};

/// For each habitat, its models, each after the sum of its weight and of those before it.
pub(super) struct Stock(BTreeMap<Habitat, Vec<(f32, ModelId)>>);

impl Stock {
    pub(super) fn new(terrain: &Terrain) -> Self {
        let mut stock = BTreeMap::<_, Vec<(f32, ModelId)>>::new();
        for (id, model) in terrain.catalogue().iter() {
            for &habitat in model.properties.found.keys() {
                let weight = model.properties.weight(habitat, terrain.climate().building);
                let models = stock.entry(habitat).or_default();
                models.push((models.last().map_or(0.0, |last| last.0) + weight, id));
            }
        }
        Self(stock)
    }

    /// One of a habitat's models, by a roll from 0 up to 1.
    pub(super) fn pick(&self, habitat: Habitat, roll: f32) -> Option<ModelId> {
        let models = self.0.get(&habitat)?;
        let target = roll * models.last()?.0;
        models.iter().find(|&&(sum, _)| sum > target).map(|&(_, model)| model)
    }
}
