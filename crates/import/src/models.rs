//! Models that players bring, as glTF.
//!
//! A file's triangles are gathered at rest, given the nearest paints, fitted to the world's axes,
//! and then simplified into levels of detail.

mod affine;
mod document;
mod error;
mod fit;
mod lamps;
mod levels;
mod primitive;
mod scene;
mod surface;
mod texture;

use duskwing_assets::Assets;
use duskwing_math::Vec3;
use duskwing_world::model::{Catalogue, Class, Manifest, Paint, Part, Shape, Source};

use self::document::Document;
pub use self::error::{GltfError, ModelError};

/// The most triangles that a file may hold, counting a mesh each time that it is used.
pub const MAX_TRIANGLES: usize = 4_000_000;
/// The deepest that its nodes may be nested.
pub const MAX_NESTING: usize = 256;
/// The most pixels along a side of a texture.
pub const MAX_TEXTURE_SIDE: u32 = crate::textures::MAX_SIDE;
/// The most mebibytes in one file, or in all of a model's buffers.
pub const MAX_MIB: u64 = 512;

/// A file's geometry before it is simplified.
struct Soup {
    parts: Vec<Part>,
    triangles: Vec<Triangle>,
}

#[derive(Clone, Copy)]
struct Triangle {
    /// Anticlockwise, seen from the front.
    corners: [Vec3; 3],
    paint: Paint,
    is_two_sided: bool,
    part: u32,
}

/// The built-in models, with those that a manifest adds or changes. `assets` holds the files that
/// it names.
///
/// # Errors
///
/// If the manifest has a mistake, or a file that it names cannot be used.
pub fn read_catalogue(manifest: &str, assets: &dyn Assets) -> Result<Catalogue, ModelError> {
    let mut catalogue = Catalogue::built_in();
    catalogue.amend(&Manifest::from_toml(manifest)?, |source, properties, replaced| {
        // The flown helicopter's wheels must be where the flight model has them.
        let floor = replaced.map_or(0.0, |shape| shape.bounds.min.z);
        read_shape(source, properties.class, floor, assets)
            .map_err(|cause| ModelError::File { name: source.file.to_owned(), cause })
    })?;
    Ok(catalogue)
}

/// Reads a `.gltf` or `.glb` file, and stands it with its lowest point at the height `floor`.
///
/// # Errors
///
/// If the file or one that it names is missing, damaged or past a limit, or if it has no triangles.
pub fn read_shape(
    source: Source,
    class: Class,
    floor: f32,
    assets: &dyn Assets,
) -> Result<Shape, GltfError> {
    let mut soup = scene::gather(&Document::read(source.file, assets)?)?;
    fit::fit(&mut soup, source, class, floor)?;
    let levels = levels::build(soup.triangles, soup.parts.len(), class == Class::Structure);
    let mut shape = Shape::new(soup.parts, levels.ok_or(GltfError::Empty)?, floor);
    shape.lamps = lamps::usual(&shape, class);
    Ok(shape)
}
