//! The menus: what each offers, and what comes of choosing it.

mod controls;
mod flights;
mod front;
mod settings;

use duskwing_cockpit::{Menu, Row};
use duskwing_sim::{Outcome, Rerun, ViewKind};

use self::controls::Tuning;
use self::settings::Knob;
use super::Shell;
use super::errand::Errand;
use super::loader::Origin;
use super::navigation::Move;
use crate::action::{Action, Axis};
use crate::sound::{Bang, Noise};
use crate::spectacle::{Reel, Spectacle};
use crate::{Bindings, Recording, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Title,
    Lessons,
    Campaign,
    FreeFlight,
    Log,
    Briefing,
    Pause,
    Debriefing,
    Settings,
    Actions,
    Axes,
    /// Of one of the controls that work an axis, by its place among them.
    Response(Axis, usize),
}

/// What choosing a row does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Nothing,
    Open(Page),
    Back,
    InstantAction,
    Load(Origin),
    Begin,
    Resume,
    EndFlight,
    Watch,
    Record,
    Leave,
    Quit,
    Rename,
    Turn(Knob),
    FullScreen,
    Bind(Action),
    BindAxis(Axis),
    Tune(Axis, usize, Tuning),
    ResetControls,
}

/// A row, with what it does and what is said about it while it is marked.
struct Item {
    row: Row,
    deed: Deed,
    help: Vec<String>,
}

impl Item {
    fn new(label: impl Into<String>, deed: Deed) -> Self {
        let (has_arrows, is_dim) = (
            matches!(deed, Deed::Turn(_) | Deed::Tune(..) | Deed::FullScreen),
            deed == Deed::Nothing,
        );
        Self {
            row: Row { label: label.into(), value: String::new(), has_arrows, is_dim },
            deed,
            help: Vec::new(),
        }
    }

    fn back() -> Self {
        Self::new("Back", Deed::Back)
    }

    fn showing(self, value: impl Into<String>) -> Self {
        Self { row: Row { value: value.into(), ..self.row }, ..self }
    }

    fn helped(mut self, paragraph: impl Into<String>) -> Self {
        self.help.push(paragraph.into());
        self
    }
}

/// A page as it is just now.
struct Sheet {
    title: String,
    items: Vec<Item>,
    /// Said whichever row is marked, after that row's own help.
    text: Vec<String>,
}

impl Sheet {
    fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { title: title.into(), items: items.into_iter().collect(), text: Vec::new() }
    }
}

impl Shell {
    /// The menu that is up, if one is.
    pub fn menu(&self) -> Option<Menu> {
        if let Some(errand) = &self.errand {
            return Some(errand.menu());
        }
        let &(page, selected) = self.pages.last()?;
        let Sheet { title, items, text } = self.sheet(page);
        let selected = selected.min(items.len() - 1);
        let text = items[selected]
            .help
            .iter()
            .chain(&text)
            .map(|paragraph| self.bindings.fill_in(paragraph))
            .collect();
        let chart = self
            .stage
            .sortie
            .as_ref()
            .and_then(|sortie| sortie.chart.clone())
            .filter(|_| page == Page::Briefing);
        let rows = items.into_iter().map(|item| item.row).collect();
        Some(Menu {
            title,
            is_front: page == Page::Title,
            rows,
            selected,
            text,
            chart,
            remark: self.remark.clone(),
        })
    }

    pub(super) fn open(&mut self, page: Page) {
        self.pages.push((page, self.first_choice(page)));
        self.is_stale = true;
    }

    pub(super) fn navigate(&mut self, made: Move) -> Option<Request> {
        let &(page, selected) = self.pages.last()?;
        let items = self.sheet(page).items;
        let (last, selected) = (items.len() - 1, selected.min(items.len() - 1));
        self.speaker.play(Bang::of(if made == Move::Choose { Noise::CLICK } else { Noise::TICK }));
        self.remark.clear();
        self.is_stale = true;
        match (made, items[selected].deed) {
            (Move::Down(rows), _) if rows.abs() > 1 => {
                self.pages.last_mut()?.1 = selected.saturating_add_signed(rows).min(last);
            }
            (Move::Down(rows), _) => {
                self.pages.last_mut()?.1 =
                    (selected + items.len()).wrapping_add_signed(rows) % items.len();
            }
            (Move::Right(steps), deed) if items[selected].row.has_arrows => {
                return self.perform(deed, steps);
            }
            (Move::Choose, deed) => return self.perform(deed, 1),
            (Move::Clear, deed) => self.clear_binding(deed),
            (Move::Back, _) if page == Page::Title => self.pages.last_mut()?.1 = last,
            (Move::Back, _) => return self.perform(Deed::Back, 1),
            (Move::Right(_), _) => {}
        }
        None
    }

