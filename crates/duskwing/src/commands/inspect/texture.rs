//! What is in a game's texture.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use duskwing_import::textures::{self, Texture, TextureError};
use serde::Serialize;

use crate::files;
use crate::report::Format;

/// A PNG is taken for a height map, and a TGA has no signature.
pub(super) fn is_texture(path: &Path) -> bool {
    matches!(&files::signature(path), b"BLP1" | b"BLP2" | b"DDS ")
        || files::has_extension(path, &["blp", "dds", "tga"])
}

pub(super) fn inspect(path: &Path, output: Option<&Path>, format: Format) -> Result<()> {
    let (kind, texture) = files::read_bytes(path, |bytes| {
        Ok::<_, TextureError>((
            textures::Format::of(bytes).ok_or(TextureError::Unknown)?,
            Texture::decode(bytes)?,
        ))
    })?;
    let Texture { width, height, texels } = &texture;
    if let Some(output) = output {
        save(&texture, output)?;
    }
    let has_alpha = texels.iter().any(|&[.., alpha]| alpha < u8::MAX);
    format.print(&Report { format: kind.name(), width: *width, height: *height, has_alpha })
}

/// As it is, with its alpha.
pub(super) fn save(texture: &Texture, path: &Path) -> Result<()> {
    files::write_with(path, |file| {
        let mut encoder = png::Encoder::new(file, texture.width, texture.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(texture.texels.as_flattened())?;
        Ok(writer.finish()?)
    })
}

#[derive(Serialize)]
struct Report {
    format: &'static str,
    width: u32,
    height: u32,
    has_alpha: bool,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { format, width, height, has_alpha } = self;
        write!(
            f,
            "{format} texture of {width}x{height}, {}",
            if *has_alpha { "with alpha" } else { "opaque" }
        )
    }
}
