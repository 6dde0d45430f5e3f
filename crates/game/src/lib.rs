//! The game with no platform: events in, frames out.
//!
//! ![A mission under way][picture]
//!
//! An [`Activity`] has no window, clock or disk, be it the whole [`Shell`] with its menus, a bare
//! [`Game`], a [`Playback`], a [`SkyViewer`] or a [`LayerViewer`]. Whoever hosts it passes on each
//! [`Event`] with the time at which it happened, advances it to the time of each frame, and has it
//! draw. The same events at the same times give the same flight, however often frames are drawn.
//! The example `scripted_mission` flies a [`Mission`] and draws nothing.
//!
//! ```
//! use std::{sync::Arc, time::Duration};
//!
//! use duskwing_game::{Activity, Event, Game};
//! use duskwing_raster::{Size, VectorLevel};
//! use duskwing_sim::{Scenario, Simulation};
//! use duskwing_view::View;
//!
//! let terrain = Arc::new(duskwing_import::theatres::ALL[0].terrain(1));
//! let flight = Simulation::new(Arc::clone(&terrain), Scenario::default());
//! let mut game = Game::new(flight, View::new(terrain, VectorLevel::default()));
//!
//! let (size, mut pixels) = (Size::new(160, 90)?, vec![0; 160 * 90]);
//! game.handle(Duration::ZERO, Event::KeyDown("KeyQ".parse()?));
//! for frame in 1..=20 {
//!     game.advance_to(Duration::from_millis(200 * frame));
//!     game.draw(size, &mut pixels);
//! }
//! assert!(game.simulation().instruments().height > 5.0, "Q climbs");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc = include_str!("../picture.md")]

mod action;
mod activity;
mod bindings;
mod captions;
mod clock;
mod commands;
mod crew;
mod game;
mod host;
mod journey;
mod key;
mod keyboard;
mod layer_viewer;
mod mission;
mod playback;
mod recording;
mod shell;
mod sky_viewer;
mod sound;
mod spectacle;
mod sticks;
mod stored;
mod trace;
mod vantage;

pub use activity::{Activity, Event, Request};
pub use bindings::Bindings;
pub use crew::Crew;
pub use game::Game;
pub use host::{Host, Shelf};
pub use journey::Journey;
pub use key::Key;
pub use layer_viewer::{Gaze, LayerViewer};
pub use mission::{Anchor, Mission};
pub use playback::Playback;
pub use recording::Recording;
pub use shell::Shell;
pub use sky_viewer::SkyViewer;
pub use sound::{Listener, SAMPLE_RATE, Speaker};
pub use sticks::{DeviceKind, StickEvent};
pub use trace::Trace;
pub use vantage::Vantage;
