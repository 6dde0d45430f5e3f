//! The shape of the ground: measured heights, continued without end and roughened close up.

mod basins;
mod ceiling;
mod earthworks;
mod expanses;
mod ground;
mod heightmap;
mod reflection;
mod relief;
mod sea;
mod spikes;
mod voids;

use std::sync::Arc;

use duskwing_math::{DVec2, GroundFrame, Vec2, ivec2, lerp, noise};

pub use self::ground::{Ground, Surface, triangle_in_cell};
use self::heightmap::{Heightmap, Pyramid};
use self::sea::SEA_FLOOR;
use crate::chance::Chance;
use crate::model::Catalogue;
use crate::{Area, Climate, ElevationGrid, Geography};

/// The spacing, in metres, of the mesh that is drawn nearest the eye and that wheels touch.
pub const FINEST_CELL: f64 = 4.0;

/// All that decides a terrain besides its heights.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// Decides all that is invented.
    pub seed: u64,
    /// Its character.
    pub climate: Climate,
    /// What can stand on it.
    pub catalogue: Arc<Catalogue>,
}

impl Recipe {
    /// A temperate land with the built-in models.
    pub fn new(seed: u64) -> Self {
        Self { seed, climate: Climate::default(), catalogue: Arc::new(Catalogue::built_in()) }
    }
}

/// Land and sea in every direction, the same for the same heights and recipe.
#[derive(Debug)]
pub struct Terrain {
    heights: Pyramid,
    /// From 0 by the sea to 1 inland, if some land is no higher than the sea.
    inland: Option<Heightmap>,
    frame: GroundFrame,
    bounds: Area,
    recipe: Recipe,
    lowland: f32,
    floor: f32,
    geography: Geography,
}

impl Terrain {
    /// Terrain with the climate of its place, and the built-in models.
    pub fn new(grid: ElevationGrid, seed: u64) -> Self {
        let climate = Climate::named(Climate::name_at(grid.centre())).unwrap_or_default();
        Self::from_recipe(grid, Recipe { climate, ..Recipe::new(seed) })
    }

    /// Terrain from measured heights, with their faults mended and a landscape invented for them.
    pub fn from_recipe(grid: ElevationGrid, recipe: Recipe) -> Self {
        let bare = Self::bare(grid, recipe);
        Self { geography: Geography::invent(&bare), ..bare }
    }

    /// The same with woods and fields, but no fresh water and nothing built.
    pub fn bare(grid: ElevationGrid, recipe: Recipe) -> Self {
        let (frame, has_stated_sea) = (GroundFrame::new(grid.centre()), grid.has_stated_sea());
        let mut measured = voids::crop_to_data(&grid);
        drop(grid);
        spikes::remove(&mut measured);
        let inland = sea::settle(&mut measured, frame, has_stated_sea);
        voids::fill(&mut measured, recipe.seed as u32);
        let bounds = measured.bounds();
        let heights = Pyramid::new(measured);
        let lowland = heights.lowland().max(if inland.is_some() { f32::MIN } else { 0.0 });
        Self {
            floor: heights.floor(),
            heights,
            inland,
            frame,
            bounds,
            recipe,
            lowland,
            geography: Geography::default(),
        }
    }

    /// Its rivers, roads, towns and all that stands on it.
    pub fn geography(&self) -> &Geography {
        &self.geography
    }

    /// Its character.
    pub fn climate(&self) -> &Climate {
        &self.recipe.climate
    }

    /// The models that its structures are of.
    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.recipe.catalogue
    }

    /// How ground coordinates relate to latitude and longitude.
    pub fn frame(&self) -> GroundFrame {
        self.frame
    }

    /// The ground that was measured. Everything outside it is invented.
    pub fn bounds(&self) -> Area {
        self.bounds
    }

    /// Whether a point is within [`bounds`](Self::bounds), give or take a cell.
    pub fn covers(&self, point: DVec2) -> bool {
        self.bounds.grown(self.heights.cell_size().into()).contains(point)
    }

    /// The height of the valley floors, where mist lies.
    pub fn lowland(&self) -> f32 {
        self.lowland
    }

    /// Whether some broad land lies well below the sea.
    pub fn has_deep_hollow(&self) -> bool {
        self.floor < 2.0 * SEA_FLOOR
    }

    /// For ground of some height at a point, its [`Ground::above_sea`].
    #[inline]
    pub fn above_sea(&self, point: DVec2, height: f32) -> f32 {
        /// Nothing this high depends on the sea.
        const SAFE: f32 = 100.0;

        let Some(inland) = self.inland.as_ref().filter(|_| height < SAFE) else { return height };
        let source = self.source_of(point);
        lerp(height, SAFE, inland.linear(source.point) * (1.0 - source.drowned))
    }

    /// A quick estimate of the height, averaged over about `spacing` metres and without relief.
    #[inline]
    pub fn rough_height(&self, point: DVec2, spacing: f32) -> f32 {
        let source = self.source_of(point);
        lerp(self.heights.level(spacing).linear(source.point), SEA_FLOOR, source.drowned)
    }

    /// The height and gradient without relief.
    pub(crate) fn hillside(&self, point: DVec2, spacing: f32) -> (f32, Vec2) {
        let source = self.source_of(point);
        let (height, gradient) = self.heights.level(spacing).cubic(source.point);
        (lerp(height, SEA_FLOOR, source.drowned), gradient * source.mirror * (1.0 - source.drowned))
    }

    /// Whether a point is in one of the Earth's great basins below sea level.
    pub(crate) fn is_in_basin(&self, point: DVec2) -> bool {
        basins::hold(self.frame.to_lat_lon(point))
    }

    /// A seed of its own for each thing that is invented.
    pub(crate) fn noise_seed(&self, chance: Chance) -> u32 {
        noise::hash(chance as u32, ivec2(self.recipe.seed as i32, (self.recipe.seed >> 32) as i32))
    }
}
