//! A folder whose files are named as a Windows game names them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use duskwing_assets::{Assets, Stream};

/// The folders that have been looked into.
pub(super) type Visited = RefCell<BTreeSet<PathBuf>>;

/// Finds files in any letter case, and none that a link would take from outside it.
pub(super) struct GameFolder<'a> {
    root: PathBuf,
    visited: &'a Visited,
}

impl<'a> GameFolder<'a> {
    pub(super) fn new(root: &Path, visited: &'a Visited) -> io::Result<Self> {
        Ok(Self { root: fs::canonicalize(root)?, visited })
    }

    /// What has a name with `/` between its folders.
    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        let path = name
            .split('/')
            .try_fold(self.root.clone(), |folder, part| self.child(&folder, part))?;
        fs::canonicalize(path).ok().filter(|path| path.starts_with(&self.root))
    }

    /// The very same name wins, and otherwise the first in order, whatever order the disk has.
    fn child(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
        self.visited.borrow_mut().insert(folder.to_owned());
        let wanted = name.to_lowercase();
        let alike = names.filter(|own| own.to_string_lossy().to_lowercase() == wanted);
        alike.min_by_key(|own| (own != name, own.clone())).map(|own| folder.join(own))
    }
}

impl Assets for GameFolder<'_> {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        let path = self.find(name).filter(|path| path.is_file()).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(BufReader::new(File::open(path)?)))
    }
}
