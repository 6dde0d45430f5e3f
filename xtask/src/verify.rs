//! The checks that take too long, or need too much, for `cargo test`.

mod hashes;
mod installs;
mod limits;
mod machines;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::shell::{self, Run};
use crate::web;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Which to run [default: all]
    checks: Vec<Check>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    /// Every thread count and vector level draws the same pixels
    Hashes,
    /// So do 64-bit Arm under qemu and WebAssembly under Node, which is timed too
    Machines,
    /// The program type-checks for Windows and macOS
    Platforms,
    /// What is past a limit is refused within two seconds and 1 GB
    Limits,
    /// Real key presses fly the real window, under Xvfb
    Window,
    /// The site passes its linters, and plays in headless Chromium
    Browser,
    /// The crates package, the program installs, and another project builds on the libraries
    Installs,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    // The root's path may have spaces, at which options are split.
    env::set_current_dir(shell::root())?;
    let checks = if options.checks.is_empty() { Check::value_variants() } else { &options.checks };
    for check in checks {
        let outcome = match check {
            Check::Hashes => hashes::check(),
            Check::Machines => machines::check(),
            Check::Platforms => machines::type_check(),
            Check::Limits => limits::check(),
            Check::Window => window(),
            Check::Browser => browser(),
            Check::Installs => installs::check(),
        };
        outcome.with_context(|| format!("the {check:?} check failed"))?;
    }
    Ok(())
}

fn window() -> Result<()> {
    shell::cargo().args(["test", "--workspace", "--test=window", "--", "--ignored"]).run()
}

fn browser() -> Result<()> {
    web::build()?;
    for words in ["ci", "run lint", "test"] {
        Command::new("npm").args(words.split(' ')).current_dir("crates/web").run()?;
    }
    Ok(())
}

fn scratch(name: &str) -> Result<PathBuf> {
    Ok(shell::output_dir("verify")?.join(name))
}
