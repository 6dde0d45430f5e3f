//! What a moment of a flight sounds like from its camera.

use duskwing_avionics::Stage;
use duskwing_math::{DVec3, Pose};
use duskwing_sim::{
    Alarm, EffectKind, Element, Happening, Munition, Simulation, Snapshot, Status, Weapon,
};
use duskwing_world::Area;
use duskwing_world::model::Class;

use super::drone::Machine;
use super::tone::Tone;
use super::{Ambience, Bang, Noise, Speaker};

/// Every sound is this many seconds late, so that those between two frames keep their rhythm.
const LATENCY: f64 = 0.03;
/// After a leap of more seconds than this, what happened in between is not played.
const LONGEST_GAP: f64 = 2.5;
/// Other aircraft are heard within this many metres.
const EARSHOT: f64 = 2_500.0;
/// The metres at which a helicopter and a jet are half as loud as from beside them.
const CARRY: [f64; 2] = [60.0, 400.0];
const SPEED_OF_SOUND: f64 = 340.0;

/// Follows one flight, and tells a speaker of it.
#[derive(Clone, Debug, Default)]
pub struct Listener {
    /// The second that was last heard, and how many of the log's entries.
    seconds: f64,
    entries: usize,
    /// How many rounds have been heard to leave.
    rounds: u32,
    was_landed: bool,
}

impl Listener {
    /// Hears a snapshot of a flight, and all that has happened since the last.
    pub fn hear(&mut self, flight: &Simulation, now: &Snapshot, speaker: &Speaker) {
        let is_landed = now.instruments.status == Status::Landed;
        if (0.0..LONGEST_GAP).contains(&(now.seconds - self.seconds)) {
            let news =
                flight.log().iter().skip(self.entries).filter_map(|entry| cue(&entry.happening));
            let touchdown =
                (is_landed && !self.was_landed && self.seconds > 0.0).then_some(Noise::TOUCHDOWN);
            news.chain(touchdown)
                .map(Bang::of)
                .chain(self.battle(flight, now))
                .for_each(|bang| speaker.play(bang));
        } else {
            self.rounds = 0;
        }
        let rounds =
            now.projectiles.iter().map(|round| round.number + 1).fold(self.rounds, u32::max);
        *self = Self {
            seconds: now.seconds,
            entries: flight.log().len(),
            rounds,
            was_landed: is_landed,
        };
        let machines = [own(now), nearest_other(flight, now).unwrap_or_default()];
        speaker.mixer().ambience = Ambience { machines, tone: tone(now) };
    }

    fn battle(&self, flight: &Simulation, now: &Snapshot) -> impl Iterator<Item = Bang> {
        let heard = |noise, position, age: f64| {
            let (distance, side) = seen_from(now.eye, position);
            Bang::from_afar(noise, (LATENCY - age) as f32, distance as f32, side)
        };
        let shots =
            now.projectiles.iter().filter(|round| round.number >= self.rounds).map(move |round| {
                let noise = match round.munition {
                    Munition::Carried(Weapon::Gun) | Munition::Cannon | Munition::Shell => {
                        Noise::GUN
                    }
                    Munition::MachineGun => Noise::STRIKE,
                    Munition::Carried(Weapon::Hydra255 | Weapon::Hydra261) => Noise::ROCKET,
                    _ => Noise::MISSILE,
                };
                heard(noise, round.position - round.velocity * round.age, round.age)
            });
        let fresh = now
            .effects
            .iter()
            .filter(|effect| effect.since > self.seconds && effect.since <= now.seconds);
        let bursts = fresh.filter_map(move |effect| {
            let noise = match effect.kind {
                EffectKind::Explosion => Noise::EXPLOSION,
                EffectKind::Strike => Noise::STRIKE,
                _ => return None,
            };
            let position = effect
                .place
                .extend(flight.terrain().surface(effect.place).height + f64::from(effect.height));
            Some(heard(noise, position, now.seconds - effect.since))
        });
        shots.chain(bursts)
    }
}

/// The metres to a point, and its side from -1 to 1.
fn seen_from(eye: Pose, point: DVec3) -> (f64, f32) {
    let seen = eye.to_body(point);
    (seen.length(), (seen.x / seen.length().max(10.0)) as f32)
}

