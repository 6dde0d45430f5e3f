//! Draws a simulation's state as a frame.
//!
//! ![A helicopter before a village][picture]
//!
//! A [`View`] first [composes](View::compose) the triangles that a snapshot shows, and then
//! draws them. The picture depends on the snapshot alone, never on what was drawn before.
//!
//! ```
//! use std::sync::Arc;
//!
//! use duskwing_raster::{Size, VectorLevel};
//! use duskwing_sim::{Scenario, Simulation};
//! use duskwing_view::{Framing, View};
//!
//! let terrain = Arc::new(duskwing_import::theatres::ALL[0].terrain(1));
//! let flight = Simulation::new(Arc::clone(&terrain), Scenario::default());
//!
//! let (mut view, size) = (View::new(terrain, VectorLevel::default()), Size::new(320, 180)?);
//! let mut pixels = vec![0; size.area()];
//! view.compose(&flight.snapshot(), &Framing::new(size, None), None);
//! view.draw_rgb(&mut pixels);
//! assert!(view.triangle_count() > 1_000);
//! # Ok::<(), duskwing_raster::SizeError>(())
//! ```
#![doc = include_str!("../picture.md")]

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
