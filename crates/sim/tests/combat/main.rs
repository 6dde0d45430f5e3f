//! Sensors, weapons and cameras, on the live world.

mod cameras;
mod orders;
mod range;
mod sensors;
mod weapons;
