//! The moving map's settings.

use crate::Direction;

/// Each is half the last, so their labels are rounded.
const LABELS: [&str; 6] = ["10", "5", "2.5", "1.3", "0.7", "0.3"];

/// How much the moving map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    range: usize,
    has_outlines: bool,
}

impl Default for Map {
    fn default() -> Self {
        Self { range: 2, has_outlines: false }
    }
}

impl Map {
    /// From its middle to its nearest edge, in the displays' nautical miles.
    pub fn miles(&self) -> f64 {
        10.0 / f64::from(1 << self.range)
    }

    /// The same, as it is labelled.
    pub fn label(&self) -> &'static str {
        LABELS[self.range]
    }

    /// Whether objects are outlines instead of dots. What a mission has placed is then shown too.
    pub fn has_outlines(&self) -> bool {
        self.has_outlines
    }

    pub(crate) fn cycle_range(&mut self, direction: Direction) {
        self.range = direction.step(self.range, LABELS.len());
    }

    pub(crate) fn toggle_outlines(&mut self) {
        self.has_outlines = !self.has_outlines;
    }
}
