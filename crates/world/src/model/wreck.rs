//! What is left of a model once it is destroyed.

use duskwing_math::{Quat, Vec3, lerp, noise, vec2, vec3};
use duskwing_palette::{Coat, SurfaceColour};

use super::{Bounds, Class, Face, Form, Joint, Level, Paint, Part, Shape};

/// Soot, ash and rust.
const BURNT: [Coat; 4] = [
    Coat::new(SurfaceColour::BLACK, 1),
    Coat::new(SurfaceColour::DARK_GREY, -1),
    Coat::new(SurfaceColour::BROWN, -2),
    Coat::new(SurfaceColour::BRICK, -4),
];

pub(super) fn of(shape: &Shape, class: Class) -> Shape {
    let ruin = Ruin { bounds: shape.bounds, class };
    let level = |level: &Level| {
        let parts = shape.parts.iter().zip(&level.meshes);
        let faces =
            parts.flat_map(|(part, faces)| faces.iter().filter_map(|face| ruin.face(part, face)));
        Level { grain: level.grain, meshes: vec![faces.flatten().flatten().collect()] }
    };
    Shape::new(vec![Part::BODY], shape.levels.iter().map(level).collect(), shape.bounds.min.z)
}

struct Ruin {
    bounds: Bounds,
    class: Class,
}

impl Ruin {
    fn face(&self, part: &Part, face: &Face) -> Option<[Option<Face>; 2]> {
        let loosened = match part.joint {
            Joint::Store(_) | Joint::Undercarriage => return None,
            Joint::Fixed => Quat::IDENTITY,
            _ => Quat::from_rotation_z(0.9) * Quat::from_rotation_x(-0.2),
        };
        let [a, b, c, d] =
            face.corners.map(|corner| self.crumple(part.pivot + loosened * (corner - part.pivot)));
        let soot = noise::smooth(3, face.centre().truncate() * 6.0 / self.bounds.radius);
        let paint = Paint::Coat(BURNT[((soot * 0.5 + 0.5) * 4.0).clamp(0.0, 3.0) as usize]);
        let piece =
            |corners| Face::new(corners, paint).map(|piece| Face { size: face.size, ..piece });
        match face.form {
            Form::Inlay => None,
            Form::Strut(_) => Some([Some(Face { corners: [a, b, c, d], paint, ..*face }), None]),
            _ => Some([piece([a, b, c, c]), piece([a, c, d, d])]),
        }
    }

    fn crumple(&self, point: Vec3) -> Vec3 {
        let floor = self.bounds.min.z;
        let dent = noise::smooth(7, vec2(point.x, point.y) * 4.0 / self.bounds.radius);
        let left = if self.class == Class::Structure {
            lerp(0.3, 0.5, dent)
        } else {
            lerp(0.8, 0.95, dent)
        };
        vec3(point.x, point.y, point.z.min(floor + (point.z - floor) * left))
    }
}
