//! Finding the way from one place to another by road.

use std::collections::BTreeMap;

use duskwing_math::{DVec2, Vec2};

use super::Geography;
use super::grid::Queue;
use crate::WayKind;

/// The roads, as points and their neighbours.
#[derive(Debug, Default)]
pub struct RoadMap {
    points: Vec<Vec2>,
    neighbours: Vec<Vec<usize>>,
}

impl RoadMap {
    /// That of all the roads between towns.
    pub fn of(geography: &Geography) -> Self {
        let (mut map, mut numbers) = (Self::default(), BTreeMap::new());
        for road in geography.ways().iter().filter(|way| way.kind == WayKind::Road) {
            let mut last = None;
            for place in road.points.iter().map(|point| point.position.truncate()) {
                let number =
                    *numbers.entry(place.to_array().map(f32::to_bits)).or_insert_with(|| {
                        map.points.push(place);
                        map.neighbours.push(Vec::new());
                        map.points.len() - 1
                    });
                if let Some(last) = last.replace(number) {
                    map.neighbours[last].push(number);
                    map.neighbours[number].push(last);
                }
            }
        }
        map
    }

    /// The shortest way between the points of the roads that are nearest two places, if they are
    /// joined.
    pub fn between(&self, from: DVec2, to: DVec2) -> Option<Vec<DVec2>> {
        let (from, to) = (self.nearest(from)?, self.nearest(to)?);
        // Searching from the end leaves each point knowing its next.
        let (mut queue, mut next) = (Queue::default(), vec![None; self.points.len()]);
        next[to] = Some((to, 0.0));
        queue.push(0.0, to);
        while let Some((distance, point)) = queue.pop().filter(|&(_, point)| point != from) {
            for &other in &self.neighbours[point] {
                let distance = distance + self.points[point].distance(self.points[other]);
                if next[other].is_none_or(|(_, best)| distance < best) {
                    next[other] = Some((point, distance));
                    queue.push(distance, other);
                }
            }
        }
        let way = std::iter::successors(Some(from), |&point| {
            next[point].filter(|_| point != to).map(|(onward, _)| onward)
        });
        next[from].map(|_| way.map(|point| self.points[point].as_dvec2()).collect())
    }

    fn nearest(&self, place: DVec2) -> Option<usize> {
        let distance = |&number: &usize| self.points[number].distance_squared(place.as_vec2());
        (0..self.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
