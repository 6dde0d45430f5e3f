//! Warcraft III skies: models, the textures that they name, and the maps that name them.
//!
//! ![An aurora, read from an MDL model][picture]
//!
//! ```
//! use duskwing_sky::authored::{AuthoredSky, Glimpse};
//! use duskwing_warcraft::{Model, ModelSky, Search};
//!
//! let text = r#"
//!     Version { FormatVersion 800, }
//!     Textures 1 { Bitmap { Image "Textures\Stars.blp", } }
//!     Materials 1 { Material { Layer { FilterMode Additive, static TextureID 0, } } }
//!     Geoset {
//!         Vertices 3 { { -1, 4, -1 }, { 1, 4, -1 }, { 0, 4, 1 }, }
//!         Faces 1 3 { Triangles { { 0, 1, 2 }, } }
//!         MaterialID 0,
//!     }"#;
//! let sky = ModelSky::new(Model::read(text.as_bytes())?, &Search::default())?;
//! assert_eq!(sky.missing_textures(), [r"Textures\Stars.blp"]);
//!
//! for layer in sky.at(&Glimpse { seconds: 12.5, ..Glimpse::default() }).layers {
//!     assert_eq!(layer.mesh.triangles.len(), 1);
//! }
//! # Ok::<(), duskwing_warcraft::Error>(())
//! ```
#![doc = include_str!("../picture.md")]

mod archive;
mod check;
mod error;
mod mdl;
mod mdx;
pub mod model;
mod script;
mod search;
mod sky;
mod track;

pub use archive::Archive;
pub use error::Error;
pub use model::Model;
pub use script::Script;
pub use search::{Found, Search};
pub use sky::ModelSky;
