//! What a model holds, whether it came as MDX or as MDL. Colours are red, green, blue.

use duskwing_math::{Quat, Vec2, Vec3};

pub use crate::track::{Animated, Interpolation, Key, Track};
use crate::{Error, mdl, mdx};

/// All of a model that matters to a sky.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// Of its format: 800 for the classic game, and 900 or more for Reforged.
    pub version: u32,
    /// Its animations. A sky plays the first.
    pub sequences: Vec<Sequence>,
    /// The milliseconds in which each of its free-running clocks comes round.
    pub global_sequences: Vec<u32>,
    /// The pictures that it names.
    pub textures: Vec<Bitmap>,
    /// How its geosets are drawn.
    pub materials: Vec<Material>,
    /// The movements of texture coordinates.
    pub texture_animations: Vec<Motion>,
    /// Its meshes.
    pub geosets: Vec<Geoset>,
    /// Their colours.
    pub geoset_animations: Vec<GeosetAnimation>,
    /// Its bones, and everything else that can be a bone's parent.
    pub nodes: Vec<Node>,
    /// What each node turns about, by its id.
    pub pivots: Vec<Vec3>,
}

impl Model {
    /// The most bytes of MDL text.
    pub const MAX_TEXT: usize = 64 << 20;

    /// Reads MDX or MDL, whichever the bytes are.
    ///
    /// # Errors
    ///
    /// If they are neither, or are damaged or over a limit, or if anything in the model names
    /// something that it lacks.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let model = if bytes.starts_with(b"MDLX") { mdx::read(bytes) } else { mdl::read(bytes) }?;
        model.check().map(|()| model)
    }

    /// How many nodes are of a kind.
    pub fn count(&self, kind: NodeKind) -> usize {
        self.nodes.iter().filter(|node| node.kind == kind).count()
    }
}

/// A stretch of the tracks' time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    /// What it is called.
    pub name: String,
    /// Its first and last millisecond.
    pub interval: [u32; 2],
}

/// A texture, by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// From the root of the map or the game.
    pub path: String,
    /// Unless this is zero, the game chooses the picture.
    pub replaceable_id: u32,
    /// Whether it repeats across, and down.
    pub repeats: [bool; 2],
}

/// The passes that draw a geoset.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// Translucent layers are drawn from the lowest plane to the highest.
    pub priority_plane: i32,
    /// Whether every layer shows its back.
    pub two_sided: bool,
    /// Whether the layers after the first are a shader's other maps, and so are not drawn.
    pub is_one_pass: bool,
    /// In order.
    pub layers: Vec<Layer>,
}

/// One pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// How it mixes with the picture.
    pub filter_mode: FilterMode,
    /// The bits that are this type's constants.
    pub flags: u32,
    /// Which texture it shows; [`NONE`] is plain white.
    pub texture: Animated<u32>,
    /// Which texture animation moves that.
    pub texture_animation: Option<u32>,
    /// Which of the geoset's sets of coordinates it uses.
    pub uv_set: u32,
    /// From 0 to 1.
    pub alpha: Animated<f32>,
}

/// The id of nothing.
pub const NONE: u32 = u32::MAX;

impl Layer {
    /// Each flag, with its word in MDL.
    pub const FLAGS: [(u32, &str); 9] = [
        (0x1, "Unshaded"),
        (0x2, "SphereEnvMap"),
        (0x4, "WrapWidth"),
        (0x8, "WrapHeight"),
        (Self::TWO_SIDED, "TwoSided"),
        (Self::UNFOGGED, "Unfogged"),
        (Self::NO_DEPTH_TEST, "NoDepthTest"),
        (Self::NO_DEPTH_SET, "NoDepthSet"),
        (0x100, "Unlit"),
    ];
    /// Its back is drawn too.
    pub const TWO_SIDED: u32 = 0x10;
    /// No fog covers it.
    pub const UNFOGGED: u32 = 0x20;
    /// Nothing hides it.
    pub const NO_DEPTH_TEST: u32 = 0x40;
    /// It hides nothing.
    pub const NO_DEPTH_SET: u32 = 0x80;
}

/// How a layer mixes with the picture. They have the numbers that MDX gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FilterMode {
    /// It is opaque.
    None,
    /// It is opaque where its alpha is three quarters or more, and absent elsewhere.
    Transparent,
    /// By alpha.
    Blend,
    /// It adds, by alpha.
    Additive,
    /// The same.
    AddAlpha,
    /// It multiplies.
    Modulate,
    /// It multiplies and doubles.
    Modulate2x,
}

