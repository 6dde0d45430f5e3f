//! Choosing where a flight begins when the player has not.

use duskwing_math::{Angle, DVec2, dvec2, smoothstep};
use rayon::prelude::*;

use crate::{Area, Clearing, Terrain, Town};

/// Places tried along each side of the data.
const PLACES: u32 = 72;
const HEADINGS: usize = 12;

impl Terrain {
    /// A level clearing with a good view, over a village if there is one, and that view's heading.
    pub fn scenic_start(&self) -> (DVec2, Angle) {
        let Area { min, max } = self.bounds();
        let anywhere = (0..PLACES * PLACES).map(|place| {
            let cell = dvec2((place % PLACES).into(), (place / PLACES).into());
            (min + (max - min) * (cell + 2.0) / f64::from(PLACES + 3), 0.0)
        });
        let towns =
            self.geography().towns.iter().filter(|town| self.bounds().contains(town.centre));
        let outside = |town: &Town| (town.centre, f64::from(town.radius) * 1.4 + 260.0);
        let subjects: Vec<(DVec2, f64)> = anywhere.chain(towns.map(outside)).collect();

        let views = (0..subjects.len() * HEADINGS).into_par_iter().map(|index| {
            let (subject, distance) = subjects[index / HEADINGS];
            let heading = Angle::from_degrees(360.0 * (index % HEADINGS) as f64 / HEADINGS as f64);
            let point = subject - dvec2(heading.sin(), heading.cos()) * distance;
            let life = if distance > 0.0 { 0.3 + self.water_ahead(point, heading) } else { 0.0 };
            (self.merit(point, heading) + life, index, point, heading)
        });
        let best = views.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let (.., point, heading) = best.unwrap_or_default();
        (self.clearings_near(point, Clearing::LANDING).next().unwrap_or(point), heading)
    }

    /// What a river, a lake or the sea in the foreground adds to a view.
    fn water_ahead(&self, point: DVec2, heading: Angle) -> f32 {
        let ahead = dvec2(heading.sin(), heading.cos());
        let samples = [150.0, 260.0, 400.0, 600.0].into_iter().flat_map(|distance| {
            [-0.35, 0.0, 0.35].map(|left| point + ahead.rotate(dvec2(1.0, left)) * distance)
        });
        let is_wet =
            |&sample: &DVec2| self.room_at(sample).to_river < 40.0 || self.is_open_water(sample);
        samples.filter(is_wet).count().min(3) as f32 * 0.05
    }

    /// How many of a few places in the foreground are wooded, and would hide the rest.
    fn woods_ahead(&self, point: DVec2, heading: Angle) -> f32 {
        let is_wooded = |&distance: &f64| {
            let sample = point + dvec2(heading.sin(), heading.cos()) * distance;
            let (height, gradient) = self.hillside(sample, 0.0);
            self.forest(sample, 100.0, height, gradient.length()) > 0.0
        };
        [60.0, 160.0, 280.0].into_iter().filter(is_wooded).count() as f32
    }

    fn is_open_water(&self, point: DVec2) -> bool {
        self.above_sea(point, self.rough_height(point, 0.0)) < 1.9
            || self.geography().parcels.at(point).lake.is_some()
    }

    /// Best is a wide, flat valley floor with hills on either hand and higher ground far ahead. A view
    /// to the north or south has the morning and evening sun from the side, which shows the relief.
    fn merit(&self, point: DVec2, heading: Angle) -> f32 {
        let (height, gradient) = self.hillside(point, 0.0);
        if self.is_open_water(point) || !self.covers(point) {
            return height.min(0.0) - 1_000.0;
        }
        let rises = |turn: f64, distances: [f32; 4]| {
            let bearing = heading + Angle::from_degrees(turn);
            let direction = dvec2(bearing.sin(), bearing.cos());
            distances.map(|distance| {
                (self.rough_height(point + direction * f64::from(distance), 0.0) - height)
                    / distance
            })
        };
        let skyline = |turn, distances| rises(turn, distances).into_iter().fold(0.0, f32::max);

        let floor = [-20.0, 0.0, 20.0].map(|turn| rises(turn, [150.0, 350.0, 600.0, 950.0]));
        let unevenness: f32 = floor.as_flattened().iter().map(|rise| rise.abs()).sum();
        let flanks =
            [-24.0, 24.0].map(|turn| skyline(turn, [1_500.0, 2_200.0, 3_000.0, 4_200.0]).min(0.16));
        let depth = skyline(0.0, [4_000.0, 5_500.0, 7_500.0, 10_000.0]).min(0.14) * 2.0
            - skyline(0.0, [1_300.0, 1_800.0, 2_400.0, 3_200.0]) * 3.0;
        flanks[0] + flanks[1] + depth - unevenness * 0.5 - smoothstep(0.03, 0.25, gradient.length())
            + 0.12 * heading.cos().abs() as f32
            - 0.08 * self.woods_ahead(point, heading)
    }
}
