//! A mission's `[load]`.

use std::str::FromStr;

use duskwing_assets::names::{self, UnknownName};
use duskwing_sim::{Load, Weapon};
use serde::Deserialize;

use super::values::{Count, Parsed};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Table {
    gun: Option<Count<0, { Load::MOST.gun as i32 }>>,
    pylons: Option<Pylons>,
    stingers: Option<Count<0, { Load::MOST.stingers as i32 }>>,
    chaff: Option<Count<0, { Load::MOST.chaff as i32 }>>,
    flares: Option<Count<0, { Load::MOST.flares as i32 }>>,
    fuel: Option<Count<1, 100>>,
}

impl Table {
    /// What it leaves out is as usual.
    pub(super) fn load(&self) -> Load {
        let usual = Load::default();
        Load {
            gun: self.gun.map_or(usual.gun, |count| count.0),
            pylons: self.pylons.as_ref().map_or(usual.pylons, |pylons| pylons.0),
            stingers: self.stingers.map_or(usual.stingers, |count| count.0),
            chaff: self.chaff.map_or(usual.chaff, |count| count.0),
            flares: self.flares.map_or(usual.flares, |count| count.0),
            fuel: self.fuel.map_or(usual.fuel, |count| count.0),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<Parsed<Store>>")]
struct Pylons([Option<Weapon>; 4]);

impl TryFrom<Vec<Parsed<Store>>> for Pylons {
    type Error = &'static str;

    fn try_from(stores: Vec<Parsed<Store>>) -> Result<Self, Self::Error> {
        let weapons: Vec<_> = stores.into_iter().map(|Parsed(Store(weapon))| weapon).collect();
        weapons.try_into().map(Self).or(Err("there are four pylons; give `none` for a bare one"))
    }
}

struct Store(Option<Weapon>);

impl FromStr for Store {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let weapons = [Weapon::Hellfire, Weapon::Hydra255, Weapon::Hydra261];
        let choices = weapons.map(|weapon| (Some(weapon), weapon.name()));
        names::find("store", name, choices.into_iter().chain([(None, "none")])).map(Self)
    }
}
