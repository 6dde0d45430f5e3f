//! A quick test of a line of sight, which looks at the true ground only where it matters most.

use duskwing_math::DVec3;

use super::Sight;
use crate::Terrain;

/// Rough heights are taken at this many places, which crowd toward the ends.
const PROBES: u16 = 20;
/// The true ground is looked at near so many of them that come closest.
const CHECKS: usize = 2;
/// The search for the crest beside a probe halves its stride this many times.
const HALVINGS: usize = 3;
/// The fine relief seldom rises more metres than this over the rough height.
const HIGHEST_RELIEF: f32 = 25.0;

impl Terrain {
    /// Whether the ground is quickly shown to lie between two points. It never says so wrongly, but
    /// misses a crest that only just does.
    pub fn surely_hides(&self, from: DVec3, to: DVec3) -> bool {
        let point = |probe: f64| {
            let even = probe / f64::from(PROBES + 1);
            from.lerp(to, even * even * (3.0 - 2.0 * even))
        };
        let measured = |probe: f64| {
            let point = point(probe);
            (point.z as f32 - self.rough_height(point.truncate(), 0.0), probe)
        };
        let mut closest = [(f32::MAX, 1.0); CHECKS];
        for found in (1..=PROBES).map(|probe| measured(probe.into())) {
            if let Some(place) = closest.iter().position(|&(least, _)| found.0 < least) {
                closest[place..].rotate_right(1);
                closest[place] = found;
            }
        }
        closest.into_iter().any(|mut least| {
            for stride in (1..=HALVINGS).map(|halving| 1.0 / f64::from(1 << halving)) {
                let sides = [least.1 - stride, least.1 + stride].map(measured);
                least = sides.into_iter().fold(least, |a, b| if b.0 < a.0 { b } else { a });
            }
            let (clearance, point) = (least.0, point(least.1));
            clearance < HIGHEST_RELIEF
                && point.z + Sight::GRAZE < self.surface(point.truncate()).height
        })
    }
}
