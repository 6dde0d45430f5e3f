//! How surfaces are drawn.

use std::array;

use crate::Texture;
use crate::lanes::doubled;

/// Rows in a haze table, from clear to opaque.
pub const HAZE_ROWS: usize = 16;
/// The most steps in a ramp. Shorter ramps are padded with their last entry.
pub(crate) const RAMP_STEPS: usize = 32;
/// Colours in the table that turns a ramp, haze row and step into a pixel.
pub(crate) const TABLE_SIZE: usize = 1 << 16;
const RAMP_AREA: usize = HAZE_ROWS * RAMP_STEPS;
/// Where the table lists the 256 entries themselves, in room that the background leaves unused.
pub(crate) const PLAIN_ENTRIES: i16 = 256;
/// Bits after the point in a stored dither width.
pub(crate) const DITHER_BITS: u32 = 3;
const DITHER_UNIT: f32 = (1 << DITHER_BITS) as f32;
/// Fray is stored in sixteenths, so that times a texel it is in the units of coverage.
const FRAY_UNIT: f32 = 16.0;

/// How a surface hides others and is hidden by them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// The nearest wins.
    #[default]
    Solid,
    /// Painted on a solid triangle drawn before, with the very same corners in the same order. It
    /// wins exactly where that did, and is quicker than another solid.
    Coat,
    /// Lies on what was drawn before: it shows even if [slightly](Self::DECAL_BIAS) behind, and
    /// hides nothing drawn later. Draw ground, then decals, then what stands on them.
    Decal,
    /// Behind every solid, and painted over earlier backdrops. Fastest when drawn after the solids.
    Backdrop,
    /// In front of every solid, and painted over earlier overlays.
    Overlay,
}

impl Depth {
    /// A decal is tested as if this many times nearer.
    pub const DECAL_BIAS: f32 = 1.03;

    /// The factor and offset that turn one over the distance into the nearness that is tested.
    pub(crate) fn nearness(self) -> [f32; 2] {
        match self {
            Self::Solid | Self::Coat => [1.0, 0.0],
            Self::Decal => [Self::DECAL_BIAS, 0.0],
            Self::Backdrop => [0.0, 0.0],
            Self::Overlay => [0.0, 1.0e6],
        }
    }
}

/// A kind of surface. Start from [`Material::new`] and override what differs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material<'a> {
    /// The palette entries that shades 0, 1, 2 and so on select: 1 to 32 of them.
    pub ramp: &'a [u8],
    /// Without one, every texel is zero.
    pub texture: Option<TextureId>,
    /// Makes it a cut-out, and says how much a texel adds to the coverage, up to 7. With no texture, a
    /// coverage of one half is a stipple.
    pub fray: Option<f32>,
    /// For each haze row, how many steps of the ramp the dither spans: 1 blends neighbouring steps
    /// and 0 gives bands. At most 31.
    pub dither: [f32; 16],
    /// How it hides and is hidden.
    pub depth: Depth,
    /// Whether triangles that appear clockwise are drawn too.
    pub two_sided: bool,
    /// Whether it keeps clear of the blended meshes that are drawn in front of the scene.
    pub sheltered: bool,
}

impl<'a> Material<'a> {
    /// A solid, one-sided, smoothly dithered surface with no texture.
    pub fn new(ramp: &'a [u8]) -> Self {
        Self {
            ramp,
            texture: None,
            fray: None,
            dither: [1.0; HAZE_ROWS],
            depth: Depth::Solid,
            two_sided: false,
            sheltered: false,
        }
    }

    /// The same without dither, for flat faces and symbols.
    pub fn flat(ramp: &'a [u8]) -> Self {
        Self { dither: [0.0; HAZE_ROWS], ..Self::new(ramp) }
    }
}

/// Names a material among the [`Materials`] that it was added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MaterialId(pub(crate) u16);

/// Names a texture among the [`Materials`] that it was added to. The default is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextureId {
    first_layer: u8,
    last_level: u8,
}

impl TextureId {
    /// How many levels the texture has.
    pub fn levels(self) -> usize {
        usize::from(self.last_level) + 1
    }
}

/// What a material does to the depth buffer. Triangles of one kind can be drawn as a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kind {
    pub(crate) depth: Depth,
    pub(crate) is_cut_out: bool,
}

impl Kind {
    pub(crate) fn writes_depth(self) -> bool {
        matches!(self.depth, Depth::Solid | Depth::Overlay)
    }
}

/// A material as the pixel kernels read it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(crate) struct Surface {
    pub(crate) dither: [u8; HAZE_ROWS],
    /// Where its ramp starts in the colour table, counted in haze rows; [`doubled`].
    pub(crate) first_row: i32,
    /// Likewise doubled.
    pub(crate) fray: i32,
    pub(crate) first_layer: i32,
    pub(crate) last_level: i32,
}

/// A material as the geometry reads it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pub(crate) kind: Kind,
    pub(crate) two_sided: bool,
}

/// Every material and texture of a scene, with the haze table that they share.
#[derive(Clone, Debug)]
pub struct Materials {
    haze: Box<[[u8; 256]; HAZE_ROWS]>,
    pub(crate) surfaces: Vec<Surface>,
    pub(crate) forms: Vec<Form>,
    pub(crate) is_plain: bool,
    /// A bit for each ramp of the colour table.
    sheltered: u128,

    /// Every ramp through every haze row. The first ramp is kept for the background.
    pub(crate) entries: Vec<u8>,
    /// Every level of every texture, after one blank level.
    pub(crate) texels: Vec<i8>,
}

