//! The files beside one that the user names.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use duskwing_assets::{Assets, Stream};

/// A folder on the disk.
pub(crate) struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    pub(crate) fn holding(file: &'a Path) -> Self {
        Self(file.parent().unwrap_or(file))
    }
}

impl Assets for Folder<'_> {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        Ok(Box::new(BufReader::new(File::open(self.0.join(name))?)))
    }
}
