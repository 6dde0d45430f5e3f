//! BLP, DDS, TGA, PNG and JPEG.
#![no_main]

use duskwing_import::textures::Texture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Texture::decode(bytes);
});
