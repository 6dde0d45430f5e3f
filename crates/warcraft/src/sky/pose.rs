//! Where a model's nodes put its vertices.

use duskwing_math::{Mat3, Mat4, Quat, Vec2, Vec3};

use crate::check::Hierarchy;
use crate::model::{Geoset, Model, Motion, Node};
use crate::track::Clocks;

/// Every node's movement from where the file has it.
pub(super) struct Pose<'a> {
    hierarchy: &'a Hierarchy,
    joints: Vec<Joint>,
}

#[derive(Clone, Copy)]
struct Joint {
    matrix: Mat4,
    /// Kept apart as well, for the children that refuse them.
    rotation: Quat,
    scale: Vec3,
}

impl Joint {
    const STILL: Self = Self { matrix: Mat4::IDENTITY, rotation: Quat::IDENTITY, scale: Vec3::ONE };
}

impl<'a> Pose<'a> {
    /// `axes` are the camera's.
    pub(super) fn new(
        model: &Model,
        hierarchy: &'a Hierarchy,
        clocks: &Clocks,
        axes: Option<Mat3>,
    ) -> Self {
        let mut joints = vec![Joint::STILL; model.nodes.len()];
        for &(place, parent) in &hierarchy.order {
            let node = &model.nodes[place];
            let pivot = model.pivots.get(node.id as usize).copied().unwrap_or_default();
            joints[place] = joint(
                node,
                pivot,
                &parent.map_or(Joint::STILL, |parent| joints[parent]),
                clocks,
                axes,
            );
        }
        Self { hierarchy, joints }
    }

    pub(super) fn vertices(&self, geoset: &Geoset) -> Vec<Vec3> {
        let weighted = |&(id, share): &(u32, f32)| {
            Some(self.joints[*self.hierarchy.places.get(&id)?].matrix * share)
        };
        let groups: Vec<Option<Mat4>> = geoset
            .groups
            .iter()
            .map(|group| group.iter().filter_map(weighted).reduce(|sum, next| sum + next))
            .collect();
        let moved = |(index, &vertex): (usize, &Vec3)| {
            let matrix =
                geoset.vertex_groups.get(index).and_then(|&group| *groups.get(group as usize)?);
            matrix.map_or(vertex, |matrix| (matrix * vertex.extend(1.0)).truncate())
        };
        geoset.vertices.iter().enumerate().map(moved).collect()
    }
}

fn joint(node: &Node, pivot: Vec3, parent: &Joint, clocks: &Clocks, axes: Option<Mat3>) -> Joint {
    let (has, (translation, mut rotation, mut scale)) =
        (|flag| node.flags & flag != 0, clocks.motion(&node.motion));
    let mut place = pivot + translation;
    if !has(Node::OWN_TRANSLATION) {
        place = parent.matrix.transform_point3(place);
    }
    if has(Node::OWN_SCALING) {
        scale /= parent.scale;
    }
    if has(Node::BILLBOARDED) {
        rotation = parent.rotation.inverse() * facing(place, axes) * rotation;
    } else {
        if has(Node::OWN_ROTATION) {
            rotation = parent.rotation.inverse() * rotation;
        }
        if let Some(axis) = Node::LOCKED.into_iter().position(has) {
            let toward_viewer =
                (parent.rotation * rotation).inverse() * facing(place, axes) * Vec3::X;
            rotation *= turn_about(axis, toward_viewer);
        }
    }
    let linear =
        Mat3::from_mat4(parent.matrix) * Mat3::from_quat(rotation) * Mat3::from_diagonal(scale);
    Joint {
        matrix: Mat4::from_translation(place - linear * pivot) * Mat4::from_mat3(linear),
        rotation: parent.rotation * rotation,
        scale: parent.scale * scale,
    }
}

/// Turns +x toward the viewer, +y to their right and +z up.
fn facing(place: Vec3, axes: Option<Mat3>) -> Quat {
    let Mat3 { x_axis: right, y_axis: forward, z_axis: up } = axes.unwrap_or_else(|| {
        let forward = place.normalize_or(Vec3::Y);
        let right = forward.cross(Vec3::Z).normalize_or(Vec3::X);
        Mat3::from_cols(right, forward, right.cross(forward))
    });
    Quat::from_mat3(&Mat3::from_cols(-forward, right, up))
}

/// The turn about an axis that brings +x nearest a direction. About x itself, +z takes its place.
fn turn_about(axis: usize, direction: Vec3) -> Quat {
    let (axis, front) = (Vec3::AXES[axis], if axis == 0 { Vec3::Z } else { Vec3::X });
    Quat::from_axis_angle(
        axis,
        libm::atan2f(front.cross(direction).dot(axis), front.dot(direction)),
    )
}

/// Shifts texture coordinates, and then turns and scales them about the texture's middle.
pub(super) fn uv_movement(motion: &Motion, clocks: &Clocks) -> impl Fn(Vec2) -> Vec2 + use<> {
    let (shift, rotation, scale) = clocks.motion(motion);
    move |uv| (rotation * (uv + shift.truncate() - 0.5).extend(0.0)).truncate() * scale.x + 0.5
}
