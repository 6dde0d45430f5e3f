//! Elevation files, models and textures read into neutral types, and the places that are built in.
//!
//! Nothing here touches a disk or a network: the caller says how each file is opened.

pub mod elevation;
pub mod models;
pub mod places;
pub mod textures;
pub mod theatres;
