//! The game with no platform: events in, frames out.
//!
//! An [`Activity`], be it the whole [`Shell`] with its menus, a bare [`Game`], a [`Playback`], a [`SkyViewer`] or a [`LayerViewer`], has no
//! window, clock or disk. Whoever hosts it passes on each [`Event`] with the time at which it
//! happened, advances it to the time of each frame, and has it draw. The same events at the same
//! times give the same flight, however often frames are drawn.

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
