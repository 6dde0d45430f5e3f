//! Other people's skies and terrains through the program, and its files through other people's programs.
//!
//! These are opt-in. `DUSKWING_CORPUS` names a folder that holds `warcraft3/` and `terrain/`,
//! and `python3` needs `pyacmi`; run them with
//! `cargo test -p duskwing --test corpus -- --ignored`.

mod missions;
#[path = "../cli/sandbox.rs"]
#[expect(dead_code, reason = "the command line's tests use the rest")]
mod sandbox;
mod warcraft;

use std::path::{Path, PathBuf};

fn corpus(kind: &str) -> PathBuf {
    let all = std::env::var_os("DUSKWING_CORPUS").expect("set DUSKWING_CORPUS to the corpus");
    PathBuf::from(all).join(kind)
}

fn quoted(path: &Path) -> String {
    shell_words::quote(path.to_str().unwrap()).into()
}
