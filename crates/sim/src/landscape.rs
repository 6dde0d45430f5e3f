//! What flight needs to know of the world below.

use duskwing_math::{DVec2, DVec3};
use duskwing_world::{Area, Structure, Surface, Terrain};

use crate::building::Building;
use crate::field::Field;
use crate::{Deck, Thing};

/// A tree, as something to fly into.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle {
    pub position: DVec2,
    pub height: f64,
    pub radius: f64,
}

/// Terrain in the game, and simple shapes in tests.
pub(crate) trait Landscape {
    fn surface(&self, position: DVec2) -> Surface;

    /// Those that reach within `radius` of a point.
    fn obstacles_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Obstacle>;

    /// Those that may reach within `radius` of a point.
    fn buildings_near(&self, _centre: DVec2, _radius: f64) -> impl Iterator<Item = Building<'_>> {
        std::iter::empty()
    }

    /// The height of the bridge over a point, if there is one.
    fn deck_over(&self, _position: DVec2) -> Option<f64> {
        None
    }

    /// Metres a second east and north, well above the ground.
    fn wind(&self) -> DVec2 {
        DVec2::ZERO
    }

    /// How far a point is above the surface; negative below it.
    fn clearance(&self, point: DVec3) -> f64 {
        point.z - self.surface(point.truncate()).height
    }
}

impl Landscape for Terrain {
    fn deck_over(&self, position: DVec2) -> Option<f64> {
        Deck::at(self, position).map(|deck| deck.height)
    }

    fn surface(&self, position: DVec2) -> Surface {
        Terrain::surface(self, position)
    }

    fn obstacles_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Obstacle> {
        self.trees_near(centre, radius).map(|tree| Obstacle {
            position: tree.position,
            height: tree.height.into(),
            radius: tree.crown_radius().into(),
        })
    }

    fn buildings_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Building<'_>> {
        buildings(self, centre, radius).map(|(_, building)| building)
    }
}

/// The terrain, less what has been knocked down.
impl Landscape for Field {
    fn wind(&self) -> DVec2 {
        self.wind
    }

    fn deck_over(&self, position: DVec2) -> Option<f64> {
        self.terrain.deck_over(position)
    }

    fn surface(&self, position: DVec2) -> Surface {
        self.terrain.surface(position)
    }

    fn obstacles_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Obstacle> {
        self.terrain.obstacles_near(centre, radius)
    }

    fn buildings_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Building<'_>> {
        let standing = buildings(&self.terrain, centre, radius)
            .filter(|&(thing, _)| !self.population.is_ruined(thing));
        standing.map(|(_, building)| building)
    }
}

fn buildings(
    terrain: &Terrain,
    centre: DVec2,
    radius: f64,
) -> impl Iterator<Item = (Thing, Building<'_>)> {
    let structures = &terrain.geography().structures;
    structures.numbers_within(Area::around(centre, radius)).filter_map(move |number| {
        let Structure { model, position, facing, .. } = structures.all()[number];
        let (model, position) = (&terrain.catalogue()[model], position.as_dvec2());
        (position.distance(centre) < radius + f64::from(model.bounds().radius))
            .then_some((Thing::Structure(number), Building { model, position, facing }))
    })
}

/// An endless plane through the origin.
#[cfg(test)]
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plane {
    /// Metres of rise for each metre east and north.
    pub gradient: DVec2,
    pub water: bool,
    pub tree: Option<Obstacle>,
    pub wind: DVec2,
    /// Of the origin.
    pub altitude: f64,
}

#[cfg(test)]
impl Landscape for Plane {
    fn wind(&self) -> DVec2 {
        self.wind
    }

    fn surface(&self, position: DVec2) -> Surface {
        let normal = (-self.gradient).extend(1.0).normalize();
        Surface { height: self.altitude + self.gradient.dot(position), normal, water: self.water }
    }

    fn obstacles_near(&self, centre: DVec2, radius: f64) -> impl Iterator<Item = Obstacle> {
        self.tree
            .into_iter()
            .filter(move |tree| tree.position.distance(centre) <= radius + tree.radius)
    }
}
