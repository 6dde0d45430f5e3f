//! Finding the files that a file names, and reading the TOML that players write.
//!
//! Readers take their files from [`Assets`], so the same code reads a folder, an archive, or what
//! was dropped on a page.
//!
//! ```text
//! a folder ---+
//! an archive -+-- Assets::open("hills.prj") --> Read + Seek --> a reader
//! memory -----+
//! ```
//!

//! ```
//! use std::io::read_to_string;
//!
//! use duskwing_assets::Assets;
//!
//! let files = [("hills.prj", b"GEOGCS".as_slice())];
//! assert_eq!(read_to_string(files.open("hills.prj")?)?, "GEOGCS");
//! # Ok::<(), std::io::Error>(())
//! ```

pub mod data;
pub mod names;

use std::io::{self, Cursor, Read, Seek};

/// An open file.
pub trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

/// Files that belong together.
pub trait Assets {
    /// Opens a file by a relative name, with `/` between its folders.
    ///
    /// # Errors
    ///
    /// [`io::ErrorKind::NotFound`] if there is no such file.
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>>;
}

/// Files in memory, each after its name.
impl<const COUNT: usize> Assets for [(&str, &[u8]); COUNT] {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        let (_, bytes) = self.iter().find(|file| file.0 == name).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }
}
