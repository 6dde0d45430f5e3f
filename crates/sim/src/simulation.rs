//! A flight from outside: orders in, snapshots out.

mod crew;
mod state;
mod viewing;

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_avionics::{Avionics, Seat};
use duskwing_world::Terrain;
use xxhash_rust::xxh3::xxh3_64;

use self::state::State;
use self::viewing::Glimpse;
use crate::{
    Command, Entry, Instruments, Order, Population, STEP, Scenario, Snapshot, Status, Thing,
    ViewKind,
};

/// How a mission stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It had special targets, and they are all destroyed.
    Success,
    /// The helicopter has crashed.
    Failure,
    /// Neither.
    Unfinished,
}

/// A helicopter over terrain, and all that is around it.
#[derive(Clone)]
pub struct Simulation {
    scenario: Arc<Scenario>,
    first: Box<State>,
    state: State,
    /// The state before the latest step, as far as drawing needs it.
    previous: Glimpse,
    /// Orders for ticks to come.
    waiting: BTreeMap<(u64, Seat), Vec<Command>>,
}

impl Simulation {
    /// A flight at its start.
    pub fn new(terrain: Arc<Terrain>, mut scenario: Scenario) -> Self {
        scenario.incidents.sort_by(|a, b| a.0.total_cmp(&b.0));
        let state = State::new(terrain, &scenario);
        Self {
            scenario: Arc::new(scenario),
            first: Box::new(state.clone()),
            previous: Glimpse::of(&state),
            state,
            waiting: BTreeMap::new(),
        }
    }

    /// Goes back to the start, and forgets the orders that are waiting.
    pub fn restart(&mut self) {
        self.state = State::clone(&self.first);
        self.previous = Glimpse::of(&self.state);
        self.waiting.clear();
    }

    /// Carries out an order, or keeps it for its tick.
    pub fn issue(&mut self, Order { tick, seat, command }: Order) {
        if tick <= self.tick() {
            self.state.obey(&self.scenario, seat, command);
        } else {
            self.waiting.entry((tick, seat)).or_default().push(command);
        }
    }

    /// Carries out a command now, from the seat that the player last looked from.
    pub fn command(&mut self, command: Command) {
        self.issue(Order { tick: self.tick(), seat: self.seat(), command });
    }

    /// Goes on for [`STEP`] seconds.
    pub fn step(&mut self) {
        self.previous = Glimpse::of(&self.state);
        self.state.step(&self.scenario);
        while let Some(due) =
            self.waiting.first_entry().filter(|due| due.key().0 <= self.state.tick)
        {
            let ((_, seat), commands) = due.remove_entry();
            for command in commands {
                self.state.obey(&self.scenario, seat, command);
            }
        }
    }

    /// Goes on for so many seconds, to the nearest step.
    pub fn run(&mut self, seconds: f64) {
        (0..(seconds / STEP).round() as u64).for_each(|_| self.step());
    }

    /// What it was started from.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The ground that it flies over.
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.state.field.terrain
    }

    /// Everything else that moves, and what has been destroyed.
    pub fn population(&self) -> &Population {
        &self.state.field.population
    }

    /// The helicopter's sensors, displays and weapon controls.
    pub fn avionics(&self) -> &Avionics {
        &self.state.avionics
    }

    /// The number of steps since the start.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// The camera in use.
    pub fn view(&self) -> ViewKind {
        self.state.cameras.view
    }

    /// The seat that the player last looked from.
    pub fn seat(&self) -> Seat {
        self.state.cameras.seat
    }

    /// The instruments after the latest step.
    pub fn instruments(&self) -> Instruments {
        self.state.helicopter.instruments()
    }

    /// All that has happened, oldest first.
    pub fn log(&self) -> &[Entry] {
        self.state.log.entries()
    }

    /// What the crew have destroyed is worth. Friends and civilians count against them.
    pub fn score(&self) -> i64 {
        self.state.battle.score
    }

    /// How the mission stands.
    pub fn outcome(&self) -> Outcome {
        let (actors, population) = (&self.population().actors, self.population());
        let numbers = (0..actors.iter().len()).filter(|&at| actors.orders(at).role.is_special);
        let mut fates = numbers.map(|at| population.is_ruined(Thing::Unit(at))).peekable();
        match self.instruments().status {
            Status::Crashed(_) => Outcome::Failure,
            _ if fates.peek().is_some() && fates.all(|is_ruined| is_ruined) => Outcome::Success,
            _ => Outcome::Unfinished,
        }
    }

    /// The state after the latest step.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_within_step(1.0)
    }

    /// The state this fraction of the way through the latest step, for a display whose frames do
    /// not fall on steps.
    pub fn snapshot_within_step(&self, fraction: f64) -> Snapshot {
        self.state.snapshot(&self.scenario, &self.previous.toward(&self.state, fraction))
    }

    /// A digest of the whole state. Equal flights have equal hashes on every machine.
    pub fn hash(&self) -> u64 {
        // `Debug` prints every float exactly, and cannot forget a field that is added later.
        xxh3_64(format!("{:?}", self.state).as_bytes())
    }
}
