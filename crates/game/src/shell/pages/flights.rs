//! The pages before, within and after a flight.

use duskwing_sim::{Outcome, STEP, Simulation, Status};

use super::{Deed, Item, Knob, Page, Sheet};
use crate::shell::Shell;
use crate::shell::loader::Origin;
use crate::shell::sortie::Sortie;
use crate::{Mission, captions};

impl Shell {
    pub(super) fn briefing(&self, sortie: &Sortie) -> Sheet {
        let knobs = (0..4).map(Knob::Pylon).chain([Knob::Fuel, Knob::Difficulty]);
        let knobs = knobs.chain((!sortie.is_a_lesson()).then_some(Knob::Handling));
        let knobs = knobs.map(|knob| Item { help: Vec::new(), ..self.knob(knob) });
        let items = [Item::new("Fly", Deed::Begin)].into_iter().chain(knobs).chain([Item::back()]);
        let text =
            sortie.briefing.lines().map(String::from).chain(objectives(sortie.flight())).collect();
        Sheet { text, ..Sheet::new(&sortie.title, items) }
    }
}

pub(super) fn pause(sortie: &Sortie) -> Sheet {
    let items = [
        Item::new("Fly on", Deed::Resume),
        Item::new("Start again", Deed::Begin),
        Item::new("Settings", Deed::Open(Page::Settings)),
        Item::new("End the flight", Deed::EndFlight),
        Item::new("Quit the game", Deed::Quit),
    ];
    let seed = if let Origin::Instant(seed) = sortie.origin {
        format!(", seed {seed}")
    } else {
        String::new()
    };
    let heading = [format!("#{}{seed}", sortie.title)].into_iter();
    let text = heading
        .chain(sortie.briefing.lines().map(String::from))
        .chain(objectives(sortie.flight()))
        .collect();
    Sheet { text, ..Sheet::new("Paused", items) }
}

pub(super) fn debriefing(sortie: &Sortie) -> Sheet {
    let flight = sortie.flight();
    let has_won = flight.outcome() == Outcome::Success;
    let next = match sortie.origin {
        Origin::BuiltIn(name) if has_won => {
            let next =
                Mission::lessons().chain(Mission::campaign()).skip_while(|&own| own != name).nth(1);
            next.map(|name| Item::new("Next mission", Deed::Load(Origin::BuiltIn(name))))
        }
        Origin::Instant(_) => Some(Item::new("Another", Deed::InstantAction)),
        _ => None,
    };
    let items = next.into_iter().chain([
        Item::new("Fly it again", Deed::Begin),
        Item::new("Watch the replay", Deed::Watch),
        Item::new("Save for Tacview", Deed::Record),
        Item::new("Main menu", Deed::Leave),
        Item::new("Quit the game", Deed::Quit),
    ]);

    let is_the_end =
        has_won && Mission::campaign().last().map(Origin::BuiltIn) == Some(sortie.origin);
    let verdict = match flight.outcome() {
        _ if is_the_end => "the war is won",
        Outcome::Success => "complete",
        Outcome::Failure => "failed",
        Outcome::Unfinished => "ended",
    };
    let aircraft = match flight.instruments().status {
        Status::Crashed(crash) => crash.to_string(),
        _ if flight.harm() > 0.0 => format!("{:.0}% damaged", (flight.harm() * 100.0).ceil()),
        _ => "unharmed".into(),
    };
    let figures = [
        format!("#{}: {verdict}", sortie.title),
        String::new(),
        format!("Time        {}", captions::clock(flight.tick() as f64 * STEP)),
        format!("Kills       {}", flight.kills()),
        format!("Score       {}", flight.score()),
        format!("Helicopter  {aircraft}"),
        format!(
            "Difficulty  {}, {}",
            flight.scenario().difficulty.name(),
            flight.scenario().handling.name()
        ),
    ];
    Sheet {
        text: figures.into_iter().chain(objectives(flight)).collect(),
        ..Sheet::new("Debriefing", items)
    }
}

/// A list under a heading, with a cross for each that is met.
fn objectives(flight: &Simulation) -> impl Iterator<Item = String> {
    let all = &flight.scenario().objectives;
    let heading = (!all.is_empty()).then(|| [String::new(), "#Objectives".into()]);
    let lines = all.iter().enumerate().map(|(number, objective)| {
        format!("[{}] {}", if number < flight.objectives_met() { 'X' } else { ' ' }, objective.text)
    });
    heading.into_iter().flatten().chain(lines)
}
