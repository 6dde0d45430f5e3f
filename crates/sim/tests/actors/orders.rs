use std::sync::Arc;

use duskwing_math::{DVec2, dvec2};
use duskwing_sim::{Actors, Element, Life, Orders, Plan, STEP, Scenario, Simulation, Start, Thing};
use duskwing_world::{Area, Terrain};

use crate::support::{COAST, bare};

fn flight(terrain: &Arc<Terrain>, orders: Vec<Orders>) -> Simulation {
    let start = Start { height: 400.0, ..Start::default() };
    let actors = Actors::new(terrain.catalogue(), orders).unwrap();
    Simulation::new(Arc::clone(terrain), Scenario { start, actors, ..Scenario::default() })
}

fn drive(terrain: &Terrain, name: &str, speed: f32, points: &[[f64; 2]]) -> Orders {
    let plan = Plan::circuit(Element::Land, speed, 0.0, points.iter().copied().map(DVec2::from));
    let route = Plan { repeats: false, ..plan }.keeping_right(2.0).route(terrain).unwrap();
    Orders::new(terrain.catalogue().find(name).unwrap(), Arc::new(route))
}

fn places(simulation: &Simulation) -> Vec<DVec2> {
    simulation.population().actors.iter().map(|actor| actor.place()).collect()
}

#[test]
fn a_car_queues_behind_a_slow_bus_round_a_corner_and_stops_short_of_it() {
    let terrain = bare(|_| 100.0);
    let bus = drive(&terrain, "bus", 5.0, &[[0.0, 300.0], [0.0, 600.0], [200.0, 600.0]]);
    let car = drive(&terrain, "car", 28.0, &[[0.0, 0.0], [0.0, 600.0], [900.0, 600.0]]);
    let oncoming = drive(&terrain, "car", 20.0, &[[900.0, 600.0], [0.0, 600.0], [0.0, 0.0]]);
    let length =
        |orders: &Orders| f64::from(terrain.catalogue()[orders.model].bounds().footprint().y);
    let touching = length(&bus).midpoint(length(&car));

    let (mut simulation, mut gap) = (flight(&terrain, vec![bus, car, oncoming]), 0.0);
    for _ in 0..300 {
        simulation.run(0.5);
        gap = places(&simulation)[0].distance(places(&simulation)[1]);
        assert!(gap > touching, "{gap} m apart after {} steps", simulation.tick());
        assert_eq!(
            simulation.population().actors.iter().last().unwrap().pace,
            1.0,
            "the other lane is free"
        );
    }
    assert!(gap < touching + 4.0);
    assert!(places(&simulation)[0].distance(dvec2(200.0, 598.0)) < 0.01);
}

#[test]
fn vehicles_that_start_in_one_place_string_out() {
    let terrain = bare(|_| 100.0);
    let mut simulation =
        flight(&terrain, vec![drive(&terrain, "t72", 12.0, &[[0.0, 0.0], [0.0, 5e3]]); 4]);
    simulation.run(90.0);
    let places = places(&simulation);
    assert!(places.windows(2).all(|pair| pair[0].y - pair[1].y > 1.8 * 12.0 + 3.0), "{places:?}");
    assert!(simulation.population().actors.iter().all(|actor| actor.pace == 1.0));
}

#[test]
fn the_index_finds_what_a_search_of_everything_finds() {
    let mut simulation = flight(&COAST, Life::new(Arc::clone(&COAST), 1).muster(DVec2::ZERO, 500));
    assert_eq!(simulation.population().actors.iter().len(), 500);
    for round in 0..40 {
        simulation.run(0.11);
        let (all, now) = (places(&simulation), simulation.tick() as f64 * STEP);
        let area = Area::around(all[round * 12] + 399.0, 400.0);
        let mut found: Vec<Thing> =
            simulation.population().actors.near(area, now).map(|actor| actor.id).collect();
        found.sort_unstable();
        assert_eq!(
            found,
            (0..500)
                .filter(|&number| area.contains(all[number]))
                .map(Thing::Unit)
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn actors_are_part_of_the_hash_and_start_again_with_the_flight() {
    let terrain = bare(|_| 100.0);
    let orders = drive(&terrain, "truck", 12.0, &[[0.0, 0.0], [0.0, 5e3]]);
    let after_a_second = |simulation: &mut Simulation| {
        (0..120).for_each(|_| simulation.step());
        simulation.hash()
    };
    let mut simulation = flight(&terrain, vec![orders.clone()]);
    let first = after_a_second(&mut simulation);
    simulation.restart();
    assert_eq!(after_a_second(&mut simulation), first);
    assert_ne!(
        after_a_second(&mut flight(&terrain, vec![Orders { progress: 1e-9, ..orders }])),
        first
    );
}

#[test]
fn more_actors_than_the_limit_are_refused() {
    let terrain = bare(|_| 100.0);
    let orders = vec![drive(&terrain, "car", 12.0, &[[0.0, 0.0], [0.0, 50.0]]); 10_001];
    let refusal = Actors::new(terrain.catalogue(), orders).unwrap_err().to_string();
    assert_eq!(refusal, "10001 actors are past the limit of 10000; leave some out");
}
