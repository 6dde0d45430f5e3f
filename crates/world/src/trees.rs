//! Every tree, worked out from the seed when it is asked for.

use duskwing_math::{DVec2, IVec2, Random, dvec2, smoothstep};

use crate::chance::Chance;
use crate::geography::Locality;
use crate::{Area, Climate, Field, Terrain};

/// At most one wild tree stands in each square of this side, in metres.
const STAND: f64 = 8.0;
/// The share of those squares that hold one, under a closed canopy and in the open.
const FOREST_DENSITY: f32 = 0.54;
const OPEN_DENSITY: f32 = 0.006;
/// The same among houses, and where it is thickest within `RIVERSIDE` metres of a river.
const GARDEN_DENSITY: f32 = 0.07;
const RIVERSIDE_DENSITY: f32 = 0.42;
const RIVERSIDE: f32 = 17.0;
/// Metres from a trunk to any road, water or wall.
const ROOM: f32 = 4.5;
const HEDGE_SPACING: f64 = 8.5;
const WIDEST_CROWN: f64 = 9.0;

/// The shape of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// A round crown on a trunk.
    Broadleaf,
    /// A dark spire.
    Conifer,
    /// Fronds on a tall, bare trunk.
    Palm,
}

/// One tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    /// Where its trunk meets the ground.
    pub position: DVec2,
    /// Metres from the ground to its top.
    pub height: f32,
    /// Its shape.
    pub species: Species,
    /// From 0 to 1. Trees of high rank are the first to be left out of a distant view.
    pub rank: f32,
    /// From 0 for a tree that stands alone to 1 deep in a wood.
    pub shelter: f32,
    /// Random bits that tell it from its neighbours.
    pub character: u32,
}

impl Tree {
    /// Half the width of its crown, in metres.
    pub fn crown_radius(&self) -> f32 {
        match self.species {
            Species::Broadleaf => self.height * 0.44,
            Species::Conifer => self.height * 0.23,
            Species::Palm => self.height * 0.31,
        }
    }
}

impl Terrain {
    /// The trees whose crowns come within `radius` of a point.
    pub fn trees_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Tree> + use<> {
        let area = Area::around(centre, radius + WIDEST_CROWN);
        let trees = self.trees_in(area, &self.fields_in(area), 1.0);
        trees.into_iter().filter(move |tree| {
            tree.position.distance(centre) <= radius + f64::from(tree.crown_radius())
        })
    }

    /// The trees of an area up to some rank, given the area's [fields](Self::fields_in).
    pub fn trees_in(&self, area: Area, fields: &[Field], highest_rank: f32) -> Vec<Tree> {
        let wild =
            area.cells(STAND).filter_map(|stand| self.wild_tree(stand, fields, highest_rank));
        let planted = (fields.iter().flat_map(|field| self.hedgerow(field)))
            .filter(|tree| tree.rank <= highest_rank && area.contains(tree.position))
            .filter(|tree| self.room_at(tree.position).to_anything > ROOM);
        wild.chain(planted).filter(|tree| area.contains(tree.position)).collect()
    }

