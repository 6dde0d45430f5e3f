//! What the player's actions ask of the simulation.

use duskwing_avionics::Direction::{Backward, Forward};
use duskwing_avionics::Panel::{Left, Right};
use duskwing_avionics::{Avionics, Command as Switch, Domain, Mode, Page, Seat, Sensor, SightLine};
use duskwing_cockpit::Slot;
use duskwing_math::{IVec2, dvec2, dvec3};
use duskwing_sim::{
    Autopilot, Command, Controls, Decoy, Glance, Handling, Simulation, ViewKind, WingOrder,
};
use duskwing_view::Control;

use crate::Key;
use crate::action::{Action, Axis};
use crate::keyboard::Keyboard;
use crate::sticks::Hands;

/// With assistance, a lever this near the middle of its travel holds the height.
const DETENT: f64 = 0.2;

/// What lasts for as long as its keys are held, or its axes are off the middle.
pub(crate) fn held(keyboard: &Keyboard, hands: &Hands, handling: Handling) -> [Command; 3] {
    let is_held = |action| keyboard.is_held(action) || hands.held.contains(&action);
    let keyed = |less, more| f64::from(is_held(more)) - f64::from(is_held(less));
    let either = |less, more, position: f64| {
        if is_held(less) || is_held(more) { keyed(less, more) } else { position }
    };
    let lever = if handling == Handling::Assisted { hands.axis(Axis::Collective) } else { 0.0 };
    let climb = hands.axis(Axis::Climb) + (lever - lever.clamp(-DETENT, DETENT)) / (1.0 - DETENT);
    let controls = Controls {
        cyclic: dvec2(
            either(Action::Left, Action::Right, hands.axis(Axis::Roll)),
            either(Action::Back, Action::Forward, hands.axis(Axis::Pitch)),
        ),
        collective: either(Action::Sink, Action::Climb, climb),
        pedals: either(Action::PedalLeft, Action::PedalRight, hands.axis(Axis::Pedals)),
    };
    let look = dvec3(
        either(Action::SlewLeft, Action::SlewRight, hands.axis(Axis::SlewAcross)),
        either(Action::SlewDown, Action::SlewUp, hands.axis(Axis::SlewUp)),
        keyed(Action::ZoomOut, Action::ZoomIn),
    );
    [Command::Fly(controls), Command::Look(look), Command::Trigger(is_held(Action::Fire))]
}

/// What follows from axes that count by where they are, when they have moved.
pub(crate) fn of_axes(before: &Hands, hands: &Hands) -> impl Iterator<Item = Command> + use<> {
    /// Degrees that the head turns for the whole travel, across and up.
    const LOOK: [f64; 2] = [120.0, 45.0];

    let change = |axis| hands.axis(axis) - before.axis(axis);
    let turn = [change(Axis::LookAcross) * LOOK[0], change(Axis::LookUp) * LOOK[1]];
    let lever = hands.axes.get(&Axis::Collective).filter(|_| change(Axis::Collective) != 0.0);
    let nudge =
        (turn != [0.0; 2]).then(|| Command::Nudge(SightLine::from_degrees(turn[0], turn[1])));
    lever.map(|&position| Command::Lever(position)).into_iter().chain(nudge)
}

/// What a movement of the mouse asks for.
pub(crate) fn of_mouse(counts: IVec2) -> Command {
    const DEGREES_PER_COUNT: f64 = 0.08;

    let degrees = counts.as_dvec2() * DEGREES_PER_COUNT;
    Command::Nudge(SightLine::from_degrees(degrees.x, -degrees.y))
}

/// What a notch of the wheel asks of an outside camera.
pub(crate) fn of_wheel(key: Key, action: Action) -> Option<Command> {
    const NOTCH: f64 = 0.12;

    match action {
        Action::ZoomIn if key.is_wheel() => Some(Command::Approach(NOTCH)),
        Action::ZoomOut if key.is_wheel() => Some(Command::Approach(-NOTCH)),
        _ => None,
    }
}

/// What a press asks of the helicopter.
pub(crate) fn of_aircraft(action: Action, simulation: &Simulation) -> Option<Command> {
    Some(match action {
        Action::Chaff => Command::Release(Decoy::Chaff),
        Action::Flare => Command::Release(Decoy::Flare),
        Action::AutomaticDecoys => Command::AutomaticDecoys,
        Action::Trim => Command::Trim,
        Action::Hover => Command::Autopilot(Autopilot::Hover),
        Action::BobUp => Command::Autopilot(Autopilot::BobUp),
        Action::FollowRoute => Command::Autopilot(Autopilot::Route),
        Action::WingAttack => Command::Wingman(WingOrder::Attack),
        Action::WingCover => Command::Wingman(WingOrder::Cover),
        Action::WingStay => Command::Wingman(WingOrder::Stay),
        _ => Command::Switch(switch(action, simulation.avionics())?),
    })
}

fn switch(action: Action, avionics: &Avionics) -> Option<Switch> {
    Some(match action {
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
    })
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
pub(crate) fn of_cameras(action: Action, view: ViewKind, seat: Seat) -> Option<Command> {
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
