//! Every mission that the game has, and those that it makes up.

use std::collections::BTreeSet;
use std::sync::Arc;

use duskwing_game::{Crew, Mission};
use duskwing_math::{DVec2, LatLon};
use duskwing_sim::{Outcome, STEPS_PER_SECOND, Simulation, Status};
use duskwing_world::model::Class;
use duskwing_world::{ElevationGrid, Terrain, Weather};

use crate::stage::{begin, theatre};

/// Longer than any mission takes.
const PATIENCE: u64 = 800 * STEPS_PER_SECOND as u64;

fn built_in(name: &str) -> Simulation {
    let mission = Mission::built_in(name).unwrap();
    begin(&mission, theatre(mission.terrain().unwrap()))
}

#[test]
fn the_computer_crew_wins_every_mission() {
    for name in Mission::names() {
        let mut flight = built_in(name);
        Crew::default().fly(&mut flight, PATIENCE);
        assert_eq!(
            flight.outcome(),
            Outcome::Success,
            "{name} ended with {:?}",
            flight.log().last()
        );
    }
}

#[test]
fn sitting_idle_wins_none() {
    for name in Mission::names() {
        let mut flight = built_in(name);
        while flight.outcome() == Outcome::Unfinished && flight.tick() < PATIENCE {
            flight.step();
        }
        assert_ne!(flight.outcome(), Outcome::Success, "{name}");
    }
}

#[test]
fn the_campaign_covers_every_theatre_and_weather() {
    let missions: Vec<_> =
        Mission::campaign().map(|name| Mission::built_in(name).unwrap()).collect();
    let theatres: BTreeSet<_> = missions.iter().map(Mission::terrain).collect();
    assert_eq!((Mission::lessons().count(), missions.len(), theatres.len()), (5, 12, 4));
    assert!(
        Weather::ALL
            .iter()
            .all(|&weather| missions.iter().any(|mission| mission.conditions().weather == weather))
    );
}

#[test]
fn a_made_up_mission_suits_its_terrain_and_can_be_won() {
    for (name, seed) in
        ["jacksboro", "highlands", "desert", "islands"].into_iter().cycle().zip(0..12)
    {
        let terrain = theatre(name);
        let mission = Mission::generate(&terrain, seed, Some(name));
        assert_eq!(mission.text(), Mission::generate(&terrain, seed, Some(name)).text());
        let mut flight = begin(&mission, Arc::clone(&terrain));
        for body in flight.units() {
            let (class, ground) = (
                terrain.catalogue()[body.model].properties.class,
                terrain.surface(body.pose.position.truncate()),
            );
            assert!(
                class.flies() || ground.water == (class == Class::Ship),
                "{name} {seed}: {body:?}"
            );
        }
        Crew::default().fly(&mut flight, PATIENCE);
        assert_eq!(
            flight.outcome(),
            Outcome::Success,
            "{name} {seed} ended with {:?}",
            flight.log().last()
        );
    }
}

#[test]
fn even_open_sea_a_cliff_or_a_tiny_field_gets_a_mission() {
    let sea: fn(usize) -> f32 = |_| -50.0;
    let cliff = |at: usize| (at % 64) as f32 * 80.0;
    for (height, cell) in [(sea, 300.0), (cliff, 60.0), (|_| 200.0, 5.0)] {
        let grid = ElevationGrid::new(
            (0..64 * 64).map(height).collect(),
            64,
            DVec2::splat(cell),
            LatLon::from_degrees(-17.0, 179.99),
        );
        let terrain = Arc::new(Terrain::new(grid.unwrap(), 1));
        for seed in 0..4 {
            let mut flight = begin(&Mission::generate(&terrain, seed, None), Arc::clone(&terrain));
            flight.run(3.0);
            assert!(flight.task().is_some() && flight.instruments().status == Status::Flying);
        }
    }
}
