//! A computer crew. It has the player's controls, and knows what the player is shown.

mod gunner;

use duskwing_avionics::NoSolution;
use duskwing_math::{DVec2, DVec3};
use duskwing_sim::{
    Command, Controls, Goal, Leg, Objective, Outcome, Simulation, Snapshot, Status, Task,
};

use self::gunner::{Gunner, Plan};

/// It looks and acts four times a second.
const THINKING_STEPS: u64 = 30;
/// Within this many metres of its task it climbs, to see what is there from a safe distance.
const SEARCH: f64 = 6_000.0;
const SEARCH_HEIGHT: f64 = 170.0;
/// If it still sees nothing, it rises this many metres for each that it goes nearer.
const PEEKING: f64 = 0.08;
/// It keeps within this many metres of what it escorts.
const ESCORTING: f64 = 250.0;
/// It lets down once it is so few metres from the spot, and so slow.
const OVER_THE_SPOT: [f64; 2] = [6.0, 1.5];
/// It goes to be mended once it has taken this share of what would bring it down.
const BATTERED: f64 = 0.6;

/// Flies and fights a mission, with assisted handling.
#[derive(Clone, Debug, Default)]
pub struct Crew {
    gunner: Gunner,
    /// The pad that it is going to rearm at.
    pad: Option<DVec2>,
}

impl Crew {
    /// Gives its orders if it is time to, and then takes a step.
    pub fn step(&mut self, simulation: &mut Simulation) {
        if simulation.tick().is_multiple_of(THINKING_STEPS) {
            for command in self.think(simulation) {
                simulation.command(command);
            }
        }
        simulation.step();
    }

    /// Flies until the mission is decided, or has lasted so many steps.
    pub fn fly(&mut self, simulation: &mut Simulation, last_tick: u64) {
        while simulation.outcome() == Outcome::Unfinished && simulation.tick() < last_tick {
            self.step(simulation);
        }
    }

    fn think(&mut self, simulation: &Simulation) -> Vec<Command> {
        let (sight, task) = (simulation.snapshot(), simulation.task());
        let mut commands = Vec::new();
        commands.extend((!sight.combat.decoys.is_automatic).then_some(Command::AutomaticDecoys));
        let plan = self.gunner.think(simulation, &sight, &mut commands);
        self.review_pad(simulation, &sight, plan);

        let here = sight.instruments.position.truncate();
        let fly = |leg: Leg| leg.wish(simulation.terrain(), &sight.instruments);
        commands.push(Command::Fly(match (self.pad, plan, task) {
            (Some(pad), ..) => landing(simulation, &sight, pad),
            (_, Plan::Attack { place, from }, _) => fly(attacking(&sight, place, from)),
            (.., Some(Task { objective: &Objective { goal: Goal::Land(spot, _), .. }, .. })) => {
                landing(simulation, &sight, spot)
            }
            (.., Some(task)) => fly(toward(&task, here)),
            _ => fly(touring(&sight)),
        }));
        commands
    }

    fn review_pad(&mut self, simulation: &Simulation, sight: &Snapshot, plan: Plan) {
        let here = sight.instruments.position.truncate();
        let is_needed =
            plan == Plan::Rearm || simulation.harm() > BATTERED && simulation.task().is_some();
        if is_needed && self.pad.is_none() {
            let home = simulation.scenario().start.position;
            let cost = |pad: &DVec2| pad.distance(here) + pad.distance(home);
            self.pad = simulation.pads().min_by(|a, b| cost(a).total_cmp(&cost(b)));
        } else if sight.instruments.status == Status::Landed
            && simulation.harm() == 0.0
            && plan != Plan::Rearm
        {
            self.pad = None;
        }
    }
}

/// It closes to its weapon's range and stops, but does not stay where it is too near to aim.
fn attacking(sight: &Snapshot, place: DVec2, from: f64) -> Leg {
    let (now, here) = (&sight.instruments, sight.instruments.position.truncate());
    let (away, distance) = (here - place).normalize_and_length();
    let is_too_near = matches!(sight.combat.cues.solution, Err(NoSolution::TooNear))
        || distance < 2.0 * now.height;
    let leg = Leg::cruising(place + away * from);
    let speed = if distance > from || is_too_near { leg.speed } else { 0.0 };
    Leg {
        speed,
        clearance: now.height.clamp(Leg::LOW, 2.0 * SEARCH_HEIGHT) + 4.0,
        facing: Some(place),
        ..leg
    }
}

fn toward(task: &Task, here: DVec2) -> Leg {
    let leg = Leg::cruising(task.position.map_or(here, DVec3::truncate));
    let distance = leg.to.distance(here);
    match task.objective.goal {
        Goal::Destroy(_) | Goal::Stop(_) if distance < SEARCH => {
            Leg { speed: 42.0, clearance: SEARCH_HEIGHT + PEEKING * (SEARCH - distance), ..leg }
        }
        Goal::Escort(_) if distance > ESCORTING => Leg { clearance: SEARCH_HEIGHT, ..leg },
        Goal::Escort(_) | Goal::Wait(_) => Leg { speed: 0.0, clearance: SEARCH_HEIGHT, ..leg },
        Goal::Climb(height) => Leg { speed: 0.0, clearance: height + Leg::LOW, ..leg },
        _ => leg,
    }
}

/// With nothing to do, it follows the route, or else goes straight on.
fn touring(sight: &Snapshot) -> Leg {
    let (route, now) = (sight.avionics.route(), &sight.instruments);
    let ahead = now.position.truncate() + DVec2::new(now.heading.sin(), now.heading.cos()) * SEARCH;
    Leg::cruising(route.active().map_or(ahead, |active| route.waypoints()[active].place))
}

fn landing(simulation: &Simulation, sight: &Snapshot, spot: DVec2) -> Controls {
    let now = &sight.instruments;
    let wish = Leg::cruising(spot).wish(simulation.terrain(), now);
    let is_over =
        now.position.truncate().distance(spot) < OVER_THE_SPOT[0] && now.speed < OVER_THE_SPOT[1];
    if is_over { Controls { collective: -1.0, ..wish } } else { wish }
}