    fn wild_tree(&self, stand: IVec2, fields: &[Field], highest_rank: f32) -> Option<Tree> {
        let mut random = Random::for_cell(self.noise_seed(Chance::Trees).into(), stand);
        let (luck, rank) = (random.unit(), random.unit());
        // A tree that would stand even in the open is a landmark, and is kept longer.
        let rank = if luck < OPEN_DENSITY { rank * 0.2 } else { rank };
        if luck > FOREST_DENSITY || rank > highest_rank {
            return None;
        }

        let position =
            (stand.as_dvec2() + dvec2(random.unit().into(), random.unit().into())) * STAND;
        let (altitude, gradient) = self.hillside(position, 0.0);
        let slope = gradient.length();
        let below_tree_line = self.tree_line() - altitude;
        let Locality { cleared, lake, .. } = self.geography().parcels.at(position);
        let above_water =
            lake.map_or(self.above_sea(position, altitude), |level| altitude - level + 1.0);
        if above_water < 1.9 || below_tree_line < 0.0 {
            return None;
        }
        let shelter = smoothstep(-2.0, 1.5, self.forest(position, 0.0, altitude, slope));
        let room = self.room_at(position);
        let is_riverside = room.to_river < RIVERSIDE;
        if room.to_anything < ROOM
            || !is_riverside && fields.iter().any(|field| field.contains(position))
        {
            return None;
        }
        let density = if is_riverside {
            RIVERSIDE_DENSITY
                * smoothstep(-0.05, 0.5, self.patches(Chance::Riverside, position, 120.0, 100.0))
        } else {
            (OPEN_DENSITY * (1.0 + self.climate().woods * 0.5)).max(cleared * GARDEN_DENSITY)
        };
        let luck = luck / smoothstep(1.1, 0.65, slope);

        let (species, height) = if luck < density.max(shelter * FOREST_DENSITY) {
            let (species, height) = self.species(position, altitude, shelter, &mut random);
            (species, height * (0.55 + 0.45 * smoothstep(0.0, 250.0, below_tree_line)))
        } else if luck < density + self.climate().bushes * (STAND * STAND / 10_000.0) as f32 {
            (Species::Broadleaf, random.between(1.2, 3.2))
        } else {
            return None;
        };
        Some(Tree { position, height, species, rank, shelter, character: random.bits() as u32 })
    }

    /// The species and full height of a tree. Conifers keep together, and take over toward the tree
    /// line. Palms keep low down and out of the woods.
    fn species(
        &self,
        position: DVec2,
        altitude: f32,
        shelter: f32,
        random: &mut Random,
    ) -> (Species, f32) {
        let Climate { conifers, palms, .. } = *self.climate();
        let cold = smoothstep(1_200.0, 250.0, self.tree_line() - altitude);
        let warmth = smoothstep(260.0, 20.0, altitude - self.lowland()) * (1.0 - 0.75 * shelter);
        let evergreen =
            self.patches(Chance::Conifers, position, 210.0, 100.0) + random.between(-0.5, 0.5);
        if random.unit() < palms * warmth.max(palms.floor()) {
            (Species::Palm, random.between(10.0, 19.0))
        } else if conifers > 0.0 && evergreen + cold * 1.3 > 0.85 - conifers * 1.7 {
            (Species::Conifer, random.between(13.0, 22.0))
        } else {
            (Species::Broadleaf, random.between(9.5, 17.0))
        }
    }

    /// The trees along some of a field's sides. They stand just inside it, so that they are found
    /// whenever the field is.
    fn hedgerow(&self, field: &Field) -> Vec<Tree> {
        let mut random = Random::new(field.seed);
        let mut trees = Vec::new();
        for (from, to) in field.sides() {
            if random.unit() > 0.26 {
                continue;
            }
            let along = (to - from).normalize();
            let length = from.distance(to) * f64::from(random.between(0.45, 0.97));
            let is_palms = random.unit() < self.climate().palms;
            for place in 1..(length / HEDGE_SPACING) as u32 {
                let forward =
                    f64::from(place) * HEDGE_SPACING + f64::from(random.between(-2.0, 2.0));
                let offset = dvec2(forward, random.between(0.2, 2.5).into());
                let is_conifer = random.unit() < self.climate().conifers * 0.35;
                let tree = Tree {
                    position: from + along.rotate(offset),
                    height: random.between(8.5, 16.0),
                    species: match (is_palms, is_conifer) {
                        (true, _) => Species::Palm,
                        (_, true) => Species::Conifer,
                        _ => Species::Broadleaf,
                    },
                    rank: random.unit() * 0.25,
                    shelter: 0.0,
                    character: random.bits() as u32,
                };
                trees.extend((random.unit() < 0.82).then_some(tree));
            }
        }
        trees
    }
}
