//! A figure's faces.

use std::array;

use duskwing_math::Vec3;
use duskwing_palette::Vision;
use duskwing_raster::{DrawList, MaterialId, Vertex};
use duskwing_world::model::{Class, Face, Form, Joint};

use super::finish::Finisher;
use super::{Figure, Studio, rotor};

/// Corners snap to a grid, which tilts a small face. So an inlay is drawn this many pixels nearer.
const INLAY_LIFT: f32 = 0.3;
/// The haze row in which a thermal imager loses a machine.
const HEAT_CARRIES_TO: f32 = 11.0;

impl Figure<'_> {
    /// Records its faces, in as much detail as its size on the screen calls for. After dark, a
    /// building too far off to show its windows has points of light in their place.
    pub(crate) fn draw_body(&self, studio: &Studio, list: &mut DrawList) {
        self.draw_parts(studio, list, |_| true);
    }

    /// The same for only some of its parts.
    #[inline]
    pub(crate) fn draw_parts(
        &self,
        studio: &Studio,
        list: &mut DrawList,
        is_wanted: impl Fn(Joint) -> bool,
    ) {
        let (grain, haze) = (self.grain(studio), self.haze_in(studio.vision));
        let level = self.shape().level(grain);
        let mut finisher = Finisher::new(self, studio);
        let focal_length = studio.camera.focal_length();
        let inlay_scale = 1.0 - INLAY_LIFT / focal_length;

        for part in self.placed(studio, level).filter(|part| is_wanted(part.part.joint)) {
            let (placement, eye) = (&part.placement, part.placement.eye());
            for face in part.faces.iter().filter(|face| shows(face, eye - face.corners[0])) {
                let nearer = if matches!(face.form, Form::Inlay) { inlay_scale } else { 1.0 };
                let corners = face.corners.map(|corner| placement.place(corner) * nearer);
                let Some((material, shades)) =
                    finisher.finish(face, |normal| placement.rotation * normal, corners[0])
                else {
                    continue;
                };
                let corners =
                    array::from_fn(|at| Vertex { haze, ..Vertex::new(corners[at], shades[at]) });
                if let Form::Strut(width) = face.form {
                    // Even the coarsest level of a lamp post is too bold from far enough away.
                    if face.size >= grain {
                        self.draw_strut(studio, list, material, [corners[0], corners[1]], width);
                    }
                } else {
                    add(list, material, face, corners);
                }
            }
            let (material, shade) = studio.livery.stippled(rotor::BLUR_ENTRY);
            for wedge in self.blur(&part) {
                list.quad(material, wedge.map(|vertex| Vertex { shade, haze, ..vertex }));
            }
        }
        self.draw_glimmers(studio, level, &finisher, list);
    }

    /// The haze rows have no hot entries, so they would hide a machine long before its heat is lost.
    fn haze_in(&self, vision: Vision) -> f32 {
        let is_hot = vision == Vision::Thermal && self.model.properties.class != Class::Structure;
        if is_hot && self.haze < HEAT_CARRIES_TO { 0.0 } else { self.haze }
    }

    fn draw_strut(
        &self,
        studio: &Studio,
        list: &mut DrawList,
        material: MaterialId,
        [from, to]: [Vertex; 2],
        width: f32,
    ) {
        let across = (to.position - from.position).cross(from.position).normalize_or_zero();
        let pixel = 1.0 / studio.camera.focal_length();
        let side = |end: Vertex, side: f32| {
            let width = (width * self.scale).max(end.position.length() * pixel);
            Vertex { position: end.position + across * width * side, ..end }
        };
        list.quad(material, [side(from, -0.5), side(to, -0.5), side(to, 0.5), side(from, 0.5)]);
    }
}

/// Whether a face can be seen from a direction.
#[inline(always)]
pub(super) fn shows(face: &Face, from: Vec3) -> bool {
    face.normal.dot(from) > 0.0 || matches!(face.form, Form::Strut(_))
}

#[inline(always)]
pub(super) fn add(list: &mut DrawList, material: MaterialId, face: &Face, corners: [Vertex; 4]) {
    if face.is_triangle() {
        list.triangle(material, [corners[0], corners[1], corners[2]]);
    } else {
        list.quad(material, corners);
    }
}
