//! The true-colour path: textured meshes, blended over one another in order.
//!
//! ```
//! use std::sync::Arc;
//!
//! use duskwing_math::{Angle, Vec2, vec3};
//! use duskwing_raster::blended::{Blend, Image, Mesh, Vertex};
//! use duskwing_raster::{Camera, Renderer, Size};
//!
//! let corners = [vec3(-1.0, 4.0, -1.0), vec3(1.0, 4.0, -1.0), vec3(0.0, 4.0, 1.0)];
//! let glow = Mesh {
//!     blend: Blend::ADD,
//!     ..Mesh::new(
//!         corners.map(|corner| Vertex::new(corner, Vec2::ZERO)).into(),
//!         [[0, 1, 2]].into(),
//!         Arc::new(Image::solid([0x10, 0x20, 0x90, 0xff])),
//!     )
//! };
//!
//! let camera = Camera::new(Size::new(64, 48)?, Angle::from_degrees(60.0));
//! let mut pixels = vec![0; 64 * 48];
//! Renderer::default().draw_blended(&camera, &[glow.clone(), glow], &mut pixels);
//! assert_eq!((pixels[0], pixels[24 * 64 + 32]), (0, 0x20_40_ff));
//! # Ok::<(), duskwing_raster::SizeError>(())
//! ```
//!
//! # The pixel rule
//!
//! There is no near plane and no far one, so the camera can be anywhere in a mesh. Each pixel whose
//! centre is inside a triangle:
//!
//! 1. filters four texels of the [`Image`]'s nearest level. Level and perspective are worked out at
//!    the middle of each 4x4 pixels, and the coordinates go straight on from there;
//! 2. multiplies that by the [`Vertex`] tint, and moves it toward the fog's colour;
//! 3. is discarded if its alpha is too low, or if it lies behind what has written depth;
//! 4. is mixed with the frame as the [`Blend`] says, on stored 8-bit values, and clamped.

mod canvas;
mod footprints;
mod grade;
mod image;
mod mix;
mod sample;
mod setup;
mod stamp;

use std::sync::Arc;

use duskwing_math::{Vec2, Vec3, Vec4};

pub(crate) use self::canvas::Canvas;
pub use self::grade::Grade;
pub use self::image::{Image, Wrap};
pub(crate) use self::setup::Prepared;
pub(crate) use self::stamp::SIDE as STRIP_HEIGHT;

/// Triangles that share an image and a way of being drawn.
#[derive(Clone, Debug)]
pub struct Mesh {
    /// A triangle with a corner that is missing or not finite is left out.
    pub vertices: Vec<Vertex>,
    /// Anticlockwise from the front.
    pub triangles: Arc<[[u32; 3]]>,
    /// The texture.
    pub image: Arc<Image>,
    /// How it mixes with what is there.
    pub blend: Blend,
    /// Pixels with less alpha are discarded.
    pub least_alpha: u8,
    /// Whether its back is drawn too.
    pub two_sided: bool,
    /// How it treats the depth of the other meshes.
    pub depth: DepthUse,
    /// What a vertex's fog moves it toward.
    pub fog_colour: [u8; 3],
}

impl Mesh {
    /// Opaque and one-sided, with no regard for depth.
    pub fn new(vertices: Vec<Vertex>, triangles: Arc<[[u32; 3]]>, image: Arc<Image>) -> Self {
        Self {
            vertices,
            triangles,
            image,
            blend: Blend::REPLACE,
            least_alpha: 0,
            two_sided: false,
            depth: DepthUse::default(),
            fog_colour: [0; 3],
        }
    }
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In the camera's world.
    pub position: Vec3,
    /// From (0, 0) at the image's top left corner to (1, 1) at the bottom right.
    pub uv: Vec2,
    /// What the image's red, green, blue and alpha are multiplied by, each from 0 to 1.
    pub tint: Vec4,
    /// From 0 to 1 for nothing but fog.
    pub fog: f32,
}

impl Vertex {
    /// One that shows the image as it is.
    pub const fn new(position: Vec3, uv: Vec2) -> Self {
        Self { position, uv, tint: Vec4::ONE, fog: 0.0 }
    }
}

/// What a mesh does with depth. That is the blended meshes' own, and no indexed triangle has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DepthUse {
    /// Whether it is hidden by anything nearer. It wins a tie.
    pub tests: bool,
    /// Whether it can hide what comes later.
    pub writes: bool,
}

/// A pixel becomes the mesh's colour times one factor, plus its own old colour times another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// For the mesh's colour.
    pub source: Factor,
    /// For the colour that was there.
    pub destination: Factor,
}

/// What a colour is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// Nothing is left of it.
    Zero,
    /// It stays whole.
    One,
    /// The mesh's alpha.
    Alpha,
    /// One less that.
    InverseAlpha,
    /// The other of the two colours.
    OtherColour,
}

impl Blend {
    /// Hides what was there.
    pub const REPLACE: Self = Self::new(Factor::One, Factor::Zero);
    /// Hides it as far as alpha says.
    pub const ALPHA: Self = Self::new(Factor::Alpha, Factor::InverseAlpha);
    /// Adds as much as alpha says.
    pub const ADD: Self = Self::new(Factor::Alpha, Factor::One);
    /// Multiplies, and so can only darken.
    pub const MODULATE: Self = Self::new(Factor::Zero, Factor::OtherColour);
    /// Multiplies and doubles, so that middle grey changes nothing.
    pub const MODULATE_TWICE: Self = Self::new(Factor::OtherColour, Factor::OtherColour);

    /// The blend of two factors.
    pub const fn new(source: Factor, destination: Factor) -> Self {
        Self { source, destination }
    }

    /// The colour that leaves the frame as it was at any alpha, if there is one.
    pub fn neutral_colour(self) -> Option<[u8; 3]> {
        match self {
            Self { destination: Factor::One, .. } => Some([0; 3]),
            Self::MODULATE => Some([255; 3]),
            Self::MODULATE_TWICE => Some([128; 3]),
            _ => None,
        }
    }
}

/// The meshes that go with an indexed scene.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surround<'a> {
    /// Drawn over black, and seen wherever the scene has nothing.
    pub behind: &'a [Mesh],
    /// What becomes of the colours of those.
    pub grade: Grade,
    /// Drawn over the scene, except where its material is sheltered.
    pub in_front: &'a [Mesh],
}
