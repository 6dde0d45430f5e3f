//! What stands between the towns: farms, villas, masts, turbines, lighthouses and landing pads.

use duskwing_math::{Random, Vec2, smoothstep, vec2};

use super::builder::Builder;
use super::grid::Cell;
use super::housing::LAMP_HEIGHT;
use super::survey::{Land, Survey};
use super::towns::Town;
use super::works::Axes;
use crate::chance::Chance;
use crate::model::Habitat;
use crate::way::{Way, WayKind, Ways};
use crate::{Area, Purpose, Sectors};

/// Landmarks stand within this many metres of their town.
const PARISH: f32 = 4_300.0;
/// The radius of the levelled ground of a landing pad.
const OUTPOST: f32 = 46.0;

impl Builder<'_> {
    pub(super) fn farms(&mut self, road: &Way, towns: &Sectors<Town>) {
        const POINTS_BETWEEN: usize = 22;

        for pair in road.points.windows(2).skip(POINTS_BETWEEN / 2).step_by(POINTS_BETWEEN) {
            let origin = pair[0].position.truncate();
            let along = (pair[1].position.truncate() - origin).normalize();
            let across =
                Axes { origin, forward: along }.turned(1 + 2 * self.random.below(2) as u32);
            if self.random.unit() < 0.5 || towns.at(origin.as_dvec2()).next().is_some() {
                continue;
            }
            let before = self.works.structures.len();
            for (x, y, turn, habitat) in [
                (-17.0, 0.0, 0, Habitat::Village),
                (-24.0, 27.0, 3, Habitat::Farm),
                (-46.0, 2.0, 0, Habitat::Farm),
            ] {
                let plot = across.at(x, y).turned(turn);
                let model = self
                    .choose(habitat)
                    .filter(|&model| self.is_clear(plot, self.plot_size(model)));
                let Some(model) = model else { break };
                self.put(model, plot);
            }
            if self.works.structures.len() > before {
                self.light(across.at(-20.0, 12.0), Purpose::Street, LAMP_HEIGHT);
            }
        }
    }

    /// A mast on the highest hill near a town, turbines on the next, and a light on its cape.
    pub(super) fn landmarks(&mut self, town: &Town) {
        let (survey, centre) = (self.survey, town.centre.as_vec2());
        let is_outside = |&cell: &Cell| {
            survey.land[cell] == Land::Open
                && survey.grid.centre(cell).distance(centre) > town.radius * 2.0
                && self.ways.room(survey.grid.centre(cell)) > 25.0
        };
        let cells: Vec<Cell> = survey.grid.cells_near(centre, PARISH).collect();
        let is_summit = |&cell: &Cell| {
            let around = survey.grid.neighbours(cell).map(|(other, _)| survey.heights[other]);
            around.iter().all(|&height| height < survey.heights[cell]) && survey.slopes[cell] < 0.2
        };
        let mut summits: Vec<Cell> =
            cells.iter().copied().filter(is_summit).filter(is_outside).collect();
        summits.retain(|&cell| survey.heights[cell] < survey.terrain.tree_line());
        summits.sort_by(|&a, &b| survey.heights[b].total_cmp(&survey.heights[a]));

        let sea_around = |&cell: &Cell| {
            let near = survey.grid.cells_near(survey.grid.centre(cell), survey.grid.spacing * 5.0);
            near.filter(|&cell| survey.land[cell] == Land::Sea).count()
        };
        let is_shore = |&cell: &Cell| {
            survey.grid.neighbours(cell).iter().any(|&(other, _)| survey.land[other] == Land::Sea)
        };
        let shore = cells.iter().copied().filter(is_shore).filter(is_outside);
        let cape = shore
            .filter(|&cell| survey.is_buildable(survey.grid.centre(cell)))
            .max_by_key(sea_around);

        let turbines = if self.random.unit() < 0.4 { 6 } else { 0 };
        let names = std::iter::once("mast").chain(std::iter::repeat_n("wind-turbine", turbines));
        for (name, cell) in names.zip(summits).chain(cape.map(|cape| ("lighthouse", cape))) {
            self.erect(name, Axes { origin: survey.grid.centre(cell), forward: Vec2::NEG_X });
        }
    }

    /// Houses with a view, on the slopes around a town.
    pub(super) fn hillside_homes(&mut self, town: &Town, towns: &Sectors<Town>) {
        const PLOT: f64 = 75.0;

        let reach = f64::from(town.radius) * 3.4;
        for cell in Area::around(town.centre, reach).cells(PLOT) {
            let [east, north, luck] = [(); 3].map(|()| self.random.between(0.2, 0.8));
            let point = (cell.as_dvec2() + vec2(east, north).as_dvec2()) * PLOT;
            let wanted = smoothstep(1.0, 0.2, (point.distance(town.centre) / reach) as f32);
            if luck > 0.2 + 0.26 * wanted || towns.at(point).next().is_some() {
                continue;
            }
            let (height, gradient) = self.survey.terrain.hillside(point, 0.0);
            // Level ground is worth more as fields.
            if gradient.length() > 0.11 && height < self.survey.terrain.tree_line() - 300.0 {
                let plot = Axes { origin: point.as_vec2(), forward: -gradient.normalize() };
                if let Some(model) = self
                    .choose(Habitat::Town)
                    .filter(|&model| self.is_clear(plot, self.plot_size(model)))
                {
                    self.put(model, plot);
                    self.light(
                        plot.at(self.plot_size(model).x / 2.0 + 3.0, 4.0),
                        Purpose::Street,
                        LAMP_HEIGHT,
                    );
                }
            }
        }
    }
}

/// Level ground for a landing pad on the edge of a town, if there is room for one.
pub(super) fn find_outpost(survey: &Survey, ways: &Ways, town: &Town) -> Option<(Axes, Way)> {
    let mut random = Random::for_cell(
        survey.terrain.noise_seed(Chance::Outposts).into(),
        town.centre.as_ivec2(),
    );
    (0..60).find_map(|_| {
        let [east, north, out] = [(); 3].map(|()| random.between(-1.0, 1.0));
        let forward = vec2(east, north).try_normalize()?;
        let origin = town.centre.as_vec2() - forward * (town.radius * 1.7 + 260.0 + out * 160.0);
        let (pad, level) = (Axes { origin, forward }, survey.height_at(origin));
        let suits = |(x, y): (f32, f32)| {
            let point = pad.point(x * OUTPOST, y * OUTPOST);
            survey.is_buildable(point)
                && ways.room(point) > 25.0
                && (survey.height_at(point) - level).abs() < 3.5
        };
        let fits =
            [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].into_iter().all(suits);
        fits.then(|| (pad, Way::through(WayKind::Platform, OUTPOST, [origin.extend(level); 2])))
    })
}
