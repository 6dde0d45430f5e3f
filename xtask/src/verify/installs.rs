//! What people get who have no checkout: the program, and the crates in their own projects.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::scratch;
use crate::shell::{self, Program, Run};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SCENE: &str = "convoy --size 640x360 --after 2";
/// A crate with any of these in its name opens a window, plays sound or reaches a network.
const PLATFORM_CRATES: [&str; 11] = [
    "winit",
    "softbuffer",
    "x11",
    "wayland",
    "cpal",
    "pulse",
    "alsa",
    "gilrs",
    "ureq",
    "tls",
    "http",
];

pub(super) fn check() -> Result<()> {
    let away = tempfile::tempdir()?;
    let away = away.path();
    let patches = unpack_crates(away)?;

    let mut from_git = cargo(away, "install")?;
    from_git.args(["--locked", "duskwing", "--git"]);
    from_git.arg(format!("file://{}", shell::root().display()));
    let mut from_crates = cargo(away, "install")?;
    from_crates.arg("--config").arg(&patches).arg(format!("--path=duskwing-{VERSION}"));
    let expected = Program::build()?.render(SCENE, &scratch("built.png")?)?;
    for (source, mut install) in [("the last commit", from_git), ("its crates", from_crates)] {
        install.args(["--force", "--root", "."]).run()?;
        let program = Program(away.join("bin/duskwing"));
        let drawn =
            program.command("render", SCENE).args(["-o", "a.png"]).current_dir(away).text()?;
        ensure!(drawn.contains(&expected), "installed from {source}, it draws {drawn}");
        let flown = program.command("demo", "convoy").current_dir(away).text()?;
        ensure!(flown.contains("success"), "installed from {source}, it flies {flown}");
        println!("Installed from {source}, the program renders and plays");
    }
    build_a_strangers_project(&away.join("stranger"), &patches)
}

/// Returns a Cargo configuration that puts them where the registry's copies would be.
fn unpack_crates(folder: &Path) -> Result<PathBuf> {
    fs::remove_dir_all(shell::output_dir("package")?)?;
    shell::cargo().args(["package", "--workspace", "--allow-dirty"]).run()?;
    let mut patches = String::from("[patch.crates-io]\n");
    for entry in fs::read_dir(shell::output_dir("package")?)? {
        let entry = entry?;
        let file = entry.file_name().display().to_string();
        if let Some(name) = file.strip_suffix(&format!("-{VERSION}.crate")) {
            Command::new("tar").arg("-xzf").arg(entry.path()).current_dir(folder).run()?;
            writeln!(
                patches,
                "{name}.path = {:?}",
                format!("{}/{name}-{VERSION}", folder.display())
            )?;
        }
    }
    let file = folder.join("patches.toml");
    fs::write(&file, patches)?;
    Ok(file)
}

fn build_a_strangers_project(folder: &Path, patches: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    fs::copy(
        shell::root().join("crates/sky/examples/own_triangles.rs"),
        folder.join("src/main.rs"),
    )?;
    let manifest = format!(
        "package = {{ name = 'stranger', edition = '2024' }}
        [dependencies]
        duskwing-raster = '{VERSION}'
        duskwing-sky = '{VERSION}'
        png = '*'"
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    cargo(folder, "run")?.arg("--config").arg(patches).arg("--release").run()?;

    let mut tree = cargo(folder, "tree")?;
    let tree = tree.arg("--config").arg(patches).args(["--target=all", "--prefix=none"]).text()?;
    for name in tree.lines().filter_map(|line| line.split(' ').next()) {
        ensure!(!PLATFORM_CRATES.iter().any(|part| name.contains(part)), "it pulls in {name}");
    }
    println!("A project elsewhere draws the sky, with no window, sound or network crate");
    Ok(())
}

/// Builds in `folder` share their compiled dependencies.
fn cargo(folder: &Path, subcommand: &str) -> Result<Command> {
    let mut cargo = shell::cargo();
    cargo.arg(subcommand).current_dir(folder).env("CARGO_TARGET_DIR", scratch("installs")?);
    Ok(cargo)
}
