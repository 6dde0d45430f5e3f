//! The moving map: terrain, then water and roads, then objects, and last the contours.

mod contours;

use duskwing_avionics::{Kind, Tactical};
use duskwing_math::{DVec2, IVec2, Vec2, ivec2};

use super::{Chart, pixel_of};
use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::{Ink, Paint};
use crate::readout::compass;
use crate::{Readout, Rectangle};

/// The glow of each band of height, from the lowest: on slopes that face the north-west, and on the rest.
const TERRAIN: [[f32; 2]; 7] =
    [[1.75, 1.0], [2.0, 1.25], [2.25, 1.5], [2.5, 1.75], [2.75, 2.0], [3.0, 2.25], [3.5, 2.5]];
/// A slope is shaded once it rises this steeply toward the light.
const SHADED: f32 = 0.06;

/// The land around the aircraft, as a square lattice of heights and what lies on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapSheet {
    /// The place of the south-west sample.
    pub origin: DVec2,
    /// Metres between samples.
    pub cell: f64,
    /// Samples in a row.
    pub side: usize,
    /// Metres above sea level, in rows from the south-west.
    pub heights: Vec<f32>,
    /// Likewise, from -1 on land to 1 on open water.
    pub wetness: Vec<f32>,
    /// The heights of the lowest and the highest of the terrain's seven colours.
    pub relief: [f32; 2],
    /// Pieces of roads and rivers.
    pub features: Vec<(Feature, [DVec2; 2])>,
    /// The scenery that is worth showing.
    pub objects: Vec<Footprint>,
}

/// A line on the map.
#[expect(missing_docs, reason = "each is named for what it is")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    River,
    Street,
    Road,
    Runway,
}

/// The corners of the ground that something covers.
pub type Footprint = [DVec2; 4];

impl MapSheet {
    fn place(&self, sample: usize) -> DVec2 {
        self.origin
            + ivec2((sample % self.side) as i32, (sample / self.side) as i32).as_dvec2() * self.cell
    }

    /// The triangles of a cell, by its south-west sample. The diagonal is the 3D ground's.
    fn halves(&self, cell: usize) -> [[usize; 3]; 2] {
        let opposite = cell + self.side + 1;
        [[cell, cell + 1, opposite], [cell, opposite, cell + self.side]]
    }

    fn glow(&self, corners: [usize; 3]) -> f32 {
        let ([a, b, c], [lowest, highest]) =
            (corners.map(|corner| self.heights[corner]), self.relief);
        let band = ((a + b + c) / 3.0 - lowest) / (highest - lowest) * TERRAIN.len() as f32;
        let toward_light =
            if corners[1] == corners[0] + 1 { a + c - 2.0 * b } else { 2.0 * c - a - b };
        TERRAIN[(band as usize).min(TERRAIN.len() - 1)]
            [usize::from(toward_light > SHADED * self.cell as f32)]
    }
}

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (map, area) = (readout.avionics.map(), canvas.aperture);
    let chart = Chart::new(
        readout,
        area.centre(),
        area.size().min_element() / 2,
        map.miles() * Tactical::GRID_STEP,
    );
    if let Some(sheet) = readout.map {
        let triangles = land(canvas, sheet, &chart);
        objects(canvas, readout, sheet, &chart);
        for ends in triangles.into_iter().flat_map(|corners| contours::across(sheet, corners)) {
            canvas.line(chart.pixel(ends[0]), chart.pixel(ends[1]), Stroke::Fine(Ink::PLAIN));
        }
    }
    canvas.field(0, Align::Left, "MAP", Ink::BRIGHT);
    canvas.field(0, Align::Centre, &compass(readout.flight.attitude().heading), Ink::BRIGHT);
    canvas.field(0, Align::Right, &format!("{} NM", map.label()), Ink::BRIGHT);
    canvas.between_fields(false, |canvas| {
        canvas.route(readout, &chart, Ink::ROUTE);
        if let Some((number, waypoint)) = readout.waypoint() {
            canvas.waypoint(number, chart.pixel(waypoint.place), Ink::WHITE);
        }
    });
    canvas.ownship(area.centre());
}

/// The terrain, the water and the roads. Returns the triangles that are in the picture.
pub(super) fn land(canvas: &mut Canvas, sheet: &MapSheet, chart: &Chart) -> Vec<[usize; 3]> {
    let points: Vec<_> =
        (0..sheet.heights.len()).map(|sample| chart.point(sheet.place(sample))).collect();
    let near = canvas.aperture.grown((sheet.cell * chart.pixels_a_metre * 1.5) as i32 + 1);
    let is_shown =
        |&cell: &usize| cell % sheet.side + 1 < sheet.side && near.contains(pixel_of(points[cell]));
    let cells = (0..points.len().saturating_sub(sheet.side)).filter(is_shown);
    let triangles: Vec<_> = cells.flat_map(|cell| sheet.halves(cell)).collect();
    terrain(canvas, sheet, &points, &triangles);
    features(canvas, sheet, chart);
    triangles
}

fn terrain(canvas: &mut Canvas, sheet: &MapSheet, points: &[Vec2], triangles: &[[usize; 3]]) {
    let wet_corners =
        |corners: &[usize; 3]| corners.iter().filter(|&&at| sheet.wetness[at] > 0.0).count();
    for corners in triangles.iter().filter(|corners| wet_corners(corners) < 3) {
        canvas.polygon(corners.map(|at| points[at]), Paint::Glow(sheet.glow(*corners)));
    }
    for corners in triangles.iter().filter(|corners| wet_corners(corners) > 0) {
        canvas.above_zero(corners.map(|at| (points[at], sheet.wetness[at])), Ink::WATER);
    }
}

fn features(canvas: &mut Canvas, sheet: &MapSheet, chart: &Chart) {
    for &(feature, [from, to]) in &sheet.features {
        let stroke = match feature {
            Feature::River => Stroke::Fine(Ink::RIVER),
            Feature::Street => Stroke::Fine(Ink::DIM),
            Feature::Road => Stroke::Fine(Ink::ROAD),
            Feature::Runway => Stroke::Solid(Ink::WHITE),
        };
        canvas.line(chart.pixel(from), chart.pixel(to), stroke);
    }
}

/// Dots; or outlines, and then also what a mission has put on the ground, if it is in sight.
fn objects(canvas: &mut Canvas, readout: &Readout, sheet: &MapSheet, chart: &Chart) {
    let has_outlines = readout.avionics.map().has_outlines();
    let dot = IVec2::splat(canvas.weight() + 1);
    for footprint in &sheet.objects {
        if has_outlines {
            canvas.outline(footprint.map(|corner| chart.pixel(corner)), Stroke::Fine(Ink::BRIGHT));
        } else {
            canvas.fill(
                Rectangle::around(chart.pixel(footprint[0].midpoint(footprint[2])), dot),
                Ink::BRIGHT,
            );
        }
    }
    let placed = readout
        .avionics
        .contacts()
        .fixed()
        .iter()
        .filter(|contact| has_outlines && contact.object.kind != Kind::Scenery);
    for contact in placed {
        canvas.fill(
            Rectangle::around(chart.pixel(contact.object.position.truncate()), dot + 1),
            Ink::CAUTION,
        );
    }
}
