//! Warcraft III models, as MDX and as MDL.
#![no_main]

use duskwing_warcraft::{Model, ModelSky, Search};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(sky) = Model::read(bytes).and_then(|model| ModelSky::new(model, &Search::default())) {
        duskwing_fuzz::draw(&sky);
    }
});
