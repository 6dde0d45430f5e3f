//! Draws a simulation's state as a frame.
//!
//! A [`View`] first [composes](View::compose) the triangles that a snapshot shows, and then
//! draws them. The picture depends on the snapshot alone, never on what was drawn before.

mod actors;
mod aircraft;
mod authored;
mod effects;
mod export;
mod landscape;
mod lens;
mod models;
mod paints;
mod picture;
mod sea;
mod sheet;
mod stage;
mod station;
mod textures;
mod view;

pub use authored::{LayerView, Showing};
pub use models::State;
pub use sheet::{Plate, Portrait, Sheet};
pub use station::Control;
pub use view::{Framing, Setting, View};
