//! A flight as a Tacview ACMI 2.2 text, which holds where everything was and needs no simulation.

use std::collections::BTreeMap;

use duskwing_avionics::ObjectId;
use duskwing_math::{Angle, Attitude, DQuat, DVec3, LatLon, Pose};
use duskwing_sim::{Body, Munition, Projectile, Rerun, Simulation, Thing, Weapon};
use duskwing_world::model::{Class, ModelId, Side};
use jiff::Timestamp;

/// Five frames a second.
const FRAME_STEPS: u64 = 24;

/// One that is being written, by flying the flight again.
pub struct Recording {
    rerun: Rerun,
    pilot: String,
    text: String,
    /// What was last written of where each thing is.
    places: BTreeMap<Thing, String>,
    /// How many of the log's entries have been written.
    told: usize,
}

impl Recording {
    /// Begins one of all that has been flown.
    pub fn new(flown: &Simulation, title: &str, pilot: &str) -> Self {
        let start = Timestamp::from_second(flown.scenario().start.moment.unix_seconds() as i64)
            .unwrap_or_default();
        let text = format!(
            "FileType=text/acmi/tacview\nFileVersion=2.2\n0,ReferenceTime={start}\n0,DataSource=Duskwing {}\n0,Title={}\n\
             0,Author={}\n0,Comments=Figures and settings {:016x}\n",
            env!("CARGO_PKG_VERSION"),
            escaped(title),
            escaped(pilot),
            flown.data_hash(),
        );
        let mut recording = Self {
            rerun: Rerun::of(flown),
            pilot: pilot.into(),
            text,
            places: BTreeMap::new(),
            told: 0,
        };
        recording.write_frame();
        recording
    }

    /// Writes up to so many more steps, and returns the share of the whole that is done.
    pub fn advance(&mut self, steps: u64) -> f64 {
        for _ in 0..steps.min(self.rerun.length() - self.rerun.simulation().tick()) {
            self.rerun.step();
            if self.rerun.simulation().tick().is_multiple_of(FRAME_STEPS) || self.rerun.is_over() {
                self.write_frame();
            }
        }
        (self.rerun.simulation().tick() + 1) as f64 / (self.rerun.length() + 1) as f64
    }

    /// Writes the rest.
    pub fn finish(mut self) -> String {
        self.advance(u64::MAX);
        self.text
    }

    fn write_frame(&mut self) {
        let flight = self.rerun.simulation();
        let now = flight.snapshot();
        let own = Body {
            thing: Thing::Own,
            model: ModelId::FLOWN,
            pose: now.aircraft,
            velocity: now.instruments.velocity,
        };
        let bodies = flight.units().chain((!now.population.is_ruined(Thing::Own)).then_some(own));
        let bodies = bodies.map(|body| (body.thing, body.pose, Subject::Body(body)));
        let rounds = now.projectiles.iter().map(|round| {
            (Thing::Round(round.number), pose_of(round), Subject::Round(round.munition))
        });

        let mut lines = vec![format!("#{:.3}", now.seconds)];
        let mut gone = std::mem::take(&mut self.places);
        for (thing, pose, subject) in bodies.chain(rounds) {
            let place = transform(flight, pose);
            match gone.remove(&thing) {
                Some(before) if before == place => {}
                Some(_) => lines.push(format!("{:x},T={place}", id(thing))),
                None => lines.push(format!(
                    "{:x},T={place},{}",
                    id(thing),
                    subject.properties(flight, &self.pilot)
                )),
            }
            self.places.insert(thing, place);
        }
        for thing in gone.into_keys() {
            lines.extend(
                now.population
                    .is_ruined(thing)
                    .then(|| format!("0,Event=Destroyed|{:x}|", id(thing))),
            );
            lines.push(format!("-{:x}", id(thing)));
        }
        let messages =
            flight.log()[self.told..].iter().filter_map(|entry| entry.happening.message());
        // An event's fields are parted by bars, for which the format has no escape.
        lines.extend(messages.map(|words| {
            format!(
                "0,Event=Message|{:x}|{}",
                id(Thing::Own),
                escaped(&words.replace('|', "\u{a6}"))
            )
        }));
        self.told = flight.log().len();
        self.text.extend(lines.into_iter().map(|line| line + "\n"));
    }
}

enum Subject {
    Body(Body),
    Round(Munition),
}

impl Subject {
    fn properties(&self, flight: &Simulation, pilot: &str) -> String {
        let body = match self {
            Self::Body(body) => body,
            Self::Round(munition) => {
                let kind = match munition {
                    Munition::Carried(Weapon::Hydra255 | Weapon::Hydra261) => "Weapon+Rocket",
                    Munition::Carried(Weapon::Gun)
                    | Munition::Cannon
                    | Munition::MachineGun
                    | Munition::Shell => "Projectile+Shell",
                    _ => "Weapon+Missile",
                };
                return format!("Type={kind},Name={}", munition.name());
            }
        };
        let properties = &flight.terrain().catalogue()[body.model].properties;
        let kind = match properties.class {
            Class::Helicopter => "Air+Rotorcraft",
            Class::Aeroplane => "Air+FixedWing",
            Class::Armour => "Ground+Armor+Vehicle",
            Class::AirDefence => "Ground+AntiAircraft",
            Class::Vehicle => "Ground+Vehicle",
            Class::Ship => "Sea+Watercraft",
            Class::Structure => "Ground+Static+Building",
        };
        let side = match flight.side(body) {
            Side::Friend => "Coalition=Allies,Color=Blue",
            Side::Enemy => "Coalition=Enemies,Color=Red",
            Side::Civil => "Coalition=Neutrals,Color=Green",
        };
        let name = match body.thing {
            Thing::Unit(number) => flight.population().actors.orders(number).role.name.as_deref(),
            _ => Some(pilot),
        };
        let name = name.map_or(String::new(), |name| format!(",Pilot={}", escaped(name)));
        format!("Type={kind},Name={},{side}{name}", escaped(&properties.label))
    }
}

/// The format keeps 0 for the recording itself.
fn id(thing: Thing) -> u64 {
    ObjectId::from(thing).0 + 1
}

fn pose_of(round: &Projectile) -> Pose {
    Pose {
        position: round.position,
        rotation: DQuat::from_rotation_arc(DVec3::Y, round.velocity.normalize_or(DVec3::Y)),
    }
}

fn transform(flight: &Simulation, pose: Pose) -> String {
    let LatLon { latitude, longitude } =
        flight.terrain().frame().to_lat_lon(pose.position.truncate());
    let Attitude { heading, pitch, roll } = Attitude::from_rotation(pose.rotation);
    let [east, north, roll, pitch, heading] =
        [longitude.signed(), latitude, roll, pitch, heading.unsigned()].map(Angle::degrees);
    format!("{east:.7}|{north:.7}|{:.1}|{roll:.1}|{pitch:.1}|{heading:.1}", pose.position.z)
}

/// A backslash goes before each comma and line break. There is no way to write one of the text's own,
/// so that becomes its look-alike.
fn escaped(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\\', "\u{29f5}");
    text.replace(',', "\\,").replace('\n', "\\\n")
}
