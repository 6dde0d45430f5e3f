//! Choosing models as often as the catalogue says.

use duskwing_math::Random;
use duskwing_world::Terrain;
use duskwing_world::model::{Catalogue, Habitat, Model, ModelId};

/// A model that is rarer than one in this many may never be seen.
const PLACES: u16 = 200;

/// Models, each listed as often as it is found.
pub(super) struct Fleet(Vec<ModelId>);

pub(super) struct Fleets {
    pub(super) road: Fleet,
    pub(super) convoy: Fleet,
    pub(super) sea: Fleet,
    pub(super) air: Fleet,
}

impl Fleets {
    pub(super) fn of(terrain: &Terrain) -> Self {
        let (catalogue, climate) = (terrain.catalogue(), terrain.climate().building);
        let [road, convoy, sea, air] = [Habitat::Road, Habitat::Convoy, Habitat::Sea, Habitat::Air]
            .map(|habitat| {
                let rolls = (0..PLACES).map(|place| (f32::from(place) + 0.5) / f32::from(PLACES));
                Fleet(rolls.filter_map(|roll| catalogue.pick(habitat, climate, roll)).collect())
            });
        Self { road, convoy, sea, air }
    }
}

impl Fleet {
    pub(super) fn pick(&self, random: &mut Random) -> Option<ModelId> {
        self.0.get(random.below(self.0.len())).copied()
    }

    /// Only the models that suit.
    pub(super) fn those(&self, catalogue: &Catalogue, suits: impl Fn(&Model) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&model| suits(&catalogue[model])).collect())
    }
}
