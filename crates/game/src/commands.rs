//! What the player's actions ask of the simulation.

use duskwing_avionics::Direction::{Backward, Forward};
use duskwing_avionics::Panel::{Left, Right};
use duskwing_avionics::{Command as Switch, Domain, Mode, Page, Seat, Sensor};
use duskwing_cockpit::Slot;
use duskwing_math::{dvec2, dvec3};
use duskwing_sim::{Command, Controls, Decoy, Glance, Simulation, ViewKind};
use duskwing_view::Control;

use crate::action::Action;
use crate::keyboard::Keyboard;

/// What lasts for as long as its keys are held.
pub(crate) fn held(keyboard: &Keyboard) -> [Command; 3] {
    let axis = |less, more| keyboard.axis(less, more);
    let controls = Controls {
        cyclic: dvec2(axis(Action::Left, Action::Right), axis(Action::Back, Action::Forward)),
        collective: axis(Action::Sink, Action::Climb),
        pedals: axis(Action::PedalLeft, Action::PedalRight),
    };
    let look = dvec3(
        axis(Action::SlewLeft, Action::SlewRight),
        axis(Action::SlewDown, Action::SlewUp),
        axis(Action::ZoomOut, Action::ZoomIn),
    );
    [Command::Fly(controls), Command::Look(look), Command::Trigger(keyboard.is_held(Action::Fire))]
}

/// What a press asks of the helicopter.
pub(crate) fn of_aircraft(action: Action, simulation: &Simulation) -> Option<Command> {
    let avionics = simulation.avionics();
    Some(Command::Switch(match action {
        Action::Chaff => return Some(Command::Release(Decoy::Chaff)),
        Action::Flare => return Some(Command::Release(Decoy::Flare)),
        Action::AutomaticDecoys => return Some(Command::AutomaticDecoys),
        Action::NextWaypoint => Switch::Waypoint(Forward),
        Action::PreviousWaypoint => Switch::Waypoint(Backward),
        Action::Arm => Switch::Arm,
        Action::Safe => Switch::Safe,
        Action::Lock => Switch::Lock,
        Action::NextTarget => Switch::Target(Forward),
        Action::PreviousTarget => Switch::Target(Backward),
        Action::Targeting => Switch::Targeting(match avionics.targeting().mode() {
            Mode { sensor: Sensor::Radar, .. } => Mode::BORESIGHT,
            Mode::BORESIGHT => Mode::SLEWED,
            _ => Mode::default(),
        }),
        Action::RadarMode => Switch::RadarMode(match avionics.radar().mode() {
            Domain::Ground => Domain::Air,
            Domain::Air => Domain::Ground,
        }),
        Action::RadarFreeze => Switch::RadarFreeze,
        Action::RadarFarther => Switch::RadarRange(Forward),
        Action::RadarNearer => Switch::RadarRange(Backward),
        Action::RadarFilter => Switch::RadarFilter(Forward),
        Action::MapNearer => Switch::MapRange(Forward),
        Action::MapFarther => Switch::MapRange(Backward),
        Action::MapOutlines => Switch::MapOutlines,
        Action::Declutter => Switch::Declutter,
        Action::TacticalRange => Switch::TacticalRange,
        Action::LeftPage => Switch::Page(Left, Forward),
        Action::LeftPageBack => Switch::Page(Left, Backward),
        Action::LeftPower => Switch::Power(Left),
        Action::RightPage => Switch::Page(Right, Forward),
        Action::RightPageBack => Switch::Page(Right, Backward),
        Action::RightPower => Switch::Power(Right),
        _ => return None,
    }))
}

/// What a click on a display asks for. A screen that is off comes on.
pub(crate) fn of_click(control: Control, simulation: &Simulation) -> Option<Command> {
    let is_off =
        |panel| simulation.avionics().displays().page(simulation.seat(), panel) == Page::Off;
    Some(Command::Switch(match control {
        Control::Screen(Slot::Main(panel)) if is_off(panel) => Switch::Power(panel),
        Control::Screen(Slot::Main(panel)) => Switch::Page(panel, Forward),
        Control::PageKey(Slot::Main(panel), page) => Switch::Show(panel, page),
        Control::Screen(Slot::Centre) | Control::PageKey(Slot::Centre, _) => return None,
    }))
}

/// What a press asks of the cameras. These work while the game is paused.
pub(crate) fn of_cameras(action: Action, simulation: &Simulation) -> Option<Command> {
    let (view, seat) = (simulation.view(), simulation.seat());
    let glance = if let ViewKind::Cockpit(_, glance) = view { glance } else { Glance::Ahead };
    let ahead = ViewKind::Cockpit(seat, Glance::Ahead);
    Some(Command::View(match (action, view) {
        (Action::Optics, ViewKind::Optics) => return Some(Command::Switch(Switch::NextDevice)),
        (Action::ZoomIn, ViewKind::Optics) => return Some(Command::Switch(Switch::Zoom(Forward))),
        (Action::ZoomOut, ViewKind::Optics) => {
            return Some(Command::Switch(Switch::Zoom(Backward)));
        }
        (Action::Actor, ViewKind::Actor) => return Some(Command::Follow(Forward)),
        (Action::PreviousActor, ViewKind::Actor) => return Some(Command::Follow(Backward)),
        (Action::View, ViewKind::Cockpit(..)) | (Action::Chase, _) => ViewKind::Chase,
        (Action::View, _) | (Action::Helmet, ViewKind::Helmet) => ahead,
        (Action::Pilot, _) => ViewKind::Cockpit(Seat::Pilot, Glance::Ahead),
        (Action::Gunner, _) => ViewKind::Cockpit(Seat::Gunner, Glance::Ahead),
        (Action::GlanceLeft, _) => ViewKind::Cockpit(seat, glance.turned(-1)),
        (Action::GlanceRight, _) => ViewKind::Cockpit(seat, glance.turned(1)),
        (Action::Actor | Action::PreviousActor, _) => ViewKind::Actor,
        (Action::Missile, _) => ViewKind::Missile,
        (Action::MissileTarget, _) => ViewKind::MissileTarget,
        (Action::TargetLock, _) => ViewKind::TargetLock,
        (Action::Remote, _) => ViewKind::Remote,
        (Action::Spectator, _) => ViewKind::Spectator,
        (Action::Helmet, _) => ViewKind::Helmet,
        (Action::Optics, _) => ViewKind::Optics,
        _ => return None,
    }))
}
