//! The game with no platform: events in, frames out.
//!
//! An [`Activity`], be it a [`Game`], a [`Playback`], a [`SkyViewer`] or a [`LayerViewer`], has no
//! window, clock or disk. Whoever hosts it passes on each [`Event`] with the time at which it
//! happened, advances it to the time of each frame, and has it draw. The same events at the same
//! times give the same flight, however often frames are drawn.

mod action;
mod activity;
mod bindings;
mod captions;
mod clock;
mod commands;
mod game;
mod journey;
mod key;
mod keyboard;
mod layer_viewer;
mod mission;
mod playback;
mod sky_viewer;
mod trace;
mod vantage;

pub use activity::{Activity, Event, Request};
pub use bindings::Bindings;
pub use game::Game;
pub use journey::Journey;
pub use key::Key;
pub use layer_viewer::{Gaze, LayerViewer};
pub use mission::{Anchor, Mission};
pub use playback::Playback;
pub use sky_viewer::SkyViewer;
pub use trace::Trace;
pub use vantage::Vantage;
