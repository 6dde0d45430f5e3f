//! Which page each display shows.

use crate::{Direction, Faults, System};

/// Where a member of the crew sits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// Behind.
    #[default]
    Pilot,
    /// In front.
    Gunner,
}

/// One of a seat's two main displays.
#[expect(missing_docs, reason = "each is named for its side")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    Left,
    Right,
}

/// What a display shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Nothing.
    Off,
    /// Noise.
    Damaged,
    /// The radar's returns.
    Radar,
    /// The battle all round.
    Tactical,
    /// The target, close up.
    Flir,
    /// The stores.
    Weapons,
    /// The route.
    FlightPlan,
    /// Torque, temperature and revolutions.
    Engine,
    /// What has failed.
    Status,
    /// The moving map.
    Map,
}

impl Page {
    /// Those that a working display cycles through.
    pub const CYCLE: [Self; 8] = [
        Self::Radar,
        Self::Tactical,
        Self::Flir,
        Self::Weapons,
        Self::FlightPlan,
        Self::Engine,
        Self::Status,
        Self::Map,
    ];

    /// All ten.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Off, Self::Damaged].into_iter().chain(Self::CYCLE)
    }

    /// What files and commands call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Damaged => "damaged",
            Self::Radar => "radar",
            Self::Tactical => "tactical",
            Self::Flir => "flir",
            Self::Weapons => "weapons",
            Self::FlightPlan => "flight-plan",
            Self::Engine => "engine",
            Self::Status => "status",
            Self::Map => "map",
        }
    }
}

/// The pages of all five displays.
#[derive(Clone, Debug)]
pub struct Displays {
    /// By seat, then by panel.
    pages: [[Page; 2]; 2],
    centre: Page,
    /// The way that either seat last cycled.
    direction: Direction,
    is_helmet_full: bool,
}

impl Default for Displays {
    fn default() -> Self {
        Self {
            pages: [[Page::Radar, Page::FlightPlan], [Page::Weapons, Page::Tactical]],
            centre: Page::Flir,
            direction: Direction::Backward,
            is_helmet_full: true,
        }
    }
}

impl Displays {
    /// What a main display shows.
    pub fn page(&self, seat: Seat, panel: Panel) -> Page {
        self.pages[seat as usize][panel as usize]
    }

    /// What the gunner's third display shows. It has no switch, so a repair is enough to restore it.
    pub fn centre_page(&self) -> Page {
        self.centre
    }

    /// Whether the helmet shows all its symbols.
    pub fn is_helmet_full(&self) -> bool {
        self.is_helmet_full
    }

    pub(crate) fn declutter(&mut self) {
        self.is_helmet_full = !self.is_helmet_full;
    }

    /// If the seat's other panel has the page, the two change over.
    pub(crate) fn show(&mut self, seat: Seat, panel: Panel, page: Page) {
        let pages = &mut self.pages[seat as usize];
        let (own, other) = (panel as usize, 1 - panel as usize);
        if pages[own] != Page::Damaged {
            if pages[other] == page && Page::CYCLE.contains(&page) {
                pages[other] = pages[own];
            }
            pages[own] = page;
        }
    }

    pub(crate) fn cycle(&mut self, seat: Seat, panel: Panel, direction: Direction) {
        self.direction = direction;
        if let Some(next) = self.page_after(self.page(seat, panel), seat, panel) {
            self.pages[seat as usize][panel as usize] = next;
        }
    }

    pub(crate) fn toggle_power(&mut self, seat: Seat, panel: Panel, faults: &Faults) {
        self.pages[seat as usize][panel as usize] = match self.page(seat, panel) {
            Page::Off if faults.has(System::Display(seat, panel)) => Page::Damaged,
            Page::Off => self.page_after(Page::Map, seat, panel).unwrap_or(Page::Map),
            _ => Page::Off,
        };
    }

    /// Damage takes hold only in a seat that is being watched.
    pub(crate) fn show_damage(&mut self, seat: Seat, faults: &Faults) {
        for (panel, page) in
            [Panel::Left, Panel::Right].into_iter().zip(&mut self.pages[seat as usize])
        {
            if *page != Page::Off && faults.has(System::Display(seat, panel)) {
                *page = Page::Damaged;
            }
        }
        self.centre = if faults.has(System::CentreDisplay) { Page::Damaged } else { Page::Flir };
    }

    /// The next that the seat's other panel is not showing. Nothing follows a page outside the cycle.
    fn page_after(&self, page: Page, seat: Seat, panel: Panel) -> Option<Page> {
        let place = Page::CYCLE.iter().position(|&other| other == page)?;
        let beside = self.pages[seat as usize][1 - panel as usize];
        self.direction.around(place, &Page::CYCLE).copied().find(|&next| next != beside)
    }
}
