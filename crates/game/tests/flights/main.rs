//! The game as hosts, mission makers and journeys meet it.

mod campaign;
mod cockpit;
mod journeys;
mod layer_viewing;
mod menus;
mod missions;
mod player;
mod playing;
mod sky_viewing;
mod soak;
mod sound;
mod stage;
mod sticks;
mod stored;
