//! What the game needs of the platform that it runs on.

use std::task::Poll;

use duskwing_math::{LatLon, Moment};
use duskwing_world::ElevationGrid;

/// A place where files are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// For the player's settings.
    Settings,
    /// For the pilot log.
    Progress,
    /// For recordings of flights.
    Recordings,
}

/// A disk, a calendar and a network. Its errors are words for the player.
pub trait Host: Send {
    /// A file's text, if there is such a file.
    ///
    /// # Errors
    ///
    /// If there is one, and it cannot be read.
    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<String>, String>;

    /// Replaces a file all at once or not at all, and says where it is.
    ///
    /// # Errors
    ///
    /// If it cannot.
    fn write(&mut self, shelf: Shelf, name: &str, text: &str) -> Result<String, String>;

    /// The heights around a place on Earth. It is asked again at each frame until it is ready.
    fn earth(&mut self, place: LatLon) -> Poll<Result<ElevationGrid, String>>;

    /// Whom those heights must be credited to.
    fn earth_credit(&self) -> &'static str;

    /// Whether the menus should offer to quit.
    fn can_quit(&self) -> bool {
        true
    }

    /// The date and time in the real world.
    fn now(&self) -> Moment;
}
