//! What is left of a model once it is destroyed. It is worked out, so a player's model has one too.

use duskwing_math::{Quat, Vec3, lerp, noise, vec2, vec3};
use duskwing_palette::{Coat, SurfaceColour};

use super::{Bounds, Class, Face, Form, Joint, Level, Paint, Part, Shape};

const SOOT: Paint = Paint::Coat(Coat::new(SurfaceColour::BLACK, 0));
const HOLE: Paint = Paint::Coat(Coat::new(SurfaceColour::BLACK, -8));
const ASH: Paint = Paint::Coat(Coat::new(SurfaceColour::DARK_GREY, 0));
/// Neighbours in this list are neighbours on a wreck.
const BURNT: [Paint; 6] = [
    Paint::Coat(Coat::new(SurfaceColour::BROWN, -5)),
    SOOT,
    Paint::Coat(Coat::new(SurfaceColour::DARK_GREY, -2)),
    Paint::Coat(Coat::new(SurfaceColour::BLACK, -2)),
    Paint::Coat(Coat::new(SurfaceColour::BRICK, -5)),
    ASH,
];

pub(super) fn of(shape: &Shape, class: Class) -> Shape {
    let is_mast = shape.levels[0]
        .faces()
        .any(|face| matches!(face.form, Form::Strut(_)) && face.corners[0].z < -1.0);
    let level = |level: &Level| {
        let damage = Damage { bounds: shape.bounds, class, grain: level.grain, is_mast };
        let mut faces = Vec::new();
        for (part, mesh) in shape.parts.iter().zip(&level.meshes) {
            for face in mesh {
                match class {
                    Class::Structure => damage.raze(face, &mut faces),
                    _ => damage.burn(&shape.parts, part, face, &mut faces),
                }
            }
        }
        Level { grain: level.grain, meshes: vec![faces] }
    };
    // A wreck is found where the whole thing was, and is as large a target.
    Shape {
        bounds: shape.bounds,
        ..Shape::new(vec![Part::BODY], shape.levels.iter().map(level).collect(), 0.0)
    }
}

struct Damage {
    bounds: Bounds,
    class: Class,
    grain: f32,
    /// Whether struts hold it up.
    is_mast: bool,
}

impl Damage {
    /// A machine is charred, and settles with its parts knocked askew.
    fn burn(&self, parts: &[Part], part: &Part, face: &Face, wreck: &mut Vec<Face>) {
        let carrier = part.parent.map_or(part, |parent| &parts[parent]);
        let turned = |point: Vec3, pivot: Vec3, yaw: f32, pitch: f32| {
            pivot + Quat::from_rotation_z(yaw) * Quat::from_rotation_x(pitch) * (point - pivot)
        };
        let loosened = |point: Vec3| match part.joint {
            Joint::MainRotor { .. } => point - Vec3::Z * 0.42 * (point - part.pivot).length(),
            Joint::Gun => turned(turned(point, part.pivot, 0.0, -0.25), carrier.pivot, 0.9, 0.1),
            Joint::Turret | Joint::Spinner { .. } => turned(point, part.pivot, 0.9, 0.1),
            _ => point,
        };
        let is_glass = matches!(face.paint, Paint::Glass | Paint::Window(_));
        let is_lost = matches!(part.joint, Joint::Store(_) | Joint::Undercarriage)
            || face.form == Form::Inlay && !is_glass;
        if !is_lost {
            let paint = if is_glass { HOLE } else { self.scorch(face.centre()) };
            add(wreck, face, face.corners.map(|corner| self.settle(loosened(corner))), paint);
        }
    }

    fn settle(&self, point: Vec3) -> Vec3 {
        let Bounds { min, max, .. } = self.bounds;
        let (height, up) = (self.bounds.height(), point - Vec3::Z * min.z);
        let settled = match self.class {
            Class::Ship => {
                Quat::from_rotation_y(0.3)
                    * Quat::from_rotation_x(0.2 * height / max.y.max(height))
                    * up
                    - Vec3::Z * height * 0.08
            }
            Class::Helicopter | Class::Aeroplane => {
                // Its back is broken.
                let tail = (min.y * 0.3 - up.y).max(0.0);
                Quat::from_rotation_y(0.2) * (up + vec3(0.5, 0.15, -0.25) * tail)
                    - Vec3::Z * height * 0.14
            }
            _ => Quat::from_rotation_y(0.06) * up - Vec3::Z * height * 0.08,
        };
        settled.with_z(min.z + settled.z.max(0.0) * 0.9)
    }

