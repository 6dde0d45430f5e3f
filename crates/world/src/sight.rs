//! Line of sight over the true ground.
//!
//! A ray passes over tiles, then plots, then the cells of the finest mesh. It enters a tile or a
//! plot only if it dips under a height that the ground there is sure not to pass.

mod cell;
mod probe;
mod ray;
mod tile;

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_math::DVec3;

use self::ray::Ray;
use self::tile::Tile;
use crate::Terrain;

/// All is forgotten once this many tiles and plots are known, which is about 35 MB.
const MOST_KEPT: usize = 15_000;

/// Tells what can be seen from where, over the [surface](Terrain::surface) of a terrain. Trees and
/// structures hide nothing.
///
/// It keeps the ground that it has looked at, so rays like earlier ones are much quicker. What it
/// keeps never changes an answer.
///
/// ```
/// use duskwing_math::{DVec2, LatLon, dvec3};
/// use duskwing_world::{ElevationGrid, Sight, Terrain};
///
/// let grid = ElevationGrid::new(vec![500.0; 64 * 64], 64, DVec2::splat(90.0), LatLon::default())?;
/// let mut sight = Sight::new(Terrain::new(grid, 1).into());
/// let eye = dvec3(0.0, 0.0, 600.0);
/// assert!(sight.is_clear(eye, dvec3(9_000.0, 0.0, 520.0)));
/// let hit = sight.first_hit(eye, dvec3(200.0, 0.0, 400.0)).unwrap();
/// assert!((hit.x - 100.0).abs() < 2.0);
/// # Ok::<(), duskwing_world::GridError>(())
/// ```
#[derive(Clone)]
pub struct Sight {
    terrain: Arc<Terrain>,
    tiles: BTreeMap<[i32; 2], Tile>,
    kept: usize,
}

impl Sight {
    /// A ray may dip this many metres into the ground, so that a point on the ground can be seen.
    pub const GRAZE: f64 = 0.01;
    /// A ray is followed for at most this many metres.
    pub const FARTHEST: f64 = 500_000.0;

    /// It knows nothing yet, and so costs nothing to make.
    pub fn new(terrain: Arc<Terrain>) -> Self {
        Self { terrain, tiles: BTreeMap::new(), kept: 0 }
    }

    /// Whether the straight line between two points stays out of the ground and the water.
    pub fn is_clear(&mut self, from: DVec3, to: DVec3) -> bool {
        Ray::between(from, to)
            .is_none_or(|ray| !self.terrain.surely_hides(from, to) && self.trace(&ray).is_none())
    }

    /// Where the line from one point to another first meets the ground or the water.
    pub fn first_hit(&mut self, from: DVec3, to: DVec3) -> Option<DVec3> {
        let ray = Ray::between(from, to)?;
        self.trace(&ray).map(|share| ray.at(share) - DVec3::Z * Self::GRAZE)
    }

    fn trace(&mut self, ray: &Ray) -> Option<f64> {
        if self.kept > MOST_KEPT {
            *self = Self::new(Arc::clone(&self.terrain));
        }
        let Self { terrain, tiles, kept } = self;
        ray.squares(tile::SIDE, 0.0..1.0).find_map(|(at, span)| {
            let tile = tiles.entry(at.into()).or_insert_with(|| {
                *kept += 2;
                Tile::new(terrain, at)
            });
            tile.trace(terrain, ray, span, kept)
        })
    }
}
