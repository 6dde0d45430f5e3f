//! Choosing, arming and releasing weapons. What they do afterwards is the caller's affair.

use crate::Direction;

/// A sort of weapon, in the order that they are selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weapon {
    /// The chain gun.
    #[default]
    Gun,
    /// Rockets with darts.
    Hydra255,
    /// Rockets with bomblets.
    Hydra261,
    /// Guided missiles for ground targets.
    Hellfire,
    /// Heat-seeking missiles for aircraft.
    Stinger,
}

impl Weapon {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::Gun, Self::Hydra255, Self::Hydra261, Self::Hellfire, Self::Stinger];

    /// What files call it.
    pub const fn name(self) -> &'static str {
        ["gun", "hydra255", "hydra261", "hellfire", "stinger"][self as usize]
    }
}

/// A magazine, a rocket pod or a missile launcher.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pod {
    /// What it holds.
    pub weapon: Weapon,
    /// How many are left.
    pub rounds: u16,
    /// Seconds after it fires in which nothing else can.
    pub interval: f64,
}

/// One round released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// What it is.
    pub weapon: Weapon,
    /// The number of the pod that it left.
    pub pod: usize,
}

/// The stores and their switches.
#[derive(Clone, Debug, Default)]
pub struct Armament {
    pods: Vec<Pod>,
    selected: Weapon,
    last_fired: Option<usize>,
    is_armed: bool,
    deadline: f64,
}

impl Armament {
    /// Every pod, in the order that they were loaded.
    pub fn pods(&self) -> &[Pod] {
        &self.pods
    }

    /// The weapon that the trigger releases.
    pub fn selected(&self) -> Weapon {
        self.selected
    }

    /// Whether the trigger is live.
    pub fn is_armed(&self) -> bool {
        self.is_armed
    }

    /// How many of a weapon are left in all.
    pub fn rounds(&self, weapon: Weapon) -> u32 {
        let pods = self.pods.iter().filter(|pod| pod.weapon == weapon);
        pods.map(|pod| u32::from(pod.rounds)).sum()
    }

    /// Safe, with the first weapon that has any rounds selected.
    pub(crate) fn new(pods: Vec<Pod>) -> Self {
        let mut armament = Self { pods, ..Self::default() };
        if armament.rounds(armament.selected) == 0 {
            armament.select_next();
        }
        armament
    }

    pub(crate) fn arm_or_select_next(&mut self) {
        if std::mem::replace(&mut self.is_armed, true) {
            self.select_next();
        }
    }

    pub(crate) fn disarm(&mut self) {
        self.is_armed = false;
    }

    pub(crate) fn pull_trigger(
        &mut self,
        seconds: f64,
        is_landed: bool,
        works: bool,
    ) -> Option<Shot> {
        let was_armed = std::mem::replace(&mut self.is_armed, !is_landed);
        if is_landed || !was_armed || !works || seconds < self.deadline {
            return None;
        }
        let number = self.next_pod()?;
        let pod = &mut self.pods[number];
        pod.rounds -= 1;
        (self.last_fired, self.deadline) = (Some(number), seconds + pod.interval);
        Some(Shot { weapon: pod.weapon, pod: number })
    }

    fn select_next(&mut self) {
        let mut others = Direction::Forward.around(self.selected as usize, &Weapon::ALL).copied();
        self.selected = others.find(|&weapon| self.rounds(weapon) > 0).unwrap_or(self.selected);
    }

    /// Pods take turns, which keeps the aircraft in balance.
    fn next_pod(&self) -> Option<usize> {
        let first = self.last_fired.map_or(0, |last| last + 1);
        let mut turns = (first..self.pods.len()).chain(0..first);
        turns.find(|&pod| self.pods[pod].weapon == self.selected && self.pods[pod].rounds > 0)
    }
}
