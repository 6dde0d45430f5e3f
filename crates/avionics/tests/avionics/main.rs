//! The avionics' rules, on flat ground with figures worked out by hand.

mod contacts;
mod displays;
mod optics;
mod radar;
mod range;
mod route;
mod sight;
mod soak;
mod weapons;
