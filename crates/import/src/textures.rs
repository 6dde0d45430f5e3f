//! The pictures that games keep: BLP, DDS and TGA, and also PNG and JPEG.
//!
//! ```
//! use duskwing_import::textures::Texture;
//!
//! // A TGA of one pixel, which is stored as blue, green, red.
//! let file = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 10, 20, 30];
//! assert_eq!(Texture::decode(&file)?.texels, [[30, 20, 10, 255]]);
//! # Ok::<(), duskwing_import::textures::TextureError>(())
//! ```

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use wc3::blp::{Blp1ContentRef, Blp2ContentRef, BlpRef};

/// The most texels along a side.
pub const MAX_SIDE: u32 = 8_192;

/// A picture's largest level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    /// From 1 to [`MAX_SIDE`].
    pub width: u32,
    /// Likewise.
    pub height: u32,
    /// Red, green, blue and straight alpha, in rows from the top left.
    pub texels: Vec<[u8; 4]>,
}

/// The kinds of file, which are told by their first bytes and never by their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Warcraft III's own.
    Blp1,
    /// World of Warcraft's.
    Blp2,
    /// Direct3D's.
    Dds,
    /// Targa.
    Tga,
    /// PNG.
    Png,
    /// JPEG.
    Jpeg,
}

/// The ways of packing 4x4 texels into a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    /// With holes at most.
    Dxt1,
    /// With four bits of alpha.
    Dxt3,
    /// With smooth alpha.
    Dxt5,
}

/// Why a texture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextureError {
    /// It is of no [`Format`].
    #[error("it is not a BLP, DDS, TGA, PNG or JPEG picture")]
    Unknown,
    /// A side is zero or too long.
    #[error("its {0}x{1} texels are outside the limit of 1 to {MAX_SIDE} a side")]
    Limit(u32, u32),
    /// What its decoder found wrong.
    #[error("it is cut off or damaged: {0}")]
    Damaged(String),
}

impl Format {
    /// That of a file's bytes.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            [b'B', b'L', b'P', b'1', ..] => Self::Blp1,
            [b'B', b'L', b'P', b'2', ..] => Self::Blp2,
            [b'D', b'D', b'S', b' ', ..] => Self::Dds,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            // It has no signature; these are whether it has a palette, and the kinds of image.
            [_, 0 | 1, 1..=3 | 9..=11, ..] => Self::Tga,
            _ => return None,
        })
    }

    /// What it is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blp1 => "BLP1",
            Self::Blp2 => "BLP2",
            Self::Dds => "DDS",
            Self::Tga => "TGA",
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
        }
    }
}

impl Texture {
    /// Reads a whole file.
    ///
    /// # Errors
    ///
    /// If it is of no known format, too large or damaged.
    pub fn decode(bytes: &[u8]) -> Result<Self, TextureError> {
        match Format::of(bytes).ok_or(TextureError::Unknown)? {
            Format::Blp1 => blp(bytes, 28),
            Format::Blp2 => blp(&with_room_for_a_palette(bytes), 20),
            Format::Dds => dds(bytes),
            Format::Tga => common(bytes, ImageFormat::Tga),
            Format::Png => common(bytes, ImageFormat::Png),
            Format::Jpeg => common(bytes, ImageFormat::Jpeg),
        }
    }

    /// Reads bare blocks, in rows from the top left.
    ///
    /// # Errors
    ///
    /// If it is too large, or there are too few.
    pub fn decompress(
        compression: Compression,
        width: u32,
        height: u32,
        blocks: &[u8],
    ) -> Result<Self, TextureError> {
        let format = match compression {
            Compression::Dxt1 => texpresso::Format::Bc1,
            Compression::Dxt3 => texpresso::Format::Bc2,
            Compression::Dxt5 => texpresso::Format::Bc3,
        };
        let mut texture = Self::blank(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if blocks.len() < format.compressed_size(width, height) {
            return Err(damaged("its blocks end early"));
        }
        format.decompress(blocks, width, height, texture.texels.as_flattened_mut());
        Ok(texture)
    }

    /// Transparent black, if the size is within the limit.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn blank(width: u32, height: u32) -> Result<Self, TextureError> {
        check_size(width, height)?;
        Ok(Self { width, height, texels: vec![[0; 4]; width as usize * height as usize] })
    }
}

fn check_size(width: u32, height: u32) -> Result<(), TextureError> {
    let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
    if fits { Ok(()) } else { Err(TextureError::Limit(width, height)) }
}

/// `table` is where the sixteen levels' offsets lie, followed by their sizes.
fn blp(bytes: &[u8], table: usize) -> Result<Texture, TextureError> {
    // Only the first level is wanted, and many files have junk for the others.
    let mut bytes = bytes.to_vec();
    for later_levels in [table + 4..table + 64, table + 68..table + 128] {
        bytes.get_mut(later_levels).unwrap_or_default().fill(0);
    }
    let mut file = BlpRef::read(&bytes).map_err(damaged)?;

    // The game uses a JPEG's fourth plane as alpha, whatever the header says.
    let mut texture = match &mut file {
        BlpRef::Blp1(file) => {
            if matches!(file.content, Blp1ContentRef::Jpeg { .. }) {
                file.header.alpha_bits = 8;
            }
            Texture::blank(file.header.width, file.header.height)?
        }
        BlpRef::Blp2(file) => {
            if matches!(file.content, Blp2ContentRef::Jpeg { .. }) {
                file.header.alpha_bits = 8;
            }
            Texture::blank(file.header.width, file.header.height)?
        }
    };
    file.decode_mip_into(0, texture.texels.as_flattened_mut()).map_err(damaged)?;
    Ok(texture)
}

/// Some tools leave the palette out of a BLP2 that does not use it, and the decoder insists on one.
fn with_room_for_a_palette(bytes: &[u8]) -> Cow<'_, [u8]> {
    const HEADER: u32 = 148;
    const PALETTE: usize = 1_024;
    let Some((header, levels)) = bytes.split_at_checked(HEADER as usize) else {
        return bytes.into();
    };
    if header[20..24] != HEADER.to_le_bytes() {
        return bytes.into();
    }
    let first_level = (HEADER + PALETTE as u32).to_le_bytes();
    [&header[..20], &first_level, &header[24..], &[0; PALETTE], levels].concat().into()
}

fn dds(bytes: &[u8]) -> Result<Texture, TextureError> {
    let mut options = dds::header::ParseOptions::default();
    (options.permissive, options.file_len) = (true, Some(bytes.len() as u64));
    let mut decoder = dds::Decoder::new_with_options(bytes, &options).map_err(damaged)?;
    let size @ dds::Size { width, height } = decoder.main_size();
    // This decoder gives some DXT5 blocks the three colours and black that only DXT1 has.
    if decoder.format() == dds::Format::BC3_UNORM {
        return Texture::decompress(Compression::Dxt5, width, height, decoder.into_reader());
    }
    let mut texture = Texture::blank(width, height)?;
    let view =
        dds::ImageViewMut::new(texture.texels.as_flattened_mut(), size, dds::ColorFormat::RGBA_U8);
    decoder.read_surface(view.ok_or(TextureError::Limit(width, height))?).map_err(damaged)?;
    Ok(texture)
}

fn common(bytes: &[u8], format: ImageFormat) -> Result<Texture, TextureError> {
    let decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
    Ok(Texture { width, height, texels: image.as_chunks().0.to_vec() })
}

fn damaged(cause: impl Display) -> TextureError {
    TextureError::Damaged(cause.to_string())
}
