//! Cross-sections, for a solid's skin to be stretched over.

use std::f32::consts::TAU;

use duskwing_math::{Quat, Vec3, vec3};

/// A closed convex outline. Those of one solid have the same number of points.
pub(super) type Section = Vec<Vec3>;

/// A section across the body at `y`, from the `(x, z)` points of one outline.
pub(super) fn across(y: f32, outline: &[(f32, f32)]) -> Section {
    outline.iter().map(|&(x, z)| vec3(x, y, z)).collect()
}

/// A section across the body at `y`, from the `(x, z)` points of its right half, going up.
pub(super) fn symmetric(y: f32, right_half: &[(f32, f32)]) -> Section {
    let left_half = right_half.iter().rev().map(|&(x, z)| vec3(-x, y, z));
    across(y, right_half).into_iter().chain(left_half).collect()
}

/// A wing's section that runs back from its leading edge. `thickness` points across it.
pub(super) fn aerofoil(leading_edge: Vec3, chord: f32, thickness: Vec3) -> Section {
    let thickest = leading_edge - Vec3::Y * chord * 0.3;
    let trailing_edge = leading_edge - Vec3::Y * chord;
    vec![leading_edge, thickest + thickness / 2.0, trailing_edge, thickest - thickness / 2.0]
}

/// Round sections, as a lathe makes them. Each is a fraction of the way along, and a radius.
pub(super) fn turned(from: Vec3, to: Vec3, sides: usize, profile: &[(f32, f32)]) -> Vec<Section> {
    let axis = (to - from).normalize();
    let first = if axis.z.abs() < 0.9 { Vec3::Z } else { Vec3::Y };
    let spoke = first.reject_from_normalized(axis).normalize();
    let spoke =
        |side| Quat::from_axis_angle(axis, (side as f32 + 0.5) / sides as f32 * TAU) * spoke;
    let ring = |&(along, radius): &(f32, f32)| {
        (0..sides).map(|side| from.lerp(to, along) + spoke(side) * radius).collect()
    };
    profile.iter().map(ring).collect()
}

/// A section along the body at `x`, from the `(y, z)` points of its side view.
pub(super) fn along(x: f32, outline: &[(f32, f32)]) -> Section {
    outline.iter().map(|&(y, z)| vec3(x, y, z)).collect()
}

/// A level section at `z`, from the `(x, y)` points of its right half, going forward.
pub(super) fn level(z: f32, right_half: &[(f32, f32)]) -> Section {
    let left_half = right_half.iter().rev().map(|&(x, y)| vec3(-x, y, z));
    right_half.iter().map(|&(x, y)| vec3(x, y, z)).chain(left_half).collect()
}

/// A level rectangle at `z`, reaching `x` to either side, from `back` to `front`.
pub(super) fn deck(z: f32, x: f32, [back, front]: [f32; 2]) -> Section {
    level(z, &[(x, back), (x, front)])
}

/// Round sections about the z axis. Each is a height and a radius.
pub(super) fn upright(sides: usize, profile: &[(f32, f32)]) -> Vec<Section> {
    turned(Vec3::ZERO, Vec3::Z, sides, profile)
}
