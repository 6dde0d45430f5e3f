//! All that is heard, made from noise and sines.
//!
//! A [`Listener`] turns each moment of a flight into what should be sounding, and a [`Speaker`] turns
//! that into samples. The same flight, heard at the same moments, gives the same samples.

mod bang;
mod drone;
mod listener;
mod parts;
mod tone;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use duskwing_math::Vec2;

pub(crate) use self::bang::{Bang, Noise};
use self::drone::{Drone, Machine};
pub use self::listener::Listener;
use self::tone::{Beeper, Tone};

/// Samples a second, for each of the two ears.
pub const SAMPLE_RATE: u32 = 48_000;
/// Past this many at once, the quietest is dropped.
const MOST_BANGS: usize = 32;

/// What goes on for as long as nothing changes. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Ambience {
    /// The flown helicopter, and the nearest other aircraft.
    machines: [Machine; 2],
    tone: Option<Tone>,
}

/// Where samples come from. Its copies are one speaker, so a device's own thread can have one.
#[derive(Clone, Default)]
pub struct Speaker(Arc<Mutex<Mixer>>);

struct Mixer {
    ambience: Ambience,
    drones: [Drone; 2],
    beeper: Beeper,
    bangs: Vec<Bang>,
    /// Of everything, and of the machines within that.
    volumes: [f32; 2],
}

impl Default for Mixer {
    fn default() -> Self {
        let (ambience, beeper) = Default::default();
        Self {
            ambience,
            drones: [1, 2].map(Drone::new),
            beeper,
            bangs: Vec::new(),
            volumes: [1.0; 2],
        }
    }
}

impl Speaker {
    /// The next samples, left and right.
    pub fn fill(&self, samples: &mut [[i16; 2]]) {
        let mut mixer = self.mixer();
        samples.fill_with(|| mixer.sample());
        mixer.bangs.retain(|bang| !bang.is_over());
    }

    /// From 0 to 1: of everything, and of engines and rotors within that.
    pub(crate) fn set_volumes(&self, volumes: [f32; 2]) {
        self.mixer().volumes = volumes;
    }

    /// Lets engines and warnings fade out.
    pub(crate) fn hush(&self) {
        self.mixer().ambience = Ambience::default();
    }

    pub(crate) fn play(&self, bang: Bang) {
        let bangs = &mut self.mixer().bangs;
        bangs.push(bang);
        bangs.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
        bangs.truncate(MOST_BANGS);
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mixer {
    fn sample(&mut self) -> [i16; 2] {
        let machines = self.drones.iter_mut().zip(&self.ambience.machines);
        let drones: Vec2 = machines.map(|(drone, machine)| drone.sample(machine)).sum();
        let bangs: Vec2 = self.bangs.iter_mut().map(Bang::sample).sum();
        let sum = drones * self.volumes[1] + bangs + self.beeper.sample(self.ambience.tone);
        // However much is going on, this rounds it off short of clipping.
        let limited = sum / (sum * sum + 1.0).map(f32::sqrt) * self.volumes[0];
        (limited * f32::from(i16::MAX)).to_array().map(|level| level as i16)
    }
}
