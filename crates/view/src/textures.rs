//! The detail textures, all made from noise.

mod foliage;
mod ground;
mod pool;
mod road;

pub(crate) use self::foliage::{
    CROWN_CENTRE, CROWN_RADIUS, FOLIAGE_COVERAGE, SPIRE, crown, fronds, spire, whorl,
};
pub(crate) use self::ground::{
    FARTHEST_TEXEL, TEXELS_PER_METRE, canopy, furrows, grass, stone, waves,
};
pub(crate) use self::pool::{POOL_CENTRE, POOL_RADIUS, pool};
pub(crate) use self::road::{ROAD_TEXELS_PER_METRE, road};
