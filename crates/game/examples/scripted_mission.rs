//! The firing range with no renderer, under controls that a few lines of code decide.

use std::error::Error;
use std::sync::Arc;

use duskwing_avionics::Command as Switch;
use duskwing_game::Mission;
use duskwing_import::theatres;
use duskwing_math::dvec2;
use duskwing_sim::{Command, Controls, Simulation};

fn main() -> Result<(), Box<dyn Error>> {
    let mission = Mission::built_in("range")?;
    let theatre = mission.terrain().and_then(theatres::find).ok_or("it has no theatre")?;
    let terrain = Arc::new(theatre.terrain(mission.conditions().seed));
    let scenario = mission.scenario(&terrain, mission.anchor(&terrain)?)?;
    let mut flight = Simulation::new(terrain, scenario);

    flight.command(Command::Switch(Switch::Arm));
    flight.command(Command::Fly(Controls { cyclic: dvec2(0.0, 0.1), ..Controls::default() }));
    for _ in 0..40 {
        if !flight.avionics().targeting().is_locked() {
            flight.command(Command::Switch(Switch::Lock));
        }
        flight.command(Command::Trigger(
            flight.snapshot().combat.cues.solution.is_ok_and(|metres| metres < 1_200.0),
        ));
        flight.run(0.5);
    }

    for entry in flight.log() {
        println!("{:5.1}  {}", entry.seconds, entry.happening);
    }
    println!(
        "{} kills, and the same hash on every machine: {:016x}",
        flight.kills(),
        flight.hash()
    );
    Ok(())
}
