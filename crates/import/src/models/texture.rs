//! Looking up a material's base colour texture.

use std::io::Cursor;
use std::rc::Rc;

use duskwing_math::{Angle, Vec2, vec2};
use gltf::image::Source;
use gltf::texture::{Info, WrappingMode};
use image::{GenericImageView, ImageReader, Limits, RgbaImage};

use super::document::Document;
use super::{GltfError, MAX_TEXTURE_SIDE};

/// A face takes one colour, so no image is kept with more pixels than this along a side.
const KEPT_SIDE: u32 = 1_024;

pub(super) struct Texture {
    image: Rc<RgbaImage>,
    /// Which of a primitive's sets of coordinates it uses.
    pub set: u32,
    wrapping: [WrappingMode; 2],
    offset: Vec2,
    scale: Vec2,
    /// A cosine and a sine.
    rotation: Vec2,
}

impl Texture {
    pub(super) fn new(info: &Info, image: Rc<RgbaImage>) -> Self {
        let (sampler, transform) = (info.texture().sampler(), info.texture_transform());
        let transform = transform.as_ref();
        let angle =
            Angle::from_radians(transform.map_or(0.0, |transform| transform.rotation().into()));
        Self {
            image,
            set: transform
                .and_then(gltf::texture::TextureTransform::tex_coord)
                .unwrap_or(info.tex_coord()),
            wrapping: [sampler.wrap_s(), sampler.wrap_t()],
            offset: transform.map_or(Vec2::ZERO, |transform| transform.offset().into()),
            scale: transform.map_or(Vec2::ONE, |transform| transform.scale().into()),
            // Anticlockwise as the image is seen, and v runs down it.
            rotation: vec2(angle.cos() as f32, -angle.sin() as f32),
        }
    }

    /// The nearest pixel, as sRGB and alpha.
    pub(super) fn at(&self, uv: Vec2) -> [u8; 4] {
        let uv = self.offset + self.rotation.rotate(uv * self.scale);
        let pixel = |place: f32, wrapping, side: u32| {
            let within = match wrapping {
                WrappingMode::ClampToEdge => place,
                WrappingMode::Repeat => place.rem_euclid(1.0),
                WrappingMode::MirroredRepeat => 1.0 - (place.rem_euclid(2.0) - 1.0).abs(),
            };
            ((within * side as f32) as u32).min(side - 1)
        };
        let (width, height) = self.image.dimensions();
        self.image[(pixel(uv.x, self.wrapping[0], width), pixel(uv.y, self.wrapping[1], height))].0
    }
}

pub(super) fn decode(document: &Document, image: &gltf::Image) -> Result<RgbaImage, GltfError> {
    let (bytes, name) = match image.source() {
        Source::View { view, .. } => (document.view(&view)?.to_vec(), None),
        Source::Uri { uri, .. } => {
            (document.fetch(uri)?, Some(uri).filter(|uri| !uri.starts_with("data:")))
        }
    };
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) =
        (Some(MAX_TEXTURE_SIDE), Some(MAX_TEXTURE_SIDE));
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let name = || name.map_or_else(|| image.index().to_string(), str::to_owned);
    let whole = reader.decode().map_err(|cause| GltfError::Image(name(), cause))?;

    let (width, height) = whole.dimensions();
    let (across, down) = (width.min(KEPT_SIDE), height.min(KEPT_SIDE));
    Ok(RgbaImage::from_fn(across, down, |x, y| {
        whole.get_pixel(x * width / across, y * height / down)
    }))
}
