//! Input that is past a limit, or that promises more than it holds, is refused quickly in little memory.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::shell::Program;

const MEMORY_CAP: &str = "--as=1073741824";
const PATIENCE: Duration = Duration::from_secs(2);
const INSPECT: &str = "inspect --cell-size 30 --height-range 0,900";
const MIB: usize = 1 << 20;

pub(super) fn check() -> Result<()> {
    let (program, folder) = (Program::build()?, tempfile::tempdir()?);
    let mut faults = 0;
    for (command, name, contents, words) in cases()? {
        let path = folder.path().join(name);
        fs::write(&path, contents)?;
        if name == "huge.dat" {
            File::options().write(true).open(&path)?.set_len(5 << 30)?;
        }
        let mut capped = Command::new("prlimit");
        capped.arg(MEMORY_CAP).arg(&program.0).args(command.split(' ')).args([name, "--json"]);
        let began = Instant::now();
        let output = capped.current_dir(&folder).env("RAYON_NUM_THREADS", "2").output()?;
        let (taken, complaint) = (began.elapsed(), String::from_utf8_lossy(&output.stderr));
        let is_right = matches!(output.status.code(), Some(1 | 2))
            && complaint.contains(words)
            && taken < PATIENCE;
        faults += usize::from(!is_right);
        let (verdict, line) =
            (if is_right { "ok" } else { "WRONG" }, complaint.lines().next().unwrap_or_default());
        println!("{verdict:5} {:.2} s  {line}", taken.as_secs_f64());
    }
    ensure!(faults == 0, "{faults} inputs were not refused as they should be");
    Ok(())
}

/// A command, a file to give it, and words that its complaint must have.
type Case = (&'static str, &'static str, Vec<u8>, &'static str);

fn cases() -> Result<Vec<Case>> {
    let grid = |side| {
        format!("ncols {side}\nnrows {side}\nxllcorner 0\nyllcorner 0\ncellsize 30\n1 2 3")
            .into_bytes()
    };
    let tga = |side: u16| {
        [[0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0].as_slice(), &side.to_le_bytes().repeat(2), &[32, 8]]
            .concat()
    };
    let model = |blocks: String| format!("Version {{ FormatVersion 800, }}\n{blocks}").into_bytes();
    let bones = (1..300).map(|id| format!("Bone \"b\" {{ ObjectId {id}, Parent {}, }}\n", id - 1));
    let geoset = format!(
        "Materials 1 {{ Material {{ Layer {{ }} }} }} Geoset {{ Vertices 1 {{ {{ 0, 0, 0 }}, }} \
         Faces 1 12000003 {{ Triangles {{ {{ {}0 }}, }} }} MaterialID 0, }}",
        "0,".repeat(12_000_002)
    );
    let units =
        "[[units]]\nmodel = 'truck'\nat = { ahead = 500 }\ncount = 101\nspacing = 2\n".repeat(100);
    let spaces = vec![b' '; 64 * MIB + 1];
    let mut dat = vec![0; 0x400];
    dat[0x140..0x142].copy_from_slice(b"BT");
    Ok(vec![
        ("render --size 16385x10", "empty.toml", Vec::new(), "16"),
        ("inspect", "wide.asc", grid(16_385), "limit"),
        ("inspect", "hollow.asc", grid(16_384), "ends after 3"),
        (INSPECT, "wide.png", hollow_png(16_385)?, "limit"),
        (INSPECT, "hollow.png", hollow_png(16_384)?, "cut off"),
        (INSPECT, "wide.tif", hollow_tiff(16_385), "limit"),
        (INSPECT, "hollow.tif", hollow_tiff(16_384), "cut off"),
        ("inspect", "N46E007.hgt.gz", gzipped(&vec![0; 16 * MIB])?.repeat(200), "tile"),
        (
            "inspect",
            "blank.asc.gz",
            [gzipped(&grid(100))?, gzipped(&spaces)?.repeat(50)].concat(),
            "ends after 3",
        ),
        ("inspect", "N46E007.hgt.zip", zipped_zeros("N46E007.hgt", 1_200)?, "tile"),
        ("inspect", "wide.tga", tga(8_193), "limit"),
        ("inspect", "hollow.tga", tga(8_192), "cut off"),
        ("inspect", "many.mdl", model(geoset), "limit"),
        (
            "inspect",
            "deep.mdl",
            model(format!("Bone \"b\" {{ ObjectId 0, }}\n{}", String::from_iter(bones))),
            "256",
        ),
        ("inspect", "braces.mdl", model("Geoset { ".repeat(100_000)), "line"),
        ("inspect", "many.gltf", gltf(200, 30_000, false), "limit"),
        ("inspect", "deep.gltf", gltf(300, 1, true), "256"),
        ("inspect", "long.mdl", spaces.clone(), "64 MiB"),
        ("demo", "long.toml", spaces.clone(), "64 MiB"),
        ("replay", "long.journey", spaces, "64 MiB"),
        ("demo", "deep.toml", format!("a = {}", "[".repeat(MIB)).into_bytes(), "line 1"),
        ("demo", "crowd.toml", units.into_bytes(), "10000 actors"),
        ("inspect", "huge.dat", dat, "4 GiB"),
    ])
}

fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?)
}

fn zipped_zeros(name: &str, mebibytes: usize) -> Result<Vec<u8>> {
    let (mut zip, zeros) = (ZipWriter::new(Cursor::new(Vec::new())), vec![0; MIB]);
    zip.start_file(name, SimpleFileOptions::default())?;
    (0..mebibytes).try_for_each(|_| zip.write_all(&zeros))?;
    Ok(zip.finish()?.into_inner())
}

/// A header, and the start of the pixels.
fn hollow_png(side: u32) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header()?.write_chunk(png::chunk::IDAT, &[0x78, 0x01])?;
    Ok(file)
}

/// Likewise, in one deflated strip of 32-bit floats.
fn hollow_tiff(side: u32) -> Vec<u8> {
    const LONG: u32 = 4 << 16;
    let tags = [
        (256, side),
        (257, side),
        (258, 32),
        (259, 8),
        (262, 1),
        (273, 0),
        (278, side),
        (279, 8),
        (339, 3),
    ];
    let entries = tags.into_iter().flat_map(|(tag, value)| [LONG | tag, 1, value]).chain([0]);
    b"II*\0\x08\0\0\0\x09\0".iter().copied().chain(entries.flat_map(u32::to_le_bytes)).collect()
}

/// So many nodes that each show one mesh, side by side or each within the last.
fn gltf(nodes: usize, triangles: usize, is_nested: bool) -> Vec<u8> {
    let node = |number: usize| {
        let children = Vec::from_iter((is_nested && number + 1 < nodes).then_some(number + 1));
        json!({ "mesh": 0, "children": children })
    };
    let uri = format!("data:application/octet-stream;base64,{}", "AAAA".repeat(12 * triangles));
    let file = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": Vec::from_iter(0..if is_nested { 1 } else { nodes }) }],
        "nodes": Vec::from_iter((0..nodes).map(node)),
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3 * triangles, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 1] }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 * triangles }],
        "buffers": [{ "uri": uri, "byteLength": 36 * triangles }],
    });
    file.to_string().into_bytes()
}
