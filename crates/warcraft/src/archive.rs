//! MPQ archives, which maps are too.

use std::io::{self, Cursor, SeekFrom};
use std::sync::{Mutex, PoisonError};

use duskwing_assets::{Assets, Stream};
use wc3::mpq::{self, ReadMode, ReadOptions};

use crate::Error;
use crate::search::MAX_FILE;

/// An archive, whose files are found by name in any letter case.
pub struct Archive<R>(Mutex<mpq::Archive<R>>);

impl<R: Stream> Archive<R> {
    /// Reads its tables. Maps whose headers were spoiled on purpose open as they do in the game.
    ///
    /// # Errors
    ///
    /// If it is no archive, or is cut off or damaged.
    pub fn new(mut file: R) -> Result<Self, Error> {
        let (signature, length) =
            signature_and_length(&mut file).map_err(|_| Error::NotAnArchive)?;
        let options = ReadOptions {
            mode: ReadMode::Permissive,
            max_file_size: MAX_FILE,
            ..ReadOptions::default()
        };
        let archive = match mpq::Archive::with_options(file, options) {
            Ok(archive) if !archive.index().blocks.is_empty() => archive,
            Err(error @ mpq::Error::LimitExceeded(_)) => {
                return Err(Error::Damaged(error.to_string()));
            }
            _ if matches!(&signature, b"HM3W" | b"MPQ\x1a") => {
                return Err(Error::CutOff(format!(
                    "its table of files is not within its {length} bytes"
                )));
            }
            _ => return Err(Error::NotAnArchive),
        };
        Ok(Self(Mutex::new(archive)))
    }
}

fn signature_and_length(file: &mut impl Stream) -> io::Result<([u8; 4], u64)> {
    let mut signature = [0; 4];
    file.read_exact(&mut signature)?;
    let length = file.seek(SeekFrom::End(0))?;
    file.rewind()?;
    Ok((signature, length))
}

impl<R: Stream> Assets for Archive<R> {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        let bytes = self.0.lock().unwrap_or_else(PoisonError::into_inner).read_file(name)?;
        Ok(Box::new(Cursor::new(bytes)))
    }
}
