//! The files that were dropped on the page, which are read where they lie.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::Arc;

use duskwing_assets::{Assets, Stream};
use duskwing_import::elevation::{self, Source};

use crate::page;

/// Each read is a call to the browser, so few are made.
const BUFFER: usize = 1 << 16;

/// Each after its name, which has any folders that were dropped with it.
#[derive(Clone)]
pub(crate) struct Dropped(Arc<[(String, File)]>);

#[derive(Clone, Copy)]
pub(crate) struct File {
    /// What the page knows it by.
    number: u32,
    length: u64,
    position: u64,
}

impl Dropped {
    pub(crate) fn new(first: u32, names: Vec<String>, lengths: &[f64]) -> Self {
        let files = (first..).zip(lengths).map(|(number, &length)| File {
            number,
            length: length as u64,
            position: 0,
        });
        Self(names.into_iter().zip(files).collect())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, File)> {
        self.0.iter().map(|(name, file)| (name.as_str(), *file))
    }

    /// Those that may hold heights. A lone file is tried whatever it is called.
    pub(crate) fn sources(&self) -> Vec<Source> {
        let likely =
            self.iter().filter(|(name, _)| self.0.len() == 1 || elevation::is_worth_opening(name));
        likely
            .map(|(name, file)| Source::new(name, move || Ok(file.open()), self.clone()))
            .collect()
    }
}

/// A name is found in any letter case, and in any folder.
impl Assets for Dropped {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        let wanted = format!("/{}", name.to_lowercase());
        let found =
            self.iter().find(|(own, _)| format!("/{}", own.to_lowercase()).ends_with(&wanted));
        Ok(Box::new(found.ok_or(io::ErrorKind::NotFound)?.1.open()))
    }
}

impl File {
    pub(crate) fn open(self) -> BufReader<Self> {
        BufReader::with_capacity(BUFFER, self)
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = page::read_dropped(self.number, self.position as f64, buffer)
            .map_err(|_| io::Error::other("the browser cannot read it; drop it again"))?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(by) => self.length.checked_add_signed(by),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