impl FilterMode {
    /// Each, with its word in MDL.
    pub const ALL: [(Self, &str); 7] = [
        (Self::None, "None"),
        (Self::Transparent, "Transparent"),
        (Self::Blend, "Blend"),
        (Self::Additive, "Additive"),
        (Self::AddAlpha, "AddAlpha"),
        (Self::Modulate, "Modulate"),
        (Self::Modulate2x, "Modulate2x"),
    ];

    /// Its word in MDL.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// How a node or a texture moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    /// Its shift.
    pub translation: Option<Track<Vec3>>,
    /// Its turn.
    pub rotation: Option<Track<Quat>>,
    /// Its size.
    pub scaling: Option<Track<Vec3>>,
}

/// A mesh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geoset {
    /// In the model's space.
    pub vertices: Vec<Vec3>,
    /// Each has a place in the texture for every vertex.
    pub uv_sets: Vec<Vec<Vec2>>,
    /// Anticlockwise from the front.
    pub triangles: Vec<[u32; 3]>,
    /// Which of `groups` moves each vertex. A vertex past the end stays still.
    pub vertex_groups: Vec<u32>,
    /// The ids of nodes, each with its share in the movement.
    pub groups: Vec<Vec<(u32, f32)>>,
    /// Which material draws it.
    pub material: u32,
    /// Whether it stands in for another at a distance, and so is not drawn.
    pub is_coarse: bool,
}

impl Geoset {
    /// A group whose nodes all have the same share.
    pub(crate) fn even_group(nodes: &[u32]) -> Vec<(u32, f32)> {
        nodes.iter().map(|&node| (node, 1.0 / nodes.len() as f32)).collect()
    }

    /// Gives each vertex a group of its own, from four nodes and their weights out of 255.
    pub(crate) fn set_skin(&mut self, skin: impl Iterator<Item = ([u32; 4], [u32; 4])>) {
        let group = |(nodes, weights): ([u32; 4], [u32; 4])| {
            let used = nodes.into_iter().zip(weights).filter(|&(_, weight)| weight > 0);
            used.map(|(node, weight)| (node, weight as f32 / 255.0)).collect()
        };
        self.groups = skin.map(group).collect();
        self.vertex_groups = (0..self.groups.len() as u32).collect();
    }
}

/// A geoset's colour.
#[derive(Clone, Debug, PartialEq)]
pub struct GeosetAnimation {
    /// Which geoset, if any.
    pub geoset: Option<u32>,
    /// From 0 to 1.
    pub alpha: Animated<f32>,
    /// Each channel from 0 to 1.
    pub colour: Animated<Vec3>,
}

/// Something with a place in the model's hierarchy.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// What it is.
    pub kind: NodeKind,
    /// What it is called.
    pub name: String,
    /// What parents, groups and pivots know it by.
    pub id: u32,
    /// The id of the node that carries it.
    pub parent: Option<u32>,
    /// The bits that are this type's constants.
    pub flags: u32,
    /// How it moves.
    pub motion: Motion,
}

impl Node {
    /// Its parent does not move it.
    pub const OWN_TRANSLATION: u32 = 0x1;
    /// Nor turn it.
    pub const OWN_ROTATION: u32 = 0x2;
    /// Nor scale it.
    pub const OWN_SCALING: u32 = 0x4;
    /// It faces the viewer.
    pub const BILLBOARDED: u32 = 0x8;
    /// It does so by turning about its own x, y or z alone.
    pub const LOCKED: [u32; 3] = [0x10, 0x20, 0x40];
}

/// What a node is. Only geosets are drawn, so the kinds differ only in being counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// It moves vertices.
    Bone,
    /// It moves other nodes.
    Helper,
    /// A light.
    Light,
    /// An emitter of sprites.
    Emitter,
    /// An emitter of models, or of Reforged's effects.
    OtherEmitter,
    /// An emitter of a trail.
    Ribbon,
    /// An attachment, an event or a collision shape.
    Other,
}

/// An id, unless it is [`NONE`].
pub(crate) fn optional(id: u32) -> Option<u32> {
    (id != NONE).then_some(id)
}
