//! Other people's files, against what other programs read in them.
//!
//! These are opt-in. `DUSKWING_CORPUS` names a folder that holds `terrain/` and `gltf/`; run them
//! with `cargo test -p duskwing-import --test corpus -- --ignored`.

mod elevation;
mod models;

use std::fs::File;
use std::io;
use std::path::PathBuf;

use duskwing_assets::{Assets, Stream};

/// A folder of the corpus.
struct Corpus(PathBuf);

impl Corpus {
    fn of(kind: &str) -> Self {
        let all = std::env::var_os("DUSKWING_CORPUS").expect("set DUSKWING_CORPUS to the corpus");
        Self(PathBuf::from(all).join(kind))
    }
}

impl Assets for Corpus {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        Ok(Box::new(File::open(self.0.join(name))?))
    }
}
