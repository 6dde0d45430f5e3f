//! The shape of the ground: measured heights, continued without end and roughened close up.

mod basins;
mod ceiling;
mod earthworks;
mod expanses;
mod heightmap;
mod relief;
mod sea;
mod spikes;
mod voids;

use std::sync::Arc;

use duskwing_math::{
    DVec2, DVec3, GroundFrame, IVec2, Vec2, dvec2, ivec2, lerp, noise, smoothstep,
};

use self::heightmap::{Heightmap, Pyramid};
use self::sea::SEA_FLOOR;
use crate::geography::Locality;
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

/// What a wheel would touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// Metres above sea level.
    pub height: f64,
    /// The unit vector out of the ground.
    pub normal: DVec3,
    /// Whether this is the sea, a lake or a river.
    pub water: bool,
}

/// The ground at a point, as a mesh of some spacing can show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    /// Metres above sea level, of the land, the sea's floor or the surface of fresh water.
    pub height: f32,
    /// The same by the sea, so negative under it. Inland it is positive even in a deep hollow.
    pub above_sea: f32,
    /// Positive on a lake and negative off it. Near the shore it is the depth in metres.
    pub lake: f32,
    /// Whether a river runs here.
    pub is_river: bool,
    /// The part of `height` that is invented fine relief.
    pub relief: f32,
    /// Rise over run of the hillside, not counting its fine relief.
    pub slope: f32,
}

/// The triangle of the mesh that holds a place in a cell, which runs from (0, 0) to (1, 1): its
/// corners counter-clockwise, each with its weight at that place.
///
/// Every cell is cut from south-west to north-east.
#[inline]
pub fn triangle_in_cell(place: Vec2) -> [(IVec2, f32); 3] {
    let Vec2 { x, y } = place;
    if x >= y {
        [(ivec2(0, 0), 1.0 - x), (ivec2(1, 0), x - y), (ivec2(1, 1), y)]
    } else {
        [(ivec2(0, 0), 1.0 - y), (ivec2(1, 1), x), (ivec2(0, 1), y - x)]
    }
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

    /// The sea or the finest mesh at a point: exactly what is drawn there from close by.
    pub fn surface(&self, point: DVec2) -> Surface {
        let cell = (point / FINEST_CELL).floor();
        let place = (point / FINEST_CELL - cell).as_vec2();
        let (mut height, mut above_sea, mut lake, mut river) = (0.0, 0.0, 0.0, 0.0);
        let [a, b, c] = triangle_in_cell(place).map(|(corner, weight)| {
            let corner = (cell + corner.as_dvec2()) * FINEST_CELL;
            let ground = self.ground(corner, FINEST_CELL as f32);
            height += f64::from(ground.height) * f64::from(weight);
            above_sea += ground.above_sea * weight;
            lake += ground.lake * weight;
            river += f32::from(ground.is_river) * weight;
            corner.extend(ground.height.into())
        });
        if above_sea > 0.0 {
            Surface {
                height,
                normal: (b - a).cross(c - a).normalize(),
                water: lake > 0.0 || river > 0.5,
            }
        } else {
            Surface { height: 0.0, normal: DVec3::Z, water: true }
        }
    }

    /// The ground at a point, without the features that are too small for a mesh of this spacing.
    pub fn ground(&self, point: DVec2, spacing: f32) -> Ground {
        let (height, gradient) = self.hillside(point, spacing);
        let locality = self.geography.parcels.at(point);
        let hillside = relief::Hillside {
            height,
            gradient,
            cell_size: self.heights.cell_size(),
            tamed: locality.tamed,
            gullies: self.climate().gullies,
        };
        let relief = hillside.relief(self.noise_seed(0), point.as_vec2(), spacing);
        let (flooded, lake) = flood(locality, height + relief);
        let (height, is_river) = earthworks::shape(&self.geography.ways, point, spacing, flooded);
        // An embankment is dry even where it crosses a bay.
        let lake = if height > flooded + 0.05 { lake.min(flooded - height) } else { lake };
        let above_sea = self.above_sea(point, height);
        Ground { height, above_sea, lake, is_river, relief, slope: gradient.length() }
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
    pub(crate) fn noise_seed(&self, purpose: u32) -> u32 {
        noise::hash(purpose, ivec2(self.recipe.seed as i32, (self.recipe.seed >> 32) as i32))
    }

    #[inline]
    fn source_of(&self, point: DVec2) -> Source {
        if self.bounds.contains(point) {
            Source { point: point.as_vec2(), mirror: Vec2::ONE, drowned: 0.0 }
        } else {
            self.source_beyond_data(point)
        }
    }

    /// Past the data the land is the same land reflected, which is more convincing than any noise,
    /// and bent more and more so that no symmetry shows. Sea at the edge stays sea.
    fn source_beyond_data(&self, point: DVec2) -> Source {
        const BEND: f32 = 2_600.0;
        const BEND_WAVELENGTH: f32 = 9_000.0;

        let Area { min, max } = self.bounds;
        let edge = point.clamp(min, max);
        let beyond = point.distance(edge) as f32;
        let bend_at = point.as_vec2() / BEND_WAVELENGTH;
        let [east, north] = [1, 2].map(|purpose| noise::smooth(self.noise_seed(purpose), bend_at));
        let bend = Vec2::new(east, north) * BEND * smoothstep(0.0, 7_000.0, beyond);

        let laps = (point + bend.as_dvec2() - min) / (max - min);
        let from_fold = laps - 2.0 * (laps * 0.5).round();
        let edge = (edge + bend.as_dvec2()).as_vec2();
        let inland = self.inland.as_ref().map_or(0.0, |inland| inland.linear(edge));
        let coast = lerp(self.heights.level(1_500.0).linear(edge), 30.0, inland);
        Source {
            point: (min + from_fold.abs() * (max - min)).as_vec2(),
            mirror: dvec2(from_fold.x.signum(), from_fold.y.signum()).as_vec2(),
            drowned: smoothstep(30.0, SEA_FLOOR + 1.0, coast) * smoothstep(0.0, 4_000.0, beyond),
        }
    }
}

/// The height once any lake has been filled, and [`Ground::lake`].
fn flood(locality: Locality, height: f32) -> (f32, f32) {
    /// How the depth would grow from one parcel to the next if the ground did not limit it.
    const SHELVING: f32 = 16.0;

    let deepest = (locality.flooded - 0.5) * SHELVING;
    let Some(level) = locality.lake else { return (height, deepest) };
    // Where the ground falls away past its outflow, a dam holds it back.
    let dam = smoothstep(0.0, 0.4, locality.flooded);
    (
        height + (level - height).max(0.0) * dam,
        (level - height).clamp(-SHELVING / 2.0, deepest.max(-SHELVING / 2.0)),
    )
}

/// Where in the data the ground at some point is copied from.
struct Source {
    point: Vec2,
    /// -1 on each axis along which the copy is reflected.
    mirror: Vec2,
    /// How far the copy is sunk to the sea floor, from 0 to 1.
    drowned: f32,
}
