//! Where the player looks from: what the cameras remember. `eye` works out their poses.

mod chase;
mod eye;
mod kind;

use duskwing_avionics::{Direction, Seat, SightLine};
use duskwing_math::{Angle, Attitude, DVec3, Pose};
use duskwing_world::Area;

use self::chase::Chase;
pub(crate) use self::eye::{Sights, boresight};
pub use self::kind::{Glance, ViewKind};
use crate::field::Field;
use crate::{Command, STEP, Start, Thing};

/// The control turns the sight this many degrees a second at most, and an outside camera half that.
const SLEW_RATE: f64 = 90.0;
/// It starts at this share of that, for fine aim, and takes so many seconds to reach it.
const FINEST_SLEW: f64 = 0.15;
const SLEW_RAMP: f64 = 0.8;
/// The share of its distance that a tracking camera gives up in a second.
const APPROACH_RATE: f64 = 1.0;
/// Degrees that a head turns to each side, and up or down.
const HEAD_TRAVEL: [f64; 2] = [130.0, 50.0];
/// The `actor` camera chooses among those within this many metres.
const ACTORS_WITHIN: f64 = 8_000.0;
/// A spectator who starts there is never nearer the ground than this.
const LOWEST_SPECTATOR: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cameras {
    pub view: ViewKind,
    /// The one that was last looked from.
    pub seat: Seat,
    /// Until the view is changed, a spectator who starts there has no aircraft in the way.
    pub is_opening: bool,
    chase: Chase,
    /// What the `actor` camera follows, and how.
    subject: Option<(Thing, Chase)>,
    /// Where the `spectator` or `remote` camera stands.
    standing: Pose,
    /// How far the mouse has turned the head, in a seat.
    head: SightLine,
    /// The control: to the right, up and nearer.
    look: DVec3,
    /// How many seconds that has been held for.
    held: f64,
}

impl Cameras {
    pub(crate) fn new(start: &Start, field: &Field) -> Self {
        let ground = field.terrain.surface(start.position).height;
        let position = start.position.extend(ground + start.height.max(LOWEST_SPECTATOR));
        let opening = Pose { position, rotation: start.attitude.rotation() };
        let mut cameras = Self {
            view: ViewKind::Chase,
            seat: Seat::Pilot,
            is_opening: false,
            chase: Chase::behind(field.own.pose),
            subject: None,
            standing: opening,
            head: SightLine::default(),
            look: DVec3::ZERO,
            held: 0.0,
        };
        cameras.select(start.view, opening, field, None);
        Self { is_opening: start.view == ViewKind::Spectator, ..cameras }
    }

    /// Themselves at an instant that lies a fraction of the way to a later state.
    pub(crate) fn toward(&self, later: &Self, fraction: f64) -> Self {
        let subject = later.subject.map(|(thing, chase)| match self.subject {
            Some((same, before)) if same == thing => (thing, before.toward(&chase, fraction)),
            _ => (thing, chase),
        });
        Self { chase: self.chase.toward(&later.chase, fraction), subject, ..*later }
    }

    /// Changes the view. `last` is the pose of the one before.
    pub(crate) fn select(
        &mut self,
        view: ViewKind,
        last: Pose,
        field: &Field,
        target: Option<Thing>,
    ) {
        (self.view, self.is_opening) = (view, false);
        self.face_forward();
        match view {
            ViewKind::Cockpit(seat, _) => self.seat = seat,
            ViewKind::Spectator => self.standing = last,
            ViewKind::Remote => self.standing = field.own.pose,
            ViewKind::Actor => self.follow(field, target.or(actors(field).first().copied())),
            _ => {}
        }
    }

    /// Carries out a command that moves a camera, and returns the turn that it asks of the sight.
    pub(crate) fn obey(&mut self, command: Command, field: &Field) -> Option<SightLine> {
        match command {
            Command::Follow(direction) => self.follow_next(field, direction),
            Command::Look(look) if look.is_nan() => self.look = DVec3::ZERO,
            Command::Look(look) => self.look = look.clamp(DVec3::NEG_ONE, DVec3::ONE),
            Command::Nudge(by) if (by.azimuth + by.elevation).radians().is_finite() => {
                return self.nudge(by);
            }
            Command::Approach(share) if share.is_finite() => self.approach(share),
            _ => {}
        }
        None
    }

