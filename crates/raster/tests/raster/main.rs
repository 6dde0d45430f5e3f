//! The rasterizer against geometry, against a plain reference, and against approved pictures.

mod blended;
mod coverage;
mod depth;
mod discs;
mod pictures;
mod properties;
mod reference;
mod rule;
mod support;
