//! The fixed-step helicopter simulation.
//!
//! ![The helicopter over a desert][picture]
//!
//! A [`Simulation`] plays a [`Scenario`] over terrain. The crew give it [`Order`]s, and each
//! [`step`](Simulation::step) lasts exactly [`STEP`] seconds, so the same orders always give the same
//! flight. Drawing sees only a [`Snapshot`], and can change nothing.
//!
//! Within a step the mission's incidents happen; the actors and the helicopter move; the cameras
//! catch up; the avionics look at the world; weapons are aimed and fired, by the crew and then by
//! the units that fight; rounds fly and burst; and the objectives are reviewed.
//!
//! Everything else that moves is an [`Actor`] on a [`Route`]. [`Actors`] under orders are part of the
//! step. The [`Life`] of a free flight is not: it follows from the seed and the time alone, until it
//! is destroyed.
//!
//! ```
//! use duskwing_math::{DVec2, LatLon};
//! use duskwing_sim::{Command, Controls, Scenario, Simulation};
//! use duskwing_world::{ElevationGrid, Terrain};
//!
//! let grid = ElevationGrid::new(vec![4_000.0; 64 * 64], 64, DVec2::splat(90.0), LatLon::default())?;
//! let mut flight = Simulation::new(Terrain::new(grid, 1).into(), Scenario::default());
//! flight.command(Command::Fly(Controls { collective: 1.0, ..Controls::default() }));
//! flight.run(10.0);
//! assert!(flight.instruments().height > 30.0);
//! # Ok::<(), duskwing_world::GridError>(())
//! ```
#![doc = include_str!("../picture.md")]

mod actor;
mod actors;
mod aircraft;
mod alarm;
mod assist;
mod autopilot;
mod battle;
mod building;
mod camera;
mod command;
mod controls;
mod crash;
mod difficulty;
mod effect;
mod field;
mod flight;
mod forces;
mod gunnery;
mod helicopter;
mod landscape;
mod leg;
mod life;
mod load;
mod log;
mod manual;
mod objectives;
mod population;
mod route;
mod scenario;
mod sensors;
mod simulation;
mod snapshot;
mod thing;
mod weapons;
mod wreckage;

pub use actor::{Actor, Deck, standing};
pub use actors::{Actors, Orders, Role, TooManyActors};
pub use aircraft::Aircraft;
pub use alarm::Alarm;
pub use autopilot::Autopilot;
pub use battle::{Lure, Projectile, Trail};
pub use camera::{Glance, ViewKind};
pub use command::{Command, Order};
pub use controls::Controls;
pub use crash::Crash;
pub use difficulty::{Difficulty, Handling};
pub use duskwing_avionics::{Cues, Decoy, Decoys, Engine, Weapon};
pub use effect::{Effect, EffectKind};
pub use field::Body;
pub use forces::WingOrder;
pub use leg::Leg;
pub use life::Life;
pub use load::Load;
pub use log::{Entry, Happening};
pub use objectives::{Condition, Goal, Objective, Outcome, Task};
pub use population::Population;
pub use route::{Element, Motion, Plan, Route, Turnpoint};
pub use scenario::{Incident, Scenario, Start, Trigger};
pub use simulation::{Rerun, Simulation, Watcher};
pub use snapshot::{Combat, Instruments, Snapshot, Status};
pub use thing::Thing;
pub use weapons::{Munition, Weapons};

/// How many steps make a second.
pub const STEPS_PER_SECOND: u32 = 120;

/// The length of a step in seconds.
pub const STEP: f64 = 1.0 / STEPS_PER_SECOND as f64;

const GRAVITY: f64 = 9.806_65;
