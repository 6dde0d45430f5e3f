//! The game as hosts, mission makers and journeys meet it.

mod cockpit;
mod journeys;
mod missions;
mod playing;
mod sky_viewing;
mod soak;
mod stage;