fn cue(happening: &Happening) -> Option<Noise> {
    match happening {
        Happening::Hit(name, _) if name == "player" => Some(Noise::HIT),
        Happening::Locked(_) => Some(Noise::LOCK),
        Happening::Released(_) => Some(Noise::DECOY),
        Happening::Failed(_) | Happening::Missed(_) | Happening::LostLock => Some(Noise::CAUTION),
        Happening::Completed(_) | Happening::Serviced => Some(Noise::DONE),
        Happening::Heard(_) | Happening::Called(_) => Some(Noise::RADIO),
        _ => None,
    }
}

/// The most pressing.
fn tone(now: &Snapshot) -> Option<Tone> {
    let combat = &now.combat;
    let stage = combat.threats.first().map(|threat| threat.stage);
    let armament = now.avionics.armament();
    let is_seeking = armament.is_armed()
        && armament.selected() == Weapon::Stinger
        && combat.cues.seeker.is_some();
    let tones = [
        (Tone::MISSILE, combat.incoming.is_some()),
        (Tone::ALARM, combat.alarm.is_some_and(|alarm| alarm != Alarm::LowFuel)),
        (Tone::FIRED_ON, stage == Some(Stage::Firing)),
        (Tone::SEEKER, is_seeking),
        (Tone::AIMED_AT, stage == Some(Stage::Aiming)),
    ];
    tones.into_iter().find_map(|(tone, holds)| (holds && now.has_aircraft).then_some(tone))
}

fn own(now: &Snapshot) -> Machine {
    let gauges = &now.instruments;
    let machine = Machine {
        rotor: gauges.rotor_speed as f32,
        turbines: gauges.engines.map(|engine| engine.speed as f32),
        power: gauges.torque as f32,
        slap: (0.4 * gauges.torque - gauges.climb.min(0.0) / 15.0
            + gauges.vortex_ring
            + gauges.blade_stall)
            .min(1.0) as f32,
        roar: (gauges.speed * gauges.speed / 40_000.0) as f32,
        ..Machine::default()
    };
    match now.view {
        _ if !now.has_aircraft => Machine::default(),
        view if view.is_inside() => Machine { loudness: 0.42, brightness: 0.3, ..machine },
        _ => from_outside(machine, now.eye, now.aircraft.position, CARRY[0]),
    }
}

fn nearest_other(flight: &Simulation, now: &Snapshot) -> Option<Machine> {
    let (eye, catalogue) = (now.eye.position, flight.terrain().catalogue());
    let near = now.population.whole(
        Area::around(eye.truncate(), EARSHOT),
        Area::spanning([]),
        now.seconds,
    );
    let flying = near.filter(|actor| actor.route.element() == Element::Air);
    let actor = flying.min_by_key(|actor| actor.motion.position.distance(eye) as u32)?;

    let position = actor.motion.position;
    let leaving = (actor.motion.velocity.as_dvec3() - now.instruments.velocity)
        .dot((position - eye).normalize_or_zero());
    let shift = (SPEED_OF_SOUND / (SPEED_OF_SOUND + leaving.max(-SPEED_OF_SOUND / 2.0))) as f32;
    let machine = Machine { turbines: [shift; 2], power: 0.7, ..Machine::default() };
    let machine = match catalogue[actor.model].properties.class {
        Class::Helicopter => from_outside(
            Machine { rotor: 0.93 * shift.min(1.2), slap: 0.5, ..machine },
            now.eye,
            position,
            CARRY[0],
        ),
        _ => from_outside(Machine { roar: 1.2, ..machine }, now.eye, position, CARRY[1]),
    };
    let nearness = (1.0 - position.distance(eye) / EARSHOT).max(0.0) as f32;
    Some(Machine {
        loudness: machine.loudness * nearness * if now.view.is_inside() { 0.4 } else { 1.0 },
        ..machine
    })
}

fn from_outside(machine: Machine, eye: Pose, position: DVec3, carry: f64) -> Machine {
    let (distance, side) = seen_from(eye, position);
    let [loudness, brightness] = [carry, 3.0 * carry].map(|half| (half / (half + distance)) as f32);
    Machine { loudness: 0.75 * loudness, side, brightness, ..machine }
}