    fn sheet(&self, page: Page) -> Sheet {
        let mut sheet = match (page, &self.stage.sortie) {
            (Page::Lessons | Page::Campaign, _) => self.course(page),
            (Page::FreeFlight, _) => self.free_flight(),
            (Page::Log, _) => self.pilot_log(),
            (Page::Settings, _) => self.settings_sheet(),
            (Page::Actions, _) => self.actions(),
            (Page::Axes, _) => self.axes(),
            (Page::Response(axis, number), _) => self.response(axis, number),
            (Page::Briefing, Some(sortie)) => self.briefing(sortie),
            (Page::Pause, Some(sortie)) => flights::pause(sortie),
            (Page::Debriefing, Some(sortie)) => flights::debriefing(sortie),
            _ => front::title(),
        };
        sheet.items.retain(|item| !matches!(item.deed, Deed::Quit) || self.host.can_quit());
        sheet
    }

    fn perform(&mut self, deed: Deed, steps: isize) -> Option<Request> {
        let page = self.pages.last()?.0;
        match deed {
            Deed::Nothing => {}
            Deed::Open(page) => self.open(page),
            Deed::Back if matches!(page, Page::Briefing | Page::Debriefing) => self.leave_flight(),
            Deed::Back if page != Page::Pause => _ = self.pages.pop(),
            Deed::Back | Deed::Resume => self.resume(),
            Deed::InstantAction => {
                self.errand = Some(Errand::Loading(Origin::Instant(self.fresh_seed())));
            }
            Deed::Load(origin) => self.errand = Some(Errand::Loading(origin)),
            Deed::Begin => {
                self.stage.sortie.as_mut()?.begin(&self.settings);
                self.resume();
            }
            Deed::EndFlight => {
                if self.stage.sortie.as_ref()?.flight().outcome() == Outcome::Unfinished {
                    self.log_flight();
                }
                self.pages = vec![(Page::Debriefing, 0)];
            }
            Deed::Watch => {
                let sortie = self.stage.sortie.as_mut()?;
                sortie.replay = Some(Spectacle::new(
                    Reel::Rerun(Rerun::of(sortie.flight())),
                    ViewKind::Chase,
                    &self.bindings,
                ));
                self.pages.clear();
            }
            Deed::Record => {
                let sortie = self.stage.sortie.as_ref()?;
                self.errand = Some(Errand::Recording(
                    Recording::new(sortie.flight(), &sortie.title, &self.log.name).into(),
                    0.0,
                ));
            }
            Deed::Leave => self.leave_flight(),
            Deed::Quit => return Some(Request::Quit),
            Deed::Rename => self.errand = Some(Errand::Naming(String::new())),
            Deed::Turn(knob) => self.turn(knob, steps),
            Deed::FullScreen => return Some(Request::ToggleFullScreen),
            Deed::Bind(action) => self.errand = Some(Errand::Binding(action, self.sticks.clone())),
            Deed::BindAxis(axis) => {
                self.errand = Some(Errand::BindingAxis(axis, self.sticks.clone()));
            }
            Deed::Tune(axis, number, tuning) => self.tune(axis, number, tuning, steps),
            Deed::ResetControls => {
                self.bindings = Bindings::built_in();
                self.save_settings();
            }
        }
        None
    }

    fn leave_flight(&mut self) {
        self.pages = match self.stage.sortie.take().map(|sortie| sortie.origin) {
            Some(Origin::BuiltIn(name)) => self.way_to(name),
            _ => vec![(Page::Title, 0)],
        };
    }

    /// Short enough to be typed after `--seed`.
    fn fresh_seed(&self) -> u64 {
        (self.host.now().unix_seconds() * 1_000.0) as u64 % 100_000
    }
}

/// A number that stops at 0 and at its most, as a volume should.
fn nudged(value: u8, by: isize, most: u8) -> u8 {
    (isize::from(value) + by).clamp(0, most.into()) as u8
}
