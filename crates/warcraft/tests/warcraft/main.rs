//! Models, maps and textures that the tests build for themselves.

mod animation;
mod binary;
mod finding;
mod layers;
mod support;
mod text;
