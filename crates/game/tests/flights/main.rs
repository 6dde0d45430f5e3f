//! The game as hosts, mission makers and journeys meet it.

mod cockpit;
mod journeys;
mod layer_viewing;
mod missions;
mod playing;
mod sky_viewing;
mod soak;
mod stage;
