//! The figures of all that can be fired. `data/weapons.toml` explains each one.

pub(crate) mod arms;
pub(crate) mod ballistics;
pub(crate) mod guidance;

use std::collections::BTreeMap;

use duskwing_assets::data::{self, DataError};
use duskwing_assets::names;
use duskwing_avionics::{Domain, Envelope, Pod, Weapon};
use duskwing_math::Angle;
use duskwing_world::model::Model;
use serde::{Deserialize, Deserializer};

use self::arms::Arms;

const BUILT_IN: &str = include_str!("../data/weapons.toml");

/// Something that can be fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Munition {
    /// One of the flown helicopter's.
    Carried(Weapon),
    /// One that follows its engines, unless a flare draws it off.
    HeatMissile,
    /// One that follows its echo, unless chaff draws it off.
    RadarMissile,
    /// A round from an automatic cannon.
    Cannon,
    /// A bullet.
    MachineGun,
    /// A round from a tank's gun.
    Shell,
}

impl Munition {
    /// The missiles that are fired at the player.
    pub const HOSTILE: [Self; 2] = [Self::HeatMissile, Self::RadarMissile];

    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        let carried = Weapon::ALL.map(Self::Carried).into_iter();
        carried.chain(Self::HOSTILE).chain([Self::Cannon, Self::MachineGun, Self::Shell])
    }

    /// What files call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Carried(weapon) => weapon.name(),
            Self::HeatMissile => "heat-missile",
            Self::RadarMissile => "radar-missile",
            Self::Cannon => "cannon",
            Self::MachineGun => "machine-gun",
            Self::Shell => "shell",
        }
    }
}

impl<'de> Deserialize<'de> for Munition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let all = Self::all().map(|munition| (munition, munition.name()));
        names::find("munition", &String::deserialize(deserializer)?, all)
            .map_err(serde::de::Error::custom)
    }
}

/// The figures of every munition.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Weapons {
    gun: Design,
    hydra255: Design,
    hydra261: Design,
    hellfire: Design,
    stinger: Design,
    heat_missile: Design,
    radar_missile: Design,
    cannon: Design,
    machine_gun: Design,
    shell: Design,
    /// By the name of the model that has them.
    arms: BTreeMap<String, Arms>,
}

impl Default for Weapons {
    fn default() -> Self {
        Self::from_toml("").expect("the built-in weapons are valid")
    }
}

