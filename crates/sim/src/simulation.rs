//! A flight from outside: orders in, snapshots out.

mod crew;
mod crewmate;
mod rerun;
mod script;
mod state;
mod upkeep;
mod viewing;
mod watcher;

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_avionics::{Avionics, Seat};
use duskwing_math::DVec2;
use duskwing_world::Terrain;
use duskwing_world::model::Side;
use xxhash_rust::xxh3::xxh3_64;

pub use self::rerun::Rerun;
use self::state::State;
use self::viewing::Glimpse;
pub use self::watcher::Watcher;
use crate::{
    Body, Command, Entry, Instruments, Order, Outcome, Population, STEP, Scenario, Snapshot, Task,
    Thing, ViewKind,
};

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
    /// Those that have been carried out, so that the flight can be flown again.
    obeyed: Vec<Order>,
}

impl Simulation {
    /// A flight at its start.
    pub fn new(terrain: Arc<Terrain>, scenario: Scenario) -> Self {
        let state = State::new(terrain, &scenario);
        Self {
            scenario: Arc::new(scenario),
            first: Box::new(state.clone()),
            previous: Glimpse::of(&state),
            state,
            waiting: BTreeMap::new(),
            obeyed: Vec::new(),
        }
    }

    /// Goes back to the start, and forgets the orders that are waiting.
    pub fn restart(&mut self) {
        self.state = State::clone(&self.first);
        self.previous = Glimpse::of(&self.state);
        self.waiting.clear();
        self.obeyed.clear();
    }

    /// Carries out an order, or keeps it for its tick.
    pub fn issue(&mut self, Order { tick, seat, command }: Order) {
        if tick <= self.tick() {
            self.obey(seat, command);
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
                self.obey(seat, command);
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

    /// What the radio has just said.
    pub fn message(&self) -> Option<String> {
        self.state.log.message(self.state.field.seconds)
    }

    /// What the crew have destroyed is worth. Friends and civilians count against them.
    pub fn score(&self) -> i64 {
        self.state.battle.score
    }

    /// How many enemies the crew have destroyed.
    pub fn kills(&self) -> u32 {
        self.state.battle.kills
    }

    /// How the mission stands.
    pub fn outcome(&self) -> Outcome {
        self.state.progress.outcome
    }

    /// How many of its objectives have been met.
    pub fn objectives_met(&self) -> usize {
        self.state.progress.met
    }

    /// The objective in hand, until the mission is decided.
    pub fn task(&self) -> Option<Task<'_>> {
        self.state.progress.task(&self.scenario.objectives, &self.state.field)
    }

    /// Where the helicopter can land to be refuelled, rearmed and mended.
    pub fn pads(&self) -> impl Iterator<Item = DVec2> {
        self.state.pads()
    }

    /// Every unit that is there and whole.
    pub fn units(&self) -> impl Iterator<Item = Body> {
        self.population().actors.iter().filter_map(|actor| self.state.field.whole(actor.id))
    }

    /// Whose something is.
    pub fn side(&self, body: &Body) -> Side {
        self.state.field.side(body)
    }

    /// How near the helicopter is to being shot down, from 0 to 1.
    pub fn harm(&self) -> f64 {
        self.state.battle.harm(Thing::Own)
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

    /// A digest of the figures and the settings that it is flown with, to tell why two flights differ.
    pub fn data_hash(&self) -> u64 {
        let Scenario {
            rules,
            seed,
            difficulty,
            handling,
            wind,
            aircraft,
            weapons,
            load,
            start,
            ..
        } = &*self.scenario;
        xxh3_64(
            format!(
                "{:?}",
                (rules, seed, difficulty, handling, wind, aircraft, weapons, load, start)
            )
            .as_bytes(),
        )
    }

    fn obey(&mut self, seat: Seat, command: Command) {
        self.obeyed.push(Order { tick: self.tick(), seat, command });
        self.state.obey(&self.scenario, seat, command);
    }
}