impl Default for Materials {
    /// No materials, and no haze.
    fn default() -> Self {
        Self::with_haze(&[array::from_fn(|entry| entry as u8); HAZE_ROWS])
    }
}

impl Materials {
    /// No materials yet. `haze[row][entry]` is the entry that replaces another in a row.
    pub fn with_haze(haze: &[[u8; 256]; HAZE_ROWS]) -> Self {
        Self {
            haze: Box::new(*haze),
            surfaces: Vec::new(),
            forms: Vec::new(),
            is_plain: false,
            sheltered: 0,
            entries: (0..RAMP_AREA).map(|place| place as u8).collect(),
            texels: vec![0; Texture::LEVEL_AREA],
        }
    }

    /// Turns off grain and Gouraud shading, or turns them back on. While they are off, a triangle has
    /// the mean of its corners' shades all over. Cut-outs keep their outlines.
    pub fn set_plain(&mut self, is_plain: bool) {
        self.is_plain = is_plain;
    }

    /// Keeps a texture for materials to name.
    ///
    /// # Panics
    ///
    /// If the textures then have more than 255 levels in all.
    pub fn add_texture(&mut self, texture: Texture) -> TextureId {
        let layers = |texels: &[i8]| texels.len() / Texture::LEVEL_AREA;
        let texels = texture.into_texels();
        assert!(
            layers(&self.texels) + layers(&texels) <= 256,
            "there are at most 255 texture levels"
        );
        let id = TextureId {
            first_layer: layers(&self.texels) as u8,
            last_level: layers(&texels) as u8 - 1,
        };
        self.texels.extend(texels);
        id
    }

    /// Keeps a material for triangles to name.
    ///
    /// # Panics
    ///
    /// If its ramp is empty or longer than 32, or is the 128th different ramp, or if this is the
    /// 65,537th material.
    pub fn add(&mut self, material: &Material) -> MaterialId {
        let Material { ramp, texture, fray, dither, depth, two_sided, sheltered } = *material;
        assert!((1..=RAMP_STEPS).contains(&ramp.len()), "a ramp has 1 to {RAMP_STEPS} steps");

        let hazed: [u8; RAMP_AREA] = array::from_fn(|index| {
            let step = (index % RAMP_STEPS).min(ramp.len() - 1);
            self.haze[index / RAMP_STEPS][usize::from(ramp[step])]
        });
        let mut ramps = self.entries.chunks(RAMP_AREA).enumerate().skip(1);
        let known = ramps.position(|(slot, known)| {
            known == hazed && (self.sheltered >> slot & 1 == 1) == sheltered
        });
        let slot = known.map_or(self.entries.len() / RAMP_AREA, |position| position + 1);
        if known.is_none() {
            assert!(self.entries.len() < TABLE_SIZE, "there are at most 127 different ramps");
            self.entries.extend(hazed);
            self.sheltered |= u128::from(sheltered) << slot;
        }

        let dither = dither.map(|width| (width * DITHER_UNIT + 0.5) as u8);

        let id = u16::try_from(self.surfaces.len()).expect("there are at most 65,536 materials");
        self.forms.push(Form { kind: Kind { depth, is_cut_out: fray.is_some() }, two_sided });
        let TextureId { first_layer, last_level } = texture.unwrap_or_default();
        self.surfaces.push(Surface {
            dither,
            first_row: doubled((slot * HAZE_ROWS) as i16),
            fray: doubled(((fray.unwrap_or_default() * FRAY_UNIT).round() as i8).into()),
            first_layer: first_layer.into(),
            last_level: last_level.into(),
        });
        MaterialId(id)
    }

    /// A material as it was added, with its ramp padded to 32 steps and seen through a haze row.
    ///
    /// # Panics
    ///
    /// If the id is from other materials.
    pub fn get(&self, id: MaterialId, haze_row: usize) -> Material<'_> {
        let Surface { dither, first_row, fray, first_layer, last_level } =
            self.surfaces[usize::from(id.0)];
        let Form { kind: Kind { depth, is_cut_out }, two_sided } = self.forms[usize::from(id.0)];
        let texture = (first_layer > 0)
            .then_some(TextureId { first_layer: first_layer as u8, last_level: last_level as u8 });
        let fray = is_cut_out.then_some(f32::from(fray as i16) / FRAY_UNIT);
        let row = usize::from(first_row as u16) + haze_row.min(HAZE_ROWS - 1);
        let ramp = &self.entries[row * RAMP_STEPS..][..RAMP_STEPS];
        let dither = dither.map(|width| f32::from(width) / DITHER_UNIT);
        let sheltered = self.is_sheltered((row * RAMP_STEPS) as i16);
        Material { ramp, texture, fray, dither, depth, two_sided, sheltered }
    }

    /// Whether a place in the colour table belongs to a sheltered material.
    #[inline(always)]
    pub(crate) fn is_sheltered(&self, place: i16) -> bool {
        self.sheltered >> (usize::from(place as u16) / RAMP_AREA) & 1 == 1
    }

    /// One texel of a texture, as it was stored. Levels past the last are the last.
    ///
    /// # Panics
    ///
    /// If the id is from other materials.
    pub fn texel(&self, texture: TextureId, level: usize, u: u8, v: u8) -> f32 {
        let layer = usize::from(texture.first_layer) + level.min(texture.last_level.into());
        f32::from(self.texels[layer * Texture::LEVEL_AREA + Texture::place(u, v)]) / Texture::UNIT
    }
}
