//! Cameras for someone who is not in the crew.

use super::Simulation;
use super::viewing::Glimpse;
use crate::camera::Cameras;
use crate::{Command, Snapshot, ViewKind};

/// Looks at a flight from any camera. The crew's own cameras aim their sight; these change nothing.
#[derive(Clone, Copy, Debug)]
pub struct Watcher {
    /// Before the latest step.
    previous: Cameras,
    cameras: Cameras,
}

impl Watcher {
    /// One who starts with some view of a flight.
    pub fn new(flight: &Simulation, view: ViewKind) -> Self {
        let mut watcher = Self { previous: flight.state.cameras, cameras: flight.state.cameras };
        watcher.command(flight, Command::View(view));
        watcher
    }

    /// Catches up with a step that the flight has taken.
    pub fn follow(&mut self, flight: &Simulation) {
        self.previous = self.cameras;
        self.cameras.step(&flight.state.field, flight.state.has_crashed());
    }

    /// Works the cameras. Any other command is ignored.
    pub fn command(&mut self, Simulation { state, scenario, .. }: &Simulation, command: Command) {
        if let Command::View(view) = command {
            let last = state.eye(scenario, &Glimpse::of(state).through(self.cameras));
            self.cameras.select(view, last, &state.field, state.target());
        } else {
            self.cameras.obey(command, &state.field);
        }
    }

    /// The camera in use.
    pub fn view(&self) -> ViewKind {
        self.cameras.view
    }

    /// What it sees, this fraction of the way through the latest step.
    pub fn snapshot_within_step(&self, flight: &Simulation, fraction: f64) -> Snapshot {
        let Simulation { state, scenario, previous, .. } = flight;
        let cameras = self.previous.toward(&self.cameras, fraction);
        state.snapshot(scenario, &previous.toward(state, fraction).through(cameras))
    }
}
