//! The simulation from outside, over real terrain types.

use std::sync::Arc;

use duskwing_math::{Angle, Attitude, DVec2, LatLon, Moment, dvec2};
use duskwing_sim::{Command, Controls, STEP, Scenario, Simulation, Start, Status, ViewKind};
use duskwing_world::{ElevationGrid, Terrain};

const FORWARD: Controls = Controls { cyclic: DVec2::Y, collective: 0.0, pedals: 0.0 };

fn over_a_plateau(start: Start) -> Simulation {
    let centre = LatLon::from_degrees(46.0, 8.0);
    let grid = ElevationGrid::new(vec![500.0; 64 * 64], 64, DVec2::splat(90.0), centre).unwrap();
    Simulation::new(Arc::new(Terrain::new(grid, 1)), Scenario { start, ..Scenario::default() })
}

fn fly(simulation: &mut Simulation, controls: Controls, steps: u32) -> u64 {
    simulation.command(Command::Fly(controls));
    (0..steps).for_each(|_| simulation.step());
    simulation.hash()
}

#[test]
fn the_spectator_stays_exactly_at_the_start_pose() {
    let [heading, pitch, roll] = [200.0, -35.0, 10.0].map(Angle::from_degrees);
    let (position, attitude) = (dvec2(300.0, -120.0), Attitude { heading, pitch, roll });
    let start =
        Start { position, height: 80.0, attitude, view: ViewKind::Spectator, ..Start::default() };
    let mut simulation = over_a_plateau(start);
    fly(&mut simulation, FORWARD, 300);

    let eye = simulation.snapshot().eye;
    assert_eq!(eye.position, position.extend(simulation.terrain().surface(position).height + 80.0));
    assert_eq!(eye.rotation, attitude.rotation());
}

#[test]
fn a_snapshot_within_a_step_lies_between_its_ends() {
    let moment = Moment::from_unix_seconds(1000.0);
    let mut simulation = over_a_plateau(Start { height: 80.0, moment, ..Start::default() });
    fly(&mut simulation, FORWARD, 599);
    let before = simulation.snapshot();
    simulation.step();
    let (middle, after) = (simulation.snapshot_within_step(0.5), simulation.snapshot());

    assert!((middle.seconds - (5.0 - STEP / 2.0)).abs() < 1e-12);
    assert_eq!(after.moment, moment.after(5.0));
    assert!(before.aircraft.position.distance(after.aircraft.position) > 0.1);
    let halfway = before.aircraft.position.midpoint(after.aircraft.position);
    assert!(middle.aircraft.position.abs_diff_eq(halfway, 1e-9));
    assert!(
        middle.eye.position.abs_diff_eq(before.eye.position.midpoint(after.eye.position), 1e-4)
    );
    let turned = (middle.main_rotor - before.main_rotor).unsigned();
    assert!((turned.degrees() - 289.0 * 6.0 * STEP / 2.0).abs() < 0.1, "289 turns a minute");
}

#[test]
fn the_hash_repeats_after_a_restart_and_notices_the_least_difference() {
    let mut simulation = over_a_plateau(Start { height: 80.0, ..Start::default() });
    let first = fly(&mut simulation, FORWARD, 200);
    simulation.restart();
    assert_eq!(fly(&mut simulation, FORWARD, 200), first);
    simulation.restart();
    assert_ne!(fly(&mut simulation, Controls { pedals: 1e-9, ..FORWARD }, 200), first);
}

#[test]
fn no_start_is_a_crash() {
    let mut parked = 0;
    for place in 0..24 {
        let position = dvec2(190.0, 70.0) * f64::from(place - 12);
        let mut simulation = over_a_plateau(Start { position, ..Start::default() });
        simulation.run(5.0);
        let status = simulation.instruments().status;
        assert!(!matches!(status, Status::Crashed(_)), "{status:?} at {position}");
        parked += u32::from(status == Status::Landed);
    }
    assert!(parked > 0);
}
