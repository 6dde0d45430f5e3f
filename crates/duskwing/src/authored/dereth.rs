//! Asheron's Call's DAT files on the disk.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use duskwing_dereth::{Choices, Dat, DaySky, Library, Role};

use super::game_folder::{GameFolder, Visited};
use super::{AuthoredOptions, Gaps, Opened, choose};
use crate::files;

const PORTAL: &str = "client_portal.dat";

/// The DAT that a path is, or that a game's folder holds.
pub(crate) fn find(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return GameFolder::new(path, &Visited::default()).ok()?.find(PORTAL);
    }
    let mut head = Vec::new();
    File::open(path.is_file().then_some(path)?)
        .ok()?
        .take(Dat::HEAD as u64)
        .read_to_end(&mut head)
        .ok()?;
    Dat::is_dat(&head).then(|| path.to_owned())
}

pub(super) fn open(path: &Path, options: &AuthoredOptions) -> Result<Opened> {
    let mut library = library(path, &options.assets)?;
    let groups = group_names(&mut library)?;
    let group = options.group.as_deref().map(|choice| choose(&groups, choice)).transpose()?;
    let choices = Choices {
        group,
        game_seconds: options.game_time.unwrap_or(0.0),
        is_fogged: options.sky_fog,
        seed: options.seed,
    };
    let folders = fs::canonicalize(path)?.parent().map(Path::to_owned).into_iter().collect();
    Ok(Opened {
        sky: Arc::new(DaySky::new(&mut library, choices)?),
        groups,
        group,
        gaps: Gaps::default(),
        folders,
    })
}

pub(crate) fn group_names(library: &mut Library) -> Result<Vec<String>> {
    Ok(library.region()?.groups.into_iter().map(|group| group.name).collect())
}

/// A DAT, with the high-resolution file that is named or else the one beside it.
pub(crate) fn library(path: &Path, assets: &[PathBuf]) -> Result<Library> {
    let portal = Dat::open(File::open(path)?)?;
    let sharper = assets.first().cloned().or_else(|| high_resolution_beside(path));
    let open = |path: &Path| -> Result<Dat> {
        ensure!(path.is_file(), "it is not a plain file");
        let dat = Dat::open(File::open(path)?)?;
        ensure!(dat.role() == Role::HighResolution, "it is not a high-resolution file");
        Ok(dat)
    };
    let sharper = sharper.map(|path| open(&path).with_context(|| path.display().to_string()));
    Ok(Library::new(portal, sharper.transpose()?))
}

/// `client_portal.dat` goes with `client_highres.dat`, and other names likewise.
fn high_resolution_beside(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let (prefix, _) = name.split_once("portal")?;
    let (visited, path) = (Visited::default(), fs::canonicalize(path).ok()?);
    GameFolder::new(path.parent()?, &visited).ok()?.find(&format!("{prefix}highres.dat"))
}

/// Whether a file is meant to be a DAT, even if it is too damaged to tell.
pub(super) fn is_named_so(path: &Path) -> bool {
    files::has_extension(path, &["dat"])
}
