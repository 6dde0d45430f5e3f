//! Any format in any packing, among the things that come with it.

use duskwing_import::elevation::Hints;
use flate2::GzBuilder;

use crate::{Samples, assert_same, assert_says, gzipped, heightmap, join, read, zipped};

fn tarred(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, contents) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(contents.len() as u64);
        archive.append_data(&mut header, path, *contents).unwrap();
    }
    archive.into_inner().unwrap()
}

#[test]
fn packing_changes_nothing() {
    for name in ["zstd.tif", "degrees.dem", "britain.asc"] {
        let expected = join(&[Samples::source(name)], &Hints::default()).unwrap();
        let (file, prj) = (Samples::bytes(name), Samples::bytes("britain.prj"));
        let gzip = gzipped(GzBuilder::new(), &file);
        let [inner, packed] = ["", ".gz"].map(|end| format!("data/{name}{end}"));
        let entries = [(&inner[..], &file[..]), ("data/britain.PRJ", &prj)];
        for (case, archive) in [
            ("zip", zipped(&entries)),
            ("tar", tarred(&entries)),
            ("tar.gz", gzipped(GzBuilder::new(), &tarred(&entries))),
            ("zip in a zip", zipped(&[("inner.zip", &zipped(&entries))])),
            ("gzip in a zip", zipped(&[(&packed, &gzip), ("data/britain.prj", &prj)])),
        ] {
            assert_same(
                &read("download", &archive).unwrap(),
                &expected,
                &format!("{name}, {case}"),
            );
        }
    }
}

#[test]
fn previews_masks_and_notes_are_passed_over() {
    let heights = Samples::bytes("point.tif");
    let archive = zipped(&[
        ("N46E010_num.tif", &Samples::bytes("rotated.tif")),
        ("N46E010_dem.tif", &heights),
        ("preview.png", &heightmap::grey(8, |x, _| x as u8)),
        ("readme.txt", b"Thank you for your order."),
    ]);
    assert_same(&read("order.zip", &archive).unwrap(), &read("a.tif", &heights).unwrap(), "");
}

#[test]
fn endless_nesting_is_refused() {
    let nested = (0..6).fold(Samples::bytes("point.tif"), |inner, _| zipped(&[("a.zip", &inner)]));
    assert_says(read("a.zip", &nested), &["limit", "one inside another"]);
}
