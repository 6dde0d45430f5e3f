//! The game's pixel formats.

use duskwing_import::textures::{Compression, Texture};

use crate::records::{Colour, RenderSurface};

const R8G8B8: u32 = 20;
const A8R8G8B8: u32 = 21;
const R5G6B5: u32 = 23;
const A4R4G4B4: u32 = 26;
const A8: u32 = 28;
pub(crate) const P8: u32 = 41;
pub(crate) const INDEX16: u32 = 101;
const LANDSCAPE_RGB: u32 = 243;
const LANDSCAPE_ALPHA: u32 = 244;
const JPEG: u32 = 500;
const COMPRESSED: [(&[u8; 4], Compression); 3] =
    [(b"DXT1", Compression::Dxt1), (b"DXT3", Compression::Dxt3), (b"DXT5", Compression::Dxt5)];
/// So many of a palette's first colours are holes in a clip map.
const CLEAR_INDICES: usize = 8;

/// The error is what is wrong with the record.
pub(crate) fn decode(
    image: &RenderSurface,
    palette: &[Colour],
    is_clip_map: bool,
) -> Result<Texture, String> {
    let unreadable = |cause| format!("is a picture that cannot be read: {cause}");
    if let Some(&(_, compression)) =
        COMPRESSED.iter().find(|(name, _)| **name == image.format.to_le_bytes())
    {
        let mut texture = Texture::decompress(compression, image.width, image.height, &image.data)
            .map_err(unreadable)?;
        for texel in texture.texels.iter_mut().filter(|texel| is_clip_map && texel[..3] == [0; 3]) {
            texel[3] = 0;
        }
        return Ok(texture);
    }
    let indexed = |index: usize| match palette.get(index) {
        Some(_) if is_clip_map && index < CLEAR_INDICES => Some([0; 4]),
        colour => colour.map(|colour| opaque(colour.rgb())),
    };
    match image.format {
        R8G8B8 => convert(image, |[blue, green, red]| Some(opaque([red, green, blue]))),
        LANDSCAPE_RGB => convert(image, |colour| Some(opaque(colour))),
        A8R8G8B8 => convert(image, |[blue, green, red, alpha]| Some([red, green, blue, alpha])),
        R5G6B5 => convert(image, |texel| {
            Some(opaque([(11, 5), (5, 6), (0, 5)].map(|field| widened(texel, field))))
        }),
        A4R4G4B4 => {
            convert(image, |texel| Some([8, 4, 0, 12].map(|shift| widened(texel, (shift, 4)))))
        }
        A8 | LANDSCAPE_ALPHA => convert(image, |[alpha]| Some([255, 255, 255, alpha])),
        P8 => convert(image, |[index]| indexed(index.into())),
        INDEX16 => convert(image, |index| indexed(u16::from_le_bytes(index).into())),
        JPEG => Texture::decode(&image.data).map_err(unreadable),
        other => Err(format!("has the unknown pixel format {other}")),
    }
}

fn convert<const BYTES: usize>(
    image: &RenderSurface,
    texel: impl Fn([u8; BYTES]) -> Option<[u8; 4]>,
) -> Result<Texture, String> {
    let (stored, _) = image.data.as_chunks();
    if (stored.len() as u64) < u64::from(image.width) * u64::from(image.height) {
        return Err(format!("has too few bytes for its {}x{} texels", image.width, image.height));
    }
    let mut texture = Texture::blank(image.width, image.height)
        .map_err(|cause| format!("is a picture that cannot be read: {cause}"))?;
    for (decoded, &stored) in texture.texels.iter_mut().zip(stored) {
        *decoded = texel(stored).ok_or("has a texel that is past the end of its palette")?;
    }
    Ok(texture)
}

fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

/// So many bits from so far up, repeated to fill a byte.
fn widened(texel: [u8; 2], (shift, bits): (u32, u32)) -> u8 {
    let high = ((u16::from_le_bytes(texel) >> shift) << (8 - bits)) as u8;
    high | high >> bits
}
