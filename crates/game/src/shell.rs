//! The whole game: menus around flights, with what is kept and what is heard.

mod errand;
mod input;
mod loader;
mod navigation;
mod pages;
mod scaler;
mod show;
mod sortie;
mod stage;

use std::time::Duration;

use duskwing_cockpit::Captions;
use duskwing_math::{Angle, IVec2};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Combat, Difficulty, Handling, STEP, Simulation, Snapshot};
use duskwing_view::View;
use duskwing_world::ElevationGrid;
use jiff::Timestamp;

use self::errand::Errand;
use self::loader::{FreeFlight, Loader, Origin};
use self::pages::Page;
use self::scaler::Scaler;
use self::show::Show;
use self::sortie::Sortie;
use self::stage::Stage;
use crate::action::Purpose;
use crate::keyboard::Keyboard;
use crate::spectacle::Spectacle;
use crate::sticks::Sticks;
use crate::stored::{PilotLog, Settings, Stored};
use crate::{
    Activity, Bindings, Event, Game, Host, Listener, Mission, Request, Speaker, StickEvent,
};

const WELCOME: &str = "New here? The lessons take a few minutes each";

/// The game, from its title on.
pub struct Shell {
    host: Box<dyn Host>,
    settings: Settings,
    log: PilotLog,
    /// The settings', unless the host has asked for others.
    bindings: Bindings,
    field_of_view: Option<Angle>,

    /// Those that are open, each with its marked row. With none, a flight has the controls.
    pages: Vec<(Page, usize)>,
    errand: Option<Errand>,
    free_flight: FreeFlight,
    remark: String,

    loader: Loader,
    stage: Stage,

    keyboard: Keyboard,
    sticks: Sticks,
    pointer: IVec2,
    scaler: Scaler,
    listener: Listener,
    speaker: Speaker,
    now: Duration,
    /// Whether the last frame no longer shows how things are.
    is_stale: bool,
}

impl Shell {
    /// At the title, with what the host has stored.
    pub fn new(host: Box<dyn Host>, level: VectorLevel) -> Self {
        let ((settings, about_settings), (log, about_log)) =
            (Settings::load(&*host), PilotLog::load(&*host));
        let speaker = Speaker::default();
        speaker.set_volumes(settings.volumes());
        Self {
            host,
            bindings: Bindings::built_in().with(&settings.controls),
            field_of_view: settings.field_of_view(),
            settings,
            pages: vec![(Page::Title, 0)],
            errand: None,
            free_flight: FreeFlight::default(),
            remark: about_log
                .or(about_settings)
                .or(log.flights.is_empty().then(|| WELCOME.into()))
                .unwrap_or_default(),
            log,
            loader: Loader::new(level),
            stage: Stage::default(),
            keyboard: Keyboard::new(Bindings::default(), Purpose::Flight),
            sticks: Sticks::default(),
            pointer: IVec2::NEG_ONE,
            scaler: Scaler::default(),
            listener: Listener::default(),
            speaker,
            now: Duration::ZERO,
            is_stale: true,
        }
    }

    /// Has other keys or another field of view than the stored ones, where they are given.
    pub fn overrule(&mut self, bindings: Option<Bindings>, field_of_view: Option<Angle>) {
        self.field_of_view = field_of_view.or(self.field_of_view);
        if let Some(bindings) = bindings {
            self.bindings = bindings;
        }
    }

    /// Goes straight into a flight of a mission.
    pub fn fly(&mut self, game: Game, mission: &Mission) {
        self.stage.sortie = Some(Sortie::new(game, mission, Origin::Given));
        self.resume();
    }

    /// Goes straight into a free flight over some heights.
    pub fn fly_over(&mut self, grid: ElevationGrid) {
        match self.loader.over(grid) {
            Ok(loaded) => {
                (self.errand, self.stage.sortie) =
                    (None, Some(Sortie::of(loaded, Origin::Given, &self.settings)));
                self.resume();
            }
            Err(cause) => self.remark = cause,
        }
    }

    /// Shows a computer crew flying, from some time into their flight until the player leaves.
    pub fn watch(&mut self, flight: Simulation, view: View, from: Duration) {
        self.stage
            .show
            .insert(Show::new(flight, view, &self.bindings))
            .spectacle
            .seek((from.as_secs_f64() / STEP) as u64);
        self.pages.clear();
    }

    /// What the player has chosen to fly with.
    pub fn rules_of_play(&self) -> (Difficulty, Handling) {
        (self.settings.difficulty, self.settings.handling)
    }

    /// Whether the window should fill the screen at first. It will if it is `asked` to.
    pub fn starts_full_screen(&mut self, asked: bool) -> bool {
        self.settings.full_screen |= asked;
        self.settings.full_screen
    }

    /// Where its sound comes from.
    pub fn speaker(&self) -> Speaker {
        self.speaker.clone()
    }

    /// The player's flight, if there is one.
    pub fn game(&self) -> Option<&Game> {
        self.stage.game()
    }

    /// The flight that is in the picture, whoever flies it.
    pub fn flight(&self) -> Option<&Simulation> {
        self.stage.flight()
    }

