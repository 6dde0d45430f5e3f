//! Tracks, clocks and nodes, against values worked out by hand.

use std::f32::consts::FRAC_1_SQRT_2;

use duskwing_math::{Angle, Attitude, Mat3, Vec3};
use duskwing_sky::authored::{AuthoredSky, Glimpse};

use crate::support::{after, assert_near, first_mesh, sky, text};

/// A quarter turn about z, and a quarter turn about y.
const LEFT: &str = "{ 0, 0, 0.70710678, 0.70710678 }";
const OVER: &str = "{ 0, 0.70710678, 0, 0.70710678 }";

/// Where the triangle's top corner, which the file has at (0, 4, 1), is put by some nodes.
fn corner(nodes: &str, glimpse: &Glimpse) -> Vec3 {
    first_mesh(&sky(&text("", nodes)), glimpse).vertices[2].position
}

/// How far a track of translations moves it east after each of some seconds.
fn moved<const N: usize>(track: &str, seconds: [f64; N]) -> [f32; N] {
    let track = track.replace('(', "{ ").replace(')', ", 0, 0 }");
    seconds.map(|seconds| {
        corner(&format!("Bone \"b\" {{ Translation 9 {{ {track} }} }}"), &after(seconds)).x
    })
}

#[test]
fn each_interpolation_follows_its_formula() {
    let keys = "1000: (16), InTan (99), OutTan (64), 5000: (32), InTan (128), OutTan (99),";
    let at_a_quarter = ["DontInterp", "Linear", "Hermite", "Bezier"]
        .map(|how| moved(&format!("{how}, {keys}"), [1.0])[0]);
    assert_eq!(at_a_quarter, [16.0, 20.0, 13.5 + 9.0 - 6.0 + 5.0, 6.75 + 27.0 + 18.0 + 0.5]);
}

#[test]
fn only_the_first_sequences_keys_count_and_it_loops() {
    let track = "Linear, 0: (99), 4000: (30), 2000: (10), 6000: (99),";
    // Before its first key it holds that. After its last it is on the way back, over the two seconds between.
    assert_eq!(moved(track, [0.5, 2.0, 3.5, 6.0, -2.0]), [10.0, 20.0, 25.0, 20.0, 20.0]);
    assert_eq!(moved("Linear, 6000: (99), 7000: (98),", [1.0]), [0.0]);
    assert_eq!(moved("Linear, 3000: (7),", [0.0, 3.9]), [7.0; 2]);
}

#[test]
fn a_global_sequence_keeps_its_own_clock_even_when_the_day_is_held() {
    assert_eq!(
        moved("Linear, GlobalSeqId 0, 0: (0), 3000: (30),", [1.0, 4.0, 8.0]),
        [10.0, 10.0, 20.0]
    );
    assert_eq!(moved("Linear, GlobalSeqId 1, 0: (5), 10: (30),", [1.0]), [5.0]);
    assert_eq!(moved("Linear, GlobalSeqId 0, 4000: (6), 5000: (30),", [1.0]), [6.0]);

    let nodes = "Bone \"b\" { Parent 1, Translation 2 { Linear, 1000: { 0, 0, 0 }, 5000: { 40, 0, 0 }, } }
        Helper \"h\" { Translation 2 { Linear, GlobalSeqId 0, 0: { 0, 0, 0 }, 3000: { 0, 30, 0 }, } }";
    assert_near(
        corner(nodes, &Glimpse { day_fraction: Some(0.75), ..after(1.0) }),
        [30.0, 14.0, 1.0],
    );
    assert_eq!(sky(&text("", nodes)).day_length(), 4.0);
}

#[test]
fn a_rotation_takes_the_shorter_way_and_a_curved_one_bends_toward_its_tangents() {
    let turn =
        |track: &str| corner(&format!("Bone \"b\" {{ Rotation 2 {{ {track} }} }}"), &after(2.0));
    let half = 4.0 * FRAC_1_SQRT_2;
    assert_near(
        turn("Linear, 1000: { 0, 0, 0, 1 }, 5000: { 0, 0, -0.70710678, -0.70710678 },"),
        [-half, half, 1.0],
    );
    let still = format!("{{ 0, 0, 0, 1 }}, InTan {LEFT}, OutTan {LEFT},");
    for how in ["Hermite", "Bezier"] {
        assert_near(turn(&format!("{how}, 1000: {still} 5000: {still}")), [-half, half, 1.0]);
    }
}