    /// Has the `actor` camera take the next, in order of distance.
    fn follow_next(&mut self, field: &Field, direction: Direction) {
        let mut all = actors(field);
        if direction == Direction::Backward {
            all.reverse();
        }
        let present =
            self.subject.and_then(|(subject, _)| all.iter().position(|&one| one == subject));
        let next = present.and_then(|present| all.get(present + 1)).or(all.first());
        self.follow(field, next.copied());
    }

    /// Catches up with the world, and returns the turn that the control asks of the sight.
    pub(crate) fn step(&mut self, field: &Field, has_crashed: bool) -> Option<SightLine> {
        self.chase.follow(field.own.pose, field.own.velocity);
        if has_crashed && self.view == ViewKind::Crash {
            self.chase.withdraw();
        }
        if let Some((thing, chase)) = self.subject.as_mut().filter(|_| self.view == ViewKind::Actor)
            && let Some(body) = field.whole(*thing)
        {
            chase.follow(body.pose, body.velocity);
        }

        self.approach(self.look.z * APPROACH_RATE * STEP);
        if self.look.x == 0.0 && self.look.y == 0.0 {
            self.held = 0.0;
            return None;
        }
        self.held += STEP;
        let share = if self.view.picks() { FINEST_SLEW + self.held / SLEW_RAMP } else { 0.5 };
        let turn = self.look * SLEW_RATE * share.min(1.0) * STEP;
        self.turn(SightLine::from_degrees(turn.x, turn.y))
    }

    /// Takes back what the mouse has turned the head by.
    pub(crate) fn face_forward(&mut self) {
        self.head = SightLine::default();
    }

    /// The mouse does what the control does, except that in a seat it turns the head.
    fn nudge(&mut self, by: SightLine) -> Option<SightLine> {
        let ViewKind::Cockpit(_, glance) = self.view else { return self.turn(by) };
        let azimuth = (glance.bearing() + self.head.azimuth + by.azimuth)
            .degrees()
            .clamp(-HEAD_TRAVEL[0], HEAD_TRAVEL[0]);
        let elevation =
            (self.head.elevation + by.elevation).degrees().clamp(-HEAD_TRAVEL[1], HEAD_TRAVEL[1]);
        self.head = SightLine::from_degrees(azimuth - glance.bearing().degrees(), elevation);
        None
    }

    /// Has a tracking camera give up a share of its distance.
    fn approach(&mut self, share: f64) {
        self.tracker().into_iter().for_each(|chase| chase.approach(share));
    }

    /// Turns an outside camera, or else hands the turn on to the sight.
    fn turn(&mut self, by: SightLine) -> Option<SightLine> {
        if let Some(chase) = self.tracker() {
            chase.orbit(by);
        } else if self.view == ViewKind::Spectator {
            let Attitude { heading, pitch, .. } = Attitude::from_rotation(self.standing.rotation);
            let pitch = Angle::from_degrees((pitch + by.elevation).degrees().clamp(-89.0, 89.0));
            self.standing.rotation =
                Attitude { pitch, ..Attitude::level(heading + by.azimuth) }.rotation();
        }
        self.view.picks().then_some(by)
    }

    fn follow(&mut self, field: &Field, thing: Option<Thing>) {
        let body = thing.and_then(|thing| field.whole(thing));
        self.subject = body.map(|body| (body.thing, Chase::behind(body.pose)));
    }

    fn tracker(&mut self) -> Option<&mut Chase> {
        match (self.view, &mut self.subject) {
            (ViewKind::Actor, Some((_, chase))) => Some(chase),
            (ViewKind::Chase | ViewKind::Actor | ViewKind::Crash, _) => Some(&mut self.chase),
            _ => None,
        }
    }
}

/// Those that can be followed, nearest first.
fn actors(field: &Field) -> Vec<Thing> {
    let place = field.own.pose.position.truncate();
    let area = Area::around(place, ACTORS_WITHIN);
    let mut near: Vec<_> = (field.population.whole(area, area, field.seconds))
        .filter(|actor| field.terrain.catalogue()[actor.model].properties.sensed)
        .map(|actor| (actor.place().distance(place) as u32, actor.id))
        .collect();
    near.sort_unstable();
    near.into_iter().map(|(_, thing)| thing).collect()
}
