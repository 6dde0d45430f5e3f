//! What smokes for ever: factory chimneys, and wrecks by the road.

use duskwing_math::{Vec2, Vec3};
use duskwing_world::model::Model;
use duskwing_world::{Area, Way, WayKind};

use super::Country;
use crate::{Effect, EffectKind};

/// Metres of road for each wreck.
const WRECKS_APART: f32 = 25_000.0;
/// Metres from the edge of the road to a wreck.
const VERGE: f32 = 3.2;
/// And from there to any structure.
const SECLUSION: f64 = 60.0;

pub(super) fn sources(country: &Country) -> Vec<Effect> {
    let roads = country.terrain.geography().ways().iter().filter(|way| way.kind == WayKind::Road);
    let wrecks = roads.filter_map(|road| wreck_beside(country, road)).flatten();
    chimneys(country).chain(wrecks).collect()
}

fn chimneys(country: &Country) -> impl Iterator<Item = Effect> {
    let (catalogue, structures) =
        (country.terrain.catalogue(), &country.terrain.geography().structures);
    catalogue.find("factory").into_iter().flat_map(|factory| {
        let mouth = summit(&catalogue[factory]);
        structures.all().iter().filter(move |one| one.model == factory).map(move |one| {
            let place = one.position + (-one.facing.perp()).rotate(mouth.truncate());
            let fumes = Effect::lasting(EffectKind::Fumes, place.as_dvec2(), 1.4, one.variant);
            Effect { height: mouth.z, ..fumes }
        })
    })
}

/// The middle of a model's top, measured from its feet.
fn summit(model: &Model) -> Vec3 {
    let bounds = model.bounds();
    let corners = model.shape().level(0.0).faces().flat_map(|face| face.corners);
    let top = corners.filter(|corner| corner.z > bounds.max.z - 0.5);
    let Area { min, max } = Area::spanning(top.map(|corner| corner.truncate().as_dvec2()));
    min.midpoint(max).as_vec2().extend(bounds.height())
}

fn wreck_beside(country: &Country, road: &Way) -> Option<[Effect; 3]> {
    let terrain = &*country.terrain;
    let mut random = country.random(road.points[1].position.truncate().as_ivec2());
    let ends = &road.points[random.below(road.points.len() - 1)..][..2];
    let (along, spacing) = (ends[1].position - ends[0].position).truncate().normalize_and_length();
    if random.unit() * WRECKS_APART > spacing * road.points.len() as f32 {
        return None;
    }

    let place =
        (ends[0].position.truncate() + along.perp() * (ends[0].half_width + VERGE)).as_dvec2();
    let ground = terrain.surface(place);
    let mut structures = terrain.geography().structures.within(Area::around(place, SECLUSION));
    let is_built_up = structures.any(|one| one.position.as_dvec2().distance(place) < SECLUSION);
    if ground.water || ground.normal.z < 0.9 || is_built_up || ends[0].is_bridge {
        return None;
    }
    let facing = along.rotate(Vec2::new(1.0, random.between(-0.4, 0.4)).normalize());
    let wreck = EffectKind::Wreck { model: country.fleets.convoy.pick(&mut random)?, facing };
    let seed = random.bits() as u32;
    let parts = [(EffectKind::Crater, 4.0), (wreck, 0.0), (EffectKind::Fire, 2.0)];
    Some(parts.map(|(kind, size)| Effect::lasting(kind, place, size, seed)))
}
