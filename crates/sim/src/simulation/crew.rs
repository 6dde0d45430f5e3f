//! Carrying out what the crew ask for.

use duskwing_avionics::{self as avionics, Mode, Seat, SightLine, System};
use duskwing_math::{Angle, DVec3, Pose};

use super::state::{MOST_MIRAGES, State};
use super::viewing::Glimpse;
use crate::autopilot::Engaged;
use crate::camera::boresight;
use crate::manual::Manual;
use crate::{Command, Happening, Scenario, ViewKind};

impl State {
    pub(super) fn obey(&mut self, scenario: &Scenario, seat: Seat, command: Command) {
        match command {
            Command::View(view) => self.change_view(scenario, view),
            Command::Follow(_) | Command::Look(_) | Command::Nudge(_) | Command::Approach(_) => {
                self.cameras
                    .obey(command, &self.field)
                    .into_iter()
                    .for_each(|turn| self.slew(turn));
            }
            _ if self.has_crashed() => {}
            Command::Fly(controls) => {
                self.controls = controls;
                if Engaged::is_overridden_by(controls) {
                    self.take_controls(scenario);
                }
            }
            Command::Lever(position) => {
                self.helicopter.manual.iter_mut().for_each(|manual| manual.set_lever(position));
            }
            Command::Trim => self.helicopter.manual.iter_mut().for_each(Manual::trim),
            Command::Autopilot(mode) => self.ask_autopilot(scenario, mode),
            Command::Wingman(order) => self.order_wingman(order),
            Command::Trigger(is_pulled) => self.gunnery.set_trigger(is_pulled),
            Command::Switch(switch) => self.switch(seat, switch),
            Command::Release(decoy) => {
                let (battle, mut arena) = self.arena(scenario);
                battle.release(&mut arena, decoy);
            }
            Command::AutomaticDecoys => self.battle.dispenser.decoys.is_automatic ^= true,
        }
    }

    /// Turns the sight, more finely the more it magnifies. That takes it into the crew's hands.
    pub(super) fn slew(&mut self, by: SightLine) {
        let (targeting, seat) = (self.avionics.targeting(), self.cameras.seat);
        if targeting.is_locked() {
            return;
        }
        if targeting.mode() != Mode::SLEWED && !self.avionics.faults().has(System::Sight) {
            self.switch(seat, avionics::Command::Targeting(Mode::SLEWED));
        }
        let finer = |angle: Angle| angle * self.magnification(self.cameras.view).recip();
        let by = SightLine { azimuth: finer(by.azimuth), elevation: finer(by.elevation) };
        self.avionics.apply(seat, avionics::Command::Slew(by));
    }

    /// The optics keep pointing the same way over the ground while the aircraft turns under them.
    pub(super) fn steady_optics(&mut self, before: Pose) {
        if self.cameras.view == ViewKind::Optics {
            let eye = self.avionics.targeting().sight_line().eye(boresight(before));
            self.point_sight_at(self.field.own.pose.position + eye.rotation * DVec3::Y * 1_000.0);
        }
    }

    /// The optics open on the target, if there is one.
    pub(super) fn look_through(&mut self, view: ViewKind) {
        let target = self.avionics.targeting().target().map(|contact| contact.object.position);
        self.switch(self.cameras.seat, avionics::Command::LookThrough(view.eyepiece()));
        if let Some(point) = target.filter(|_| view == ViewKind::Optics) {
            self.point_sight_at(point);
        }
    }

    fn point_sight_at(&mut self, point: DVec3) {
        let line = SightLine::towards(boresight(self.field.own.pose), point);
        let by = line.turn_from(self.avionics.targeting().sight_line());
        self.avionics.apply(self.cameras.seat, avionics::Command::Slew(by));
    }

    fn switch(&mut self, seat: Seat, switch: avionics::Command) {
        let was_locked = self.avionics.targeting().is_locked();
        self.avionics.apply(seat, switch);
        for _ in (0..MOST_MIRAGES).filter(|_| matches!(switch, avionics::Command::Target(_))) {
            if self.is_target_a_mirage() {
                self.avionics.apply(seat, switch);
            }
        }
        self.needs_scan = true;
        if let Some(thing) =
            self.target().filter(|_| self.avionics.targeting().is_locked() && !was_locked)
        {
            self.note(Happening::Locked(self.field.name(thing)));
        }
    }

    /// No one looks out of a wreck.
    fn change_view(&mut self, scenario: &Scenario, view: ViewKind) {
        let view = if view.is_inside() && self.has_crashed() { ViewKind::Crash } else { view };
        if view == self.cameras.view {
            self.cameras.face_forward();
        } else {
            let last = self.eye(scenario, &Glimpse::of(self));
            self.cameras.select(view, last, &self.field, self.target());
            self.look_through(view);
        }
    }
}
