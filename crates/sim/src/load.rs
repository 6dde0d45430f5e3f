//! What the helicopter carries, and where.

use duskwing_avionics::{Pod, Weapon};
use duskwing_world::model::{Pylon, Stores};

use crate::{Munition, Weapons};

/// The weapons, decoys and fuel at the start of a flight. The default is the usual mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    /// Rounds for the gun.
    pub gun: u16,
    /// From left to right: a full rack of Hellfires, a full pod of rockets, or nothing.
    pub pylons: [Option<Weapon>; 4],
    /// Shared between the wingtips.
    pub stingers: u16,
    /// Bundles of chaff.
    pub chaff: u16,
    /// Flares.
    pub flares: u16,
    /// How full the tanks are, in hundredths.
    pub fuel: u16,
}

impl Default for Load {
    fn default() -> Self {
        let pylons = [Weapon::Hydra255, Weapon::Hellfire, Weapon::Hellfire, Weapon::Hydra261];
        Self { pylons: pylons.map(Some), ..Self::MOST }
    }
}

impl Load {
    /// As much of each as there is room for, with the pylons bare.
    pub const MOST: Self =
        Self { gun: 1_200, pylons: [None; 4], stingers: 4, chaff: 30, flares: 30, fuel: 100 };

    /// The gun, the four pylons and the two wingtips, as the aircraft's `stations` are.
    pub(crate) fn pods(&self, weapons: &Weapons) -> Vec<Pod> {
        let pylons = self.pylons.map(|weapon| match weapon {
            Some(Weapon::Hellfire) => (Weapon::Hellfire, 4),
            Some(rocket @ (Weapon::Hydra255 | Weapon::Hydra261)) => (rocket, 19),
            _ => (Weapon::Gun, 0),
        });
        let stingers = self.stingers.min(Self::MOST.stingers);
        let wingtips = [stingers.div_ceil(2), stingers / 2].map(|count| (Weapon::Stinger, count));
        let all = [(Weapon::Gun, self.gun)].into_iter().chain(pylons).chain(wingtips);
        let interval = |weapon| weapons.of(Munition::Carried(weapon)).interval;
        all.map(|(weapon, rounds)| Pod { weapon, rounds, interval: interval(weapon) }).collect()
    }
}

/// What is left to be seen of [`Load::pods`].
pub(crate) fn stores(pods: &[Pod]) -> Stores {
    let pylon = |pod: Pod| match pod.weapon {
        Weapon::Hellfire => Pylon::Missiles(pod.rounds as u8),
        Weapon::Hydra255 | Weapon::Hydra261 => Pylon::Rockets(pod.rounds as u8),
        Weapon::Gun | Weapon::Stinger => Pylon::Bare,
    };
    Stores {
        pylons: [1, 2, 3, 4].map(|station| pylon(pods[station])),
        wingtips: [5, 6].map(|station| pods[station].rounds as u8),
    }
}
