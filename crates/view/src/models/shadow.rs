//! A figure's shadow.

use duskwing_math::{Vec3, smoothstep};
use duskwing_palette::{SurfaceColour, Vision};
use duskwing_raster::{DrawList, Vertex};
use duskwing_world::model::Form;

use super::body::{add, shows};
use super::{Figure, Studio};

/// Stipple hides detail, so a shadow is cast by a shape this many times coarser than the body's.
const COARSENESS: f32 = 4.0;
/// A shadow fades out as its figure's radius shrinks from the first of these pixels to the second.
const FADE: [f32; 2] = [7.0, 3.5];

/// What a shadow falls on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GroundPlane {
    /// Any point of it, relative to the eye.
    pub(crate) point: Vec3,
    pub(crate) normal: Vec3,
    /// The sea is a backdrop, so a shadow on it goes in a list that is drawn after it.
    pub(crate) is_water: bool,
}

impl Figure<'_> {
    /// Records its shadow, as a decal. Stipple never darkens stipple, so faces overlap as they like.
    pub(crate) fn draw_shadow(&self, studio: &Studio, ground: &GroundPlane, list: &mut DrawList) {
        let (shape, grain, sun) = (self.shape(), self.grain(studio), studio.lighting.sun);
        let steepness = ground.normal.dot(sun);
        let strength = self.lighting(studio).beam()
            * smoothstep(0.06, 0.2, steepness)
            * smoothstep(FADE[1], FADE[0], shape.bounds.radius / grain.max(1e-3));
        // A thermal imager sees no shadows.
        if strength < 0.05 || studio.vision == Vision::Thermal {
            return;
        }
        let material = if ground.is_water {
            studio.livery.shadow_on_water
        } else {
            studio.livery.shadow_on_land
        };
        let (ray, plumb) = (sun / steepness, Vec3::Z / ground.normal.z);
        let cast = |position: Vec3, coverage: f32| {
            // What is under the ground is brought straight up, or its shadow would run toward the sun.
            let height = (position - ground.point).dot(ground.normal) - 0.05;
            let position = position - if height > 0.0 { ray } else { plumb } * height;
            Vertex { coverage: coverage * strength, ..Vertex::new(position, 0.0) }
        };
        let coverage = SurfaceColour::SHADOW.coverage();

        for part in self.placed(studio, shape.level(grain * COARSENESS)) {
            let local_sun = part.placement.local(sun);
            for face in part
                .faces
                .iter()
                .filter(|face| !matches!(face.form, Form::Inlay) && shows(face, local_sun))
            {
                let corners = face.corners.map(|corner| part.placement.place(corner));
                if let Form::Strut(width) = face.form {
                    let [from, to, ..] = corners;
                    let across =
                        (to - from).cross(sun).normalize_or_zero() * width * self.scale / 2.0;
                    let corners = [from - across, to - across, to + across, from + across];
                    list.quad(material, corners.map(|corner| cast(corner, coverage)));
                } else {
                    add(list, material, face, corners.map(|corner| cast(corner, coverage)));
                }
            }
            for wedge in self.blur(&part) {
                list.quad(
                    material,
                    wedge.map(|vertex| cast(vertex.position, vertex.coverage * 0.6)),
                );
            }
        }
    }
}
