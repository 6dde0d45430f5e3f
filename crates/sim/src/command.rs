//! All that the crew can do. A flight follows from its scenario and its orders alone.

use duskwing_avionics::{Direction, Seat, SightLine};
use duskwing_math::DVec3;

use crate::{Autopilot, Controls, Decoy, ViewKind, WingOrder};

/// A command, with who gave it and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    /// It is carried out once so many steps have been taken, or at once if they have been.
    pub tick: u64,
    /// Within a tick, the pilot's orders go first.
    pub seat: Seat,
    /// What to do.
    pub command: Command,
}

/// One thing that a member of the crew does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Holds the flying controls so, until told otherwise. With assistance the stick asks for speed
    /// or a turn, the lever for climb and the pedals for a rate of turn. Without, the stick and the
    /// pedals move the blades, and the lever is raised or lowered at that rate.
    Fly(Controls),
    /// Without assistance, puts the lever somewhere from -1 to 1, as a throttle does.
    Lever(f64),
    /// Without assistance, has the stick and the pedals stay where they are once they are let go.
    Trim,
    /// Has the crewmate fly something or, if that is already being flown, give the aircraft back.
    Autopilot(Autopilot),
    /// Gives the wingman an order.
    Wingman(WingOrder),
    /// Pulls the trigger, or lets it go.
    Trigger(bool),
    /// Works a switch of the avionics.
    Switch(duskwing_avionics::Command),
    /// Releases one decoy.
    Release(Decoy),
    /// Turns on or off the release of decoys against missiles that are about to hit.
    AutomaticDecoys,
    /// Changes the camera.
    View(ViewKind),
    /// Has the `actor` camera follow another.
    Follow(Direction),
    /// Holds the control that slews the sight or moves an outside camera: to the right, up and
    /// nearer, each from -1 to 1.
    Look(DVec3),
    /// Does the same by so much at once, as a mouse does; but in a seat it turns the head.
    Nudge(SightLine),
    /// Has a tracking camera give up a share of its distance at once.
    Approach(f64),
}
