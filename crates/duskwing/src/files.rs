//! Reading what the user names, and writing what they ask for.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use duskwing_import::elevation::{self, ElevationError, Hints, MAX_FILES, Source, Survey};
use duskwing_import::theatres::{self, BuiltIn};
use walkdir::{DirEntry, WalkDir};

use crate::folder::Folder;

const MAX_FILE_MIB: u64 = 64;

/// The heights in files, and in any folders among them. There is at least one survey.
pub(crate) fn read_surveys(paths: &[impl AsRef<Path>], hints: &Hints) -> Result<Vec<Survey>> {
    let mut sources = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        sources
            .extend(find_sources(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    let surveys = elevation::read(&sources, hints)?;
    ensure!(!surveys.is_empty(), "cannot read {}: {}", list(paths), ElevationError::NothingInside);
    Ok(surveys)
}

/// Some paths, as a message names them.
pub(crate) fn list(paths: &[impl AsRef<Path>]) -> String {
    match paths {
        [] => String::new(),
        [only] => only.as_ref().display().to_string(),
        [first, others @ ..] => format!("{} and {} more", first.as_ref().display(), others.len()),
    }
}

fn find_sources(path: &Path) -> Result<Vec<Source>> {
    if !path.try_exists()? {
        let names: Vec<_> = theatres::ALL.iter().map(BuiltIn::name).collect();
        bail!("no such file or theatre; give earth, or a theatre: {}", names.join(", "));
    }
    if !path.is_dir() {
        ensure!(path.is_file(), "it is not a plain file; save it as one");
        return Ok(vec![source(path)]);
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut sources = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let entry = entry?;
        if elevation::is_worth_opening(&entry.file_name().to_string_lossy())
            && entry.path().is_file()
        {
            ensure!(sources.len() < MAX_FILES, ElevationError::TooMuch);
            sources.push(source(entry.path()).optional());
        }
    }
    ensure!(!sources.is_empty(), ElevationError::NothingInside);
    Ok(sources)
}

fn source(path: &Path) -> Source {
    let (name, folder, path) = (path.display().to_string(), Folder::holding(path), path.to_owned());
    Source::new(name, move || File::open(&path).map(BufReader::new), folder)
}

/// A text file's contents, as `parse` understands them.
pub(crate) fn read_text<T, E>(path: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T>
where
    anyhow::Error: From<E>,
{
    read_bytes::<T, anyhow::Error>(path, |bytes| {
        // A byte-order mark overrules this, as for the UTF-16 that Windows tools write.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        ensure!(!is_malformed, "it is not text; save it as UTF-8");
        Ok(parse(&text)?)
    })
}

/// A small file's contents, as `parse` understands them.
pub(crate) fn read_bytes<T, E>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, E>) -> Result<T>
where
    anyhow::Error: From<E>,
{
    let parsed = read(path).and_then(|bytes| Ok(parse(&bytes)?));
    parsed.with_context(|| format!("cannot read {}", path.display()))
}

/// A small file's contents. A failure does not name it.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let mut source = open(path)?.take((MAX_FILE_MIB << 20) + 1);
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    ensure!(source.limit() > 0, "it is over the limit of {MAX_FILE_MIB} MiB");
    Ok(bytes)
}

/// A plain file's first bytes, or zeros.
pub(crate) fn signature(path: &Path) -> [u8; 4] {
    let mut bytes = [0; 4];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).is_ok();
    if is_read { bytes } else { [0; 4] }
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

fn open(path: &Path) -> Result<File> {
    ensure!(!path.is_dir(), "it is a folder; name a file in it");
    Ok(File::open(path)?)
}

/// One of a family of files: `sky.png` with `north` is `sky-north.png`.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(contents)?))
}

/// Replaces a file all at once with what `produce` writes, so that a failure leaves the old one as
/// it was.
pub(crate) fn write_with(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let write = || -> Result<()> {
        let target = match fs::metadata(path) {
            // Replacing is a rename, which would go ahead in both of these cases.
            Ok(old) if !old.is_file() => bail!("it is not a plain file"),
            Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
            Ok(_) => fs::canonicalize(path)?,
            Err(_) => path.to_owned(),
        };
        let mut file = BufWriter::new(AtomicWriteFile::open(target)?);
        produce(&mut file)?;
        Ok(file.into_inner()?.commit()?)
    };
    write().map_err(|cause| {
        anyhow::anyhow!(
            "cannot write {}: {cause}; name a file in a folder that exists, has room and can be \
             written to",
            path.display()
        )
    })
}
