//! The tiles that have been downloaded, and notes of those that are only sea.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use duskwing_import::elevation::Tile;

use crate::files;

const TILE: &str = "hgt.gz";
/// Holds the address of a server that has no such tile.
const LACK: &str = "missing";

pub(super) struct Cache(PathBuf);

impl Cache {
    pub(super) fn within(folder: &Path) -> Self {
        Self(folder.join("earth"))
    }

    pub(super) fn open(&self, tile: Tile) -> Option<File> {
        File::open(self.path(tile, TILE)).ok()
    }

    /// The address of the server that last had no such tile.
    pub(super) fn lacked_by(&self, tile: Tile) -> Option<String> {
        fs::read_to_string(self.path(tile, LACK)).ok()
    }

    /// Makes the folder, before any time goes on a download that could not be kept.
    pub(super) fn prepare(&self) -> Result<()> {
        fs::create_dir_all(&self.0).map_err(|cause| {
            anyhow!("cannot make {}: {cause}; name another folder with --cache", self.0.display())
        })
    }

    pub(super) fn keep(&self, tile: Tile, gzip: &[u8]) -> Result<()> {
        self.write(tile, TILE, gzip)?;
        // There is usually no such note.
        _ = fs::remove_file(self.path(tile, LACK));
        Ok(())
    }

    pub(super) fn note_lack(&self, tile: Tile, address: &str) -> Result<()> {
        self.write(tile, LACK, address.as_bytes())
    }

    fn write(&self, tile: Tile, extension: &str, contents: &[u8]) -> Result<()> {
        files::write(&self.path(tile, extension), contents)
            .map_err(|cause| anyhow!("{cause}, with --cache"))
    }

    fn path(&self, tile: Tile, extension: &str) -> PathBuf {
        self.0.join(format!("{tile}.{extension}"))
    }
}
