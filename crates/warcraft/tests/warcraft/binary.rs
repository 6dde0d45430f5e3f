//! MDX in each version's layout, against the same model as text.

use duskwing_warcraft::Model;
use duskwing_warcraft::model::NodeKind;

use crate::support::{read, refusal};

const NONE: u32 = u32::MAX;
/// Its still colour is orange and its keyed one yellow.
const AS_TEXT: &str = r#"
    Version { FormatVersion 800, }
    Sequences 1 { Anim "Stand" { Interval { 10, 90 }, } }
    Textures 2 { Bitmap { Image "unused", } Bitmap { Image "Sky\Stars.blp", WrapHeight, } }
    Materials 1 { Material { PriorityPlane -2, Layer { FilterMode Additive, TwoSided, Unfogged, static TextureID 1, static Alpha 0.5, } } }
    Geoset {
        Vertices 3 { { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 }, } TVertices 3 { { 0, 0 }, { 1, 0 }, { 0, 1 }, }
        VertexGroup { 0, 0, 0, } Faces 1 3 { Triangles { { 0, 2, 1 }, } } Groups 1 1 { Matrices { 0 }, } MaterialID 0,
    }
    GeosetAnim { static Color { 0, 0.5, 1 }, Color 1 { Hermite, 10: { 0, 1, 1 }, InTan { 1, 2, 3 }, OutTan { 4, 5, 6 }, } GeosetId 0, }
    Bone "bone" { ObjectId 0, Parent 1, Billboarded, DontInherit { Rotation }, Translation 1 { Linear, -5: { 1, 2, 3 }, } }
    Light "light" { ObjectId 1, }
    PivotPoints 1 { { 9, 8, 7 }, }"#;

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn floats(floats: &[f32]) -> Vec<u8> {
    floats.iter().flat_map(|float| float.to_le_bytes()).collect()
}

/// With junk after its end, as editors leave.
fn name(text: &str, room: usize) -> Vec<u8> {
    text.bytes().chain([0]).chain(std::iter::repeat(0xcd)).take(room).collect()
}

fn tagged(tag: &str, count: usize, body: &[u8]) -> Vec<u8> {
    [tag.as_bytes(), &words(&[count as u32]), body].concat()
}

fn sized(parts: &[Vec<u8>]) -> Vec<u8> {
    [words(&[parts.concat().len() as u32 + 4]), parts.concat()].concat()
}

fn mdx(version: u32) -> Vec<u8> {
    let since = |first: u32, bytes: Vec<u8>| if version >= first { bytes } else { Vec::new() };
    let layer = sized(&[
        words(&[3, 0x30, u32::from(version < 1100), NONE, 0]),
        floats(&[0.5]),
        since(900, floats(&[1.0])),
        since(1000, floats(&[1.0, 1.0, 1.0, 0.0, 0.0])),
        since(1100, words(&[0, 1, 1, 0])),
    ]);
    let shader = if version < 1100 { since(900, name("", 80)) } else { Vec::new() };
    let geoset = sized(&[
        tagged("VRTX", 3, &floats(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0])),
        tagged("NRMS", 3, &[0; 36]),
        [
            tagged("PTYP", 1, &words(&[4])),
            tagged("PCNT", 1, &words(&[3])),
            tagged("PVTX", 3, &[0, 0, 2, 0, 1, 0]),
        ]
        .concat(),
        [
            tagged("GNDX", 3, &[0; 3]),
            tagged("MTGC", 1, &words(&[1])),
            tagged("MATS", 1, &words(&[0])),
        ]
        .concat(),
        [vec![0; 12], since(900, vec![0; 84]), vec![0; 32]].concat(),
        tagged("UVAS", 1, &tagged("UVBS", 3, &floats(&[0.0, 0.0, 1.0, 0.0, 0.0, 1.0]))),
    ]);
    let keys =
        [words(&[2, NONE, 10]), floats(&[0.0, 1.0, 1.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0])].concat();
    let colours = sized(&[
        floats(&[1.0]),
        words(&[2]),
        floats(&[1.0, 0.5, 0.0]),
        words(&[0]),
        tagged("KGAC", 1, &keys),
    ]);
    let keys = [words(&[1, NONE, -5_i32 as u32]), floats(&[1.0, 2.0, 3.0])].concat();
    let bone = [
        sized(&[name("bone", 80), words(&[0, 1, 0xa]), tagged("KGTR", 1, &keys)]),
        words(&[NONE; 2]),
    ];
    let light = sized(&[
        sized(&[name("light", 80), words(&[1, NONE, 0])]),
        vec![0; 44],
        [since(1200, vec![0; 4]), since(1300, vec![0; 12]), since(1600, vec![0; 12])].concat(),
    ]);

    let chunks = [
        ("VERS", words(&[version])),
        ("NEWS", b"from a later game".into()),
        ("SEQS", [name("Stand", 80), words(&[10, 90]), vec![0; 44]].concat()),
        ("MTLS", sized(&[words(&[-2_i32 as u32, 0]), shader, tagged("LAYS", 1, &layer)])),
        (
            "TEXS",
            [
                words(&[0]),
                name("unused", 260),
                words(&[0, 0]),
                name(r"Sky\Stars.blp", 260),
                words(&[2]),
            ]
            .concat(),
        ),
        ("GEOS", geoset),
        ("GEOA", colours),
        ("BONE", bone.concat()),
        ("LITE", light),
        ("PIVT", floats(&[9.0, 8.0, 7.0])),
    ];
    [b"MDLX".to_vec(), chunks.map(|(tag, body)| tagged(tag, body.len(), &body)).concat()].concat()
}

