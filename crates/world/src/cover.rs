//! What grows or lies on the ground.

use duskwing_math::{DVec2, noise, smoothstep};

use crate::chance::Chance;
use crate::geography::Locality;
use crate::{Ground, Terrain};

/// How far the lasting snow lies above the last trees, in metres.
const ALPINE_BELT: f32 = 330.0;

/// The cover at a point. Forest, rock and snow each lie where they are positive, and the later
/// hides the earlier; about 3 is well inside. What is none of them is meadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    /// A closed canopy.
    pub forest: f32,
    /// Bare rock.
    pub rock: f32,
    /// Lasting snow.
    pub snow: f32,
    /// From about -1 for lush, dark growth to 1 for dry and pale.
    pub dryness: f32,
}

impl Terrain {
    /// The cover on `ground`, for a mesh of some spacing whose own slope there is `steepness`.
    pub fn cover(&self, point: DVec2, spacing: f32, ground: Ground, steepness: f32) -> Cover {
        let dryness = self.patches(Chance::Dryness, point, 260.0, spacing);
        let above_trees = ground.height - self.tree_line() + dryness * 70.0;
        let exposure = smoothstep(-100.0, 400.0, above_trees);
        let crag = steepness.midpoint(ground.slope) + dryness * 0.1 + ground.relief * 0.003;
        let cliffs = self.climate().cliffs;
        let drifts = above_trees - ALPINE_BELT - ground.relief * 9.0;
        Cover {
            forest: self.forest(point, spacing, ground.height - ground.relief, ground.slope),
            rock: (crag - cliffs * (1.0 - exposure * 0.94)) * 11.0,
            snow: (drifts.min(620.0) - (steepness - 0.62).max(0.0) * 760.0) / 32.0,
            dryness,
        }
    }

    /// Woods keep to the slopes that no one farms, between the shore and the tree line.
    pub(crate) fn forest(&self, point: DVec2, spacing: f32, height: f32, slope: f32) -> f32 {
        let patches = self.patches(Chance::Woods, point, 430.0, spacing);
        let Locality { cleared, .. } = self.geography().parcels.at(point);
        let unfarmed =
            (slope.min(0.45) * 3.6 - 0.6 + patches * 0.72 + self.climate().woods * 1.2) * 17.0;
        let below_tree_line = (self.tree_line() - 60.0 - height - patches * 110.0) / 16.0;
        let above_shore = (self.above_sea(point, height) - 5.0) * 1.5;
        unfarmed.min(below_tree_line).min(above_shore).min((0.6 - cleared) * 40.0)
    }

    /// The height above which no trees grow, which falls toward the poles and there goes below the sea.
    pub(crate) fn tree_line(&self) -> f32 {
        let latitude = self.frame().origin().latitude.degrees() as f32;
        // The far south is as cold as a much higher latitude of the north.
        let coldness = latitude.abs() + (-latitude - 48.0).max(0.0) * 0.9;
        let by_the_sea =
            (1_480.0 + (45.0 - coldness) * 55.0).max(200.0 + (68.0 - coldness) * 28.0).min(3_700.0);
        // High country warms its own air.
        by_the_sea.max((self.lowland() + by_the_sea.min(1_150.0)).min(by_the_sea * 2.0))
    }

    /// The height above which snow lies all year on level ground.
    pub(crate) fn snow_line(&self) -> f32 {
        self.tree_line() + ALPINE_BELT
    }

    /// Noise in patches of about `size` metres, without the octaves that the spacing would alias.
    pub(crate) fn patches(&self, chance: Chance, point: DVec2, size: f32, spacing: f32) -> f32 {
        let broad = noise::smooth(self.noise_seed(chance), point.as_vec2() / (size * 5.0));
        let octaves = ((size * 2.0 / spacing) as u32).max(1).ilog2().min(4);
        0.45 * broad + noise::fractal(self.noise_seed(chance), point.as_vec2() / size, octaves)
    }
}
