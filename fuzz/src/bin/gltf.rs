//! glTF models, as text and as GLB.
#![no_main]

use duskwing_world::model::{Axis, Class, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Source { file: "a", length: None, forward: Axis::PlusZ };
    let _ = duskwing_import::models::read_shape(source, Class::Vehicle, 0.0, &[("a", bytes)]);
});
