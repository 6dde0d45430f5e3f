//! Blends, flags and the order of drawing.

use std::sync::Arc;

use duskwing_raster::blended::Wrap;
use duskwing_sky::authored::{AuthoredSky, Pass};
use duskwing_warcraft::{ModelSky, Search};

use crate::support::{HEAD, after, ahead, first_mesh, geoset, read, sky, text, texture};

const TEXTURES: &str =
    "Textures 2 { Bitmap { Image \"a.tga\", WrapWidth, } Bitmap { Image \"b.tga\", } }\n";

fn textured(text: &str, over: [u8; 4]) -> ModelSky {
    let (a, b, mut search) = (texture([100, 200, 40, 255]), texture(over), Search::default());
    search.push("memory", Box::new([("a.tga", &a[..]), ("b.tga", &b[..])]));
    ModelSky::new(read(&format!("{text}{TEXTURES}")), &search).unwrap()
}

#[test]
fn each_filter_mode_mixes_as_the_game_does() {
    let mixed = |mode: &str, alpha| {
        let layers =
            format!("static TextureID 0, }} Layer {{ FilterMode {mode}, static TextureID 1,");
        ahead(&textured(&text(&layers, ""), [200, 160, 0, alpha]))
    };
    let under = [100, 200, 40];
    assert_eq!(mixed("None", 0), [200, 160, 0]);
    assert_eq!([mixed("Transparent", 191), mixed("Transparent", 192)], [under, [200, 160, 0]]);
    assert_eq!(mixed("Blend", 64), [125, 190, 30]);
    assert_eq!([mixed("Additive", 64), mixed("AddAlpha", 255)], [[150, 240, 40], [255, 255, 40]]);
    assert_eq!([mixed("Modulate", 5), mixed("Modulate", 6)], [under, [79, 126, 0]]);
    assert_eq!([mixed("Modulate2x", 5), mixed("Modulate2x", 255)], [under, [157, 251, 0]]);
}

#[test]
fn solid_layers_come_first_and_the_rest_by_plane_and_then_by_mode() {
    let materials = [
        (1, "Blend"),
        (9, "Transparent"),
        (0, "Additive"),
        (0, "Blend"),
        (-1, "Modulate"),
        (-5, "None"),
    ];
    let materials = materials.map(|(plane, mode)| {
        format!("Material {{ PriorityPlane {plane}, Layer {{ FilterMode {mode}, }} }}")
    });
    let geosets: String = (0..6).map(|material| geoset(4.0, material)).collect();
    let sky = sky(&format!("{HEAD}Materials {{ {} }} {geosets}", materials.concat()));
    let order: String =
        sky.parts(&after(0.0)).iter().flat_map(|name| name.matches(char::is_numeric)).collect();
    assert_eq!(order, "154320");
    assert!(sky.at(&after(0.0)).layers.iter().all(|layer| layer.pass == Pass::BeforeWorld));
}

#[test]
fn a_layers_own_depth_flags_hold() {
    let seen = |near: &str, far: &str| {
        let materials = format!(
            "Material {{ Layer {{ static TextureID 0, {near} }} }} Material {{ Layer {{ static TextureID 1, {far} }} }}"
        );
        ahead(&textured(
            &format!("{HEAD}Materials {{ {materials} }} {}{}", geoset(4.0, 0), geoset(9.0, 1)),
            [9, 9, 9, 255],
        ))[0]
    };
    assert_eq!([seen("", ""), seen("NoDepthSet,", ""), seen("", "NoDepthTest,")], [100, 9, 9]);
    assert_eq!(
        seen("FilterMode Blend,", "FilterMode Blend,"),
        9,
        "a blended layer writes no depth"
    );
}

#[test]
fn fog_covers_a_layer_unless_it_is_unfogged_and_fades_one_that_adds() {
    let fogged = |layer| {
        let mut stack = sky(&text(layer, "")).at(&after(0.0));
        stack.fog([1, 2, 3], 0.5);
        (stack.layers[0].mesh.vertices[0].fog, stack.layers[0].mesh.fog_colour)
    };
    assert_eq!(
        ["", "Unfogged,", "FilterMode Additive,"].map(fogged),
        [(0.5, [1, 2, 3]), (0.0, [0; 3]), (0.5, [0; 3])]
    );
}

#[test]
fn a_shaded_layer_is_unlit_and_the_model_keeps_its_lights() {
    let text =
        text("static TextureID 0,", "Light \"sun\" { Ambient, static AmbColor { 0, 0, 1 }, }");
    let sky = textured(&text, [0; 4]);
    assert_eq!((ahead(&sky), sky.model()), ([100, 200, 40], &read(&format!("{text}{TEXTURES}"))));
}

#[test]
fn a_back_is_culled_unless_the_layer_is_two_sided() {
    let seen = |layer| ahead(&sky(&text(layer, "").replace("{ 0, 1, 2 }", "{ 0, 2, 1 }")))[0];
    assert_eq!([seen(""), seen("TwoSided,")], [0, 255]);
}

#[test]
fn a_keyed_texture_steps_and_each_wraps_as_it_says() {
    let sky = textured(&text("TextureID 2 { Linear, 1000: 0, 3000: 1, }", ""), [0; 4]);
    let [first, still_first, second] =
        [0.0, 1.9, 2.0].map(|seconds| first_mesh(&sky, &after(seconds)).image);
    assert!(Arc::ptr_eq(&first, &still_first));
    assert_eq!([first.wrap(), second.wrap()], [[Wrap::Repeat, Wrap::Clamp], [Wrap::Clamp; 2]]);
}

#[test]
fn a_team_colour_lies_under_its_layer_and_needs_no_file() {
    let layers = "static TextureID 0, } Layer { FilterMode Blend, static TextureID 2,";
    let sky = textured(
        &text(layers, "Textures { Bitmap { Image \"\", ReplaceableId 1, } }"),
        [0, 0, 255, 128],
    );
    assert_eq!((ahead(&sky), sky.missing_textures().len()), ([127, 1, 130], 0));
}

#[test]
fn a_coarser_geoset_and_a_shaders_other_maps_are_not_drawn() {
    let whole = text("} Layer {", "");
    let count = |text: String| sky(&text).parts(&after(0.0)).len();
    assert_eq!(count(whole.clone()), 2);
    assert_eq!(count(whole.replace("MaterialID", "LevelOfDetail 1, MaterialID")), 0);
    assert_eq!(
        count(whole.replace("Material {", "Material { Shader \"Shader_HD_DefaultUnit\",")),
        1
    );
}
