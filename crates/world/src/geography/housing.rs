//! Lining a town's streets with buildings and lamps.

use duskwing_math::{Vec2, Vec3, lerp, noise, smoothstep};

use super::builder::Builder;
use super::grid::Grid;
use super::line;
use super::towns::{Stature, Town};
use super::works::Axes;
use crate::chance::Chance;
use crate::model::{self, Bounds, Habitat, ModelId};
use crate::way::WayKind;
use crate::{Area, Purpose};

/// Frontages are measured out in steps of this many metres.
const STEP: f32 = 4.0;
const STEPS_BETWEEN_LAMPS: usize = 9;
pub(super) const LAMP_HEIGHT: f32 = 7.75;
/// Houses straggle along the roads to this [remoteness](Town::remoteness).
const OUTSKIRTS: f32 = 1.45;

/// A town that is being built.
struct Housing<'a, 'b> {
    builder: &'a mut Builder<'b>,
    town: &'a Town,
    seed: u32,
    grid: Grid,
    is_taken: Vec<bool>,
    /// Until it is built.
    church: Option<ModelId>,
}

impl Builder<'_> {
    pub(super) fn town(&mut self, town: &Town) {
        let (ways, seed) = (self.ways, self.survey.terrain.noise_seed(Chance::Streets));
        let area = Area::around(town.centre, (town.radius * OUTSKIRTS * 1.3).into());
        let grid = Grid::over(area, 3.0, usize::MAX);
        let is_taken = vec![false; grid.count()];
        let church = self
            .survey
            .terrain
            .catalogue()
            .find("church")
            .filter(|_| self.survey.terrain.climate().building == model::Style::Wet);
        let mut housing = Housing { builder: self, town, seed, grid, is_taken, church };

        let mut stretches: Vec<_> = ways.stretches.within(area).collect();
        stretches.retain(|stretch| {
            matches!(ways.all[stretch.way].kind, WayKind::Road | WayKind::Street)
        });
        stretches.sort_by_key(|stretch| (stretch.way, stretch.segments.start));
        for stretch in stretches {
            let points =
                &ways.all[stretch.way].points[stretch.segments.start..=stretch.segments.end];
            let middle: Vec<Vec3> = points.iter().map(|point| point.position).collect();
            let mut middle = line::resample(&middle, STEP);
            housing.light(&middle, points[0].half_width);
            for _ in 0..2 {
                housing.line(&middle, points[0].half_width);
                middle.reverse();
            }
        }
    }
}

impl Housing<'_, '_> {
    fn light(&mut self, middle: &[Vec3], half_width: f32) {
        for step in (STEPS_BETWEEN_LAMPS / 2..middle.len()).step_by(STEPS_BETWEEN_LAMPS) {
            let place = kerb(middle, step, half_width + 1.0);
            if self.town.remoteness(self.seed, place.origin) < OUTSKIRTS
                && self.builder.ways.room(place.origin) > 0.0
            {
                self.builder.light(place, Purpose::Street, LAMP_HEIGHT);
            }
        }
    }

    /// Builds along the left of a line.
    fn line(&mut self, middle: &[Vec3], half_width: f32) {
        let mut step = 0;
        while let Some(point) = middle.get(step) {
            let remoteness = self.town.remoteness(self.seed, point.truncate());
            let is_vacant = self.builder.random.unit() < smoothstep(0.25, OUTSKIRTS, remoteness);
            let Some(model) = self.choose(point.truncate(), remoteness).filter(|_| !is_vacant)
            else {
                step += 5;
                continue;
            };
            let size = self.builder.plot_size(model);
            let garden = lerp(2.0, 7.0, remoteness) * self.builder.random.between(0.9, 1.3);
            let frontage = ((size.y + 2.0 * garden) / STEP).ceil() as usize;
            let centre = (step + frontage / 2).min(middle.len() - 1);
            let plot = kerb(middle, centre, half_width + garden + size.x / 2.0);
            if self.is_free(plot, size) && self.builder.is_clear(plot, size) {
                self.take(plot, size, model);
                step += frontage;
            } else {
                step += 2;
            }
        }
    }

    fn choose(&mut self, point: Vec2, remoteness: f32) -> Option<ModelId> {
        if self.church.is_some() && remoteness < 0.35 {
            return self.church;
        }
        let bustle = match self.town.stature {
            Stature::Village => return self.builder.choose(Habitat::Village),
            Stature::Town => 0.66,
            Stature::City => 1.0,
        } - remoteness * 1.2
            + self.builder.random.between(-0.12, 0.12);

        if remoteness > 0.5 && noise::smooth(self.seed + 2, point / 380.0) > 0.62 {
            self.builder.choose(Habitat::Industry)
        } else if bustle < 0.4 {
            self.builder.choose(if bustle < 0.05 { Habitat::Village } else { Habitat::Town })
        } else {
            // Height pays where it is busy. Failing anything low enough, what there is will do.
            let tallest = bustle * bustle * bustle * 90.0 + 4.0;
            let suits = |bounds: &Bounds| (tallest * 0.3..tallest).contains(&bounds.height());
            self.builder
                .choose_sized(Habitat::Centre, suits)
                .or_else(|| self.builder.choose(Habitat::Centre))
        }
    }

    fn is_free(&self, plot: Axes, size: Vec2) -> bool {
        covered(self.grid, plot, size).all(|cell| !self.is_taken[cell])
    }

    fn take(&mut self, plot: Axes, size: Vec2, model: ModelId) {
        covered(self.grid, plot, size).for_each(|cell| self.is_taken[cell] = true);
        self.church.take_if(|&mut church| church == model);
        self.builder.put(model, plot);
    }
}

/// A place so many metres to the left of a line, facing it.
fn kerb(middle: &[Vec3], step: usize, distance: f32) -> Axes {
    let left = line::left_at(middle, step);
    Axes { origin: middle[step].truncate() + left * distance, forward: -left }
}

/// The cells that a plot touches, some more than once.
fn covered(grid: Grid, plot: Axes, size: Vec2) -> impl Iterator<Item = usize> {
    let across = move |side: f32| {
        let gaps = (side / (grid.spacing * 0.7)).ceil();
        (0..=gaps as u32).map(move |gap| (gap as f32 / gaps - 0.5) * (side + 1.0))
    };
    across(size.x).flat_map(move |x| across(size.y).map(move |y| grid.cell_at(plot.point(x, y))))
}
