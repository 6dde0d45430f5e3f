//! Warcraft III maps, and their scripts in JASS and Lua.
#![no_main]

use std::io::Cursor;

use duskwing_warcraft::{Archive, Script};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(map) = Archive::new(Cursor::new(bytes.to_vec())) {
        let _ = Script::of_map(&map);
    }
    for name in ["war3map.j", "war3map.lua"] {
        let _ = Script::of_map(&[(name, bytes)]);
    }
});
