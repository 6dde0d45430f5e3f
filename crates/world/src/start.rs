//! Choosing where a flight begins when the player has not.

use duskwing_math::{Angle, DVec2, dvec2, smoothstep};
use rayon::prelude::*;

use crate::{Area, Terrain};

/// Places tried along each side of the data.
const PLACES: u32 = 72;
const HEADINGS: u32 = 12;
/// Room for a rotor and a chase camera, in metres.
const CLEARING: f64 = 30.0;

impl Terrain {
    /// A level clearing with a good view, and the heading of that view.
    pub fn scenic_start(&self) -> (DVec2, Angle) {
        let Area { min, max } = self.bounds();
        let views = (0..PLACES * PLACES * HEADINGS).into_par_iter().map(|index| {
            let (place, turn) = (index / HEADINGS, index % HEADINGS);
            let cell = dvec2((place % PLACES).into(), (place / PLACES).into());
            let point = min + (max - min) * (cell + 2.0) / f64::from(PLACES + 3);
            let heading = Angle::from_degrees(360.0 * f64::from(turn) / f64::from(HEADINGS));
            (self.merit(point, heading), index, point, heading)
        });
        let best = views.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let (.., point, heading) = best.unwrap_or_default();
        (self.nearest_clearing(point).unwrap_or(point), heading)
    }

    /// Best is a wide, flat valley floor with hills on either hand and higher ground far ahead. A view
    /// to the north or south has the morning and evening sun from the side, which shows the relief.
    fn merit(&self, point: DVec2, heading: Angle) -> f32 {
        let (height, gradient) = self.hillside(point, 0.0);
        if self.above_sea(point, height) < 5.0 {
            return height - 1_000.0;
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
    }

    fn nearest_clearing(&self, point: DVec2) -> Option<DVec2> {
        let mut places: Vec<DVec2> = (Area::around(point, 500.0).cells(CLEARING))
            .map(|cell| cell.as_dvec2() * CLEARING)
            .collect();
        places.sort_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        places.into_iter().find(|&place| {
            let level = |at| matches!(self.surface(at), pad if !pad.water && pad.normal.z > 0.995);
            Area::around(place, 5.0).corners().into_iter().all(level)
                && self.room_at(place).0 > CLEARING as f32 / 2.0
                && self.trees_near(place, CLEARING).next().is_none()
        })
    }
}
