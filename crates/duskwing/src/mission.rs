//! Finding the mission that the user names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use duskwing_assets::data::DataError;
use duskwing_assets::names::{self, UnknownName};
use duskwing_game::Mission;
use duskwing_import::theatres;
use duskwing_sim::{Difficulty, Handling};
use duskwing_world::Terrain;

use crate::files;

/// The name that asks for a mission to be made up.
const RANDOM: &str = "random";

#[derive(clap::Args, Default)]
pub(crate) struct MissionArgument {
    /// A mission's name, from `duskwing list missions`; its .toml; or random, which --seed makes up [default: a free flight]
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
    pub source: PathBuf,
    /// What it is flown with, unless the options say.
    pub difficulty: Difficulty,
    pub handling: Handling,
}

impl Found {
    pub(crate) fn free_flight() -> Self {
        Self::new(Mission::free_flight(), PathBuf::new())
    }

    fn new(mission: Mission, source: PathBuf) -> Self {
        Self { mission, source, difficulty: Difficulty::default(), handling: Handling::default() }
    }

    /// One that is made up, if that is what was asked for.
    pub(crate) fn generated(&self, terrain: &Terrain, seed: u64) -> Option<Mission> {
        self.source
            .as_os_str()
            .eq_ignore_ascii_case(RANDOM)
            .then(|| Mission::generate(terrain, seed, None))
    }

    /// A built-in mission, or else the one in a file of some folder. The inner error is that there
    /// is neither.
    pub(crate) fn named(name: &Path, folder: &Path) -> Result<Result<Self, UnknownName>> {
        let path = folder.join(name);
        Ok(match Mission::built_in(&name.to_string_lossy()) {
            Ok(mission) => Ok(Self::new(mission, name.into())),
            Err(_) if name.as_os_str().eq_ignore_ascii_case(RANDOM) => {
                Ok(Self::new(Mission::free_flight(), name.into()))
            }
            Err(unknown) if !path.exists() => Err(unknown),
            Err(_) => Ok(Self::new(files::read_text(&path, Mission::from_toml)?, path)),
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
