//! From a file's axes and units to the world's.

use duskwing_math::{Mat3, Vec3};
use duskwing_world::model::{Axis, Class, Joint, Source};

use super::affine::Affine;
use super::{GltfError, Soup};

/// The box around some points, and their mean.
#[derive(Clone, Copy)]
struct Cloud {
    min: Vec3,
    max: Vec3,
    sum: Vec3,
    count: u32,
}

impl Cloud {
    const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN, sum: Vec3::ZERO, count: 0 };

    fn add(&mut self, point: Vec3) {
        *self = Self {
            min: self.min.min(point),
            max: self.max.max(point),
            sum: self.sum + point,
            count: self.count + 1,
        };
    }
}

/// Turns a model to face forward, gives it its length, and centres it over the origin.
pub(super) fn fit(
    soup: &mut Soup,
    source: Source,
    class: Class,
    floor: f32,
) -> Result<(), GltfError> {
    if soup.triangles.is_empty() {
        return Err(GltfError::Empty);
    }
    let forward = match source.forward {
        Axis::PlusX => Vec3::X,
        Axis::MinusX => -Vec3::X,
        Axis::PlusZ => Vec3::Z,
        Axis::MinusZ => -Vec3::Z,
    };
    let linear = Mat3::from_cols(forward.cross(Vec3::Y), forward, Vec3::Y).transpose();
    transform(soup, Affine { linear, origin: Vec3::ZERO });

    let (mut whole, mut clouds) = (Cloud::EMPTY, vec![Cloud::EMPTY; soup.parts.len()]);
    for triangle in &soup.triangles {
        for corner in triangle.corners {
            whole.add(corner);
            clouds[triangle.part as usize].add(corner);
        }
    }
    for (part, cloud) in
        soup.parts.iter_mut().zip(clouds).skip(1).filter(|(_, cloud)| cloud.count > 0)
    {
        // An exporter that applies transforms leaves every node's origin at the model's.
        let margin = (cloud.max - cloud.min).max_element() * 0.1;
        if !part.pivot.abs_diff_eq(part.pivot.clamp(cloud.min, cloud.max), margin) {
            let middle = cloud.sum / cloud.count as f32;
            part.pivot = if part.joint == Joint::Gun { middle.with_y(cloud.min.y) } else { middle };
        }
    }

    let size = whole.max - whole.min;
    let scale = source.length.map_or(1.0, |length| length / size.y);
    let across = size.max_element() * scale;
    if !(Source::LENGTHS[0]..=Source::LENGTHS[1]).contains(&across) {
        return Err(GltfError::Size(across));
    }
    // A helicopter hangs from its rotor.
    let rotor = soup.parts.iter().find(|part| matches!(part.joint, Joint::MainRotor { .. }));
    let middle = rotor.map_or(whole.min.midpoint(whole.max), |rotor| rotor.pivot);
    let has_keel = class == Class::Ship && whole.min.z < 0.0 && whole.max.z > 0.0;
    let foot = middle.with_z(if has_keel { 0.0 } else { whole.min.z });
    transform(
        soup,
        Affine { linear: Mat3::IDENTITY * scale, origin: Vec3::Z * floor - foot * scale },
    );
    // The sea hides nothing, so a keel is pressed flat.
    for corner in soup.triangles.iter_mut().flat_map(|triangle| &mut triangle.corners) {
        corner.z = corner.z.max(floor);
    }
    Ok(())
}

fn transform(soup: &mut Soup, by: Affine) {
    let corners = soup.triangles.iter_mut().flat_map(|triangle| &mut triangle.corners);
    for point in corners.chain(soup.parts.iter_mut().skip(1).map(|part| &mut part.pivot)) {
        *point = by.apply(*point);
    }
}
