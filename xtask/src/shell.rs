//! Running Cargo, the program and other tools.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The top of the workspace.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// The Cargo that is running this, at the top of the workspace.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// A folder for one command's files, among what Cargo builds.
pub(crate) fn output_dir(name: &str) -> Result<PathBuf> {
    let folder = target_dir()?.join(name);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

fn target_dir() -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Metadata {
        target_directory: PathBuf,
    }

    let metadata: Metadata =
        cargo().args(["metadata", "--no-deps", "--format-version=1"]).json()?;
    Ok(metadata.target_directory)
}

/// Another kind of machine to build for.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub name: &'static str,
    triple: &'static str,
    flags: &'static str,
}

impl Target {
    const SIMD: &str = "-Ctarget-feature=+simd128";
    pub(crate) const BROWSER: Self =
        Self { name: "browser", triple: "wasm32-unknown-unknown", flags: Self::SIMD };
    pub(crate) const WASI: Self = Self { name: "wasm", triple: "wasm32-wasip1", flags: "" };
    pub(crate) const WASI_SIMD: Self = Self { name: "wasm-simd", flags: Self::SIMD, ..Self::WASI };
    /// Linked statically by Rust's own linker, so that it needs no cross compiler.
    pub(crate) const AARCH64: Self =
        Self { name: "aarch64", triple: "aarch64-unknown-linux-musl", flags: "-Clinker=rust-lld" };
    pub(crate) const WINDOWS: Self =
        Self { name: "windows", triple: "x86_64-pc-windows-msvc", flags: "" };
    pub(crate) const MACOS: Self =
        Self { name: "macos", triple: "aarch64-apple-darwin", flags: "" };

    /// A Cargo subcommand for it. Each has its own folder, or they would rebuild over one another.
    pub(crate) fn cargo(self, subcommand: &str) -> Result<Command> {
        Command::new("rustup").args(["--quiet", "target", "add", self.triple]).run()?;
        let mut cargo = cargo();
        cargo.args([subcommand, "--target", self.triple]).env("RUSTFLAGS", self.flags);
        cargo.arg("--target-dir").arg(self.folder()?);
        Ok(cargo)
    }

    /// Builds for speed, and returns the folder that the result is in.
    pub(crate) fn build(self, package: &str) -> Result<PathBuf> {
        let profile = if self.triple.starts_with("wasm") { "web" } else { "release" };
        self.cargo("build")?.args(["--profile", profile, "--package", package]).run()?;
        Ok(self.folder()?.join(self.triple).join(profile))
    }

    fn folder(self) -> Result<PathBuf> {
        Ok(output_dir("cross")?.join(self.name))
    }
}

/// An up-to-date release build of `duskwing`.
pub(crate) struct Program(pub PathBuf);

impl Program {
    pub(crate) fn build() -> Result<Self> {
        cargo().args(["build", "--release", "--package", "duskwing"]).run()?;
        Ok(Self(target_dir()?.join("release/duskwing")))
    }

    /// A subcommand that reports in JSON, with `options` split at spaces.
    pub(crate) fn command(&self, subcommand: &str, options: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args([subcommand, "--json"]).args(options.split_whitespace());
        command
    }

    /// Draws a picture and returns the hash of its pixels. Paths are from the root.
    pub(crate) fn render(&self, options: &str, picture: &Path) -> Result<String> {
        #[derive(Deserialize)]
        struct Rendered {
            hash: String,
        }

        let mut command = self.command("render", options);
        let rendered: Rendered = command.current_dir(root()).arg("-o").arg(picture).json()?;
        Ok(rendered.hash)
    }

    /// The values of `--vector` that this processor can run.
    pub(crate) fn vector_levels(&self) -> Result<Vec<String>> {
        #[derive(Deserialize)]
        struct Level {
            name: String,
        }

        let levels: Vec<Level> = self.command("list", "vectors").json()?;
        Ok(levels.into_iter().map(|level| level.name).collect())
    }
}

/// Ways to run a command that count its failure as an error.
pub(crate) trait Run {
    /// Lets it print to the terminal.
    fn run(&mut self) -> Result<()>;

    /// Collects what it prints.
    fn text(&mut self) -> Result<String>;

    /// Reads what it prints as JSON.
    fn json<T: DeserializeOwned>(&mut self) -> Result<T>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).text().map(drop)
    }

    fn text(&mut self) -> Result<String> {
        let started = self.stderr(Stdio::inherit()).output();
        let output = started.with_context(|| format!("cannot start {self:?}; is it installed?"))?;
        ensure!(output.status.success(), "{self:?} failed with {}", output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        serde_json::from_str(&self.text()?).with_context(|| format!("reading from {self:?}"))
    }
}
