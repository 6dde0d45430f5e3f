//! Sensors, weapons and cameras, on the live world.

mod cameras;
mod crewmate;
mod forces;
mod objectives;
mod orders;
mod range;
mod sensors;
mod weapons;