impl Weapons {
    /// The built-in figures, except for those that a file gives.
    ///
    /// # Errors
    ///
    /// If a key is unknown, or a value is out of range.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        let weapons: Self = data::from_toml_over(BUILT_IN, text)?;
        Munition::all().try_for_each(|munition| weapons.of(munition).check(munition.name()))?;
        weapons.arms.iter().try_for_each(|(model, arms)| arms.check(model))?;
        Ok(weapons)
    }

    /// The most metres at which a model can hit an aircraft.
    pub fn reach_of(&self, model: &Model) -> f64 {
        let weapons = self.arms(model).into_iter().flat_map(|arms| &arms.weapons);
        weapons
            .filter(|weapon| weapon.against != Some(Domain::Ground))
            .map(|weapon| weapon.range)
            .fold(0.0, f64::max)
    }

    pub(crate) fn arms(&self, model: &Model) -> Option<&Arms> {
        self.arms.get(&model.name)
    }

    /// The kilograms of the rounds in some pods.
    pub(crate) fn mass_of(&self, pods: &[Pod]) -> f64 {
        pods.iter()
            .map(|pod| self.of(Munition::Carried(pod.weapon)).mass * f64::from(pod.rounds))
            .sum()
    }

    pub(crate) fn of(&self, munition: Munition) -> &Design {
        match munition {
            Munition::Carried(Weapon::Gun) => &self.gun,
            Munition::Carried(Weapon::Hydra255) => &self.hydra255,
            Munition::Carried(Weapon::Hydra261) => &self.hydra261,
            Munition::Carried(Weapon::Hellfire) => &self.hellfire,
            Munition::Carried(Weapon::Stinger) => &self.stinger,
            Munition::HeatMissile => &self.heat_missile,
            Munition::RadarMissile => &self.radar_missile,
            Munition::Cannon => &self.cannon,
            Munition::MachineGun => &self.machine_gun,
            Munition::Shell => &self.shell,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Design {
    pub range: [f64; 2],
    #[serde(default)]
    pub mass: f64,
    #[serde(default)]
    pub interval: f64,
    #[serde(default)]
    pub repeats: bool,
    pub speed: f64,
    #[serde(default)]
    pub motor: Motor,
    pub drag: f64,
    pub life: f64,
    #[serde(default)]
    pub scatter: f64,
    pub power: f64,
    pub blast: Blast,
    pub airburst: Option<f64>,
    pub fireball: f32,
    #[serde(default)]
    pub mount: Mount,
    pub seeker: Option<Seeker>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Motor {
    pub push: f64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blast {
    pub radius: f64,
    pub power: f64,
}

/// How many degrees from the nose a gun or a pod can be turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mount {
    pub sideways: f64,
    pub up: f64,
    pub down: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seeker {
    pub kind: Sense,
    pub cone: f64,
    pub turn: f64,
    #[serde(default)]
    pub loft: f64,
    #[serde(default)]
    pub fuse: f64,
}

/// What a seeker follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sense {
    /// Whatever the crew lock, before it is fired or after.
    Laser,
    /// An aircraft in flight, which it must see before it is fired.
    Heat,
    /// The same, by its echo.
    Radar,
}

impl Design {
    pub(crate) fn envelope(&self) -> Envelope {
        let Mount { sideways, up, down } = self.mount;
        let cone = self.seeker.map_or(sideways.max(up).max(down), |seeker| seeker.cone);
        let needs_aircraft = self.seeker.is_some_and(|seeker| seeker.kind != Sense::Laser);
        Envelope {
            least_range: self.range[0],
            greatest_range: self.range[1],
            half_cone: Angle::from_degrees(cone),
            domain: needs_aircraft.then_some(Domain::Air),
        }
    }

    fn check(&self, table: &str) -> Result<(), DataError> {
        let Self { range: [least, greatest], motor, blast, mount, .. } = *self;
        let seeker = self.seeker.into_iter().flat_map(|seeker| {
            [
                ("seeker.cone", seeker.cone, 1.0..=180.0),
                ("seeker.turn", seeker.turn, 1.0..=100.0),
                ("seeker.loft", seeker.loft, 0.0..=0.5),
                ("seeker.fuse", seeker.fuse, 0.0..=50.0),
            ]
        });
        let others = [
            ("range", least, 0.0..=30_000.0),
            ("range", greatest, least.max(10.0)..=30_000.0),
            ("mass", self.mass, 0.0..=200.0),
            ("interval", self.interval, 0.0..=60.0),
            ("speed", self.speed, 10.0..=2_000.0),
            ("motor.push", motor.push, 0.0..=1_000.0),
            ("motor.seconds", motor.seconds, 0.0..=10.0),
            ("drag", self.drag, 0.000_01..=0.002),
            ("life", self.life, 0.1..=120.0),
            ("scatter", self.scatter, 0.0..=10.0),
            ("power", self.power, 0.0..=10_000.0),
            ("blast.radius", blast.radius, 0.0..=200.0),
            ("blast.power", blast.power, 0.0..=10_000.0),
            ("airburst", self.airburst.unwrap_or(0.0), 0.0..=100.0),
            ("fireball", self.fireball.into(), 0.1..=50.0),
            ("mount.sideways", mount.sideways, 0.0..=180.0),
            ("mount.up", mount.up, 0.0..=90.0),
            ("mount.down", mount.down, 0.0..=90.0),
        ];
        others.into_iter().chain(seeker).try_for_each(|(key, value, range)| {
            DataError::check(format_args!("{table}.{key}"), value, range)
        })
    }
}
