//! Farmland: a patchwork of fields wherever the ground is flat, low and open.

use duskwing_math::{DVec2, IVec2, Random, dvec2, ivec2, noise};

use crate::chance::Chance;
use crate::{Area, Terrain, WayKind};

/// The usual side of a field, in metres.
const PLOT: f64 = 104.0;
/// The grass left around each field, in metres.
const HEADLAND: f64 = 1.6;
const STEEPEST_FIELD: f32 = 0.13;
/// The patchwork is turned off the compass, and bent by up to `BEND` metres.
const TURN: DVec2 = dvec2(0.8, 0.6);
const BEND: f64 = 330.0;
const BEND_WAVELENGTH: f64 = 2_300.0;

/// What a field is growing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crop {
    /// Grass.
    Pasture,
    /// A green crop in rows.
    Rows,
    /// Ripe grain or stubble.
    Grain,
    /// Bare earth.
    Ploughed,
}

/// A convex, four-sided field.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Counter-clockwise. Furrows run along the first side.
    pub corners: [DVec2; 4],
    /// What grows in it.
    pub crop: Crop,
    /// From 0 for the darkest of its kind to 1 for the palest.
    pub tone: f32,
    /// Decides its hedges.
    pub(crate) seed: u64,
}

impl Field {
    /// The sides, each from one corner to the next.
    pub fn sides(&self) -> [(DVec2, DVec2); 4] {
        std::array::from_fn(|side| (self.corners[side], self.corners[(side + 1) % 4]))
    }

    /// Whether the point is inside.
    pub fn contains(&self, point: DVec2) -> bool {
        self.sides().iter().all(|&(from, to)| (to - from).perp_dot(point - from) > 0.0)
    }
}

impl Terrain {
    /// The fields that may reach into an area, always in the same order.
    pub fn fields_in(&self, area: Area) -> Vec<Field> {
        // The bend is gentle, so the images of a few points a kilometre apart bound the whole.
        let landmarks = area.cells(1_000.0).flat_map(|cell| {
            let block = Area::around((cell.as_dvec2() + 0.5) * 1_000.0, 500.0);
            block.corners().map(|corner| self.to_plots(corner.clamp(area.min, area.max)))
        });
        (Area::spanning(landmarks).grown(1.6).cells(1.0))
            .filter_map(|plot| self.field(plot, area))
            .collect()
    }

    fn field(&self, plot: IVec2, area: Area) -> Option<Field> {
        let seed = self.noise_seed(Chance::Fields);
        let shift = |x, y| f64::from(noise::white(seed, ivec2(x, y)));
        let row_edge = |y| f64::from(y) + 0.2 * shift(i32::MIN, y);
        let column_edge = |x| f64::from(x) + 0.3 * shift(x, plot.y) + 0.5 * shift(i32::MAX, plot.y);
        let outline = Area {
            min: dvec2(column_edge(plot.x), row_edge(plot.y)),
            max: dvec2(column_edge(plot.x + 1), row_edge(plot.y + 1)),
        };

        let centre = self.to_ground(outline.min.midpoint(outline.max));
        if !area.grown(PLOT * 1.5).contains(centre)
            || !self.is_farmed(centre)
            || !self.is_arable(centre)
        {
            return None;
        }
        let mut corners = outline.grown(-HEADLAND / PLOT).corners().map(|at| self.to_ground(at));
        if !Area::spanning(corners).overlaps(&area) || !corners.iter().all(|&at| self.is_arable(at))
        {
            return None;
        }

        let mut random = Random::for_cell(seed.into(), plot);
        corners.rotate_left(random.below(2));
        let crop = match random.below(10) {
            0..3 => Crop::Pasture,
            3..6 => Crop::Rows,
            6..9 => Crop::Grain,
            _ => Crop::Ploughed,
        };
        let field = Field { corners, crop, tone: random.unit(), seed: random.bits() };
        let mut structures = self.geography().structures.within(Area::spanning(corners));
        // A pylon or a mast can stand among crops, but a house needs a garden.
        let is_built_on = structures.any(|structure| {
            self.catalogue()[structure.model].bounds().height() < 25.0
                && field.contains(structure.position.as_dvec2())
        });
        (!is_built_on).then_some(field)
    }

    /// Where little is farmed, most of that is beside a river or a road.
    fn is_farmed(&self, point: DVec2) -> bool {
        let farms = self.climate().farms;
        let luck =
            0.5 + 0.5 * noise::smooth(self.noise_seed(Chance::Farmland), point.as_vec2() / 700.0);
        farms == 1.0 || luck < farms * (0.8 + 2.5 * self.geography().parcels.at(point).tamed)
    }

    fn is_arable(&self, point: DVec2) -> bool {
        let (height, gradient) = self.hillside(point, 0.0);
        let slope = gradient.length();
        slope < STEEPEST_FIELD
            && self.above_sea(point, height) > 1.9
            && height < self.tree_line() - (self.tree_line() * 0.45).min(650.0)
            && self.geography().parcels.at(point).lake.is_none()
            && !self
                .geography()
                .ways
                .passing(point)
                .any(|way| way.kind == WayKind::Platform && way.gap < 40.0)
            && self.forest(point, 50.0, height, slope) < 0.0
    }

    fn bend(&self, point: DVec2) -> DVec2 {
        let at = (point / BEND_WAVELENGTH).as_vec2();
        let [east, north] = [Chance::FieldsEast, Chance::FieldsNorth]
            .map(|chance| noise::smooth(self.noise_seed(chance), at));
        dvec2(east.into(), north.into()) * BEND
    }

    fn to_ground(&self, plots: DVec2) -> DVec2 {
        let straight = TURN.rotate(plots * PLOT);
        straight + self.bend(straight)
    }

    /// Undoes [`to_ground`](Self::to_ground) to within a few metres.
    fn to_plots(&self, point: DVec2) -> DVec2 {
        let straight = (0..6).fold(point, |guess, _| point - self.bend(guess));
        TURN.with_y(-TURN.y).rotate(straight) / PLOT
    }
}
