//! What a host and the thing that it hosts say to each other.

use std::time::Duration;

use duskwing_math::IVec2;
use duskwing_raster::Size;

use crate::{Key, StickEvent};

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key went down. Repeats from a held key do nothing.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// A key made a character, in whatever layout the player has.
    Typed(char),
    /// The mouse moved by so many of its counts, to the right and down.
    MouseMoved(IVec2),
    /// The pointer is now over this pixel.
    PointerAt(IVec2),
    /// The keyboard went elsewhere. Every key is let go, and a flight waits.
    FocusLost,
    /// The keyboard came back.
    FocusGained,
}

/// Something that only the host can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// End the program.
    Quit,
    /// Fill the screen, or go back to a window.
    ToggleFullScreen,
    /// Show the next of the skies in the file.
    NextSky,
}

/// What fills a window. Its times are those of any steady clock that read about zero when it was
/// made.
pub trait Activity {
    /// Advances to the time of an event, and then acts on it.
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request>;

    /// The same for a gamepad, a joystick or the like.
    fn feel(&mut self, _time: Duration, _event: &StickEvent) -> Option<Request> {
        None
    }

    /// Is told how long the host took to have a frame drawn, and to show it.
    fn note_frame_cost(&mut self, _cost: Duration) {}

    /// Takes the whole steps that fall before `now`, and keeps the remainder for the next call.
    /// Time spent paused does not count, nor does more than a quarter of a second in one call.
    fn advance_to(&mut self, now: Duration);

    /// Draws the present moment as `0x00RRGGBB`, in rows from the top left.
    ///
    /// # Panics
    ///
    /// If there are not `size.area()` pixels.
    fn draw(&mut self, size: Size, pixels: &mut [u32]);

    /// Whether drawing now could give a new picture. If not, the host can sleep until an event.
    fn needs_redraw(&self) -> bool;

    /// Whether the mouse is turning something, and so should be hidden and kept in the window.
    fn holds_mouse(&self) -> bool {
        false
    }

    /// Whether it has come to its end.
    fn is_over(&self) -> bool {
        false
    }
}
