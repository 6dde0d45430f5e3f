//! What every sound is built from.

use std::f32::consts::TAU;

use duskwing_math::{Vec2, vec2};

use super::SAMPLE_RATE;

/// The seconds between two samples.
pub(super) const TICK: f32 = 1.0 / SAMPLE_RATE as f32;

/// Goes from 0 to 1, over and over.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cycle(f32);

impl Cycle {
    pub(super) fn advance(&mut self, hertz: f32) -> f32 {
        self.0 = (self.0 + hertz * TICK).fract();
        self.0
    }

    pub(super) fn sine(&mut self, hertz: f32) -> f32 {
        sine(self.advance(hertz))
    }
}

/// Passes what is below a pitch, and takes 12 dB off each octave above.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LowPass([f32; 2]);

impl LowPass {
    pub(super) fn filter(&mut self, input: f32, hertz: f32) -> f32 {
        let share = (TAU * hertz * TICK).min(1.0);
        self.0[0] += (input - self.0[0]) * share;
        self.0[1] += (self.0[0] - self.0[1]) * share;
        self.0[1]
    }

    /// White noise from -1 to 1, made duller but no quieter.
    pub(super) fn rumble(&mut self, noise: f32, hertz: f32) -> f32 {
        self.filter(noise, hertz) / (TAU * hertz * TICK).min(1.0).sqrt()
    }
}

/// Of so many whole turns.
pub(super) fn sine(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

/// The share of a sound in each ear, from -1 for the left to 1 for the right.
pub(super) fn ears(side: f32) -> Vec2 {
    (vec2(-0.7, 0.7) * side + 1.0).map(f32::sqrt)
}
