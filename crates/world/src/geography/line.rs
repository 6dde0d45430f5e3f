//! Turning a chain of cells into a curve. A point's `z` is carried along, and is no part of a length.

use std::ops::{Add, Mul};

use duskwing_math::{Vec2, Vec3};

/// Moves each value toward its neighbours, `passes` times. The ends stay.
pub(super) fn smooth<T>(values: &mut [T], passes: usize)
where
    T: Copy + Add<Output = T> + Mul<f32, Output = T>,
{
    for _ in 0..passes {
        let Some(mut before) = values.first().copied() else { return };
        for index in 1..values.len() - 1 {
            let own = values[index];
            values[index] = own * 0.5 + (before + values[index + 1]) * 0.25;
            before = own;
        }
    }
}

/// Evenly spaced points from one end to the other, no more than `spacing` apart.
pub(super) fn resample(points: &[Vec3], spacing: f32) -> Vec<Vec3> {
    let length = |pair: &[Vec3]| pair[0].truncate().distance(pair[1].truncate());
    let total: f32 = points.windows(2).map(length).sum();
    let count = (total / spacing).ceil().max(1.0) as usize;
    let (mut even, mut behind) = (Vec::with_capacity(count + 1), 0.0);
    for pair in points.windows(2).filter(|pair| length(pair) > 0.0) {
        let share = |index: usize| (total * index as f32 / count as f32 - behind) / length(pair);
        while even.len() < count && share(even.len()) <= 1.0 {
            even.push(pair[0].lerp(pair[1], share(even.len())));
        }
        behind += length(pair);
    }
    even.extend(points.last());
    even
}

/// The unit vector to the left of the line at one of its points.
pub(super) fn left_at(points: &[Vec3], index: usize) -> Vec2 {
    let (before, after) =
        (points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
    (after - before).truncate().normalize_or(Vec2::X).perp()
}

/// Moves every point but the ends to the left, by what `offset(index, point, left)` gives.
pub(super) fn nudge(points: &mut [Vec3], offset: impl Fn(usize, Vec3, Vec2) -> f32) {
    let old = points.to_vec();
    for index in 1..points.len().saturating_sub(1) {
        let left = left_at(&old, index);
        points[index] += (left * offset(index, old[index], left)).extend(0.0);
    }
}

#[cfg(test)]
mod tests {
    use duskwing_math::vec3;

    use super::*;

    #[test]
    fn resampling_keeps_the_ends_and_goes_round_the_corner() {
        let corner = [Vec3::ZERO, vec3(30.0, 0.0, 6.0), vec3(30.0, 10.0, 6.0)];
        let expected = [0.0, 10.0, 20.0, 30.0].map(|x| vec3(x, 0.0, x / 5.0));
        let even = resample(&corner, 11.0);
        assert!(even.iter().zip(expected).all(|(found, wanted)| found.abs_diff_eq(wanted, 1e-4)));
        assert_eq!(even[4..], [corner[2]]);
    }
}
