use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use duskwing_math::{DVec2, dvec2};
use duskwing_sim::{Actor, Deck, EffectKind, Element, Life};
use duskwing_world::model::Class;
use duskwing_world::{Area, WayKind};

use crate::support::{COAST, bare, basin};

const EVERYWHERE: Area = Area { min: DVec2::splat(-20_000.0), max: DVec2::splat(20_000.0) };

static LIFE: LazyLock<Life> = LazyLock::new(|| Life::new(Arc::clone(&COAST), 1));

fn places<'a>(actors: impl Iterator<Item = Actor<'a>>) -> BTreeMap<u32, DVec2> {
    actors.map(|actor| (actor.variant, actor.place())).collect()
}

fn class(actor: &Actor) -> Class {
    COAST.catalogue()[actor.model].properties.class
}

#[test]
fn there_is_every_kind_of_traffic_and_smoke() {
    let all = LIFE.on_roads(EVERYWHERE, 0.0).chain(LIFE.at_large(EVERYWHERE, 0.0));
    let classes: Vec<Class> = all.map(|actor| class(&actor)).collect();
    for kind in [Class::Vehicle, Class::Armour, Class::Ship, Class::Helicopter, Class::Aeroplane] {
        assert!(classes.contains(&kind), "there is no {kind:?}");
    }
    for kind in [EffectKind::Fire, EffectKind::Fumes] {
        assert!(LIFE.effects(EVERYWHERE).any(|effect| effect.kind == kind), "there is no {kind:?}");
    }
}

#[test]
fn even_a_wilderness_has_aircraft_in_sight() {
    let life = Life::new(bare(|_| 2_000.0), 1);
    for step in 0..20 {
        let around = Area::around(dvec2(2_100.0, -1_300.0) * f64::from(step), 7_000.0);
        assert!(life.at_large(around, f64::from(step) * 500.0).count() > 0);
    }
}

#[test]
fn a_lake_has_boats_at_its_own_level() {
    let terrain = basin();
    let life = Life::new(Arc::clone(&terrain), 1);
    let near = life.at_large(Area::around(DVec2::ZERO, 1_500.0), 50.0);
    let boats: Vec<Actor> = near.filter(|actor| actor.route.element() == Element::Water).collect();
    assert!(!boats.is_empty());
    for boat in boats {
        let lake = terrain.surface(boat.place());
        assert!(lake.water && lake.height > 400.0);
        assert!((boat.motion.position.z - lake.height).abs() < 0.1);
    }
}

#[test]
fn no_vehicle_appears_vanishes_or_jumps_even_a_day_later() {
    for seconds in [0.0, 777.7, 86_400.0] {
        let [before, after] =
            [0.0, 0.5].map(|later| places(LIFE.on_roads(EVERYWHERE, seconds + later)));
        assert!(before.len() > 500 && before.keys().eq(after.keys()));
        let moved = before.values().zip(after.values()).map(|(from, to)| from.distance(*to));
        assert!(moved.into_iter().all(|metres| (0.1..8.6).contains(&metres)));
    }
}

#[test]
fn an_area_holds_its_share_of_the_whole_whatever_was_asked_before() {
    let (whole, fresh) =
        (places(LIFE.on_roads(EVERYWHERE, 60.0)), Life::new(Arc::clone(&COAST), 1));
    for area in whole.values().step_by(97).map(|&place| Area::around(place + 100.0, 700.0)) {
        let expected = whole.iter().filter(|(_, place)| area.contains(**place));
        assert!(places(fresh.on_roads(area, 60.0)).iter().eq(expected));
    }
    assert_ne!(places(Life::new(Arc::clone(&COAST), 2).on_roads(EVERYWHERE, 60.0)), whole);
}

#[test]
fn vehicles_keep_to_the_right_of_a_road_or_street() {
    let ways = COAST.geography().ways().iter();
    let paved = ways.filter(|way| matches!(way.kind, WayKind::Road | WayKind::Street));
    let segments: Vec<_> = paved.flat_map(|way| way.points.windows(2)).collect();
    let (mut all, mut on_the_right) = (0, 0);
    for actor in LIFE.on_roads(EVERYWHERE, 321.0).step_by(3) {
        let offsets = segments.iter().map(|ends| {
            let [from, to] = [0, 1].map(|end| ends[end].position.truncate());
            let (offset, along) = (actor.place().as_vec2() - from, to - from);
            let offset =
                offset - along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            (offset, ends[0].half_width)
        });
        let (offset, half_width) =
            offsets.min_by(|a, b| a.0.length().total_cmp(&b.0.length())).unwrap();
        assert!(offset.length() < half_width, "it is off the road at {}", actor.place());
        all += 1;
        on_the_right += u32::from(offset.perp_dot(actor.motion.facing) > half_width * 0.3);
    }
    // The rest are at crossings, where another way is nearer.
    assert!(on_the_right * 100 > all * 95, "{on_the_right} of {all}");
}

#[test]
fn no_vehicle_runs_into_another_in_its_lane() {
    let half_length = |actor: &Actor| COAST.catalogue()[actor.model].bounds().footprint().y / 2.0;
    for seconds in (0..20).map(|step| f64::from(step) * 41.3) {
        let mut all: Vec<Actor> = LIFE.on_roads(EVERYWHERE, seconds).collect();
        all.sort_by(|a, b| a.place().x.total_cmp(&b.place().x));
        for (at, one) in all.iter().enumerate() {
            for other in
                all[at + 1..].iter().take_while(|other| other.place().x < one.place().x + 15.0)
            {
                let (offset, facing) = ((other.place() - one.place()).as_vec2(), one.motion.facing);
                let shares_a_lane = Arc::ptr_eq(one.route, other.route)
                    && facing.dot(other.motion.facing) > 0.5
                    && facing.perp_dot(offset).abs() < 2.0;
                assert!(!shares_a_lane || offset.length() > half_length(one) + half_length(other));
            }
        }
    }
}

#[test]
fn vehicles_cross_rivers_on_the_decks_of_bridges() {
    let mut high_and_dry = 0;
    for actor in (0..40).flat_map(|step| LIFE.on_roads(EVERYWHERE, f64::from(step) * 3.0)) {
        if let Some(deck) =
            Deck::at(&COAST, actor.place()).filter(|deck| (0.35..0.65).contains(&deck.share))
        {
            let height = actor.pose(&COAST).position.z;
            assert!((height - deck.height).abs() < 0.5, "at {}", actor.place());
            high_and_dry += u32::from(height > COAST.surface(actor.place()).height + 3.0);
        }
    }
    assert!(high_and_dry > 10);
}

#[test]
fn ships_stay_on_the_water_and_aircraft_over_the_ground() {
    for actor in (0..150).flat_map(|step| LIFE.at_large(EVERYWHERE, f64::from(step) * 13.0)) {
        let surface = COAST.surface(actor.place());
        let height = actor.motion.position.z - surface.height;
        match actor.route.element() {
            Element::Water => assert!(surface.water && height.abs() < 0.1, "at {}", actor.place()),
            _ => assert!(height > 9.0, "{height} m up at {}", actor.place()),
        }
    }
}
