//! Cuttings, embankments and river banks.

use duskwing_math::DVec2;

use crate::way::{Passing, WayKind, Ways};

/// The heights between which ground must lie to meet some ways.
#[derive(Clone, Copy)]
struct Bounds {
    lowest: f32,
    highest: f32,
}

impl Bounds {
    const NONE: Self = Self { lowest: f32::MIN, highest: f32::MAX };

    /// The ground is level for a shoulder past the edge. From there it may fall away or rise ever
    /// more steeply, and at the end of the way's reach it is free.
    fn meet(&mut self, way: &Passing, shoulder: f32, steepness: f32) {
        let beyond = (way.gap - shoulder).max(0.0);
        let slack = steepness * beyond / (1.0 - way.gap.max(0.0) / way.kind.reach());
        self.lowest = self.lowest.max(way.level - slack);
        self.highest = self.highest.min(way.level + slack);
    }

    fn apply(self, height: f32) -> f32 {
        if self.lowest > self.highest {
            self.lowest.midpoint(self.highest)
        } else {
            height.clamp(self.lowest, self.highest)
        }
    }
}

/// The height once the ways have been built, leaving out those too narrow for a mesh of this
/// spacing, and whether a river runs there.
pub(super) fn shape(ways: &Ways, point: DVec2, spacing: f32, height: f32) -> (f32, bool) {
    const COARSEST_FOR_ROADS: f32 = 16.0;
    const COARSEST_FOR_RIVERS: f32 = 32.0;

    let [mut banks, mut built, mut channel] = [Bounds::NONE; 3];
    let mut is_wet = false;
    ways.passing(point).for_each(|way| match way.kind {
        WayKind::Platform => built.meet(&way, 0.0, 0.12),
        WayKind::Road if spacing <= COARSEST_FOR_ROADS && !way.is_bridge => {
            built.meet(&way, 3.0, 0.4);
        }
        WayKind::River if spacing <= COARSEST_FOR_RIVERS => {
            banks.meet(&way, 2.0, 0.3);
            // An embankment may stand on a bank, but not in the water.
            channel.meet(&way, 2.0, 2.0);
            is_wet |= way.gap < 0.0;
        }
        _ => {}
    });
    (channel.apply(built.apply(banks.apply(height))), is_wet)
}
