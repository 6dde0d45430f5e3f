//! Surfaces and their pictures.

use serde::Serialize;

use super::cursor::{Cursor, Parsed, Take, stored_in_order};
use super::{Colour, Id};
use crate::pixels::{INDEX16, P8};

/// What a polygon is painted with.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Surface {
    /// The bits that are this type's constants.
    pub flags: u32,
    /// Its [`SurfaceTexture`], unless it is of one colour.
    pub texture: Option<Id>,
    /// That colour.
    pub colour: Option<Colour>,
    /// From 0 for opaque to 1.
    pub translucency: f32,
    /// The light that it gives off.
    pub luminosity: f32,
    /// The share of sunlight that it gives back.
    pub diffuse: f32,
}

impl Surface {
    /// It has a texture.
    pub const IMAGE: u32 = 0x2;
    /// It has a texture with holes.
    pub const CLIP_MAP: u32 = 0x4;
    /// Its translucency counts.
    pub const TRANSLUCENT: u32 = 0x10;
    /// It is blended by alpha.
    pub const ALPHA: u32 = 0x100;
    /// It is blended by one less that.
    pub const INVERSE_ALPHA: u32 = 0x200;
    /// It adds to what is there, and takes no fog.
    pub const ADDITIVE: u32 = 0x1_0000;
}

impl Take for Surface {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let flags: u32 = cursor.take()?;
        let is_textured = flags & (Self::IMAGE | Self::CLIP_MAP) != 0;
        let (texture, _palette): (_, Option<Id>) =
            (cursor.take_if(is_textured)?, cursor.take_if(is_textured)?);
        let (colour, [translucency, luminosity, diffuse]) =
            (cursor.take_if(!is_textured)?, cursor.take()?);
        Ok(Self { flags, texture, colour, translucency, luminosity, diffuse })
    }
}

/// A picture.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RenderSurface {
    /// In texels. A JPEG has zero here.
    pub width: u32,
    /// Likewise.
    pub height: u32,
    /// Direct3D's number for the layout of its texels, or one of the game's own.
    pub format: u32,
    /// In rows from the top.
    #[serde(skip)]
    pub data: Vec<u8>,
    /// What its texels are places in, if they are.
    pub palette: Option<Id>,
}

impl Take for RenderSurface {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let (_category, width, height, format): (u32, _, _, _) =
            (cursor.take()?, cursor.take()?, cursor.take()?, cursor.take()?);
        let length: u32 = cursor.take()?;
        let data = cursor.bytes(length as usize)?.into();
        Ok(Self {
            width,
            height,
            format,
            data,
            palette: cursor.take_if([P8, INDEX16].contains(&format))?,
        })
    }
}

stored_in_order! {
    /// One picture at several sizes.
    pub struct SurfaceTexture {
        /// What it is for.
        pub category: u32,
        /// Always 2, for a flat one.
        pub kind: u8,
        /// Its [`RenderSurface`]s, the sharpest first.
        pub images: Vec<Id>,
    }

    /// The colours of an indexed picture.
    pub struct Palette {
        /// Their alpha means nothing.
        pub colours: Vec<Colour>,
    }
}
