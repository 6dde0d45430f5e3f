//! The line of a river or valley on a plan.

use duskwing_math::{Vec2, Vec3};

/// A smooth curve of places, each with a level as its `z`.
pub(super) struct Course(Vec<Vec3>);

/// How a place lies to the nearest point of a course.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub(super) kilometres: f32,
    pub(super) level: f32,
}

impl Course {
    /// The curve from the first point to the last that rounds off the corners between.
    pub(super) fn along(points: &[[f32; 3]]) -> Self {
        let corners: Vec<Vec3> = points.iter().copied().map(Vec3::from).collect();
        Self(cut_corners(&cut_corners(&corners)))
    }
}

/// The nearest point on any of some courses.
pub(super) fn nearest(courses: &[Course], place: Vec2) -> Nearest {
    let on_stretch = |&[from, to]: &[Vec3; 2]| {
        let run = (to - from).truncate();
        let part = (place - from.truncate()).dot(run) / run.length_squared();
        let point = from.lerp(to, part.clamp(0.0, 1.0));
        (point.truncate().distance_squared(place), point.z)
    };
    let stretches = courses.iter().flat_map(|course| course.0.array_windows());
    let closest = stretches.map(on_stretch).min_by(|a, b| a.0.total_cmp(&b.0));
    let (squared, level) = closest.unwrap_or((f32::INFINITY, 0.0));
    Nearest { kilometres: squared.sqrt(), level }
}

/// One round of Chaikin's method, keeping the ends.
fn cut_corners(points: &[Vec3]) -> Vec<Vec3> {
    let cuts = points.array_windows().flat_map(|&[a, b]| [a.lerp(b, 0.25), a.lerp(b, 0.75)]);
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use duskwing_math::vec2;

    use super::*;

    #[test]
    fn the_nearest_point_is_abreast_or_at_an_end() {
        let course = [Course::along(&[[0.0, 0.0, 100.0], [8.0, 0.0, 20.0]])];
        let found = [vec2(2.0, 3.0), vec2(11.0, 4.0)].map(|place| nearest(&course, place));
        assert_eq!(found.map(|point| (point.kilometres, point.level)), [(3.0, 80.0), (5.0, 20.0)]);
    }
}
