//! Models, textures and maps against two JavaScript readers and Pillow, and pictures against one of those.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::sandbox::Sandbox;
use crate::{corpus, quoted};

/// Each file of `expected/` that has an extension, and the file that it is about.
fn expectations(extension: &str) -> Vec<(PathBuf, PathBuf)> {
    let root = corpus("warcraft3");
    let all = WalkDir::new(root.join("expected"))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let own = all.filter(|path| path.extension().is_some_and(|own| own == extension));
    own.map(|path| {
        (root.join(path.strip_prefix(root.join("expected")).unwrap().with_extension("")), path)
    })
    .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn every_model_and_map_reads_as_it_does_for_others() {
    let (sandbox, all) = (Sandbox::new(), expectations("json"));
    assert!(all.len() > 40);
    for (file, expected) in all {
        let expected: Value = serde_json::from_slice(&fs::read(expected).unwrap()).unwrap();
        let found = sandbox.json(&format!("inspect {}", quoted(&file)));
        let Some(calls) = expected["set_sky_model"].as_array() else {
            for key in ["version", "counts", "sequences", "global_sequences", "textures"] {
                assert_eq!(found[key], expected[key], "{key} of {}", file.display());
            }
            continue;
        };
        let argument =
            |call: &Value| call.as_str().unwrap().split('"').nth(1).unwrap().replace(r"\\", r"\");
        assert_eq!(
            (&found["script"], &found["skies"]),
            (&expected["script"], &json!(calls.iter().map(argument).collect::<Vec<_>>()))
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_texture_has_the_texels_that_others_find() {
    let (sandbox, root) = (Sandbox::new(), corpus("warcraft3"));
    let table = fs::read_to_string(root.join("expected/textures.tsv")).unwrap();
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let (name, tolerance) = (row[0], if row[3] == "Pillow" { 8 } else { 4 });
        sandbox.run(&format!("inspect {} -o ours.png", quoted(&root.join(name))));
        let ours = sandbox.picture("ours.png");
        assert_eq!([ours.size.0, ours.size.1].map(|side| side.to_string()), row[1..3]);
        let texels = ours.rgb.as_chunks::<4>().0;

        // Pillow takes this one's alpha from its palette, and finds none. The file has a plane of 255s.
        let channels = if name.ends_with("colorPalettedMip8Blp2.blp") { 3 } else { 4 };
        for (channel, expected) in row[5].split(',').enumerate().take(channels) {
            let mean = texels.iter().map(|texel| f64::from(texel[channel])).sum::<f64>()
                / texels.len() as f64;
            assert!(
                (mean - expected.parse::<f64>().unwrap()).abs() < f64::from(tolerance) / 2.0,
                "{name}"
            );
        }
        if row[7] == "yes" {
            let theirs =
                sandbox.picture(root.join(format!("expected/{name}.png")).to_str().unwrap());
            for (ours, theirs) in texels.iter().zip(theirs.rgb.as_chunks::<4>().0) {
                assert!(
                    (0..channels)
                        .all(|channel| ours[channel].abs_diff(theirs[channel]) <= tolerance),
                    "{name}"
                );
            }
        }
    }
}

/// The reference has two faults of its own in `edemium`. It streaks the clouds that pass the plane
/// of the eye, and at 0 ms it shows the sun's second key, which the file has before the first.
#[test]
#[ignore = "needs the corpus"]
fn the_reference_pictures_are_matched_to_three_levels_over_their_lit_pixels() {
    let looks = [
        ("px", "90,0"),
        ("nx", "270,0"),
        ("py", "0,0"),
        ("ny", "180,0"),
        ("pz", "90,90"),
        ("nz", "90,-90"),
    ];
    let (sandbox, root) = (Sandbox::new(), corpus("warcraft3"));
    let skies = [
        ("askellon", "Skybox3rAlt", [0, 20].as_slice()),
        ("askellon", "Skybox3rNoDepth", &[0, 20]),
        ("edemium", "skyLight", &[0, 15, 30, 45]),
    ];
    for (set, model, times) in skies {
        let (file, mut errors) =
            (quoted(&root.join(format!("skies/{set}/war3mapImported/{model}.mdx"))), Vec::new());
        for (seconds, (face, look)) in
            times.iter().flat_map(|seconds| looks.map(|look| (seconds, look)))
        {
            sandbox.run(&format!(
                "sky {file} --after {seconds} --look {look} --fov 90 --size 384x384 -o ours.png"
            ));
            let theirs =
                root.join(format!("expected/renders/{set}_{model}/t{}_{face}.png", seconds * 1000));
            let [ours, theirs] =
                ["ours.png", theirs.to_str().unwrap()].map(|name| sandbox.picture(name).rgb);
            let pairs = ours
                .chunks(3)
                .zip(theirs.chunks(theirs.len() / (384 * 384)).map(|pixel| &pixel[..3]));
            let lit = pairs.filter(|&(a, b)| a != [0; 3] || b != [0; 3]);
            errors.extend(
                lit.flat_map(|(a, b)| a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b)))),
            );
        }
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        println!("{model}: {mean:.2}");
        assert!(mean < 3.0);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_sky_that_borrows_the_games_textures_names_them_all() {
    let file = quoted(&corpus("warcraft3").join("skies/talras/SkyLight.mdx"));
    let names = [
        r"environment\Sky\Sky\Streaks.blp",
        r"Textures\sun.blp",
        r"Textures\megaWrap512.blp",
        "skies/talras",
    ];
    Sandbox::new().refuses(&format!("sky {file} -o sky.png"), &names);
}
