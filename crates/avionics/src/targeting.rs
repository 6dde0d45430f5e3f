//! Which contact is the target.

use duskwing_math::{Angle, Rules};

use crate::ownship::{HeadingUp, is_within};
use crate::{Contact, Contacts, Direction, Object, Ownship, Radar, Return, SightLine, sight};

/// The sight holds a lock this far to each side of the heading.
const HALF_TRACKING_ARC: Angle = Angle::from_degrees(135.0);

/// What finds the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sensor {
    /// The radar, from its ranked list.
    #[default]
    Radar,
    /// The optical sight, from what lies near its line.
    Sight,
}

/// Who chooses the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    /// The radar takes the head of its list; the sight stays on the aircraft's nose.
    #[default]
    Automatic,
    /// The crew cycle through the radar's list, or slew the sight.
    Manual,
}

/// How the target is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// By what.
    pub sensor: Sensor,
    /// By whom.
    pub choice: Choice,
}

impl Mode {
    /// The sight, fixed on the aircraft's nose.
    pub const BORESIGHT: Self = Self { sensor: Sensor::Sight, choice: Choice::Automatic };
    /// The sight, in the crew's hands.
    pub const SLEWED: Self = Self { sensor: Sensor::Sight, choice: Choice::Manual };
}

/// Something to look through, which takes over the targeting while it is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyepiece {
    /// The helmet's sight.
    Helmet,
    /// The magnifying optics.
    Optics,
}

/// The target, and how it is chosen.
#[derive(Clone, Debug, Default)]
pub struct Targeting {
    mode: Mode,
    target: Option<Contact>,
    is_locked: bool,
    line: SightLine,
    eyepiece: Option<Eyepiece>,
    /// The mode from before each eyepiece was last used.
    saved: [Mode; 2],
}

impl Targeting {
    /// How the target is chosen.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The target.
    pub fn target(&self) -> Option<&Contact> {
        self.target.as_ref()
    }

    /// Whether the target is being held, whatever else turns up.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Where the sight points. It follows a locked target.
    pub fn sight_line(&self) -> SightLine {
        self.line
    }

    /// What the crew are looking through.
    pub fn eyepiece(&self) -> Option<Eyepiece> {
        self.eyepiece
    }

    pub(crate) fn set_mode(&mut self, mode: Mode) {
        (self.mode, self.is_locked) = (mode, false);
    }

    pub(crate) fn toggle_lock(&mut self) {
        self.is_locked = !self.is_locked && self.target.is_some();
    }

    pub(crate) fn slew(&mut self, by: SightLine) {
        if !self.is_locked {
            self.line = self.line.slewed(by);
        }
    }

    pub(crate) fn cycle(&mut self, direction: Direction, contacts: &Contacts, radar: &Radar) {
        let place = self.target.and_then(|target| radar.place_of(target.object.id));
        let next = match place {
            Some(place) => first_live(direction.around(place, radar.returns()), contacts),
            None => first_live(radar.returns(), contacts),
        };
        if let Some(next) = next {
            self.set_mode(Mode { sensor: Sensor::Radar, choice: Choice::Manual });
            self.target = Some(next);
        }
    }

    pub(crate) fn look_through(&mut self, rules: Rules, next: Option<Eyepiece>, sight_works: bool) {
        if next == self.eyepiece {
            return;
        }
        if let Some(left) = std::mem::replace(&mut self.eyepiece, next)
            && !self.is_locked
        {
            self.mode = match rules {
                Rules::Modern => self.saved[left as usize],
                Rules::Classic => self.saved[Eyepiece::Helmet as usize],
            };
        }
        if let Some(entered) = next {
            self.saved[entered as usize] = self.mode;
            if sight_works {
                self.mode = Mode::SLEWED;
            }
        }
    }

    /// Hands over to the radar if the sight was in use.
    pub(crate) fn lose_sight(&mut self) {
        if self.mode.sensor == Sensor::Sight {
            self.set_mode(Mode::default());
        }
    }

    /// Brings the target up to date with what the sensors have just found.
    pub(crate) fn follow(&mut self, ownship: &Ownship, contacts: &Contacts, radar: &Radar) {
        let found = self.target.and_then(|target| contacts.find(target.object.id));
        let held = found.filter(|Contact { object, .. }| match self.mode.sensor {
            Sensor::Radar => radar.place_of(object.id).is_some(),
            Sensor::Sight => {
                is_within(HALF_TRACKING_ARC)(HeadingUp::of(ownship.pose).offset(object.position))
            }
        });
        self.target = held;
        self.is_locked &= held.is_some();

        if let Some(locked) = held.filter(|_| self.is_locked) {
            self.line = SightLine::towards(ownship.pose, locked.object.position);
            return;
        }
        match (self.mode.sensor, self.mode.choice) {
            (Sensor::Radar, Choice::Manual) if held.is_some() => {}
            (Sensor::Radar, _) => {
                self.mode.choice = Choice::Automatic;
                self.target = first_live(radar.returns(), contacts);
            }
            (Sensor::Sight, _) => {}
        }
        if self.mode != Mode::SLEWED && self.eyepiece.is_none() {
            self.line = SightLine::default();
        }
    }

    pub(crate) fn refresh(&mut self, ownship: &Ownship, now: Option<Object>) {
        if let Some((target, now)) = self.target.as_mut().zip(now)
            && target.object.id == now.id
        {
            target.object = now;
            if self.is_locked {
                self.line = SightLine::towards(ownship.pose, now.position);
            }
        }
    }

    /// Lets the sight take what lies nearest its line, if anyone is looking along it.
    pub(crate) fn pick(&mut self, rules: Rules, ownship: &Ownship, contacts: &Contacts) {
        if let Some(screen) = ownship.screen
            && self.mode.sensor == Sensor::Sight
            && !self.is_locked
        {
            let picked = sight::pick(rules, self.line.eye(ownship.pose), screen, contacts);
            // The one in hand may be fresher than its copy in the list.
            let id = |contact: Option<Contact>| contact.map(|contact| contact.object.id);
            if id(picked) != id(self.target) {
                self.target = picked;
            }
        }
    }
}

/// A frozen picture may show what has since moved or gone, and weapons must not be sent there.
fn first_live<'a>(
    returns: impl IntoIterator<Item = &'a Return>,
    contacts: &Contacts,
) -> Option<Contact> {
    let mut hostile = returns.into_iter().filter(|shown| shown.contact.object.is_hostile());
    hostile.find_map(|shown| contacts.find(shown.contact.object.id))
}
