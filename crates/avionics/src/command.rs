//! What the crew can ask for.

use crate::{Domain, Eyepiece, Mode, Page, Panel, SightLine};

/// One press of a switch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Has the radar look for ground or air contacts.
    RadarMode(Domain),
    /// Takes the radar's next range.
    RadarRange(Direction),
    /// Takes the radar's next filter.
    RadarFilter(Direction),
    /// Holds the radar's picture, or lets it go.
    RadarFreeze,
    /// Takes the tactical display's other range.
    TacticalRange,
    /// Changes how the target is chosen, and lets go of a lock.
    Targeting(Mode),
    /// Takes the next contact on the radar as the target.
    Target(Direction),
    /// Locks the target, or lets it go.
    Lock,
    /// Turns the sight by so much.
    Slew(SightLine),
    /// Starts or stops looking through the helmet's sight or the optics.
    LookThrough(Option<Eyepiece>),
    /// Takes the next optical device that works.
    NextDevice,
    /// Magnifies more, or less.
    Zoom(Direction),
    /// Shows the next page on one of the seat's displays.
    Page(Panel, Direction),
    /// Shows a page on one of the seat's displays, unless that is damaged.
    Show(Panel, Page),
    /// Has the helmet show fewer symbols, or all of them again.
    Declutter,
    /// Takes the moving map's next range. Forward is nearer.
    MapRange(Direction),
    /// Has the moving map show objects as outlines, or as dots again.
    MapOutlines,
    /// Switches one of the seat's displays off or on.
    Power(Panel),
    /// Takes the next waypoint.
    Waypoint(Direction),
    /// Arms the selected weapon or, if it is armed, selects the next that has any rounds.
    Arm,
    /// Makes the weapons safe.
    Safe,
}

/// Which way to go through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the next.
    Forward,
    /// To the one before.
    Backward,
}

impl Direction {
    /// The place beside this one in a ring of so many.
    pub(crate) fn step(self, place: usize, count: usize) -> usize {
        match self {
            Self::Forward => (place + 1) % count,
            Self::Backward => (place + count - 1) % count,
        }
    }

    /// Every other item of a ring, starting beside this place.
    pub(crate) fn around<T>(self, place: usize, ring: &[T]) -> impl Iterator<Item = &T> {
        let places = std::iter::successors(Some(place), move |&at| Some(self.step(at, ring.len())));
        places.take(ring.len()).skip(1).map(|at| &ring[at])
    }
}
