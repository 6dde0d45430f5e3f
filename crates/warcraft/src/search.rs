//! Finding a file by the name that the game would know it by.

use std::io::{self, Read, Seek, SeekFrom};

use duskwing_assets::Assets;

use crate::Error;

/// Enough for the largest texture with no compression, and its smaller levels.
pub(crate) const MAX_FILE: u32 = 352 << 20;

/// Places to look, in order. Each must itself ignore letter case.
#[derive(Default)]
pub struct Search<'a> {
    roots: Vec<(String, Box<dyn Assets + 'a>)>,
}

/// A file that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its name and its root's, for messages.
    pub place: String,
    /// All of it.
    pub bytes: Vec<u8>,
}

impl<'a> Search<'a> {
    /// Adds a place to look after the others, with what messages should call it.
    pub fn push(&mut self, label: impl Into<String>, root: Box<dyn Assets + 'a>) {
        self.roots.push((label.into(), root));
    }

    /// What the places are called.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.roots.iter().map(|(label, _)| label.as_str())
    }

    /// A model. Scripts say `.mdl`, and the game then reads the `.mdx`.
    ///
    /// # Errors
    ///
    /// If a file is there but cannot be read.
    pub fn model(&self, name: &str) -> Result<Option<Found>, Error> {
        self.find(name, |path| ["mdx", "mdl"].map(|extension| with_extension(path, extension)))
    }

    /// A texture, under its own extension or any other.
    ///
    /// # Errors
    ///
    /// If a file is there but cannot be read.
    pub fn texture(&self, name: &str) -> Result<Option<Found>, Error> {
        self.find(name, |path| {
            let [blp, dds, tga] =
                ["blp", "dds", "tga"].map(|extension| with_extension(path, extension));
            [path.to_owned(), blp, dds, tga]
        })
    }

    /// Failing its whole path, a file is looked for without its folders, since skies are often
    /// handed on as loose files.
    fn find<const N: usize>(
        &self,
        name: &str,
        names: impl Fn(&str) -> [String; N],
    ) -> Result<Option<Found>, Error> {
        let path = relative(name);
        match (self.first_of(&names(&path))?, path.rsplit_once('/')) {
            (None, Some((_, file))) => self.first_of(&names(file)),
            (found, _) => Ok(found),
        }
    }

    fn first_of(&self, names: &[String]) -> Result<Option<Found>, Error> {
        for (label, root) in &self.roots {
            for name in names.iter().filter(|name| !name.is_empty()) {
                let place = format!("{name} in {label}");
                match read(&**root, name, MAX_FILE.into()) {
                    Ok(None) => {}
                    Ok(Some(bytes)) => return Ok(Some(Found { place, bytes })),
                    Err(cause) => return Err(Error::Unreadable { name: place, cause }),
                }
            }
        }
        Ok(None)
    }
}

/// A whole file of at most so many bytes, if it is there.
pub(crate) fn read(root: &dyn Assets, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut file = match root.open(name) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    if file.seek(SeekFrom::End(0))? > limit {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", limit >> 20)));
    }
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// A name with `/` between its folders, and without any part that could lead out of a root.
fn relative(name: &str) -> String {
    let is_plain = |part: &&str| {
        !matches!(*part, "" | "." | "..")
            && !part.contains(|letter: char| letter == ':' || letter.is_control())
    };
    name.trim().split(['\\', '/']).filter(is_plain).collect::<Vec<_>>().join("/")
}

fn with_extension(path: &str, extension: &str) -> String {
    let stem =
        path.rsplit_once('.').filter(|(_, old)| !old.contains('/')).map_or(path, |(stem, _)| stem);
    format!("{stem}.{extension}")
}
