//! Power lines, which march across country from town to town.

use duskwing_math::{Vec2, Vec3, lerp, vec2};

use super::builder::Builder;
use super::line;
use super::network::{self, Link};
use super::survey::Land;
use super::towns::Town;
use super::works::Axes;
use crate::{Sectors, Span, Structure};

const LONGEST_LINE: f32 = 36_000.0;
/// The spans that are tried, in metres.
const SPANS: [f32; 6] = [280.0, 240.0, 200.0, 330.0, 150.0, 100.0];
/// The ways that are tried, as metres to the left for each one forward.
const TURNS: [f32; 7] = [0.0, 0.3, -0.3, 0.7, -0.7, 1.3, -1.3];
/// How far the ground may rise between the feet of two pylons before it nears the wires.
const HUMP: f32 = 7.0;

/// The ends of the lines that join some towns, just outside each.
pub(super) fn routes(towns: &[Town]) -> Vec<[Vec2; 2]> {
    let pairs = (0..towns.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    let links = pairs.map(|ends| {
        let [a, b] = ends.map(|end| towns[end]);
        let (from, to) = (a.centre.as_vec2(), b.centre.as_vec2());
        let via = [from.move_towards(to, a.radius * 2.0), to.move_towards(from, b.radius * 2.0)];
        Link { ends, cost: from.distance(to), via }
    });
    let chosen =
        network::choose(towns.len(), links.filter(|link| link.cost < LONGEST_LINE).collect(), 3.2);
    chosen.into_iter().map(|link| link.via).collect()
}

impl Builder<'_> {
    /// Builds a line, unless something lies across it that no span can clear.
    pub(super) fn power_line(&mut self, [from, to]: [Vec2; 2], towns: &Sectors<Town>) {
        let Some(model) = self.survey.terrain.catalogue().find("pylon") else { return };
        let mut feet = vec![from];
        while let Some(&last) = feet.last().filter(|last| last.distance(to) > SPANS[0] * 2.0) {
            let toward = (to - last).normalize();
            let ways_on = TURNS.map(|left| toward.rotate(vec2(1.0, left).normalize()));
            let mut ahead = ways_on.into_iter().flat_map(|way| SPANS.map(|span| last + way * span));
            match ahead.find(|&next| self.can_stand(next, towns) && self.can_span(last, next)) {
                Some(next) => feet.push(next),
                None => return,
            }
        }
        // Nothing was asked of the ground where it set out.
        let feet: Vec<Vec3> = feet[1..].iter().map(|foot| foot.extend(0.0)).collect();
        let pylon = |index: usize| Axes {
            origin: feet[index].truncate(),
            forward: -line::left_at(&feet, index).perp(),
        };
        let pylons: Vec<Structure> =
            (0..feet.len()).map(|index| pylon(index).structure(model)).collect();
        self.works.spans.extend(pylons.windows(2).map(|pair| Span([pair[0], pair[1]])));
        self.works.structures.extend(pylons);
    }

    fn can_stand(&self, point: Vec2, towns: &Sectors<Town>) -> bool {
        let (survey, cell) = (self.survey, self.survey.grid.cell_at(point));
        let is_inside =
            |town: &Town| town.centre.distance(point.as_dvec2()) < f64::from(town.radius) * 1.3;
        matches!(survey.land[cell], Land::Open | Land::River)
            && survey.slopes[cell] < 0.7
            && survey.terrain.above_sea(point.as_dvec2(), survey.height_at(point)) > 1.8
            && self.ways.room(point) > 12.0
            && !towns.at(point.as_dvec2()).any(is_inside)
    }

    fn can_span(&self, from: Vec2, to: Vec2) -> bool {
        let [first, last] = [from, to].map(|end| self.survey.height_at(end));
        let hump =
            |share: f32| self.survey.height_at(from.lerp(to, share)) - lerp(first, last, share);
        [0.25, 0.5, 0.75].into_iter().all(|share| hump(share) < HUMP)
    }
}
