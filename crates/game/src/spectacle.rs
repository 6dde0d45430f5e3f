//! A flight to watch: a computer crew's, or a finished one flown again.

use std::time::Duration;

use duskwing_avionics::Seat;
use duskwing_cockpit::Captions;
use duskwing_math::Angle;
use duskwing_palette::Vision;
use duskwing_raster::Size;
use duskwing_sim::{
    Command, Outcome, Rerun, STEP, STEPS_PER_SECOND, Simulation, Snapshot, ViewKind, Watcher,
};
use duskwing_view::{Framing, View};

use crate::action::{Action, Purpose};
use crate::clock::Clock;
use crate::game::MOST_DOUBLINGS;
use crate::keyboard::{Keyboard, next_of};
use crate::sticks::Hands;
use crate::{Bindings, Crew, Event, Key, Request, captions, commands};

/// One press goes this many steps back or on.
const LEAP: u64 = 15 * STEPS_PER_SECOND as u64;

/// What is watched.
pub(crate) enum Reel {
    Demo(Crew, Simulation),
    Rerun(Rerun),
}

/// The watcher has the cameras and the clock, and nothing else.
pub(crate) struct Spectacle {
    reel: Reel,
    watcher: Watcher,
    keyboard: Keyboard,
    hands: Hands,
    clock: Clock,
    pub is_paused: bool,
    has_key_card: bool,
}

impl Spectacle {
    pub(crate) fn new(reel: Reel, view: ViewKind, bindings: &Bindings) -> Self {
        Self {
            watcher: Watcher::new(reel.flight(), view),
            reel,
            keyboard: Keyboard::new(bindings.clone(), Purpose::Flight),
            hands: Hands::default(),
            clock: Clock::default(),
            is_paused: false,
            has_key_card: true,
        }
    }

    pub(crate) fn flight(&self) -> &Simulation {
        self.reel.flight()
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.reel {
            Reel::Demo(_, flight) => flight.outcome() != Outcome::Unfinished,
            Reel::Rerun(rerun) => rerun.is_over(),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_paused && !matches!(&self.reel, Reel::Rerun(rerun) if rerun.is_over())
    }

    pub(crate) fn holds_mouse(&self) -> bool {
        self.keyboard.is_down(Key::DRAG)
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.watcher.command(self.reel.flight(), command);
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        self.watcher.snapshot_within_step(
            self.flight(),
            if self.is_running() { self.clock.fraction() } else { 1.0 },
        )
    }

    pub(crate) fn advance_to(&mut self, now: Duration) {
        if self.is_paused {
            return self.clock.skip_to(now);
        }
        (0..self.clock.run_to(now)).for_each(|_| self.step());
    }

    /// Goes to a tick. Going back is flying from the start again.
    pub(crate) fn seek(&mut self, tick: u64) {
        if tick < self.flight().tick() {
            match &mut self.reel {
                Reel::Demo(crew, flight) => {
                    *crew = Crew::default();
                    flight.restart();
                }
                Reel::Rerun(rerun) => rerun.rewind(),
            }
            self.watcher = Watcher::new(self.reel.flight(), self.watcher.view());
        }
        (self.flight().tick()..tick).for_each(|_| self.step());
    }

    pub(crate) fn handle(&mut self, event: Event, view: &mut View) -> Option<Request> {
        let action = self.keyboard.note(event);
        let mouse = match (event, action) {
            (Event::MouseMoved(counts), _) => {
                self.holds_mouse().then(|| commands::of_mouse(counts))
            }
            (Event::KeyDown(key), Some(action)) => commands::of_wheel(key, action),
            _ => None,
        };
        if let Some(command) = mouse {
            self.command(command);
        }
        self.perform(action, view)
    }

    pub(crate) fn hold(&mut self, hands: Hands, view: &mut View) -> Option<Request> {
        let before = std::mem::replace(&mut self.hands, hands);
        self.perform(self.hands.held.difference(&before.held).next().copied(), view)
    }

    pub(crate) fn captions(&self) -> Captions {
        let (flight, bindings) = (self.flight(), &self.keyboard.bindings);
        let time = captions::clock(flight.tick() as f64 * STEP);
        let time = match &self.reel {
            Reel::Demo(..) => format!("Demo {time}"),
            Reel::Rerun(rerun) => {
                format!("Replay {time} of {}", captions::clock(rerun.length() as f64 * STEP))
            }
        };
        let rows: [(&[Action], &str); _] = [
            (&[Action::Left, Action::Right], "back, on"),
            (&[Action::Faster, Action::Slower], "speed"),
            (&[Action::Pause], "pause"),
            (&[Action::Pilot, Action::Gunner, Action::Chase], "seats, chase"),
            (&[Action::Actor, Action::Missile, Action::Remote], "others, missile, remote"),
            (&[Action::KeyCard], "this card"),
            (&[Action::Quit], "leave"),
        ];
        let key_card =
            if self.has_key_card { captions::key_card(bindings, &rows) } else { Vec::new() };
        Captions {
            key_card,
            task: vec![time],
            notice: captions::verdict(flight).filter(|_| self.is_running()),
            ..Captions::default()
        }
    }

    pub(crate) fn compose(
        &self,
        view: &mut View,
        size: Size,
        field_of_view: Option<Angle>,
        captions: &Captions,
    ) {
        view.setting_mut().time_doublings = self.clock.doublings;
        let snapshot = captions::fitted(self.snapshot(), captions, &self.keyboard.bindings);
        view.compose(&snapshot, &Framing::new(size, field_of_view), Some(captions));
    }

    fn step(&mut self) {
        match &mut self.reel {
            Reel::Demo(crew, flight) => crew.step(flight),
            Reel::Rerun(rerun) => rerun.step(),
        }
        self.watcher.follow(self.reel.flight());
    }

    fn perform(&mut self, action: Option<Action>, view: &mut View) -> Option<Request> {
        let [_, look, _] =
            commands::held(&self.keyboard, &self.hands, self.flight().scenario().handling);
        self.command(look);
        let (tick, camera) = (self.flight().tick(), self.watcher.view());
        match action? {
            Action::Quit => return Some(Request::Quit),
            Action::FullScreen => return Some(Request::ToggleFullScreen),
            Action::Pause => self.is_paused ^= true,
            Action::KeyCard => self.has_key_card ^= true,
            Action::Restart => self.seek(0),
            Action::Left => self.seek(tick.saturating_sub(LEAP)),
            Action::Right => self.seek(tick + LEAP),
            Action::Faster => self.clock.doublings = (self.clock.doublings + 1).min(MOST_DOUBLINGS),
            Action::Slower => self.clock.doublings = self.clock.doublings.saturating_sub(1),
            Action::Vision => {
                view.setting_mut().vision = next_of(&Vision::ALL, view.setting_mut().vision);
            }
            action => {
                let seat = if let ViewKind::Cockpit(seat, _) = camera { seat } else { Seat::Pilot };
                self.command(commands::of_cameras(action, camera, seat)?);
            }
        }
        None
    }
}

impl Reel {
    fn flight(&self) -> &Simulation {
        match self {
            Self::Demo(_, flight) => flight,
            Self::Rerun(rerun) => rerun.simulation(),
        }
    }
}
