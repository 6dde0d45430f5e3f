//! MDL as different tools and people write it.

use duskwing_warcraft::Model;

use crate::support::{HEAD, geoset, read, refusal, text};

fn sample() -> String {
    text(
        "FilterMode Blend, static Alpha 0.5,",
        "Bone \"b\" { ObjectId 0, GeosetId Multiple, GeosetAnimId None, }",
    )
}

#[test]
fn every_dialect_gives_the_same_model() {
    let clean = sample();
    let dialects = [
        clean.replace('\n', "\r\n"),
        clean.replace(',', " "),
        clean.replace('}', "},"),
        clean.replace(", ", ",").replace(" {", "{"),
        clean.replace("0.5,", "5e-001, // half { \"\n"),
        clean.replace("Vertices 3", "Vertices 4000000000"),
        clean.replace("FilterMode Blend", "filtermode BLEND"),
        clean.replace("Groups 1", "Normals 1 { { -1.#IND, 1.#QNAN, nan }, } Anim { BoundsRadius 9, } Groups 1"),
        clean.replace("Materials", "Model \"m\" { NumGeosets 1, } Camera \"c\" { Target { Position { 0, 0, 0 }, } } Materials"),
        format!("\u{feff}// Exported by a tool\n{clean}\0"),
    ];
    for dialect in dialects {
        assert_eq!(read(&dialect), read(&clean), "{dialect}");
    }
    let wide: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Model::read(&wide).unwrap(), read(&clean));
}

#[test]
fn a_reforged_layer_shows_its_first_slot() {
    let textures = "Textures { Bitmap { } Bitmap { } }";
    for layer in [
        "static TextureID 1 <= 0, static TextureID 0 <= 1,",
        "ShaderTypeId 1, static NormalTextureID 0, static TextureID 1,",
    ] {
        assert_eq!(read(&text(layer, textures)).materials[0].layers[0].texture.still, 1);
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases = [
        (("Blend,", "Blended,"), "line 4: expected a filter mode: None, Transparent"),
        (("Alpha 0.5", "Alpha"), "line 4: expected a number"),
        (("Alpha 0.5", "Alpha 1e999"), "line 4: expected a number"),
        (("{ 1, 0.5 }", "{ 1, 0,5 }"), "line 6: expected 2 numbers in braces"),
        (("{ 0, 1, 2 }", "{ 0, 1 }"), "line 7: the number of corners is not a multiple of three"),
        (("MaterialID 0", "MaterialID 0.5"), "line 7: expected a whole number"),
        (("\"b\"", "\"b"), "line 8: this string has no closing quote"),
        (("None, }", "None,"), "line 8: this `{` is never closed; is the file cut off?"),
        (("Geoset {", "} Geoset {"), "line 5: this `}` closes nothing"),
        (
            ("ObjectId 0,", "Scaling 1 { Smooth, 0: { 1, 1, 1 }, }"),
            "line 8: expected DontInterp, Linear",
        ),
        (("ObjectId 0,", "Parent 0,"), "the parents of node `b` form a cycle"),
        (("ObjectId 0,", "Parent 4,"), "node `b` uses parent 4"),
        (("0, 0, 0,", "0, 1, 0,"), "geoset 0 uses vertex group 1"),
        (("Blend,", "Blend, CoordId 1,"), "geoset 0 uses set of texture coordinates 1"),
        (("Blend,", "Blend, TVertexAnimId 0,"), "material 0 uses texture animation 0"),
        (("{ 0.5, 1 }, ", ""), "fewer texture coordinates than vertices"),
    ];
    for ((from, to), complaint) in cases {
        let message = refusal(sample().replace(from, to));
        assert!(message.contains(complaint), "{to}: {message}");
    }
}

#[test]
fn what_is_no_model_or_over_a_limit_is_refused() {
    for other in ["", "<!DOCTYPE html>", "BLP1\0\0\0\0"] {
        assert!(refusal(other).contains("not a Warcraft III model"));
    }
    assert!(refusal(format!("Model {}", "{".repeat(300))).contains("limit of 256 deep"));
    let chain: Vec<_> = (0..300).map(|id| format!("Bone \"b\" {{ Parent {}, }}", id - 1)).collect();
    assert!(refusal(text("", &chain.concat())).contains("limit of nodes 256 deep"));
    let layers = format!("{HEAD}Materials {{ Material {{ {} }} }}", "Layer { }".repeat(101));
    assert!(refusal(layers + &geoset(4.0, 0).repeat(100)).contains("limit of 10,000 layers"));
}
