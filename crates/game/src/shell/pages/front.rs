//! The title, and the pages that lead from it to a flight or to the log.

use duskwing_sim::Outcome;

use super::{Deed, Item, Knob, Page, Sheet};
use crate::shell::Shell;
use crate::shell::loader::Origin;
use crate::{Mission, captions};

/// So many of the campaign's missions are open beyond those that are won, so that one can be left
/// for later.
const OPEN_MISSIONS: usize = 2;
const RECENT_FLIGHTS: usize = 8;

/// The lessons or the campaign, each with its page.
pub(super) fn courses() -> [(Page, Vec<&'static str>); 2] {
    [(Page::Lessons, Mission::lessons().collect()), (Page::Campaign, Mission::campaign().collect())]
}

fn missions(page: Page) -> Vec<&'static str> {
    courses().into_iter().find(|(own, _)| *own == page).map_or_default(|(_, names)| names)
}

pub(super) fn title() -> Sheet {
    let items = [
        Item::new("Instant action", Deed::InstantAction),
        Item::new("Lessons", Deed::Open(Page::Lessons)),
        Item::new("Campaign", Deed::Open(Page::Campaign)),
        Item::new("Free flight", Deed::Open(Page::FreeFlight)),
        Item::new("Pilot log", Deed::Open(Page::Log)),
        Item::new("Settings", Deed::Open(Page::Settings)),
        Item::new("Quit", Deed::Quit),
    ];
    Sheet::new("Duskwing", items)
}

impl Shell {
    pub(super) fn course(&self, page: Page) -> Sheet {
        let (mut items, mut unwon) = (Vec::new(), 0);
        for (number, name) in (1..).zip(missions(page)) {
            let (Ok(mission), best) = (Mission::built_in(name), self.log.best(name)) else {
                continue;
            };
            unwon += usize::from(best.is_none());
            let is_open = page == Page::Lessons || best.is_some() || unwon <= OPEN_MISSIONS;
            let deed = if is_open { Deed::Load(Origin::BuiltIn(name)) } else { Deed::Nothing };
            let item = Item::new(format!("{number:2} {}", mission.title()), deed)
                .helped(format!("#{}", mission.title()));
            items.push(match best {
                Some(best) => {
                    let record = format!(
                        "Won on {} in {}, for {} points.",
                        best.difficulty.name(),
                        captions::clock(best.seconds.into()),
                        best.score
                    );
                    item.showing("done").helped(mission.about()).helped("").helped(record)
                }
                None if is_open => item.showing("-").helped(mission.about()),
                None => item.helped("Win the missions before it first."),
            });
        }
        Sheet::new(
            if page == Page::Lessons { "Lessons" } else { "Campaign" },
            items.into_iter().chain([Item::back()]),
        )
    }

    /// The first mission that is not won, on a page that lists missions.
    pub(super) fn first_choice(&self, page: Page) -> usize {
        missions(page).iter().position(|name| self.log.best(name).is_none()).unwrap_or(0)
    }

    /// The pages that lead to a built-in mission.
    pub(in crate::shell) fn way_to(&self, name: &str) -> Vec<(Page, usize)> {
        let course = (1..).zip(courses()).find(|(_, (_, names))| names.contains(&name));
        course.map_or(vec![(Page::Title, 0)], |(row, (page, _))| {
            vec![(Page::Title, row), (page, self.first_choice(page))]
        })
    }

    pub(super) fn free_flight(&self) -> Sheet {
        let about = match self.free_flight.ground() {
            Ok(theatre) => format!("{}.", theatre.theatre().about),
            Err(place) => {
                format!("{}. Its real heights are downloaded the first time.", place.region())
            }
        };
        let knobs = [Knob::Place, Knob::Hour, Knob::Weather, Knob::Start, Knob::Handling]
            .map(|knob| self.knob(knob));
        let items =
            [Item::new("Fly", Deed::Load(Origin::Free(self.free_flight)))].into_iter().chain(knobs);
        Sheet { text: vec![about], ..Sheet::new("Free flight", items.chain([Item::back()])) }
    }

    pub(super) fn pilot_log(&self) -> Sheet {
        let flights = &self.log.flights;
        let minutes = flights.iter().map(|flight| u64::from(flight.seconds)).sum::<u64>() / 60;
        let won = courses().map(|(_, names)| {
            format!(
                "{} of {}",
                names.iter().filter_map(|name| self.log.best(name)).count(),
                names.len()
            )
        });
        let mut text = vec![
            "#Record".into(),
            format!("Lessons   {}", won[0]),
            format!("Campaign  {}", won[1]),
            format!("Flights   {}", flights.len()),
            format!("Time      {} h {:02} min", minutes / 60, minutes % 60),
            format!(
                "Kills     {}",
                flights.iter().map(|flight| u64::from(flight.kills)).sum::<u64>()
            ),
            format!(
                "Score     {}",
                flights.iter().map(|flight| i128::from(flight.score)).sum::<i128>()
            ),
        ];
        text.extend(
            (!flights.is_empty())
                .then(|| [String::new(), "#Latest flights".into()])
                .into_iter()
                .flatten(),
        );
        text.extend(flights.iter().rev().take(RECENT_FLIGHTS).map(|flight| {
            let outcome = match flight.outcome {
                Outcome::Success => "won",
                Outcome::Failure => "lost",
                Outcome::Unfinished => "",
            };
            format!("{} {:17.17} {outcome}", flight.date, flight.title)
        }));
        Sheet {
            text,
            ..Sheet::new(
                "Pilot log",
                [Item::new("Name", Deed::Rename).showing(&self.log.name), Item::back()],
            )
        }
    }
}
