//! A deterministic, vectorised 256-colour software rasterizer, with a [true-colour path](blended).
//!
//! ![A shore and its trees in 256 colours][picture]
//!
//! Describe surfaces once as [`Materials`], record triangles in [`DrawList`]s, and hand both to a
//! [`Renderer`]. The same scene gives the same bytes on any processor and any number of threads.
//!
//! ```
//! use duskwing_math::{Angle, vec3};
//! use duskwing_raster::{Camera, DrawList, Material, Materials, Renderer, Scene, Size, Vertex};
//!
//! let mut materials = Materials::default();
//! let stone = materials.add(&Material::new(&[10, 11, 12, 13]));
//!
//! // The camera starts at the origin, looking along +y with +z up.
//! let camera = Camera::new(Size::new(64, 48)?, Angle::from_degrees(60.0));
//! let corners = [vec3(-1.0, 4.0, -1.0), vec3(1.0, 4.0, -1.0), vec3(0.0, 4.0, 1.0)];
//! let mut list = DrawList::default();
//! list.triangles(stone, corners.map(|corner| Vertex::new(corner, 2.0)), &[[0, 1, 2]]);
//!
//! let mut pixels = vec![0; 64 * 48];
//! let scene = Scene { camera, materials: &materials, lists: &[list], background: 0 };
//! Renderer::default().draw_indexed(&scene, &mut pixels);
//! assert_eq!((pixels[0], pixels[24 * 64 + 32]), (0, 12));
//! # Ok::<(), duskwing_raster::SizeError>(())
//! ```
//!
//! # The pixel rule
//!
//! Triangles take effect in the order given, and the later wins a tie. With `d` the pixel's 4x4
//! Bayer threshold, each pixel whose centre is inside a triangle (top and left edges included):
//!
//! 1. is tested as the material's [`Depth`] says;
//! 2. interpolates the [`Vertex`] values with perspective, unless the triangle is so small that this
//!    would move nothing by half a pixel;
//! 3. fetches one unfiltered texel, from the [`Texture`] level that suits its distance;
//! 4. if the material is a cut-out, is discarded when `coverage + texel * fray <= d`;
//! 5. becomes `haze[floor(haze + 1 - d)][ramp[round(shade + texel * grain + (d - 0.5) * dither)]]`.
//!
//! Drawing near things first is faster, and changes nothing but ties.
//!
#![doc = include_str!("../picture.md")]

pub mod blended;
mod camera;
pub mod cube;
mod disc;
mod draw_list;
mod geometry;
mod glaze;
mod lanes;
mod material;
mod mesh;
mod panorama;
mod prefetch;
mod renderer;
mod size;
mod texture;
mod tile;
mod vector_level;

pub use camera::Camera;
pub use disc::{Disc, Fill, Span};
pub use draw_list::{DrawList, Mesh, Space, Vertex};
/// The vectors and angles that this crate is spoken to in.
pub use duskwing_math as math;
pub use material::{Depth, HAZE_ROWS, Material, MaterialId, Materials, TextureId};
pub use mesh::grid_triangles;
pub use panorama::Panorama;
pub use renderer::{Renderer, Scene, channels};
pub use size::{Size, SizeError};
pub use texture::Texture;
pub use vector_level::{UnknownLevel, VectorLevel};
