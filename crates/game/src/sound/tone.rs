//! The cockpit's warnings, which go on for as long as their cause.

use super::parts::{Cycle, TICK};

/// The seconds in which a beep starts or stops, so that it does not click.
const EDGE: f32 = 0.004;

/// Two pitches in turn, of which a 0 is a rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tone {
    pitches: [f32; 2],
    /// How many times a second it starts again, and the share of that time that the first pitch has.
    rate: f32,
    first: f32,
    loudness: f32,
}

impl Tone {
    pub(super) const MISSILE: Self =
        Self { pitches: [1_500.0, 1_000.0], rate: 7.0, first: 0.5, loudness: 0.15 };
    pub(super) const ALARM: Self =
        Self { pitches: [440.0, 330.0], rate: 2.0, first: 0.5, loudness: 0.12 };
    pub(super) const FIRED_ON: Self =
        Self { pitches: [1_150.0, 0.0], rate: 4.0, first: 0.4, loudness: 0.1 };
    pub(super) const AIMED_AT: Self =
        Self { pitches: [870.0, 0.0], rate: 1.2, first: 0.12, loudness: 0.1 };
    pub(super) const SEEKER: Self =
        Self { pitches: [560.0, 500.0], rate: 24.0, first: 0.5, loudness: 0.06 };
}

#[derive(Default)]
pub(super) struct Beeper {
    pattern: Cycle,
    wave: Cycle,
    pitch: f32,
    level: f32,
}

impl Beeper {
    pub(super) fn sample(&mut self, tone: Option<Tone>) -> f32 {
        let sounding = tone.map(|tone| {
            (tone.pitches[usize::from(self.pattern.advance(tone.rate) > tone.first)], tone.loudness)
        });
        let (pitch, level) =
            sounding.filter(|&(pitch, _)| pitch > 0.0).unwrap_or((self.pitch, 0.0));
        (self.pitch, self.level) = (pitch, self.level + (level - self.level) * TICK / EDGE);
        if self.level < 1e-5 {
            self.level = 0.0;
            return 0.0;
        }
        self.wave.sine(pitch) * self.level
    }
}
