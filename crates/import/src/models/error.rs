//! Why a model was refused.

use std::io;

use duskwing_assets::data::DataError;

use super::{MAX_MIB, MAX_NESTING, MAX_TEXTURE_SIDE, MAX_TRIANGLES};

/// Why a manifest of models was refused.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    /// Its own text is at fault.
    #[error(transparent)]
    Manifest(#[from] DataError),
    /// A file that it names is.
    #[error("cannot use {name}")]
    File {
        /// As the manifest has it.
        name: String,
        /// What is wrong with it.
        #[source]
        cause: GltfError,
    },
}

/// Why a glTF file was refused.
#[derive(Debug, thiserror::Error)]
pub enum GltfError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Nor can a buffer or an image that it names.
    #[error(
        "it needs {0}, which cannot be read: {1}; keep that beside it, or export a GLB with everything embedded"
    )]
    Missing(String, io::Error),
    /// It is not glTF 2, or breaks its rules.
    #[error("it is not valid glTF 2 ({0}); export it again as .glb or .gltf")]
    Invalid(String),
    /// It cannot be read without an extension.
    #[error("it needs the extension {0}; export it again without compression or extensions")]
    Extension(String),
    /// An image cannot be decoded.
    #[error(
        "its image {0} cannot be read: {1}; save it as PNG or JPEG, at most {MAX_TEXTURE_SIDE} pixels a side"
    )]
    Image(String, image::ImageError),
    /// There is nothing to draw.
    #[error("its scene has no visible triangles; points and lines are not drawn")]
    Empty,
    /// It has too many bytes.
    #[error("it is over the limit of {MAX_MIB} MiB")]
    TooLarge,
    /// It has too much geometry.
    #[error(
        "it is over the limit of {MAX_TRIANGLES} triangles, or has far more vertices than those need; decimate it"
    )]
    TooManyTriangles,
    /// Its nodes go too deep.
    #[error("its nodes are nested past the limit of {MAX_NESTING}; flatten them")]
    TooDeep,
    /// It would be too large or small to place.
    #[error(
        "it would be {0} m across; give it a `length` in metres, and check its `forward` axis, in a file for --models"
    )]
    Size(f32),
}

impl GltfError {
    pub(super) fn invalid(cause: impl std::fmt::Display) -> Self {
        Self::Invalid(format!("{cause}").trim_end_matches(';').to_owned())
    }
}
