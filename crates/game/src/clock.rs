//! Turning the host's time into whole steps.

use std::time::Duration;

use duskwing_sim::STEPS_PER_SECOND;

/// After a longer stall the game carries on from where it was, rather than leap ahead unseen.
pub(crate) const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
const BILLION: u64 = 1_000_000_000;

/// Counts in whole numbers, so that no rounding can make it gain or lose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    now: Duration,
    /// Billionths of a step that have passed and are not yet flown.
    remainder: u64,
    /// Of the usual pace.
    pub doublings: u8,
}

impl Clock {
    /// Moves on to `now`, and returns the number of steps that fall due.
    pub(crate) fn run_to(&mut self, now: Duration) -> u64 {
        let elapsed = now.saturating_sub(self.now).min(LONGEST_CATCH_UP);
        self.skip_to(now);
        let due = self.remainder
            + elapsed.as_nanos() as u64 * (u64::from(STEPS_PER_SECOND) << self.doublings);
        self.remainder = due % BILLION;
        due / BILLION
    }

    /// Moves on to `now` as if no time had passed.
    pub(crate) fn skip_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// How far it is from one step to the next, from 0 to 1.
    pub(crate) fn fraction(&self) -> f64 {
        self.remainder as f64 / BILLION as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_has_the_same_steps_at_any_frame_rate() {
        for rate in [7, 50, 144] {
            let mut clock = Clock::default();
            let frames = (1..=3600 * rate).map(|frame| Duration::from_secs(frame.into()) / rate);
            assert_eq!(frames.map(|now| clock.run_to(now)).sum::<u64>(), 3600 * 120);
            assert_eq!(clock.fraction(), 0.0);
        }
    }

    #[test]
    fn a_stall_is_not_made_up_and_time_never_runs_back() {
        let mut clock = Clock::default();
        let steps =
            [60_000, 59_000, 60_100].map(|millis| clock.run_to(Duration::from_millis(millis)));
        assert_eq!(steps, [30, 0, 12]);
    }
}
