//! What is invented for a terrain, on grids whose shape is known.

mod coast;
mod settlement;
mod support;
mod water;
