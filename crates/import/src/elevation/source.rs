//! A file that can be opened again and again, wherever it is packed.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::Arc;

use duskwing_assets::{Assets, Stream};
use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::error::{ElevationError, FileError, Result};

/// The largest grid in 64-bit floats fills this.
pub(super) const MAX_UNPACKED_GIB: u64 = 2;
pub(super) const MAX_NESTING: usize = 4;
const MAX_UNPACKED: u64 = MAX_UNPACKED_GIB << 30;

type Opener = dyn Fn() -> io::Result<Box<dyn Stream>> + Send + Sync;

/// A named file. It is opened only while it is being read, so there may be thousands.
#[derive(Clone)]
pub struct Source {
    name: String,
    home: Arc<Home>,
    optional: bool,
}

enum Home {
    Plain { open: Box<Opener>, folder: Box<dyn Assets + Send + Sync> },
    Gzip(Source),
    Zip(Source),
    Tar(Source, BTreeMap<String, Range<u64>>),
}

impl Source {
    /// The file that `open` opens. `folder` has the files beside it, such as its `.prj`.
    pub fn new<S: Stream + 'static>(
        name: impl Into<String>,
        open: impl Fn() -> io::Result<S> + Send + Sync + 'static,
        folder: impl Assets + Send + Sync + 'static,
    ) -> Self {
        let open = Box::new(move || Ok(Box::new(open()?) as Box<dyn Stream>));
        let home = Arc::new(Home::Plain { open, folder: Box::new(folder) });
        Self { name: name.into(), home, optional: false }
    }

    /// A file with nothing beside it.
    pub fn in_memory(name: impl Into<String>, bytes: &[u8]) -> Self {
        let bytes = Arc::<[u8]>::from(bytes);
        Self::new(name, move || Ok(Cursor::new(Arc::clone(&bytes))), [])
    }

    /// Marks a file that was only found in a folder, and is passed over if it holds no terrain.
    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    pub(super) fn is_optional(&self) -> bool {
        self.optional
    }

    /// This file's name without its folders, then those of the archives around it.
    pub(super) fn file_names(&self) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(self), |source| source.archive()).map(|s| file_name(&s.name))
    }

    pub(super) fn blame(&self, cause: ElevationError) -> FileError {
        FileError { file: self.path(), cause }
    }

    fn path(&self) -> String {
        match &*self.home {
            Home::Plain { .. } => self.name.clone(),
            Home::Gzip(archive) => archive.path(),
            Home::Zip(archive) | Home::Tar(archive, _) => archive.path() + "/" + &self.name,
        }
    }

    fn archive(&self) -> Option<&Self> {
        match &*self.home {
            Home::Plain { .. } => None,
            Home::Gzip(archive) | Home::Zip(archive) | Home::Tar(archive, _) => Some(archive),
        }
    }

    /// Lends the contents as a stream, which is unpacked only as far as it is read.
    pub(super) fn read<T>(
        &self,
        consume: impl FnOnce(&mut (dyn Read + Send)) -> Result<T>,
    ) -> Result<T> {
        type Consumer<'a, T> = Box<dyn FnOnce(&mut (dyn Read + Send)) -> Result<T> + 'a>;

        // Boxed, or each archive inside another would need its own instance of this function.
        fn lend<T>(source: &Source, consume: Consumer<'_, T>) -> Result<T> {
            match &*source.home {
                Home::Plain { open, .. } => consume(&mut open()?),
                Home::Gzip(archive) => {
                    lend(archive, Box::new(|packed| consume(&mut MultiGzDecoder::new(packed))))
                }
                Home::Zip(archive) => {
                    consume(&mut ZipArchive::new(archive.seekable()?)?.by_name(&source.name)?)
                }
                Home::Tar(archive, spans) => {
                    let span = spans.get(&source.name).ok_or(not_found())?;
                    let skip_to_span = |packed: &mut (dyn Read + Send)| {
                        io::copy(&mut packed.take(span.start), &mut io::sink())?;
                        consume(&mut packed.take(span.end - span.start))
                    };
                    lend(archive, Box::new(skip_to_span))
                }
            }
        }
        lend(self, Box::new(consume))
    }

    /// The first bytes, or all of them if there are no more than `limit`.
    pub(super) fn head(&self, limit: u64) -> Result<Vec<u8>> {
        self.read(|stream| read_at_most(stream, limit))
    }

    /// The contents in any order. A packed file is unpacked into memory.
    pub(super) fn seekable(&self) -> Result<Box<dyn Stream>> {
        if let Home::Plain { open, .. } = &*self.home {
            return Ok(open()?);
        }
        // A gzip file's length is unknown, and counting it takes no memory.
        let count = |stream: &mut (dyn Read + Send)| {
            Ok(io::copy(&mut stream.take(MAX_UNPACKED + 1), &mut io::sink())?)
        };
        let length = self.stated_length()?.map_or_else(|| self.read(count), Ok)?;
        if length > MAX_UNPACKED {
            return Err(ElevationError::TooMuch);
        }
        // Asking for one more byte makes the archive check its checksum.
        Ok(Box::new(Cursor::new(self.head(length + 1)?)))
    }

    /// The length, if it can be known without unpacking. An archive may lie.
    pub(super) fn stated_length(&self) -> Result<Option<u64>> {
        Ok(match &*self.home {
            Home::Plain { open, .. } => Some(open()?.seek(SeekFrom::End(0))?),
            Home::Gzip(_) => None,
            Home::Zip(archive) => {
                Some(ZipArchive::new(archive.seekable()?)?.by_name(&self.name)?.size())
            }
            Home::Tar(_, spans) => spans.get(&self.name).map(|span| span.end - span.start),
        })
    }

    /// The length, going by the end of a gzip file, which is nonsense if that was cut off.
    pub(super) fn likely_length(&self) -> Result<Option<u64>> {
        let Home::Gzip(archive) = &*self.home else { return self.stated_length() };
        let (mut packed, mut length) = (archive.seekable()?, [0; 4]);
        packed.seek(SeekFrom::End(-4))?;
        packed.read_exact(&mut length)?;
        Ok(Some(u32::from_le_bytes(length).into()))
    }

    /// The start of the file beside this one that has another extension, if there is one.
    pub(super) fn beside(&self, extension: &str, limit: u64) -> Result<Option<Vec<u8>>> {
        let name = format!("{}.{extension}", stem(&self.name));
        let contents = match &*self.home {
            Home::Plain { folder, .. } => folder
                .open(file_name(&name))
                .map_err(ElevationError::Io)
                .and_then(|mut stream| read_at_most(&mut stream, limit)),
            Home::Gzip(archive) => {
                let name = stem(&archive.name).to_owned();
                return Self { name, ..archive.clone() }.beside(extension, limit);
            }
            Home::Zip(_) | Home::Tar(..) => Self { name, ..self.clone() }.head(limit),
        };
        match contents {
            Err(ElevationError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            contents => contents.map(Some),
        }
    }

    /// What this gzip file holds, under its original name if that was kept and is a wanted one.
    pub(super) fn gunzip(&self, wanted: fn(&str) -> bool) -> Result<Self> {
        let name = self.read(|packed| {
            let stream = MultiGzDecoder::new(packed);
            let kept = stream.header().and_then(flate2::GzHeader::filename).unwrap_or_default();
            let kept = String::from_utf8_lossy(kept);
            Ok(if wanted(&kept) { &kept } else { stem(&self.name) }.to_owned())
        })?;
        Ok(Self { name, home: Arc::new(Home::Gzip(self.clone())), optional: self.optional })
    }

    /// Those of this zip file's entries whose names are wanted.
    pub(super) fn unzip(&self, wanted: fn(&str) -> bool) -> Result<Vec<Self>> {
        let archive = ZipArchive::new(self.seekable()?)?;
        let names =
            archive.file_names().map(|name| Ok(name?.into_owned())).collect::<Result<_>>()?;
        Ok(Self::entries(Home::Zip(self.clone()), names, wanted))
    }

    /// Those of this tar file's entries whose names are wanted.
    pub(super) fn untar(&self, wanted: fn(&str) -> bool) -> Result<Vec<Self>> {
        let spans: BTreeMap<_, _> = self.read(|packed| {
            let mut archive = tar::Archive::new(packed.take(MAX_UNPACKED));
            let spans = archive.entries()?.map(|entry| {
                let entry = entry.map_err(ElevationError::damaged)?;
                let (name, start) = (entry.path_bytes(), entry.raw_file_position());
                Ok((
                    String::from_utf8_lossy(&name).into(),
                    start..start.saturating_add(entry.size()),
                ))
            });
            spans.collect()
        })?;
        let names = spans.keys().cloned().collect();
        Ok(Self::entries(Home::Tar(self.clone(), spans), names, wanted))
    }

    fn entries(home: Home, mut names: Vec<String>, wanted: fn(&str) -> bool) -> Vec<Self> {
        names.retain(|name| wanted(file_name(name)));
        names.sort();
        let home = Arc::new(home);
        let entry = |name| Self { name, home: Arc::clone(&home), optional: true };
        names.into_iter().map(entry).collect()
    }
}

fn read_at_most(stream: &mut dyn Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn not_found() -> ElevationError {
    ElevationError::Io(io::ErrorKind::NotFound.into())
}

fn file_name(path: &str) -> &str {
    path.rsplit_once(['/', '\\']).map_or(path, |(_, name)| name)
}

fn stem(path: &str) -> &str {
    let extension = file_name(path).rfind('.').map_or("", |dot| &file_name(path)[dot..]);
    &path[..path.len() - extension.len()]
}
