//! The land around the helicopter, as the moving map wants it.

use duskwing_avionics::Tactical;
use duskwing_cockpit::{Feature, Footprint, MapSheet};
use duskwing_math::{DVec2, IVec2, dvec2};
use duskwing_sim::Snapshot;
use duskwing_world::{Area, Structure, Terrain, WayKind};

/// Cells from the middle of the page to its nearest edge.
const CELLS_TO_EDGE: f64 = 16.0;
/// A sheet serves until the helicopter has crossed a block of this many cells.
const BLOCK: f64 = 6.0;
/// Cells from a sheet's middle to its edge: past the page's corners, wherever in the block it is.
const REACH: i32 = 31;
/// Streets appear once a cell is fewer metres than this.
const STREETS_BELOW: f64 = 200.0;
/// The terrain's colours span at least this many metres.
const LEAST_RELIEF: f32 = 150.0;
/// The metres of depth, or of height, at which the shore is half a cell away.
const SHELF: f32 = 8.0;
/// Half the length of a runway, in metres.
const RUNWAY_REACH: f64 = 770.0;

/// Keeps the last sheet, which follows from the range and the block alone.
#[derive(Default)]
pub(super) struct Surveyor {
    sheet: MapSheet,
    relief: Option<[f32; 2]>,
}

impl Surveyor {
    pub(super) fn sheet(&mut self, terrain: &Terrain, snapshot: &Snapshot) -> &MapSheet {
        let cell = snapshot.avionics.map().miles() * Tactical::GRID_STEP / CELLS_TO_EDGE;
        let middle =
            (snapshot.aircraft.position.truncate() / (cell * BLOCK)).round() * BLOCK * cell;
        let area = Area::around(middle, cell * f64::from(REACH));
        if (self.sheet.origin, self.sheet.cell) != (area.min, cell) {
            self.sheet =
                survey(terrain, area, cell, *self.relief.get_or_insert_with(|| relief(terrain)));
        }
        &self.sheet
    }
}

/// A finer sheet of a square, with colours that span only its own heights.
pub(crate) fn overview(terrain: &Terrain, area: Area) -> MapSheet {
    const CELLS: f64 = 200.0;

    let sheet = survey(terrain, area, (area.max.x - area.min.x) / CELLS, [0.0; 2]);
    let lowest = sheet.heights.iter().copied().fold(f32::MAX, f32::min);
    MapSheet {
        relief: [lowest, sheet.heights.iter().copied().fold(lowest + LEAST_RELIEF, f32::max)],
        ..sheet
    }
}

fn survey(terrain: &Terrain, area: Area, cell: f64, relief: [f32; 2]) -> MapSheet {
    let side = ((area.max.x - area.min.x) / cell).round() as i32 + 1;
    let sample = |at: i32| {
        let ground = terrain
            .ground(area.min + IVec2::new(at % side, at / side).as_dvec2() * cell, cell as f32);
        // The sea's floor is level, so steep land beside it would push the shore out to a sample.
        let wetness = ((-ground.above_sea).max(ground.lake) / SHELF).clamp(-1.0, 1.0);
        (if ground.above_sea > 0.0 { ground.height } else { 0.0 }, wetness)
    };
    let (heights, wetness) = (0..side * side).map(sample).unzip();
    let (features, objects) = (features(terrain, area, cell), objects(terrain, area));
    MapSheet {
        origin: area.min,
        cell,
        side: side as usize,
        heights,
        wetness,
        relief,
        features,
        objects,
    }
}

/// The lowest and the highest of a coarse sample of all the data.
fn relief(terrain: &Terrain) -> [f32; 2] {
    let step = (terrain.bounds().max - terrain.bounds().min).max_element() / 24.0;
    let heights =
        terrain.bounds().cells(step).map(|cell| terrain.rough_height(cell.as_dvec2() * step, 0.0));
    [terrain.lowland(), heights.fold(terrain.lowland() + LEAST_RELIEF, f32::max)]
}

/// Each way keeps a point for about every cell of its length.
fn features(terrain: &Terrain, area: Area, cell: f64) -> Vec<(Feature, [DVec2; 2])> {
    let (geography, mut pieces) = (terrain.geography(), Vec::new());
    for way in geography.ways() {
        let feature = match way.kind {
            WayKind::River => Feature::River,
            WayKind::Road => Feature::Road,
            WayKind::Street if cell < STREETS_BELOW => Feature::Street,
            _ => continue,
        };
        let place = |at: usize| way.points[at].position.truncate().as_dvec2();
        let (mut from, last) = (place(0), way.points.len() - 1);
        for (at, to) in (1..=last).map(|at| (at, place(at))) {
            if at == last || from.distance_squared(to) > cell * cell {
                let ends = [std::mem::replace(&mut from, to), to];
                pieces.extend(Area::spanning(ends).overlaps(&area).then_some((feature, ends)));
            }
        }
    }
    let runways = geography
        .airfields
        .iter()
        .map(|field| [-RUNWAY_REACH, RUNWAY_REACH].map(|end| field.centre + field.direction * end));
    pieces.extend(runways.map(|ends| (Feature::Runway, ends)));
    pieces
}

fn objects(terrain: &Terrain, area: Area) -> Vec<Footprint> {
    let footprint = |&Structure { model, position, facing, .. }: &Structure| {
        let (model, forward) = (&terrain.catalogue()[model], facing.as_dvec2());
        let Area { min, max } = Area::spanning(
            [model.bounds().min, model.bounds().max].map(|limit| limit.truncate().as_dvec2()),
        );
        let placed =
            |corner: DVec2| position.as_dvec2() + forward.rotate(dvec2(corner.y, -corner.x));
        model.properties.sensed.then(|| Area { min, max }.corners().map(placed))
    };
    let inside = |structure: &&Structure| area.contains(structure.position.as_dvec2());
    terrain.geography().structures.all().iter().filter(inside).filter_map(footprint).collect()
}
