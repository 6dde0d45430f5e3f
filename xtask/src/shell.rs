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

/// An up-to-date release build of `duskwing`.
pub(crate) struct Program(PathBuf);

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