#[test]
fn a_node_turns_about_its_pivot_under_a_parent_that_may_come_later_and_be_a_light() {
    let with = |flags: &str| {
        let nodes = format!(
            "Bone \"b\" {{ ObjectId 0, Parent 1, {flags} Scaling 1 {{ Linear, 1000: {{ 1, 2, 1 }}, }} }}
            Light \"l\" {{ ObjectId 1, Rotation 1 {{ Linear, 1000: {LEFT}, }} Scaling 1 {{ Linear, 1000: {{ 3, 3, 3 }}, }} }}
            PivotPoints 2 {{ {{ 0, 3, 0 }}, {{ 0, 1, 0 }}, }}"
        );
        corner(&nodes, &after(0.0))
    };
    assert_near(with(""), [-12.0, 1.0, 3.0]);
    assert_near(with("DontInherit { Rotation },"), [-6.0, 7.0, 3.0]);
    assert_near(with("DontInherit { Scaling },"), [-8.0, 1.0, 1.0]);
    assert_near(with("DontInherit { Translation },"), [-6.0, 3.0, 3.0]);
}

#[test]
fn a_vertex_takes_the_mean_of_its_groups_nodes_or_their_weighted_sum() {
    let nodes = "Bone \"a\" { } Bone \"b\" { Translation 1 { Linear, 1000: { 10, 0, 0 }, } }";
    let x = |groups| {
        first_mesh(&sky(&text("", nodes).replace("Matrices { 0 }, }", groups)), &after(0.0))
            .vertices[2]
            .position
            .x
    };
    let skin = format!(
        "Matrices {{ 0 }}, }} SkinWeights 3 {{ {} }}",
        "0, 1, 0, 0, 204, 51, 0, 0, ".repeat(3)
    );
    assert_eq!([x("Matrices { 0, 1 }, }"), x(&skin)], [5.0, 2.0]);
}

#[test]
fn a_billboard_lines_up_with_the_frame_or_else_faces_the_eye() {
    // The corner is one to the right of the pivot and one above it, for a viewer at +x.
    let seen = |flags: &str, degrees: Option<[f64; 2]>| {
        let nodes = format!("Bone \"b\" {{ {flags}, }} PivotPoints 1 {{ {{ 0, 3, 0 }}, }}");
        let axes = degrees.map(|degrees| {
            let [heading, pitch] = degrees.map(Angle::from_degrees);
            Mat3::from_quat(Attitude { heading, pitch, roll: Angle::ZERO }.rotation().as_quat())
        });
        corner(&nodes, &Glimpse { axes, ..after(0.0) })
    };
    assert_near(seen("Billboarded", None), [1.0, 3.0, 1.0]);
    assert_near(seen("Billboarded", Some([90.0, 0.0])), [0.0, 2.0, 1.0]);
    assert_near(seen("Billboarded, BillboardedLockZ", Some([0.0, 30.0])), [1.0, 2.5, 0.866]);
    assert_near(seen("BillboardedLockZ", Some([0.0, 30.0])), [1.0, 3.0, 1.0]);
    assert_near(seen("BillboardedLockY", Some([0.0, 90.0])), [1.0, 4.0, 0.0]);
    assert_near(seen("BillboardedLockX", Some([0.0, 0.0])), [0.0, 2.0, 1.0]);
}

#[test]
fn a_billboards_pivot_follows_its_parent_but_its_face_does_not() {
    let nodes = format!(
        "Bone \"b\" {{ Parent 1, Billboarded, }} Helper \"h\" {{ Rotation 1 {{ Linear, 1000: {OVER}, }} }}
        PivotPoints 1 {{ {{ 0, 4, 2 }}, }}"
    );
    assert_near(
        corner(&nodes, &Glimpse { axes: Some(Mat3::IDENTITY), ..after(0.0) }),
        [2.0, 4.0, -1.0],
    );
}

#[test]
fn a_texture_is_shifted_and_then_turned_and_scaled_about_its_middle() {
    let uv = |tracks: &str| {
        let sky = sky(&text(
            "TVertexAnimId 0,",
            &format!("TextureAnims 1 {{ TVertexAnim {{ {tracks} }} }}"),
        ));
        first_mesh(&sky, &after(1.0)).vertices[1].uv.extend(0.0)
    };
    let shift = "Translation 2 { Linear, 1000: { 0, 0, 0 }, 5000: { 2, 0, 0 }, }";
    assert_near(uv(shift), [1.5, 0.5, 0.0]);
    let more = format!(
        "{shift} Rotation 1 {{ Linear, 1000: {LEFT}, }} Scaling 1 {{ Linear, 1000: {{ 2, 2, 2 }}, }}"
    );
    assert_near(uv(&more), [0.5, 2.5, 0.0]);
}

#[test]
fn alphas_multiply_and_a_geoset_that_is_hidden_for_a_while_comes_back() {
    let fading = "GeosetAnim { Alpha 2 { Linear, 1000: 0, 5000: 1, } Color 1 { Linear, 1000: { 0, 0.5, 1 }, } GeosetId 0, }";
    let sky = sky(&text("FilterMode Blend, static Alpha 0.5,", fading));
    assert!(sky.at(&after(0.0)).layers.is_empty());
    assert_eq!(first_mesh(&sky, &after(2.0)).vertices[0].tint.to_array(), [1.0, 0.5, 0.0, 0.25]);
}