/// The file with the word that lies so many bytes after a tag changed.
fn patched(tag: &str, offset: usize, word: u32) -> Vec<u8> {
    let mut file = mdx(800);
    let start = file.windows(4).position(|own| own == tag.as_bytes()).unwrap() + offset;
    file[start..start + 4].copy_from_slice(&word.to_le_bytes());
    file
}

#[test]
fn every_version_reads_as_its_text_does() {
    for version in [800, 900, 1000, 1100, 1200, 1300, 1400, 1600, 1800] {
        let file = duskwing_golden::seed("model", mdx(version));
        assert_eq!(Model::read(&file).unwrap(), Model { version, ..read(AS_TEXT) });
    }
}

#[test]
fn a_still_colour_is_stored_red_first_and_a_keyed_one_blue_first() {
    let model = Model::read(&mdx(800)).unwrap();
    let colour = &model.geoset_animations[0].colour;
    let key = colour.track.as_ref().unwrap().keys[0];
    assert_eq!(
        [colour.still, key.value, key.tangents[0]].map(<[f32; 3]>::from),
        [[1.0, 0.5, 0.0], [1.0, 1.0, 0.0], [3.0, 2.0, 1.0]]
    );
    assert_eq!(model.count(NodeKind::Light), 1);
}

#[test]
fn a_cut_off_file_says_so_unless_it_ends_between_chunks() {
    let whole = mdx(1100);
    let refusals: Vec<_> =
        (5..whole.len()).filter_map(|length| Model::read(&whole[..length]).err()).collect();
    let cut_off = refusals.iter().filter(|error| error.to_string().contains("cut off")).count();
    assert!(cut_off >= whole.len() - 5 - 10, "{cut_off} of {}", whole.len());
}

#[test]
fn absurd_counts_bad_indices_and_unknown_versions_are_named() {
    let cases = [
        (patched("VRTX", 4, 0x7fff_ffff), "a count in it is absurd"),
        (patched("KGTR", 4, NONE), "a count in it is absurd"),
        (patched("PVTX", 8, 3), "geoset 0 uses vertex 3, which the model does not have"),
        (patched("MATS", 8, 7), "geoset 0 uses bone 7"),
        (patched("MATS", 12, 1), "geoset 0 uses material 1"),
        (patched("LAYS", 20, 2), "material 0 uses texture 2"),
        (patched("KGTR", 12, 0), "node `bone` uses global sequence 0"),
        (patched("LITE", 100, 0), "the parents of node `bone` form a cycle"),
        (mdx(700), "MDX version 700 is not supported"),
    ];
    for (file, complaint) in cases {
        assert!(refusal(&file).contains(complaint), "{}", refusal(&file));
    }
}

#[test]
fn no_damaged_word_brings_a_panic() {
    use duskwing_sky::authored::AuthoredSky;
    use duskwing_warcraft::{ModelSky, Search};

    let (whole, mut drawn) = (mdx(1200), 0);
    for (start, word) in
        (4..whole.len() - 4).flat_map(|start| [0, 1, NONE, 0x7fc0_0000].map(|word| (start, word)))
    {
        let file = [&whole[..start], &words(&[word]), &whole[start + 4..]].concat();
        if let Ok(model) = Model::read(&file) {
            drawn += ModelSky::new(model, &Search::default())
                .unwrap()
                .at(&crate::support::after(0.05))
                .layers
                .len();
        }
    }
    assert!(drawn > 1_000);
}
