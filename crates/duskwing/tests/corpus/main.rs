//! Other people's skies through the program, against what other programs make of them.
//!
//! These are opt-in. `DUSKWING_CORPUS` names a folder that holds `warcraft3/`; run them with
//! `cargo test -p duskwing --test corpus -- --ignored`.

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
