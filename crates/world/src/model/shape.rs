//! A model's geometry, at every level of detail.

use duskwing_math::{Vec2, Vec3, ivec2, noise};

use super::{Face, Form, Joint, Lamp, Paint, Part};

/// A piece is left out once it looks fewer pixels across than this.
const SMALLEST_PIECE: f32 = 1.7;
/// How many windows are kept, to be points of light from afar.
const GLIMMERS: usize = 48;

/// The parts of a model, and their faces.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Each after the one that carries it.
    pub parts: Vec<Part>,
    /// From the finest to the coarsest. There is at least one.
    pub levels: Vec<Level>,
    /// The lamps on its body.
    pub lamps: Vec<Lamp>,
    /// Where wires hang from it, if any do.
    pub wire_anchors: Vec<Vec3>,
    /// Some of its windows, in no order.
    pub glimmers: Vec<Face>,
    /// How far each part reaches from its pivot.
    pub reaches: Vec<f32>,
    /// The room that it takes up.
    pub bounds: Bounds,
}

/// One level of detail.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// It is good enough wherever a pixel spans at least this many metres.
    pub grain: f32,
    /// For each part, its faces.
    pub meshes: Vec<Vec<Face>>,
}

/// The room that a model takes up at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The left, back and lowest limits. Foundations and keels do not count.
    pub min: Vec3,
    /// The right, front and highest limits. Aerials and stays do not count.
    pub max: Vec3,
    /// No point is farther than this from the origin.
    pub radius: f32,
}

impl Bounds {
    /// Its width and its length.
    pub fn footprint(&self) -> Vec2 {
        (self.max - self.min).truncate()
    }

    /// From the ground to its top.
    pub fn height(&self) -> f32 {
        self.max.z - self.min.z
    }

    /// The middle of its box.
    pub fn centre(&self) -> Vec3 {
        self.min.midpoint(self.max)
    }
}

impl Level {
    /// How many triangles all its faces make.
    pub fn triangles(&self) -> usize {
        self.faces().map(Face::triangles).sum()
    }

    /// The faces of every part.
    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        self.meshes.iter().flatten()
    }

    /// Whether a face of a finer level is large enough to be in it.
    #[inline]
    pub fn keeps(&self, face: &Face) -> bool {
        face.size >= self.grain * SMALLEST_PIECE
    }

    /// Whether it is sooner drawn than a finer level, by enough to be worth keeping.
    pub fn improves_on(&self, finer: &Self) -> bool {
        (1..=finer.triangles() * 5 / 6).contains(&self.triangles())
    }

    /// Itself, and then coarser levels that lack ever larger pieces.
    pub(super) fn thinned(self) -> Vec<Self> {
        let largest = self.faces().map(|face| face.size).fold(0.0, f32::max);
        let mut levels = vec![self];
        for grain in std::iter::successors(Some(0.05), |grain| Some(grain * 1.4)).take(15) {
            let (finer, smallest) =
                (&levels[levels.len() - 1], largest.min(grain * SMALLEST_PIECE));
            let kept = |faces: &Vec<Face>| {
                faces.iter().filter(|face| face.size >= smallest).copied().collect()
            };
            let level = Self { grain, meshes: finer.meshes.iter().map(kept).collect() };
            if level.improves_on(finer) {
                levels.push(level);
            }
        }
        levels
    }
}

impl Shape {
    /// A shape with no lamps, which meets the ground at the height `floor`.
    ///
    /// # Panics
    ///
    /// If there is no level.
    pub fn new(parts: Vec<Part>, mut levels: Vec<Level>, floor: f32) -> Self {
        // Faces of one paint are drawn as one batch.
        for faces in levels.iter_mut().flat_map(|level| &mut level.meshes) {
            faces.sort_by_key(|face| face.paint);
        }
        let is_whisker = |face: &&Face| matches!(face.form, Form::Strut(width) if width < 0.05);
        let points =
            || levels[0].faces().filter(|face| !is_whisker(face)).flat_map(|face| face.corners);
        let reach = |(part, faces): (&Part, &Vec<Face>)| {
            let corners = faces.iter().flat_map(|face| face.corners);
            corners.map(|corner| corner.distance(part.pivot)).fold(0.0, f32::max)
        };
        let reaches: Vec<f32> = parts.iter().zip(&levels[0].meshes).map(reach).collect();
        let turning = parts.iter().zip(&reaches).filter(|(part, _)| part.joint != Joint::Fixed);
        let swept = turning.map(|(part, reach)| part.pivot.length() + reach);
        let bounds = Bounds {
            min: points().fold(Vec3::MAX, Vec3::min).with_z(floor),
            max: points().fold(Vec3::MIN, Vec3::max),
            radius: points().map(Vec3::length).chain(swept).fold(0.0, f32::max),
        };
        let glimmers = glimmers(&levels[0]);
        Self {
            parts,
            levels,
            lamps: Vec::new(),
            wire_anchors: Vec::new(),
            glimmers,
            reaches,
            bounds,
        }
    }

    /// The coarsest level that is good enough where a pixel spans so many metres.
    #[inline]
    pub fn level(&self, grain: f32) -> &Level {
        self.levels.iter().rfind(|level| level.grain <= grain).unwrap_or(&self.levels[0])
    }

    /// Each part with its faces, at that [level](Self::level).
    pub fn meshes(&self, grain: f32) -> impl Iterator<Item = (&Part, &[Face])> {
        self.parts.iter().zip(self.level(grain).meshes.iter().map(Vec::as_slice))
    }
}

fn glimmers(level: &Level) -> Vec<Face> {
    let shuffled = |face: &Face| match face.paint {
        Paint::Window(number) => Some((noise::hash(1, ivec2(number.into(), 0)), *face)),
        _ => None,
    };
    let mut windows: Vec<_> = level.faces().filter_map(shuffled).collect();
    windows.sort_by_key(|window| window.0);
    windows.into_iter().take(GLIMMERS).map(|window| window.1).collect()
}
