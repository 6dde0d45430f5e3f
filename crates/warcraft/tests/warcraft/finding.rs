//! Maps, their scripts, and the search for textures.

use std::cell::RefCell;
use std::io::{self, Cursor};

use duskwing_assets::{Assets, Stream};
use duskwing_warcraft::{Archive, ModelSky, Script, Search};
use wc3::mpq::{ArchiveWriter, Compression, FileOptions, WriteOptions};

use crate::support::{read, text};

/// With a map's header before it, no list of files, and its contents packed and encrypted.
fn map(files: &[(&str, &str)]) -> Vec<u8> {
    let options = WriteOptions { listfile: false, ..WriteOptions::default() };
    let mut writer = ArchiveWriter::new(Cursor::new(Vec::new()), options).unwrap();
    for (name, contents) in files {
        let options = FileOptions {
            compression: Compression::Zlib,
            encrypted: true,
            ..FileOptions::default()
        };
        writer.add_file(name, contents.len() as u32, &mut contents.as_bytes(), options).unwrap();
    }
    [b"HM3W".as_slice(), &[0; 508], &writer.finish().unwrap().into_inner()].concat()
}

fn archive(files: &[(&str, &str)]) -> Box<Archive<Cursor<Vec<u8>>>> {
    Box::new(Archive::new(Cursor::new(duskwing_golden::seed("map", map(files)))).unwrap())
}

fn script(name: &str, text: &str) -> (Vec<String>, usize) {
    let script = Script::of_map(&*archive(&[(name, duskwing_golden::seed("map", text))])).unwrap();
    (script.skies, script.computed)
}

#[test]
fn a_jass_script_gives_each_sky_once_and_none_from_comments_or_strings() {
    let text = r#"
        // call SetSkyModel("commented.mdl")
        call BJDebugMsg("say \"SetSkyModel(\"quoted.mdl\")\" // here")
        call SetSkyModel( "Environment\\Sky\\A.mdl" ) /* call SetSkyModel("block.mdl") */
        call SetSkyModel(null)
        call SetSkyModel("")
        call MySetSkyModel("other.mdl")
        if 'h"00' == 0 then call SetSkyModel("environment/sky/a.MDL")
        set udg_Sky[i + 1] = "B.mdx"
        call SetSkyModel(udg_Sky[n])
        call SetSkyModel(unknown)
        call SetSkyModel("Sky" + name)"#;
    for (name, text) in
        [("war3map.j", text.into()), (r"Scripts\War3map.j", text.replace('\n', "\r"))]
    {
        assert_eq!(script(name, &text), (vec![r"Environment\Sky\A.mdl".into(), "B.mdx".into()], 2));
    }
}

#[test]
fn a_lua_script_has_its_own_quotes_and_comments() {
    let text = r#"
        -- SetSkyModel("commented.mdl")
        --[==[ ]] SetSkyModel("block.mdl")
        ]==] half = 7 // 2 SetSkyModel('a\\b.mdl')
        SetSkyModel([[c\d.mdl]]) SetSkyModel(nil) SetSkyModel "e.mdl""#;
    assert_eq!(
        script("war3map.lua", text),
        ([r"a\b.mdl", r"c\d.mdl", "e.mdl"].map(String::from).into(), 0)
    );
}

#[test]
fn a_spoiled_header_opens_and_a_cut_off_map_says_so() {
    let mut file = map(&[("war3map.j", "call SetSkyModel(\"a.mdl\")")]);
    let complaint = |bytes: &[u8]| Archive::new(Cursor::new(bytes)).err().unwrap().to_string();
    assert!(complaint(&file[..560]).contains("cut off"));
    assert!(complaint(b"<!DOCTYPE html>").contains("not a map"));
    assert!(
        Script::of_map(&*archive(&[("war3map.w3i", "tileset")]))
            .unwrap_err()
            .to_string()
            .contains("no war3map.j")
    );

    file[516..524].copy_from_slice(b"junkjunk");
    assert_eq!(Script::of_map(&Archive::new(Cursor::new(file)).unwrap()).unwrap().skies, ["a.mdl"]);
}

#[test]
fn the_first_place_wins_under_any_case_slash_or_extension() {
    let mut search = Search::default();
    search.push(
        "map",
        archive(&[
            (r"Sky\Own.DDS", "own"),
            ("loose.tga", "loose"),
            ("m.mdl", "text"),
            ("m.mdx", "binary"),
        ]),
    );
    search.push(
        "game",
        archive(&[
            (r"Sky\Own.blp", "stock"),
            (r"Sky\Other.blp", "other"),
            (r"Sky\loose.blp", "in place"),
        ]),
    );
    let found =
        |name| search.texture(name).unwrap().map(|found| String::from_utf8(found.bytes).unwrap());
    let names =
        ["sky/own.blp", r"SKY\OTHER.tga", r"Sky\loose.blp", r"C:\Users\me\Loose.blp", "none.blp"];
    assert_eq!(
        names.map(found),
        [Some("own"), Some("other"), Some("in place"), Some("loose"), None]
            .map(|own| own.map(String::from))
    );
    for name in ["M.mdl", r"Environment\Sky\M.mdl"] {
        assert_eq!(search.model(name).unwrap().unwrap().bytes, b"binary");
    }
}

#[test]
fn no_name_that_is_asked_for_could_leave_a_root() {
    struct Recorder<'a>(&'a RefCell<Vec<String>>);

    impl Assets for Recorder<'_> {
        fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
            self.0.borrow_mut().push(name.into());
            Err(io::ErrorKind::NotFound.into())
        }
    }

    let asked = RefCell::default();
    let mut search = Search::default();
    search.push("recorder", Box::new(Recorder(&asked)));
    for name in [r"..\..\a\b.blp", "/a/b.blp", r"C:\a\.\b.blp", r"\\a\..\b.blp"] {
        assert_eq!(search.texture(name).unwrap(), None);
    }
    assert!(
        asked.borrow().iter().all(|name| name.starts_with("a/b.") || name.starts_with("b.")),
        "{asked:?}"
    );
}

#[test]
fn a_missing_texture_is_listed_once_and_a_bad_one_is_named() {
    let textures = r#"Textures { Bitmap { Image "a.blp", } Bitmap { Image "a.blp", } Bitmap { ReplaceableId 11, } Bitmap { Image "idle.blp", } }"#;
    let model = read(&text("TextureID 3 { DontInterp, 1000: 0, 2000: 1, 3000: 2, }", textures));
    let sky = ModelSky::new(model.clone(), &Search::default()).unwrap();
    assert_eq!(sky.missing_textures(), ["a.blp", r"ReplaceableTextures\Cliff\Cliff0.blp"]);
    assert_eq!(sky.unneeded_textures(), ["idle.blp"]);

    let mut search = Search::default();
    search.push("map", archive(&[("a.blp", "BLP1")]));
    assert!(
        ModelSky::new(model, &search)
            .err()
            .unwrap()
            .to_string()
            .starts_with("texture a.blp in map: it is cut off")
    );
}
