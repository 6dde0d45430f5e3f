//! One of the player's flights, from its briefing to its debriefing.

use std::sync::Arc;

use duskwing_cockpit::Briefing;
use duskwing_sim::{
    Body, Handling, Load, Outcome, STEP, STEPS_PER_SECOND, Scenario, Simulation, Thing,
};
use duskwing_world::Area;
use duskwing_world::model::{Class, Side};

use super::loader::{Loaded, Origin};
use crate::spectacle::Spectacle;
use crate::stored::{Flight, Settings};
use crate::{Game, Mission};

/// The debriefing comes so many steps after a mission is decided.
const LINGERING: u64 = 7 * STEPS_PER_SECOND as u64;
/// A chart shows at least this many metres around all that is on it.
const MARGIN: f64 = 1_500.0;

pub(super) struct Sortie {
    pub game: Game,
    pub origin: Origin,
    pub title: String,
    pub briefing: String,
    pub chart: Option<Arc<Briefing>>,
    /// What it will carry when it next begins.
    pub load: Load,
    /// The tick at which it was decided.
    decided_at: Option<u64>,
    /// While the player watches it again.
    pub replay: Option<Spectacle>,
}

impl Sortie {
    pub(super) fn new(game: Game, mission: &Mission, origin: Origin) -> Self {
        let (title, briefing, load) =
            (mission.title().into(), mission.briefing().into(), game.simulation().scenario().load);
        Self { game, origin, title, briefing, chart: None, load, decided_at: None, replay: None }
    }

    pub(super) fn of(
        Loaded { mission, terrain, scenario, view, credit }: Loaded,
        origin: Origin,
        settings: &Settings,
    ) -> Self {
        let scenario =
            Scenario { difficulty: settings.difficulty, handling: settings.handling, ..scenario };
        let game = Game::new(Simulation::new(terrain, scenario), view).with_credit(credit);
        let Origin::BuiltIn(_) = origin else { return Self::new(game, &mission, origin) };
        let mut sortie = Self::new(game.without_key_card(), &mission, origin);
        sortie.chart = Some(Arc::new(sortie.draw_chart()));
        sortie
    }

    pub(super) fn flight(&self) -> &Simulation {
        self.game.simulation()
    }

    /// A lesson's hints are for assisted handling.
    pub(super) fn is_a_lesson(&self) -> bool {
        Mission::lessons().any(|name| self.origin == Origin::BuiltIn(name))
    }

    /// Goes to the start, with the load and the settings as they are now.
    pub(super) fn begin(&mut self, Settings { difficulty, handling, .. }: &Settings) {
        let scenario = Scenario {
            load: self.load,
            difficulty: *difficulty,
            handling: if self.is_a_lesson() { Handling::Assisted } else { *handling },

            ..self.flight().scenario().clone()
        };
        self.game.restart((self.origin != Origin::Given).then_some(scenario));
        self.decided_at = None;
    }

    /// Whether it has been decided since this was last asked.
    pub(super) fn is_newly_decided(&mut self) -> bool {
        let now = (self.flight().outcome() != Outcome::Unfinished).then(|| self.flight().tick());
        let is_new = now.is_some() && self.decided_at.is_none();
        self.decided_at = now.and(self.decided_at.or(now));
        is_new
    }

    pub(super) fn is_due_for_debriefing(&self) -> bool {
        self.decided_at.is_some_and(|tick| self.flight().tick() >= tick + LINGERING)
    }

    pub(super) fn entry(&self, date: String) -> Flight {
        let flight = self.flight();
        Flight {
            date,
            title: self.title.clone(),
            mission: if let Origin::BuiltIn(name) = self.origin { Some(name.into()) } else { None },
            outcome: flight.outcome(),
            difficulty: flight.scenario().difficulty,
            seconds: (self.decided_at.unwrap_or(flight.tick()) as f64 * STEP) as u32,
            kills: flight.kills(),
            score: flight.score(),
        }
    }

    /// What is held in reserve is not known of.
    fn draw_chart(&mut self) -> Briefing {
        let flight = self.game.simulation();
        let (scenario, catalogue) = (flight.scenario(), flight.terrain().catalogue());
        let route: Vec<_> = [scenario.start.position]
            .into_iter()
            .chain(scenario.waypoints.iter().map(|waypoint| waypoint.place))
            .collect();
        let of_side = |side| flight.units().filter(move |body| flight.side(body) == side);
        let reach = |body: &Body| {
            let is_passive = matches!(body.thing, Thing::Unit(unit) if !scenario.actors.orders(unit).role.fights);
            let model = &catalogue[body.model];
            let is_ringed =
                matches!(model.properties.class, Class::AirDefence | Class::Ship) && !is_passive;
            if is_ringed { scenario.weapons.reach_of(model) } else { 0.0 }
        };
        let enemies: Vec<_> = of_side(Side::Enemy)
            .map(|body| (body.pose.position.truncate(), reach(&body)))
            .collect();
        let friends = of_side(Side::Friend).map(|body| body.pose.position.truncate()).collect();

        let Area { min, max } =
            Area::spanning(route.iter().copied().chain(enemies.iter().map(|&(place, _)| place)))
                .grown(MARGIN);
        let (area, pads) = (
            Area::around(min.midpoint(max), (max - min).max_element() * 0.75),
            flight.pads().collect(),
        );
        Briefing { sheet: self.game.view_mut().map_sheet(area), route, enemies, friends, pads }
    }
}
