//! The vertices of one primitive, where they are at rest, and the triangles between them.

use duskwing_math::{Vec2, Vec3};
use gltf::accessor::DataType::{self, F32, U8, U16, U32};
use gltf::accessor::Dimensions;
use gltf::mesh::Mode;
use gltf::{Node, Primitive, Semantic, Skin};

use super::GltfError;
use super::affine::Affine;
use super::document::Document;

const FRACTIONS: &[DataType] = &[U8, U16, F32];

#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub position: Vec3,
    pub uv: Vec2,
    /// Linear red, green and blue.
    pub colour: Vec3,
}

impl Corner {
    pub(super) fn lerp(&self, other: &Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, t),
            uv: self.uv.lerp(other.uv, t),
            colour: self.colour.lerp(other.colour, t),
        }
    }
}

pub(super) struct Vertices {
    positions: Vec<Vec3>,
    uvs: Vec<[f32; 2]>,
    colours: Vec<[f32; 3]>,
    indices: Option<Vec<u32>>,
    /// A mirror turns triangles inside out.
    is_mirrored: bool,
}

/// How many triangles a primitive says that it has. Points and lines make none.
pub(super) fn triangle_count(primitive: &Primitive) -> usize {
    let corners = primitive.indices().or(primitive.get(&Semantic::Positions));
    triangles_among(corners.map_or(0, |corners| corners.count()), primitive.mode())
}

fn triangles_among(corners: usize, mode: Mode) -> usize {
    match mode {
        Mode::Triangles => corners / 3,
        Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => 0,
    }
}

impl Vertices {
    /// `transforms` has those of the nodes that are in the scene.
    pub(super) fn read(
        document: &Document,
        node: &Node,
        primitive: &Primitive,
        transforms: &[Option<Affine>],
        texture_set: u32,
    ) -> Result<Self, GltfError> {
        let uses: [(_, &[_], &[_]); 6] = [
            (primitive.indices(), &[Dimensions::Scalar], &[U8, U16, U32]),
            (primitive.get(&Semantic::Positions), &[Dimensions::Vec3], &[F32]),
            (primitive.get(&Semantic::TexCoords(texture_set)), &[Dimensions::Vec2], FRACTIONS),
            (primitive.get(&Semantic::Colors(0)), &[Dimensions::Vec3, Dimensions::Vec4], FRACTIONS),
            (primitive.get(&Semantic::Joints(0)), &[Dimensions::Vec4], &[U8, U16]),
            (primitive.get(&Semantic::Weights(0)), &[Dimensions::Vec4], FRACTIONS),
        ];
        for (accessor, shapes, types) in uses {
            accessor.map_or(Ok(()), |accessor| document.check(&accessor, shapes, types))?;
        }

        let reader = primitive.reader(|buffer| document.buffer(&buffer));
        let stored = reader.read_positions().into_iter().flatten().map(Vec3::from);
        let mut transform = transforms[node.index()].unwrap_or(Affine::IDENTITY);
        let positions: Vec<Vec3> = if let (Some(skin), Some(joints), Some(weights)) =
            (node.skin(), reader.read_joints(0), reader.read_weights(0))
        {
            // A skinned mesh follows its bones, and not its own node.
            let bones = bones(document, &skin, transforms)?;
            transform = bones.first().copied().unwrap_or(transform);
            let influences = joints.into_u16().zip(weights.into_f32());
            stored
                .zip(influences)
                .map(|(position, (joints, weights))| skinned(position, &bones, joints, weights))
                .collect()
        } else {
            stored.map(|position| transform.apply(position)).collect()
        };
        if !positions.iter().all(|position| position.is_finite()) {
            return Err(GltfError::invalid("a vertex is at no finite place"));
        }
        Ok(Self {
            positions,
            uvs: reader.read_tex_coords(texture_set).map_or_default(|uvs| uvs.into_f32().collect()),
            colours: reader
                .read_colors(0)
                .map_or_default(|colours| colours.into_rgb_f32().collect()),
            indices: reader.read_indices().map(|indices| indices.into_u32().collect()),
            is_mirrored: transform.mirrors(),
        })
    }

    /// Each triangle, anticlockwise from its front.
    pub(super) fn triangles(
        &self,
        mode: Mode,
    ) -> impl Iterator<Item = Result<[Corner; 3], GltfError>> {
        let corners = self.indices.as_ref().map_or(self.positions.len(), Vec::len);
        (0..triangles_among(corners, mode)).map(move |nth| {
            let [a, b, c] = match mode {
                Mode::TriangleStrip => [nth, nth + 1 + nth % 2, nth + 2 - nth % 2],
                Mode::TriangleFan => [nth + 1, nth + 2, 0],
                _ => [3 * nth, 3 * nth + 1, 3 * nth + 2],
            };
            let [b, c] = if self.is_mirrored { [c, b] } else { [b, c] };
            Ok([self.corner(a)?, self.corner(b)?, self.corner(c)?])
        })
    }

    fn corner(&self, place: usize) -> Result<Corner, GltfError> {
        let index = self.indices.as_ref().map_or(place, |indices| indices[place] as usize);
        let missing = || {
            GltfError::invalid(format_args!("a triangle names vertex {index}, which is not there"))
        };
        Ok(Corner {
            position: *self.positions.get(index).ok_or_else(missing)?,
            uv: self.uvs.get(index).map_or(Vec2::ZERO, |&uv| uv.into()),
            colour: self.colours.get(index).map_or(Vec3::ONE, |&colour| colour.into()),
        })
    }
}

/// For each joint of a skin, what it does to a vertex that follows it alone.
fn bones(
    document: &Document,
    skin: &Skin,
    transforms: &[Option<Affine>],
) -> Result<Vec<Affine>, GltfError> {
    if let Some(accessor) = skin.inverse_bind_matrices() {
        document.check(&accessor, &[Dimensions::Mat4], &[F32])?;
    }
    let binds = skin.reader(|buffer| document.buffer(&buffer)).read_inverse_bind_matrices();
    let binds =
        binds.into_iter().flatten().map(Affine::from).chain(std::iter::repeat(Affine::IDENTITY));
    let bone = |(joint, bind): (Node, Affine)| {
        transforms[joint.index()].map_or(Affine::IDENTITY, |posed| posed * bind)
    };
    Ok(skin.joints().zip(binds).map(bone).collect())
}

fn skinned(position: Vec3, bones: &[Affine], joints: [u16; 4], weights: [f32; 4]) -> Vec3 {
    let pulls = joints
        .into_iter()
        .zip(weights)
        .filter_map(|(joint, weight)| Some((bones.get(usize::from(joint))?, weight)));
    let (sum, total) = pulls.fold((Vec3::ZERO, 0.0), |(sum, total), (bone, weight)| {
        (sum + bone.apply(position) * weight, total + weight)
    });
    if total > 0.0 { sum / total } else { position }
}
