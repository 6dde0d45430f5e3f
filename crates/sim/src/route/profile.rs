//! How fast, and how high, each part of a route is travelled.

use duskwing_math::Vec3;
use duskwing_world::Terrain;

use super::plan::{Habits, Turnpoint};

/// The most metres that an aircraft climbs or sinks in a beat.
const CLIMB: f32 = 8.0;

/// The place of a neighbour in a list. Past an end is the other end, or else the end itself.
pub(super) fn beside(at: usize, step: isize, count: usize, repeats: bool) -> usize {
    let (next, count) = (at as isize + step, count as isize);
    (if repeats { next.rem_euclid(count) } else { next.clamp(0, count - 1) }) as usize
}

/// Each place of a list with the one that it follows, forward and then backward. A ring is gone
/// round twice, so that every place has heard of every other.
fn sweeps(count: usize, repeats: bool) -> impl Iterator<Item = (usize, usize)> {
    let steps = if repeats { 2 * count } else { count - 1 };
    let forward = (0..steps).map(move |at| (at % count, (at + 1) % count));
    forward.clone().chain(forward.rev().map(|(from, to)| (to, from)))
}

/// Where something is at equal times, if it brakes ahead of each slow point, and that time.
pub(super) fn beats(
    mut points: Vec<Turnpoint>,
    repeats: bool,
    habits: &Habits,
) -> (Vec<Turnpoint>, f64) {
    for (from, to) in sweeps(points.len(), repeats) {
        let (from, to) = (points[from], &mut points[to]);
        let reached = from.speed * from.speed + 2.0 * habits.braking * from.distance(*to);
        to.speed = to.speed.min(reached.sqrt());
    }
    if repeats {
        points.push(points[0]);
    }

    let lasting = |ends: &[Turnpoint]| {
        f64::from(ends[0].distance(ends[1]) / ends[0].speed.midpoint(ends[1].speed))
    };
    let duration: f64 = points.windows(2).map(lasting).sum();
    let count = (duration / f64::from(habits.beat)).ceil().max(3.0) as usize;
    let beat = duration / count as f64;

    let (mut timed, mut passed) = (Vec::with_capacity(count + 1), 0.0);
    for ends in points.windows(2) {
        let (lasting, [from, to]) = (lasting(ends), [ends[0], ends[1]]);
        while timed.len() < count && (timed.len() as f64 * beat) < passed + lasting {
            let time = ((timed.len() as f64 * beat - passed) / lasting) as f32;
            let mean_speed = from.speed + (to.speed - from.speed) * time / 2.0;
            timed.push(from.lerp(to, time * mean_speed / from.speed.midpoint(to.speed)));
        }
        passed += lasting;
    }
    timed.extend(points.last().filter(|_| !repeats));
    (timed, beat)
}

/// The marks of an aircraft that starts to climb in time for each hill.
pub(super) fn over_the_ground(timed: &[Turnpoint], repeats: bool, terrain: &Terrain) -> Vec<Vec3> {
    let count = timed.len();
    let around =
        move |at, reach: isize| (-reach..=reach).map(move |step| beside(at, step, count, repeats));
    let floors: Vec<f32> =
        timed.iter().map(|at| terrain.surface(at.position).height as f32 + at.height).collect();
    // Each peak is widened by as much as the smoothing will narrow it.
    let mark = |(at, point): (usize, &Turnpoint)| {
        let highest = around(at, 2).map(|near| floors[near]).fold(f32::MIN, f32::max);
        point.position.as_vec2().extend(highest)
    };
    let mut marks: Vec<Vec3> = timed.iter().enumerate().map(mark).collect();
    for (from, to) in sweeps(count, repeats) {
        marks[to].z = marks[to].z.max(marks[from].z - CLIMB);
    }
    for _ in 0..3 {
        let mean = |at: usize| {
            marks[at] + around(at, 1).map(|near| marks[near] - marks[at]).sum::<Vec3>() / 3.0
        };
        let is_end = |at: usize| !repeats && (at == 0 || at == count - 1);
        marks = (0..count).map(|at| if is_end(at) { marks[at] } else { mean(at) }).collect();
    }
    marks
}
