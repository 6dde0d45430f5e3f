//! Elevation files and models read into the world's types, and the places that are built in.
//!
//! Nothing here touches a disk or a network: the caller says how each file is opened.

pub mod elevation;
pub mod models;
pub mod places;
pub mod theatres;
