//! Sounds that happen once: a burst of noise and a note, which fade together.

use duskwing_math::{Random, Vec2, decay, lerp};

use super::parts::{Cycle, LowPass, TICK, ears};

/// In metres a second.
const SPEED_OF_SOUND: f32 = 340.0;
/// The air halves a sound's highest pitch in this many metres.
const DULLING: f32 = 900.0;

/// A kind of sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Noise {
    /// It takes the first to swell, and is gone after the second.
    seconds: [f32; 2],
    /// The strength of its noise, and the highest pitch of that at its start and its end.
    hiss: (f32, [f32; 2]),
    /// Likewise for its note.
    note: (f32, [f32; 2]),
    /// The metres at which it is half as strong.
    carry: f32,
}

impl Noise {
    pub(super) const GUN: Self = Self {
        seconds: [0.001, 0.22],
        hiss: (1.3, [2_600.0, 200.0]),
        note: (0.7, [130.0, 45.0]),
        carry: 150.0,
    };
    pub(super) const ROCKET: Self = Self {
        seconds: [0.012, 1.1],
        hiss: (0.9, [4_500.0, 500.0]),
        note: (0.25, [110.0, 60.0]),
        carry: 150.0,
    };
    pub(super) const MISSILE: Self = Self {
        seconds: [0.09, 3.0],
        hiss: (1.0, [2_400.0, 250.0]),
        note: (0.2, [80.0, 40.0]),
        carry: 300.0,
    };
    pub(super) const EXPLOSION: Self = Self {
        seconds: [0.004, 3.2],
        hiss: (2.4, [1_300.0, 70.0]),
        note: (0.9, [70.0, 24.0]),
        carry: 700.0,
    };
    pub(super) const STRIKE: Self = Self {
        seconds: [0.001, 0.3],
        hiss: (0.7, [1_800.0, 200.0]),
        note: (0.2, [120.0, 60.0]),
        carry: 90.0,
    };
    pub(super) const HIT: Self =
        Self::near([0.001, 0.35], (0.9, [6_000.0, 900.0]), (0.45, [620.0, 560.0]));
    pub(super) const DECOY: Self =
        Self::near([0.002, 0.3], (0.5, [3_000.0, 1_200.0]), (0.35, [260.0, 90.0]));
    pub(super) const TOUCHDOWN: Self =
        Self::near([0.01, 0.4], (0.4, [300.0, 90.0]), (0.5, [70.0, 40.0]));
    pub(super) const RADIO: Self =
        Self::near([0.004, 0.2], (0.22, [3_500.0, 2_500.0]), (0.05, [1_400.0; 2]));
    pub(super) const LOCK: Self = Self::near([0.004, 0.3], (0.0, [100.0; 2]), (0.2, [1_320.0; 2]));
    pub(super) const CAUTION: Self =
        Self::near([0.004, 1.2], (0.0, [100.0; 2]), (0.3, [740.0, 700.0]));
    pub(super) const DONE: Self =
        Self::near([0.01, 0.9], (0.0, [100.0; 2]), (0.22, [700.0, 1_400.0]));
    pub(crate) const TICK: Self =
        Self::near([0.001, 0.05], (0.05, [4_000.0; 2]), (0.1, [900.0; 2]));
    pub(crate) const CLICK: Self =
        Self::near([0.001, 0.16], (0.05, [4_000.0; 2]), (0.16, [1_100.0, 1_500.0]));

    const fn near(seconds: [f32; 2], hiss: (f32, [f32; 2]), note: (f32, [f32; 2])) -> Self {
        Self { seconds, hiss, note, carry: 1.0 }
    }
}

/// One that is on its way, or sounding.
#[derive(Clone, Debug)]
pub(crate) struct Bang {
    noise: Noise,
    /// In seconds; negative until it arrives.
    age: f32,
    ears: Vec2,
    brightness: f32,
    random: Random,
    filter: LowPass,
    cycle: Cycle,
}

impl Bang {
    /// In the player's ears, now.
    pub(crate) fn of(noise: Noise) -> Self {
        Self::from_afar(noise, 0.0, 0.0, 0.0)
    }

    /// One that is made after so many seconds, so many metres away, to one side from -1 to 1.
    pub(super) fn from_afar(noise: Noise, delay: f32, distance: f32, side: f32) -> Self {
        Self {
            noise,
            age: -(delay + distance / SPEED_OF_SOUND).max(0.0),
            ears: ears(side) / (1.0 + distance / noise.carry),
            brightness: 1.0 / (1.0 + distance / DULLING),
            random: Random::new((delay + distance).to_bits().into()),
            filter: LowPass::default(),
            cycle: Cycle::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= self.noise.seconds[1]
    }

    /// How much it would be missed.
    pub(super) fn strength(&self) -> f32 {
        self.ears.max_element() * (self.noise.seconds[1] - self.age.max(0.0))
    }

    pub(super) fn sample(&mut self) -> Vec2 {
        let Noise { seconds: [swell, length], hiss, note, .. } = self.noise;
        self.age += TICK;
        if self.age < 0.0 || self.is_over() {
            return Vec2::ZERO;
        }
        let spent = self.age / length;
        let (left, pitch) =
            (decay(4.0 * spent), |[first, last]: [f32; 2], left| lerp(last, first, left));
        let rush = self
            .filter
            .rumble(self.random.between(-1.0, 1.0), pitch(hiss.1, left) * self.brightness);
        let sound = rush * hiss.0 + self.cycle.sine(pitch(note.1, left)) * note.0;
        self.ears * sound * (self.age / swell).min(1.0) * left * (1.0 - spent)
    }
}
