//! Making solids, mostly by stretching a skin over cross-sections.

use duskwing_math::Vec3;

use super::Solid;
use crate::model::built_in::sections::{Section, along, turned};
use crate::model::{Face, Form, Paint};

/// The width of the frame around a pane of glass.
const FRAME: f32 = 0.06;
/// How far an inlay stands off the face that it lies on.
const RELIEF: f32 = 0.012;

/// A piece of a solid's skin.
#[derive(Clone, Copy)]
pub(in crate::model) enum Panel {
    /// The first section.
    Start,
    /// The last section.
    End,
    /// Between section `bay` and the next, and between point `edge` and the next.
    Side { bay: usize, edge: usize },
}

impl Solid {
    /// A skin of one paint over the sections, with both ends closed.
    pub(in crate::model) fn loft(sections: &[Section], paint: Paint) -> Self {
        Self::painted_loft(sections, |_| paint)
    }

    /// A skin with another paint on its two ends.
    pub(in crate::model) fn capped_loft(sections: &[Section], sides: Paint, ends: Paint) -> Self {
        Self::painted_loft(
            sections,
            |panel| if matches!(panel, Panel::Side { .. }) { sides } else { ends },
        )
    }

    /// A skin painted panel by panel.
    pub(in crate::model) fn painted_loft(
        sections: &[Section],
        paint: impl Fn(Panel) -> Paint,
    ) -> Self {
        Self::skin(sections, |solid, panel, corners| solid.add_polygon(corners, paint(panel)))
    }

    /// A skin in which some panels are framed panes of glass.
    pub(in crate::model) fn glazed_loft(
        sections: &[Section],
        paint: Paint,
        is_pane: impl Fn(Panel) -> bool,
    ) -> Self {
        Self::skin(sections, |solid, panel, corners| match corners.try_into() {
            Ok(corners) if is_pane(panel) => solid.add_pane(corners, paint),
            _ => solid.add_polygon(corners, paint),
        })
    }

    /// A rod with `sides` flat sides.
    pub(in crate::model) fn rod(
        from: Vec3,
        to: Vec3,
        radius: f32,
        sides: usize,
        paint: Paint,
    ) -> Self {
        Self::loft(&turned(from, to, sides, &[(0.0, radius), (1.0, radius)]), paint)
    }

    /// A box with its sides along the axes.
    pub(in crate::model) fn block(centre: Vec3, size: Vec3, paint: Paint) -> Self {
        let (y, z) = (size.y / 2.0, size.z / 2.0);
        Self::slab(size.x, &[(-y, -z), (y, -z), (y, z), (-y, z)], paint).at(centre)
    }

    /// The `(y, z)` points of a convex side view, so many metres wide.
    pub(in crate::model) fn slab(width: f32, outline: &[(f32, f32)], paint: Paint) -> Self {
        Self::loft(&[along(-width / 2.0, outline), along(width / 2.0, outline)], paint)
    }

    /// One convex polygon, anticlockwise as it is seen.
    pub(in crate::model) fn sheet(points: &[Vec3], paint: Paint) -> Self {
        let mut sheet = Self::default();
        sheet.add_polygon(points, paint);
        let size = sheet.area().sqrt();
        sheet.sized(size)
    }

    /// A sheet that lies on another face.
    pub(in crate::model) fn inlay(points: &[Vec3], paint: Paint) -> Self {
        let raised = |face: Face| Face {
            form: Form::Inlay,
            ..face.moved(|point| point + face.normal * RELIEF)
        };
        Self(Self::sheet(points, paint).0.into_iter().map(raised).collect())
    }

    /// A pole or a girder.
    pub(in crate::model) fn strut(from: Vec3, to: Vec3, width: f32, paint: Paint) -> Self {
        // A line is never thinner than a pixel, so it goes before it is much too thick.
        let size = (width * 6.0).min(from.distance(to));
        Self(vec![Face {
            corners: [from, to, to, to],
            normal: Vec3::Z,
            form: Form::Strut(width),
            paint,
            size,
        }])
    }

    /// Positive when the faces of a closed shape look outward.
    fn volume(&self) -> f32 {
        self.0.iter().map(|face| face.area().dot(face.corners[0]) / 3.0).sum()
    }

