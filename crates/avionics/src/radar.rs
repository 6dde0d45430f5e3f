//! The targeting radar.

use std::cmp::Reverse;

use duskwing_math::{Angle, DVec2};

use crate::ownship::{HeadingUp, is_within};
use crate::ranking::rank;
use crate::{Contact, Contacts, Direction, Domain, ObjectId, SCALE_MILE};

/// In nautical miles, shortest first.
pub(crate) const RANGES: [f64; 3] = [2.5, 5.0, 10.0];

/// Which ground contacts the radar shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// Those of any priority.
    #[default]
    All,
    /// Those of priority 10,000.
    Low,
    /// Those of priority 30,000.
    Medium,
    /// Those of priority 50,000.
    High,
}

impl Filter {
    const ALL: [Self; 4] = [Self::All, Self::Low, Self::Medium, Self::High];

    fn admits(self, priority: u16) -> bool {
        match self {
            Self::All => true,
            Self::Low => priority == 10_000,
            Self::Medium => priority == 30_000,
            Self::High => priority == 50_000,
        }
    }
}

/// A contact on the radar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Return {
    /// What it is.
    pub contact: Contact,
    /// Metres to the right of the heading and along it.
    pub offset: DVec2,
    /// Its priority, less what its distance and direction cost it.
    pub rank: u16,
    /// How many contacts had come onto the radar before it.
    arrival: u64,
}

/// The radar's settings and picture.
#[derive(Clone, Debug)]
pub struct Radar {
    mode: Domain,
    range: usize,
    filter: Filter,
    is_frozen: bool,
    returns: Vec<Return>,
    arrivals: u64,
}

impl Default for Radar {
    fn default() -> Self {
        Self {
            mode: Domain::Ground,
            range: 1,
            filter: Filter::All,
            is_frozen: false,
            returns: Vec::new(),
            arrivals: 0,
        }
    }
}

impl Radar {
    /// How far the ground mode looks to each side of the heading. The air mode looks all round.
    pub const HALF_FAN: Angle = Angle::from_degrees(60.0);

    /// Which contacts it looks for.
    pub fn mode(&self) -> Domain {
        self.mode
    }

    /// How far it looks, as its label has it: 2.5, 5 or 10 nautical miles.
    pub fn range_label(&self) -> f64 {
        RANGES[self.range]
    }

    /// How far it looks, in metres.
    pub fn range(&self) -> f64 {
        self.range_label() * SCALE_MILE
    }

    /// Which ground contacts it shows.
    pub fn filter(&self) -> Filter {
        self.filter
    }

    /// Whether it is holding its last picture.
    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    /// What it shows, highest rank first. Among equals the newer comes first.
    pub fn returns(&self) -> &[Return] {
        &self.returns
    }

    pub(crate) fn place_of(&self, id: ObjectId) -> Option<usize> {
        self.returns.iter().position(|found| found.contact.object.id == id)
    }

    /// A held picture would be wrong for new settings, so changing them lets it go.
    fn retuned(&mut self) -> &mut Self {
        self.is_frozen = false;
        self
    }

    pub(crate) fn set_mode(&mut self, mode: Domain) {
        self.retuned().mode = mode;
    }

    pub(crate) fn cycle_range(&mut self, direction: Direction) {
        self.retuned().range = direction.step(self.range, RANGES.len());
    }

    pub(crate) fn cycle_filter(&mut self, direction: Direction) {
        self.retuned().filter =
            Filter::ALL[direction.step(self.filter as usize, Filter::ALL.len())];
    }

    pub(crate) fn toggle_freeze(&mut self) {
        self.is_frozen = !self.is_frozen;
    }

    pub(crate) fn blank(&mut self) {
        self.returns.clear();
    }

    pub(crate) fn scan(&mut self, map: HeadingUp, contacts: &Contacts) {
        if self.is_frozen {
            return;
        }
        let mut known: Vec<_> =
            self.returns.drain(..).map(|old| (old.contact.object.id, old.arrival)).collect();
        known.sort_unstable();

        let is_in_fan = is_within(Self::HALF_FAN);
        for &contact in contacts.targetable().filter(|contact| contact.domain == self.mode) {
            let (offset, priority) =
                (map.offset(contact.object.position), contact.object.base_priority());
            let is_wanted =
                self.mode == Domain::Air || is_in_fan(offset) && self.filter.admits(priority);
            if is_wanted && offset.length() <= self.range() {
                let seen = known.binary_search_by_key(&contact.object.id, |&(id, _)| id);
                let arrival = seen.map_or(self.arrivals, |place| known[place].1);
                self.arrivals += u64::from(seen.is_err());
                let rank = rank(priority, self.mode, offset);
                self.returns.push(Return { contact, offset, rank, arrival });
            }
        }
        self.returns.sort_unstable_by_key(|found| Reverse((found.rank, found.arrival)));
    }
}
