use std::sync::Arc;

use duskwing_math::{DVec2, dvec2};
use duskwing_sim::{
    Command, Controls, Crash, Effect, EffectKind, Scenario, Simulation, Start, Status, ViewKind,
};

use crate::support::COAST;

const AT_SEA: DVec2 = dvec2(-8_000.0, 0.0);

fn hovering(position: DVec2, height: f64) -> Simulation {
    let start = Start { position, height, view: ViewKind::PILOT, ..Start::default() };
    Simulation::new(Arc::clone(&COAST), Scenario { start, ..Scenario::default() })
}

fn fly_until_crashed(simulation: &mut Simulation, controls: Controls) -> Option<Crash> {
    simulation.command(Command::Fly(controls));
    (0..3_000).find_map(|_| {
        simulation.step();
        match simulation.instruments().status {
            Status::Crashed(crash) => Some(crash),
            _ => None,
        }
    })
}

fn effects(simulation: &Simulation) -> Vec<Effect> {
    simulation.snapshot().effects
}

fn structures(name: &str) -> impl Iterator<Item = DVec2> {
    let (all, model) = (COAST.geography().structures.all(), COAST.catalogue().find(name).unwrap());
    all.iter().filter(move |one| one.model == model).map(|one| one.position.as_dvec2())
}

#[test]
fn flying_into_a_tower_explodes_and_leaves_a_burning_wreck_in_a_crater() {
    let tower = structures("control-tower").next().unwrap();
    let mut simulation = hovering(tower - DVec2::Y * 30.0, 12.0);
    let crash =
        fly_until_crashed(&mut simulation, Controls { cyclic: DVec2::Y, ..Controls::default() });
    assert_eq!(crash, Some(Crash::Structure));
    let [explosion, .., wreck] = effects(&simulation)[..] else { panic!("nothing is left") };
    assert_eq!(explosion.kind, EffectKind::Explosion);
    assert!(matches!(wreck.kind, EffectKind::Wreck { .. }) && wreck.height > 10.0);

    let at_impact = simulation.snapshot().seconds;
    simulation.run(10.0);
    let [_, crater, fire, wreck] = effects(&simulation)[..] else { panic!("something is missing") };
    assert_eq!([crater.kind, fire.kind], [EffectKind::Crater, EffectKind::Fire]);
    let fall = (2.0 * f64::from(explosion.height - 1.0) / 9.81).sqrt();
    assert!(wreck.height == 0.0 && (crater.since - at_impact - fall).abs() < 0.02);
    assert_eq!(simulation.snapshot().view, ViewKind::Crash, "the pilot's seat is gone");

    simulation.restart();
    assert!(
        effects(&simulation).iter().all(|effect| matches!(effect.kind, EffectKind::Wash { .. }))
    );
}

#[test]
fn ditching_leaves_no_crater_and_no_wreck() {
    let mut simulation = hovering(AT_SEA, 5.0);
    let crash =
        fly_until_crashed(&mut simulation, Controls { collective: -1.0, ..Controls::default() });
    assert_eq!(crash, Some(Crash::Ditched));
    simulation.run(2.0);
    let kinds: Vec<_> = effects(&simulation).iter().map(|effect| effect.kind).collect();
    assert_eq!(kinds, [EffectKind::Explosion, EffectKind::Fire]);
}

#[test]
fn no_flight_starts_inside_a_structure() {
    let places = ["house", "office", "hangar", "church", "pylon", "mast"]
        .map(|name| structures(name).take(2));
    for place in places.into_iter().flatten() {
        let mut simulation = hovering(place, 0.0);
        simulation.run(3.0);
        let instruments = simulation.instruments();
        assert!(instruments.status == Status::Flying && instruments.height > 4.0, "at {place}");
    }
}

#[test]
fn only_a_low_hover_raises_a_wash() {
    let strength = |height| match effects(&hovering(AT_SEA, height))[..] {
        [Effect { kind: EffectKind::Wash { strength }, .. }] => strength,
        _ => 0.0,
    };
    assert!(strength(3.0) > 0.9 && (0.1..0.8).contains(&strength(16.0)));
    assert_eq!(strength(45.0), 0.0);
}

#[test]
fn a_flight_starts_above_a_bridge_and_cannot_sink_through_it() {
    let deck = &COAST.geography().bridges.all()[0].deck;
    let middle = deck[0].midpoint(deck[1]).as_dvec3();
    let mut simulation = hovering(middle.truncate(), 0.0);
    assert!(simulation.snapshot().aircraft.position.z > middle.z + 2.0);
    let sink = Controls { collective: -1.0, ..Controls::default() };
    assert_eq!(fly_until_crashed(&mut simulation, sink), Some(Crash::Structure));
}
