//! Every elevation format but TIFF, and archives of them.
#![no_main]

use duskwing_import::elevation::Source;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !matches!(bytes, [b'I', b'I', ..] | [b'M', b'M', ..]) {
        duskwing_fuzz::read_heights(Source::in_memory("N46E007.hgt", bytes));
    }
});
