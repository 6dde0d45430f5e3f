//! What the cockpit puts on the screen.

mod helmet;
mod interior;
mod map;
mod pages;
mod radar;
mod rig;
