//! A terrain as a pilot's chart would show it: relief, contours, water and all that is built.

use anyhow::Result;
use duskwing_math::{DVec2, dvec2};
use duskwing_raster::Size;
use duskwing_world::{Area, Contour, ElevationGrid, Terrain, WayKind};
use rayon::prelude::*;

use crate::picture::{Colour, Picture, Pixels};
use crate::relief_map;

const WATER: Colour = [70, 134, 200];
const CONTOUR: Colour = [128, 98, 62];
const ROAD: Colour = [196, 44, 40];
const STREET: Colour = [244, 238, 222];
const STRUCTURE: Colour = [52, 44, 48];
const AIR: Colour = [112, 36, 160];
/// Half the length of a runway, in metres.
const RUNWAY_REACH: f64 = 770.0;

struct Chart {
    area: Area,
    metres_per_pixel: f64,
    size: Size,
    pixels: Vec<Colour>,
}

/// The whole of the data, with north up and `side` pixels along its longer side.
pub(crate) fn draw(terrain: &Terrain, side: u32) -> Result<Picture> {
    let geography = terrain.geography();
    let mut chart = Chart::of_relief(terrain, side)?;
    for contour in terrain.contours(chart.area, chart.metres_per_pixel * 2.0, Contour::MAP_INTERVAL)
    {
        chart.line(&contour.points, 0.0, CONTOUR);
    }
    for (kind, colour) in
        [(WayKind::River, WATER), (WayKind::Street, STREET), (WayKind::Road, ROAD)]
    {
        for pair in geography
            .ways()
            .iter()
            .filter(|way| way.kind == kind)
            .flat_map(|way| way.points.windows(2))
        {
            let ends = [pair[0], pair[1]].map(|point| point.position.truncate().as_dvec2());
            chart.line(&ends, pair[0].half_width.into(), colour);
        }
    }
    for structure in geography.structures.all() {
        chart.dot(structure.position.as_dvec2(), 4.0, STRUCTURE);
    }
    let bold = chart.metres_per_pixel * 2.2;
    for airfield in &geography.airfields {
        chart.line(
            &[-RUNWAY_REACH, RUNWAY_REACH].map(|end| airfield.centre + airfield.direction * end),
            bold,
            AIR,
        );
    }
    for pad in &geography.pads {
        chart.dot(pad.centre, bold * 1.4, AIR);
    }
    Ok(Picture { size: chart.size, pixels: Pixels::Rgb(chart.pixels) })
}

impl Chart {
    fn of_relief(terrain: &Terrain, longest: u32) -> Result<Self> {
        let area = terrain.bounds();
        let metres_per_pixel = (area.max - area.min).max_element() / f64::from(longest);
        let [width, height] = ((area.max - area.min) / metres_per_pixel)
            .round()
            .to_array()
            .map(|count| count.max(2.0) as u32);
        let size = Size::new(width, height)?;
        let sample = |index: usize| {
            let pixel =
                dvec2((index % width as usize) as f64, (index / width as usize) as f64) + 0.5;
            let point = dvec2(area.min.x, area.max.y) + pixel * dvec2(1.0, -1.0) * metres_per_pixel;
            let ground = terrain.ground(point, metres_per_pixel as f32);
            // A relief map takes whatever is not above zero for the sea.
            (if ground.above_sea > 0.0 { ground.height.max(0.1) } else { 0.0 }, ground.lake > 0.0)
        };
        let (heights, lakes): (_, Vec<bool>) = (0..size.area()).into_par_iter().map(sample).unzip();
        let relief = ElevationGrid::new(
            heights,
            width as usize,
            DVec2::splat(metres_per_pixel),
            terrain.frame().origin(),
        )?;
        let pixels = relief_map::draw(&relief).into_iter().zip(lakes);
        let pixels = pixels.map(|(colour, is_lake)| if is_lake { WATER } else { colour }).collect();
        Ok(Self { area, metres_per_pixel, size, pixels })
    }

    fn line(&mut self, points: &[DVec2], half_width: f64, colour: Colour) {
        for pair in points.windows(2) {
            let steps = (pair[0].distance(pair[1]) / self.metres_per_pixel * 1.5).ceil().max(1.0);
            for step in 0..=steps as u32 {
                self.dot(pair[0].lerp(pair[1], f64::from(step) / steps), half_width, colour);
            }
        }
    }

    /// It is never less than a pixel.
    fn dot(&mut self, point: DVec2, radius: f64, colour: Colour) {
        let centre =
            dvec2(point.x - self.area.min.x, self.area.max.y - point.y) / self.metres_per_pixel;
        let radius = radius / self.metres_per_pixel;
        let frame = Area {
            min: DVec2::ZERO,
            max: dvec2(self.size.width().into(), self.size.height().into()),
        };
        let Area { min, max } = Area::around(centre, radius);
        for pixel in (Area { min: min.max(frame.min), max: max.min(frame.max) }).cells(1.0) {
            let is_covered = (pixel.as_dvec2() + 0.5).distance(centre) <= radius
                || pixel.as_dvec2() == centre.floor();
            if is_covered && frame.contains(pixel.as_dvec2()) {
                self.pixels[pixel.y as usize * self.size.width() as usize + pixel.x as usize] =
                    colour;
            }
        }
    }
}
