//! A journey being played, through the same events as a player's keys.

use std::collections::VecDeque;
use std::time::Duration;

use duskwing_assets::data::DataError;
use duskwing_raster::Size;
use duskwing_sim::STEPS_PER_SECOND;

use crate::action::{Action, Purpose};
use crate::clock::LONGEST_CATCH_UP;
use crate::game::MOST_DOUBLINGS;
use crate::journey::Beat;
use crate::keyboard::Keyboard;
use crate::{Activity, Bindings, Event, Game, Journey, Listener, Request, Speaker, Trace};

/// Never more than one step falls in this, however time is hurried.
const HOP: Duration =
    Duration::from_nanos((1_000_000_000 / STEPS_PER_SECOND as u64) >> MOST_DOUBLINGS);

/// A game in a journey's hands. Whoever watches it can only pause it, or leave.
pub struct Playback {
    game: Game,
    beats: VecDeque<(Duration, Beat)>,
    duration: Duration,
    listener: Listener,
    speaker: Speaker,
    /// On the journey's clock.
    now: Duration,
    unmet: Vec<DataError>,
    trace: Option<Trace>,
    watcher: Keyboard,
    /// The host's time at the last call.
    watched_until: Duration,
    is_paused: bool,
}

impl Playback {
    /// The game should be of the journey's mission, and not yet begun.
    pub fn new(game: Game, journey: Journey) -> Self {
        Self {
            game: game.with_bindings(Bindings::built_in()).without_key_card(),
            duration: journey.duration(),
            beats: journey.beats.into(),
            listener: Listener::default(),
            speaker: Speaker::default(),
            now: Duration::ZERO,
            unmet: Vec::new(),
            trace: None,
            watcher: Keyboard::new(Bindings::built_in(), Purpose::Flight),
            watched_until: Duration::ZERO,
            is_paused: false,
        }
    }

    /// The same, keeping the hash of every step. That is many times slower.
    pub fn traced(self) -> Self {
        Self { trace: Some(Trace::new(self.game.simulation())), ..self }
    }

    /// Plays up to a time on the journey's clock, or to its end if that is sooner.
    pub fn play_to(&mut self, time: Duration) {
        while let Some(&(due, _)) = self.beats.front() {
            self.fly_to(due.min(time));
            let Some((_, beat)) = self.beats.pop_front_if(|_| due <= time) else { return };
            match beat {
                Beat::Event(event) if self.game.handle(due, event) == Some(Request::Quit) => {
                    // What was still expected is judged on the flight as it ended.
                    self.beats.retain(|(_, beat)| matches!(beat, Beat::Expect(_)));
                    self.beats.iter_mut().for_each(|(time, _)| *time = due);
                }
                Beat::Expect(expected) => {
                    self.unmet.extend(expected.check(self.game.simulation().log()).err());
                }
                Beat::Event(_) | Beat::Rest => {}
            }
        }
    }

    /// How long the whole journey is.
    pub fn duration(&self) -> Duration {
        self.duration
    }

    /// Where its sound comes from, while it is an [`Activity`].
    pub fn speaker(&self) -> Speaker {
        self.speaker.clone()
    }

    /// Plays all that is left.
    pub fn finish(&mut self) {
        self.play_to(Duration::MAX);
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The same, to draw.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// The journey's expectations that have failed so far.
    pub fn unmet(&self) -> &[DataError] {
        &self.unmet
    }

    /// The hash of every step so far, if it is [traced](Self::traced).
    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_ref()
    }

    fn fly_to(&mut self, time: Duration) {
        while self.now < time {
            let tick = self.game.simulation().tick();
            self.now = time.min(self.now + HOP);
            self.game.advance_to(self.now);
            if let Some(trace) =
                self.trace.as_mut().filter(|_| self.game.simulation().tick() != tick)
            {
                trace.record(self.game.simulation());
            }
        }
    }
}

impl Activity for Playback {
    fn handle(&mut self, time: Duration, event: Event) -> Option<Request> {
        self.advance_to(time);
        match self.watcher.note(event)? {
            Action::Quit => Some(Request::Quit),
            Action::FullScreen => Some(Request::ToggleFullScreen),
            action => {
                self.is_paused ^= action == Action::Pause;
                self.speaker.hush();
                None
            }
        }
    }

    fn advance_to(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.watched_until, now));
        if !self.is_paused {
            self.play_to(self.now + elapsed.min(LONGEST_CATCH_UP));
            self.listener.hear(self.game.simulation(), &self.game.snapshot(), &self.speaker);
        }
    }

    fn draw(&mut self, size: Size, pixels: &mut [u32]) {
        self.game.draw(size, pixels);
    }

    fn needs_redraw(&self) -> bool {
        !self.is_paused && !self.beats.is_empty()
    }

    fn is_over(&self) -> bool {
        self.beats.is_empty()
    }
}