    /// A building's roof falls in between jagged walls, and a mast falls over.
    fn raze(&self, face: &Face, wreck: &mut Vec<Face>) {
        let stump =
            |point| (self.bounds.height() * 0.7).min(11.0) * lerp(0.6, 1.0, self.noise(7, point));
        let lowered = |point: Vec3, share: f32| point.with_z(point.z.min(stump(point) * share));
        let is_wall = face.normal.z.abs() < 0.4;
        match face.form {
            Form::Strut(_) if self.is_mast => {
                let fallen = |point: Vec3| {
                    let over = (point.z - self.bounds.height() * 0.25).max(0.0);
                    vec3(
                        point.x + over * 0.7,
                        point.y,
                        (point.z - over * 1.4 - point.x * over.min(1.0) * 0.3)
                            .max(point.z.min(0.2)),
                    )
                };
                add(wreck, face, face.corners.map(fallen), self.scorch(face.centre()));
            }
            Form::Inlay
                if is_wall && face.corners.iter().all(|&corner| corner.z < stump(corner) * 0.8) =>
            {
                wreck.push(Face { paint: HOLE, ..*face });
            }
            Form::Flat | Form::Curved(_)
                if is_wall && face.corners.iter().any(|corner| corner.z <= 0.1) =>
            {
                for piece in self.pieces(face) {
                    let (corners, first) = (piece.map(|corner| lowered(corner, 1.0)), wreck.len());
                    let is_sooty = self.noise(9, piece[0].midpoint(piece[2])) > 0.15;
                    add(wreck, face, corners, if is_sooty { ASH } else { face.paint });
                    for outside in first..wreck.len() {
                        wreck.push(Face { paint: ASH, ..wreck[outside].back() });
                    }
                }
            }
            Form::Flat | Form::Curved(_) if face.normal.z >= 0.4 => {
                for piece in self.pieces(face) {
                    add(
                        wreck,
                        face,
                        piece.map(|corner| lowered(corner * vec3(0.85, 0.85, 1.0), 0.25)),
                        self.scorch(piece[0].midpoint(piece[2])),
                    );
                }
            }
            _ => {}
        }
    }

    /// A face cut into pieces that are narrow enough to look broken.
    fn pieces(&self, face: &Face) -> impl Iterator<Item = [Vec3; 4]> {
        let [a, b, c, d] = face.corners;
        let width = (self.bounds.footprint().max_element() / 7.0).max(self.grain * 6.0);
        let cuts = |edge: Vec3| (edge.truncate().length() / width).round().max(1.0) as u8;
        let (columns, rows) = (cuts(b - a), cuts(d - a));
        let at = move |column: u8, row: u8| {
            let along = f32::from(column) / f32::from(columns);
            a.lerp(b, along).lerp(d.lerp(c, along), f32::from(row) / f32::from(rows))
        };
        (0..rows).flat_map(move |y| {
            (0..columns).map(move |x| [at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)])
        })
    }

    fn scorch(&self, point: Vec3) -> Paint {
        let heat = 0.5 + 0.6 * self.noise(3, point + Vec3::X * point.z);
        BURNT[((heat * BURNT.len() as f32) as usize).min(BURNT.len() - 1)]
    }

    /// From -1 to 1, with a few bumps along the model.
    fn noise(&self, seed: u32, point: Vec3) -> f32 {
        noise::smooth(
            seed,
            vec2(point.x, point.y) * 5.0 / self.bounds.footprint().max_element().max(0.01),
        )
    }
}

/// Adds a face that has been bent, and so may no longer be flat.
fn add(wreck: &mut Vec<Face>, face: &Face, corners: [Vec3; 4], paint: Paint) {
    let [a, b, c, d] = corners;
    if let Form::Strut(_) = face.form {
        wreck.push(Face { corners, paint, ..*face });
    } else {
        let form = if face.form == Form::Inlay { Form::Inlay } else { Form::Flat };
        let halves =
            [[a, b, c, c], [a, c, d, d]].into_iter().filter_map(|half| Face::new(half, paint));
        wreck.extend(halves.map(|half| Face { size: face.size, form, ..half }));
    }
}
