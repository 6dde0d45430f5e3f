//! Asheron's Call DAT files, and the records in them.
#![no_main]

use std::io::Cursor;

use duskwing_dereth::{Choices, Dat, DaySky, Library};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut dat) = Dat::open(Cursor::new(bytes.to_vec())) else { return };
    let _ = dat.ids();
    if let Ok(sky) = DaySky::new(&mut Library::new(dat, None), Choices::default()) {
        duskwing_fuzz::draw(&sky);
    }
});