    fn has_menu(&self) -> bool {
        !self.pages.is_empty() || self.errand.is_some()
    }

    /// Only the title has anything moving behind it.
    fn is_at_the_title(&self) -> bool {
        self.errand.is_none() && matches!(self.pages[..], [(Page::Title, _)])
    }

    /// Closes the menus, and hands the controls to the flight as they are.
    fn resume(&mut self) {
        self.pages.clear();
        if let Some(game) = self.stage.game_mut() {
            game.adjust(&self.bindings, self.field_of_view);
            game.handle(self.now, Event::FocusLost);
            game.handle(self.now, Event::FocusGained);
            game.hold(self.now, self.sticks.hands(&self.bindings), false);
        }
    }

    /// Stops the flight for a page.
    fn interrupt(&mut self, page: Page) {
        if let Some(sortie) = &mut self.stage.sortie {
            sortie.replay = None;
            sortie.game.handle(self.now, Event::FocusLost);
            self.open(page);
        }
    }

    fn save_settings(&mut self) {
        self.settings.controls = self.bindings.changes();
        self.speaker.set_volumes(self.settings.volumes());
        let (_, remark) =
            Settings::update(&mut *self.host, |stored| stored.clone_from(&self.settings));
        if let Some(remark) = remark {
            self.remark = remark;
        }
    }

    fn log_flight(&mut self) {
        if let Some(flight) = self.stage.sortie.as_ref().map(|sortie| sortie.entry(self.date("%F")))
        {
            self.update_log(|log| log.flights.push(flight));
        }
    }

    fn date(&self, form: &str) -> String {
        Timestamp::from_second(self.host.now().unix_seconds() as i64)
            .unwrap_or_default()
            .strftime(form)
            .to_string()
    }

    /// Behind the title, the cockpit's warnings are not heard.
    fn listen(&mut self) {
        let is_heard =
            if self.has_menu() { self.is_at_the_title() } else { self.stage.is_running() };
        let now = self
            .stage
            .spectacle()
            .map(Spectacle::snapshot)
            .or_else(|| self.stage.game().map(Game::snapshot));
        let Some((flight, now)) = self.stage.flight().zip(now).filter(|_| is_heard) else {
            return self.speaker.hush();
        };
        let now = if self.has_menu() { Snapshot { combat: Combat::default(), ..now } } else { now };
        self.listener.hear(flight, &now, &self.speaker);
    }

    fn fly_to(&mut self, now: Duration) {
        if let Some((spectacle, _)) = self.stage.spectacle_mut() {
            spectacle.advance_to(now);
        } else if let Some(sortie) = &mut self.stage.sortie {
            sortie.game.advance_to(now);
            if sortie.is_newly_decided() {
                self.log_flight();
            } else if sortie.is_due_for_debriefing() {
                self.interrupt(Page::Debriefing);
            }
        }
    }
}

impl Activity for Shell {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        self.now = time;
        let request = self.take_event(event);
        self.consider(request)
    }

    fn feel(&mut self, time: Duration, event: &StickEvent) -> Option<Request> {
        self.now = time;
        let request = self.take_stick_event(event);
        self.consider(request)
    }

    fn note_frame_cost(&mut self, cost: Duration) {
        self.scaler.note_frame_cost(cost);
    }

    fn advance_to(&mut self, now: Duration) {
        self.now = now;
        // The words that tell of work are shown before it is done.
        if !self.is_stale {
            self.work();
        }
        if self.stage.flight().is_none() {
            self.stage.show = Show::behind_the_title(&mut self.loader).ok();
        }
        if self.is_at_the_title() {
            self.stage.show.iter_mut().for_each(|show| show.direct(now));
        } else if !self.has_menu() {
            self.fly_to(now);
        }
        self.listen();
    }

    fn draw(&mut self, window: Size, pixels: &mut [u32]) {
        let menu = self.menu().map(|menu| Captions { menu: Some(menu), ..Captions::default() });
        self.scaler.show(&self.settings, window, pixels, |size, pixels| {
            if let Some((spectacle, view)) = self.stage.spectacle_mut() {
                spectacle.compose(
                    view,
                    size,
                    self.field_of_view,
                    &menu.unwrap_or_else(|| spectacle.captions()),
                );
                view.draw_rgb(pixels);
            } else if let Some(game) = self.stage.game_mut() {
                game.adjust(&self.bindings, self.field_of_view);
                match menu {
                    Some(menu) => game.compose_with(size, &menu).draw_rgb(pixels),
                    None => game.draw(size, pixels),
                }
            }
        });
        self.is_stale = false;
    }

    fn needs_redraw(&self) -> bool {
        let is_moving = match self.stage.spectacle() {
            _ if self.has_menu() => {
                self.is_at_the_title() || self.errand.as_ref().is_some_and(Errand::is_work)
            }
            Some(spectacle) => spectacle.is_running(),
            None => self.stage.game().is_some_and(Game::needs_redraw),
        };
        is_moving || self.is_stale
    }

    fn holds_mouse(&self) -> bool {
        let in_flight = self.stage.game().is_some_and(Game::holds_mouse);
        !self.has_menu() && self.stage.spectacle().map_or(in_flight, Spectacle::holds_mouse)
    }
}
