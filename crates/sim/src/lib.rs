//! The fixed-step helicopter simulation.
//!
//! A [`Simulation`] flies an [`Aircraft`] over terrain. Each [`step`](Simulation::step) takes the
//! pilot's [`Controls`] and lasts exactly [`STEP`] seconds, so the same controls always give the
//! same flight. Drawing sees only a [`Snapshot`], and can change nothing.
//!
//! Within a step, stability assistance turns what the pilot asks for into positions of the same
//! four controls; the flight model sums the forces that follow; and the cameras catch up.
//!
//! Everything else that moves is an [`Actor`] on a [`Route`]. [`Actors`] under orders are part of the
//! step. The [`Life`] of a free flight is not: it follows from the seed and the time alone.

mod actor;
mod actors;
mod aircraft;
mod assist;
mod building;
mod camera;
mod controls;
mod crash;
mod effect;
mod flight;
mod helicopter;
mod landscape;
mod life;
mod route;
mod simulation;
mod snapshot;
mod wreckage;

pub use actor::{Actor, Deck, standing};
pub use actors::{Actors, Orders, TooManyActors};
pub use aircraft::Aircraft;
pub use camera::{UnknownView, ViewKind};
pub use controls::Controls;
pub use crash::Crash;
pub use effect::{Effect, EffectKind};
pub use life::Life;
pub use route::{Element, Motion, Plan, Route, Turnpoint};
pub use simulation::{Simulation, Start};
pub use snapshot::{Instruments, Snapshot, Status};

/// How many steps make a second.
pub const STEPS_PER_SECOND: u32 = 120;

/// The length of a step in seconds.
pub const STEP: f64 = 1.0 / STEPS_PER_SECOND as f64;

const GRAVITY: f64 = 9.806_65;
