//! Rounding a plan's corners.

use super::plan::{Habits, Plan, Turnpoint};

/// A corner is left as it is if the sine of half its turn is less than this, and its bend is short.
const SLIGHT: f32 = 0.06;

/// Points no more than a few beats apart, each no faster than its bend allows.
pub(super) fn round(plan: &Plan) -> Vec<Turnpoint> {
    let habits = plan.element.habits();
    let mut points: Vec<Turnpoint> = Vec::with_capacity(plan.points.len() * 2);
    for corner in plan.corners() {
        let (limit, bend) = bend(corner, &habits);
        let [entry, apex, exit] = bend;
        run_to(&mut points, entry, &habits);
        let length = entry.distance(apex) * 2.0;
        let pieces =
            if length > 0.0 { (length / (limit * habits.beat)).ceil().max(3.0) } else { 0.0 };
        points.extend((0..=pieces as u32).map(|piece| {
            let share = piece as f32 / pieces.max(1.0);
            let point = entry.lerp(apex, share).lerp(apex.lerp(exit, share), share);
            Turnpoint { speed: point.speed.min(limit), ..point }
        }));
        // The straight that follows is not held to the bend's speed.
        points.push(exit);
    }
    if plan.repeats {
        let first = points[0];
        run_to(&mut points, first, &habits);
    }
    points
}

/// The speed that a corner allows, and the three points that guide its parabola. An end is
/// passed at a crawl.
fn bend([before, apex, after]: [Turnpoint; 3], habits: &Habits) -> (f32, [Turnpoint; 3]) {
    let lengths = [apex.distance(before), apex.distance(after)];
    if lengths.contains(&0.0) {
        return (habits.crawl.min(apex.speed), [apex; 3]);
    }
    let [back, on] = [before, after].map(|to| (to.position - apex.position).normalize());
    let sine = ((back + on).length() as f32 / 2.0).max(1e-4);
    let reach = (lengths[0].min(lengths[1]) / 2.0).min(2.0 * habits.cut / sine);
    let radius = reach * (1.0 - sine * sine).max(0.0) / sine;
    let limit = (habits.cornering * radius).sqrt().max(habits.crawl).min(apex.speed);

    if sine < SLIGHT && reach < limit * habits.beat * 2.0 {
        return (limit, [apex; 3]);
    }
    (limit, [apex.lerp(before, reach / lengths[0]), apex, apex.lerp(after, reach / lengths[1])])
}

/// Adds the points of a straight, short of its end.
fn run_to(points: &mut Vec<Turnpoint>, end: Turnpoint, habits: &Habits) {
    let Some(&start) = points.last() else { return };
    let pieces = (start.distance(end) / (start.speed.min(end.speed) * habits.beat * 2.0)).ceil();
    points.extend((1..pieces as u32).map(|piece| start.lerp(end, piece as f32 / pieces)));
}
