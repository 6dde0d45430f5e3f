//! Small models in MDL, and what they look like.

use duskwing_math::{Angle, Vec3};
use duskwing_raster::blended::Mesh;
use duskwing_raster::{Camera, Renderer, Size};
use duskwing_sky::authored::{AuthoredSky, Glimpse};
use duskwing_warcraft::{Model, ModelSky, Search};

pub(crate) const HEAD: &str = "Version { FormatVersion 800, }\nSequences 2 { Anim \"Stand\" { Interval { 1000, 5000 }, } \
    Anim \"Death\" { Interval { 6000, 7000 }, } }\nGlobalSequences 2 { Duration 3000, Duration 0, }\n";

/// A triangle so far to the north, which faces the eye and is moved by node 0.
pub(crate) fn geoset(distance: f32, material: usize) -> String {
    format!(
        "Geoset {{ Vertices 3 {{ {{ -1, {distance}, -1 }}, {{ 1, {distance}, -1 }}, {{ 0, {distance}, 1 }}, }}
            TVertices 3 {{ {{ 0, 0 }}, {{ 1, 0.5 }}, {{ 0.5, 1 }}, }} VertexGroup {{ 0, 0, 0, }}
            Faces 1 3 {{ Triangles {{ {{ 0, 1, 2 }}, }} }} Groups 1 1 {{ Matrices {{ 0 }}, }} MaterialID {material}, }}\n"
    )
}

/// One such triangle with one layer, and more blocks.
pub(crate) fn text(layer: &str, blocks: &str) -> String {
    format!(
        "{HEAD}Materials 1 {{ Material {{ Layer {{ {layer} }} }} }}\n{}{blocks}",
        geoset(4.0, 0)
    )
}

pub(crate) fn read(text: &str) -> Model {
    Model::read(duskwing_golden::seed("model", text).as_bytes()).unwrap()
}

pub(crate) fn sky(text: &str) -> ModelSky {
    ModelSky::new(read(text), &Search::default()).unwrap()
}

pub(crate) fn after(seconds: f64) -> Glimpse {
    Glimpse { seconds, ..Glimpse::default() }
}

pub(crate) fn first_mesh(sky: &ModelSky, glimpse: &Glimpse) -> Mesh {
    sky.at(glimpse).layers.remove(0).mesh
}

/// The colour due north.
pub(crate) fn ahead(sky: &ModelSky) -> [u8; 3] {
    let ([meshes, _], mut pixel) = (sky.at(&after(0.0)).into_passes(), [0]);
    Renderer::default().draw_blended(
        &Camera::new(Size::ONE, Angle::from_degrees(1.0)),
        &meshes,
        &mut pixel,
    );
    let [_, colour @ ..] = pixel[0].to_be_bytes();
    colour
}

/// A TGA of one texel.
pub(crate) fn texture([red, green, blue, alpha]: [u8; 4]) -> Vec<u8> {
    vec![0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 8, blue, green, red, alpha]
}

#[track_caller]
pub(crate) fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Model::read(bytes.as_ref()).unwrap_err().to_string()
}

#[track_caller]
pub(crate) fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 1e-3), "{found} is not {expected:?}");
}
