//! The state as drawing sees it, at any instant of the latest step.

use duskwing_avionics::SightLine;
use duskwing_math::{Angle, DVec3, Pose, smoothstep};

use super::state::State;
use crate::camera::{Cameras, Sights, boresight};
use crate::{Combat, Cues, Effect, Instruments, Scenario, Snapshot, Thing, ViewKind, load};

/// The `missile` cameras stay on a burst for this many seconds.
const LINGERING: f64 = 5.0;
/// The `crash` camera fades out between these seconds after the crash.
const FADE: [f32; 2] = [7.0, 10.0];

/// What moves too smoothly to be shown only at whole steps.
#[derive(Clone, Copy)]
pub(super) struct Glimpse {
    seconds: f64,
    aircraft: Pose,
    rotors: [Angle; 2],
    sight_line: SightLine,
    cameras: Cameras,
}

impl Glimpse {
    pub(super) fn of(state: &State) -> Self {
        let flight = &state.helicopter.flight;
        Self {
            seconds: state.field.seconds,
            aircraft: flight.body.pose,
            rotors: [flight.main_rotor.angle, flight.tail_rotor.angle],
            sight_line: state.avionics.targeting().sight_line(),
            cameras: state.cameras,
        }
    }

    /// The same instant, seen by other cameras.
    pub(super) fn through(self, cameras: Cameras) -> Self {
        Self { cameras, ..self }
    }

    /// The instant that lies a fraction of the way to a later state.
    pub(super) fn toward(&self, state: &State, fraction: f64) -> Self {
        let (from, to) = (self, Self::of(state));
        let between = |from: Angle, to: Angle| from + (to - from) * fraction;
        Self {
            seconds: from.seconds + (to.seconds - from.seconds) * fraction,
            aircraft: from.aircraft.lerp(&to.aircraft, fraction),
            rotors: [0, 1].map(|rotor| between(from.rotors[rotor], to.rotors[rotor]).unsigned()),
            sight_line: SightLine {
                azimuth: between(from.sight_line.azimuth, to.sight_line.azimuth),
                elevation: between(from.sight_line.elevation, to.sight_line.elevation),
            },
            cameras: from.cameras.toward(&to.cameras, fraction),
        }
    }
}

impl State {
    pub(super) fn snapshot(&self, scenario: &Scenario, now: &Glimpse) -> Snapshot {
        let Glimpse { seconds, aircraft, rotors: [main_rotor, tail_rotor], cameras, .. } = *now;
        let (instruments, field) = (self.helicopter.instruments(), &self.field);
        let wreck = field.population.fate(Thing::Own);
        let mut effects = self.aftermath.effects(field, seconds);
        effects.extend(wash(scenario, aircraft, instruments).filter(|_| !cameras.is_opening));
        let fading = wreck.filter(|_| cameras.view == ViewKind::Crash);
        Snapshot {
            moment: scenario.start.moment.after(seconds),
            seconds,
            view: cameras.view,
            eye: self.eye(scenario, now),
            narrowing: self.narrowing(scenario.rules, cameras.view),
            fade: fading.map_or(0.0, |wreck| {
                smoothstep(FADE[0], FADE[1], (seconds - wreck.since()) as f32)
            }),
            sky: self.sky.clone(),
            has_aircraft: !cameras.is_opening && wreck.is_none(),
            aircraft,
            main_rotor,
            tail_rotor,
            gun: self.gunnery.turret,
            stores: load::stores(self.avionics.armament().pods()),
            instruments,
            avionics: self.avionics.clone(),
            combat: self.combat(scenario, now),
            population: field.population.clone(),
            effects,
            projectiles: self.battle.projectiles(&scenario.weapons, seconds),
            trails: self.aftermath.trails(),
            lures: self.aftermath.lures().to_vec(),
        }
    }

    pub(super) fn eye(&self, scenario: &Scenario, now: &Glimpse) -> Pose {
        let latest = self
            .battle
            .latest
            .filter(|latest| latest.end.is_none_or(|(_, ended)| now.seconds - ended < LINGERING));
        let missile = latest.and_then(|latest| match latest.end {
            Some((last, _)) => Some((last, true)),
            None => Some((
                self.battle.projectile(&scenario.weapons, latest.number, now.seconds)?,
                false,
            )),
        });
        let wreck = self.field.population.fate(Thing::Own);
        now.cameras.eye(&Sights {
            rules: scenario.rules,
            figures: &scenario.aircraft.0,
            field: &self.field,
            seconds: now.seconds,
            aircraft: now.aircraft,
            centre: wreck
                .map_or(now.aircraft.position, |wreck| wreck.position(now.seconds) + DVec3::Z),
            sight_line: now.sight_line,
            magnification: self.magnification(now.cameras.view),
            target: self.target(),
            missile,
            missile_target: latest.and_then(|latest| latest.target),
        })
    }

    fn combat(&self, scenario: &Scenario, now: &Glimpse) -> Combat {
        let (weapons, target) = (&scenario.weapons, self.avionics.targeting().target());
        let cues = self.gunnery.cues(&self.platform(scenario), scenario.rules);
        let behind = self.field.seconds - now.seconds;
        Combat {
            seat: now.cameras.seat,
            boresight: boresight(now.aircraft).rotation,
            sight: now.sight_line.eye(boresight(now.aircraft)),
            target: target.and_then(|contact| {
                let body = self.field.body_at(contact.object.id.into(), now.seconds)?;
                Some((body, contact.object.position - contact.object.velocity * behind))
            }),
            cues: Cues { time_to_impact: self.battle.time_to_impact(weapons, &self.field), ..cues },
            decoys: self.battle.dispenser.decoys,
            incoming: self.battle.incoming(weapons),
            threats: self
                .forces
                .threats(weapons, &self.field)
                .into_iter()
                .map(|(_, threat)| threat)
                .collect(),
            alarm: self.helicopter.instruments().alarm(&self.field),
            goal: self
                .progress
                .task(&scenario.objectives, &self.field)
                .and_then(|task| task.position),
            autopilot: self.autopilot.map(|engaged| engaged.mode),
            message: self.log.message(now.seconds),
        }
    }
}

fn wash(scenario: &Scenario, aircraft: Pose, instruments: Instruments) -> Option<Effect> {
    /// The share of full power that holds a hover near the ground.
    const HOVERING: f64 = 0.65;

    let Instruments { height, speed, torque, .. } = instruments;
    let [radius, height, speed, effort] =
        [scenario.aircraft.0.main_rotor.radius, height, speed, torque / HOVERING]
            .map(|value| value as f32);
    Effect::wash(aircraft.position.truncate(), radius, height, speed, effort)
}
