//! Rotors and turbines.

use duskwing_math::{Random, Vec2, lerp};

use super::parts::{Cycle, LowPass, TICK, ears, sine};

/// At the governed speed: blades of the main rotor and of the tail rotor in a second, and the
/// pitches of the gearbox and the turbines.
const MAIN_BLADES: f32 = 19.3;
const TAIL_BLADES: f32 = 93.5;
const GEARBOX: f32 = 740.0;
const TURBINES: [f32; 2] = [2_950.0, 2_985.0];
/// The seconds in which a drone makes most of a change, so that none clicks.
const EASING: f32 = 0.08;

/// An aircraft as it sounds from somewhere. Each is a share of the most that is usual.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Machine {
    pub loudness: f32,
    /// From -1 for the left to 1 for the right.
    pub side: f32,
    /// Distance and a canopy take the edge off it.
    pub brightness: f32,
    /// Speeds, with any shift of pitch for coming or going.
    pub rotor: f32,
    pub turbines: [f32; 2],
    pub power: f32,
    /// How hard the blades beat the air.
    pub slap: f32,
    /// The rush of air, or a jet's exhaust.
    pub roar: f32,
}

pub(super) struct Drone {
    now: Machine,
    random: Random,
    main: Cycle,
    tail: Cycle,
    gearbox: Cycle,
    turbines: [Cycle; 2],
    chop: LowPass,
    buzz: LowPass,
    exhaust: LowPass,
    muffling: LowPass,
}

impl Drone {
    pub(super) fn new(seed: u64) -> Self {
        let (now, main, tail, gearbox, turbines, chop, buzz, exhaust, muffling) =
            Default::default();
        Self {
            now,
            random: Random::new(seed),
            main,
            tail,
            gearbox,
            turbines,
            chop,
            buzz,
            exhaust,
            muffling,
        }
    }

    pub(super) fn sample(&mut self, wanted: &Machine) -> Vec2 {
        if self.now.loudness.max(wanted.loudness) < 1e-5 {
            return Vec2::ZERO;
        }
        self.ease_toward(wanted);
        let sound = self.rotors() + self.engines();
        self.muffling.filter(sound, lerp(500.0, 7_000.0, self.now.brightness))
            * self.now.loudness
            * ears(self.now.side)
    }

    /// Each blade is a thump and a gust of noise, which die away before the next.
    fn rotors(&mut self) -> f32 {
        let Machine { rotor, slap, power, .. } = self.now;
        let passed = self.main.advance(MAIN_BLADES * rotor);
        let left = (1.0 - passed) * (1.0 - passed);
        let beat = (passed * 14.0).min(1.0) * left * left;
        let gust = self.chop.rumble(self.random.between(-1.0, 1.0), 350.0 + 900.0 * slap * beat);
        let tail = self.buzz.filter(self.tail.advance(TAIL_BLADES * rotor) - 0.5, 600.0);
        let main = sine(passed * 4.0) * beat * (0.5 + 0.4 * power)
            + gust * (0.1 + beat * (0.7 + 1.3 * slap));
        (main + tail * 0.16 + self.gearbox.sine(GEARBOX * rotor) * 0.012) * rotor * rotor
    }

    fn engines(&mut self) -> f32 {
        let Machine { turbines, power, roar, .. } = self.now;
        let mut whine = |side: usize| {
            self.turbines[side].sine(TURBINES[side] * turbines[side] * (0.8 + 0.25 * power))
                * turbines[side]
        };
        let whine = (whine(0) + 0.5 * whine(1)) * 0.014;
        let hiss = self.exhaust.rumble(self.random.between(-1.0, 1.0), 700.0 + 1_100.0 * power);
        whine + hiss * ((turbines[0] + turbines[1]) * (0.02 + 0.05 * power) + roar)
    }

    fn ease_toward(&mut self, wanted: &Machine) {
        let (now, ease) = (self.now, |from, to| lerp(from, to, TICK / EASING));
        self.now = Machine {
            loudness: ease(now.loudness, wanted.loudness),
            side: ease(now.side, wanted.side),
            brightness: ease(now.brightness, wanted.brightness),
            rotor: ease(now.rotor, wanted.rotor),
            turbines: [0, 1].map(|side| ease(now.turbines[side], wanted.turbines[side])),
            power: ease(now.power, wanted.power),
            slap: ease(now.slap, wanted.slap),
            roar: ease(now.roar, wanted.roar),
        };
    }
}
