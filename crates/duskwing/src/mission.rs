//! Finding the mission that the user names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use duskwing_assets::data::DataError;
use duskwing_assets::names::{self, UnknownName};
use duskwing_game::Mission;
use duskwing_import::theatres;

use crate::files;

#[derive(clap::Args, Default)]
pub(crate) struct MissionArgument {
    /// A mission's name, from `duskwing list missions`, or its .toml [default: a free flight]
    mission: Option<PathBuf>,
}

impl MissionArgument {
    pub(crate) fn read(&self) -> Result<Found> {
        let Some(name) = &self.mission else { return Ok(Found::free_flight()) };
        Found::named(name, Path::new(""))?
            .map_err(|unknown| anyhow!("{unknown}; nor is there such a file"))
    }
}

/// A mission, and where it came from.
pub(crate) struct Found {
    pub mission: Mission,
    /// Its file, or its name.
    source: PathBuf,
}

impl Found {
    pub(crate) fn free_flight() -> Self {
        Self { mission: Mission::free_flight(), source: PathBuf::new() }
    }

    /// A built-in mission, or else the one in a file of some folder. The inner error is that there
    /// is neither.
    pub(crate) fn named(name: &Path, folder: &Path) -> Result<Result<Self, UnknownName>> {
        let path = folder.join(name);
        Ok(match Mission::built_in(&name.to_string_lossy()) {
            Ok(mission) => Ok(Self { mission, source: name.into() }),
            Err(unknown) if !path.exists() => Err(unknown),
            Err(_) => {
                Ok(Self { mission: files::read_text(&path, Mission::from_toml)?, source: path })
            }
        })
    }

    /// What `--terrain` would be given for its terrain. A file is found beside the mission's own.
    pub(crate) fn terrain(&self) -> Result<Option<PathBuf>> {
        let Some(name) = self.mission.terrain() else { return Ok(None) };
        let built_in = theatres::ALL.iter().map(theatres::BuiltIn::name).chain(["earth"]);
        let path = self.beside(name);
        match names::find("theatre or file", name, built_in.map(|name| (name, name))) {
            Ok(name) => Ok(Some(name.into())),
            Err(_) if path.exists() => Ok(Some(path)),
            Err(unknown) => self.blame(Err(self.mission.terrain_error(unknown))),
        }
    }

    /// A file that the mission names.
    pub(crate) fn beside(&self, name: &str) -> PathBuf {
        self.source.with_file_name("").join(name)
    }

    /// Names the mission in what it is refused for.
    pub(crate) fn blame<T>(&self, result: Result<T, DataError>) -> Result<T> {
        result.with_context(|| format!("cannot use {}", self.source.display()))
    }
}
