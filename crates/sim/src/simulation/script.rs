//! What the mission brings about, and how it stands.

use std::collections::BTreeSet;
use std::sync::Arc;

use duskwing_math::DVec3;

use super::state::State;
use crate::battle::Launch;
use crate::weapons::ballistics::Muzzle;
use crate::{Happening, Incident, Munition, STEP, Scenario, Thing};

/// Which of a scenario's triggers are still to come.
#[derive(Clone, Debug)]
pub(super) struct Script {
    waiting: Vec<usize>,
    /// Those whose condition has held, after the tick that each is due at.
    due: BTreeSet<(u64, usize)>,
}

impl Script {
    pub(super) fn new(scenario: &Scenario) -> Self {
        Self { waiting: (0..scenario.triggers.len()).collect(), due: BTreeSet::new() }
    }
}

impl State {
    pub(super) fn review_mission(&mut self, scenario: &Scenario) {
        let instruments = self.helicopter.instruments();
        if let Some(news) = self.progress.review(&scenario.objectives, &self.field, &instruments) {
            self.note(news);
        }
        let Script { waiting, due } = &mut self.script;
        let holds = |&mut number: &mut usize| {
            scenario.triggers[number].when.holds(&self.field, &self.progress)
        };
        for number in waiting.extract_if(.., holds) {
            let steps = (scenario.triggers[number].after / STEP).round() as u64;
            due.insert((self.tick + steps, number));
        }
    }

    pub(super) fn bring_about_incidents(&mut self, scenario: &Scenario) {
        while let Some(&(tick, number)) = self.script.due.first()
            && tick <= self.tick
        {
            self.script.due.pop_first();
            match &scenario.triggers[number].incident {
                Incident::Failure(system) => self.fail(*system),
                Incident::Repair(system) => self.repair(*system),
                Incident::Message(words) => self.note(Happening::Heard(words.clone())),
                Incident::Sky(name) => {
                    self.sky = Some(Arc::clone(name)).filter(|name| !name.is_empty());
                }
                Incident::Launch { unit, munition } => {
                    self.launch_at_player(scenario, *unit, *munition);
                }
                Incident::Deploy(units) => self.field.population.actors.deploy(units.clone()),
            }
        }
    }

    fn launch_at_player(&mut self, scenario: &Scenario, unit: usize, munition: Munition) {
        /// Metres over its launcher's middle, and the rise of its rail for each metre.
        const RAIL: [f64; 2] = [3.0, 0.25];

        let Some(launcher) = self.field.whole(Thing::Unit(unit)) else { return };
        let position = self.field.centre(&launcher) + DVec3::Z * RAIL[0];
        let toward = (self.field.own.pose.position - position).normalize_or(DVec3::Z);
        let launch = Launch {
            munition,
            shooter: launcher.thing,
            muzzle: Muzzle { position, velocity: launcher.velocity },
            direction: (toward + DVec3::Z * RAIL[1]).normalize(),
            target: Some(Thing::Own),
            fuse: None,
        };
        self.launch_for_another(scenario, launch, Thing::Own);
    }
}
