//! The files beside one that the user names.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use duskwing_assets::{Assets, Stream};

/// A folder on the disk.
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub(crate) fn holding(file: &Path) -> Self {
        Self(file.parent().unwrap_or(file).to_owned())
    }
}

impl Assets for Folder {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        Ok(Box::new(BufReader::new(File::open(self.0.join(name))?)))
    }
}