    fn area(&self) -> f32 {
        self.0.iter().map(|face| face.area().length()).sum()
    }

    fn skin(sections: &[Section], cover: impl Fn(&mut Self, Panel, &[Vec3])) -> Self {
        let mut solid = Self::default();
        for (bay, (from, to)) in sections.iter().zip(&sections[1..]).enumerate() {
            for edge in 0..from.len() {
                let next = (edge + 1) % from.len();
                cover(
                    &mut solid,
                    Panel::Side { bay, edge },
                    &[from[edge], from[next], to[next], to[edge]],
                );
            }
        }
        let start: Section = sections[0].iter().rev().copied().collect();
        cover(&mut solid, Panel::Start, &start);
        cover(&mut solid, Panel::End, &sections[sections.len() - 1]);
        // The sections may have been listed, or wound, either way round.
        if solid.volume() < 0.0 {
            solid.0.iter_mut().for_each(|face| *face = face.back());
        }
        // On average, a convex shape shows a quarter of its skin.
        let size = (solid.area() / 4.0).sqrt();
        solid.sized(size)
    }

    /// Faces with no area, where a section narrows to a point or a line, are left out.
    fn add_polygon(&mut self, points: &[Vec3], paint: Paint) {
        let has_area = |face: &Face| face.area().length() > 1e-6;
        let face = |corners| Face::new(corners, paint).filter(has_area);
        for second in (1..points.len() - 1).step_by(2) {
            let [a, b, c, d] =
                [0, second, second + 1, second + 2].map(|at| points[at.min(points.len() - 1)]);
            match [face([a, b, c, c]), face([a, c, d, d])] {
                [Some(one), Some(other)] if one.normal.dot(other.normal) > 0.9999 => {
                    self.0.extend(face([a, b, c, d]));
                }
                halves => self.0.extend(halves.into_iter().flatten()),
            }
        }
    }

    fn add_pane(&mut self, outer: [Vec3; 4], frame: Paint) {
        let inner: [Vec3; 4] = std::array::from_fn(|index| {
            let towards =
                |step: usize| (outer[(index + step) % 4] - outer[index]).normalize_or_zero();
            let (ahead, behind) = (towards(1), towards(3));
            outer[index] + (ahead + behind) * FRAME / ahead.cross(behind).length().max(0.4)
        });
        self.add_polygon(&inner, Paint::Glass);
        for (index, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.add_polygon(&[outer[index], outer[next], inner[next], inner[index]], frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use duskwing_math::vec3;

    use super::*;
    use crate::model::built_in::paints::OLIVE;

    #[test]
    fn a_block_and_its_twin_face_outward_and_hold_their_volume() {
        let centre = vec3(5.0, 1.0, -2.0);
        let block = Solid::block(centre, vec3(1.0, 2.0, 3.0), OLIVE);
        assert!(block.0.iter().all(|face| face.normal.dot(face.corners[0] - centre) > 0.0));
        assert!((block.on_both_sides().volume() - 12.0).abs() < 1e-4);
    }

    #[test]
    fn a_rounded_rod_has_a_cylinders_normals_and_flat_ends() {
        let axis = Vec3::X * 2.0;
        for face in Solid::rod(axis, axis + Vec3::Y, 1.0, 8, OLIVE).rounded().on_both_sides().0 {
            let Form::Curved(normals) = face.form else { panic!("{face:?} is not curved") };
            for (corner, normal) in face.corners.into_iter().zip(normals) {
                let spoke = corner.with_y(0.0) - axis * corner.x.signum();
                let expected = if face.normal.y.abs() > 0.9 { face.normal } else { spoke };
                assert!(normal.abs_diff_eq(expected, 1e-4), "{normal} at {corner}");
            }
        }
    }

    #[test]
    fn a_cone_has_no_empty_faces_whichever_way_it_is_listed() {
        for profile in [[(0.0, 1.0), (1.0, 0.0)], [(1.0, 0.0), (0.0, 1.0)]] {
            let cone = Solid::loft(&turned(Vec3::ZERO, Vec3::X * 3.0, 4, &profile), OLIVE);
            assert_eq!(cone.0.iter().map(Face::triangles).sum::<usize>(), 6);
            assert!((cone.volume() - 2.0).abs() < 1e-5);
        }
    }
}
