//! Finding the elevation files among archives, previews and notes.

use super::error::{ElevationError, FileError, Result};
use super::formats::Format;
use super::source::MAX_NESTING;
use super::{Hints, Layout, Source, Survey, join};

/// The most files that make one terrain.
pub const MAX_FILES: usize = 4096;

const EXTENSIONS: [&str; 17] = [
    "hgt", "tif", "tiff", "gtiff", "dt0", "dt1", "dt2", "dem", "asc", "agr", "grd", "txt", "png",
    "zip", "gz", "tgz", "tar",
];
/// How ASTER, ALOS and Copernicus mark the masks and quality layers that come with their heights.
const COMPANIONS: [&str; 10] =
    ["num", "msk", "stk", "edm", "flm", "hem", "wbm", "acm", "ql", "hillshade"];
/// Enough to tell every format.
const HEAD_BYTES: u64 = 1024;

/// Whether a file of this name, found in a folder or an archive, may hold heights.
pub fn is_worth_opening(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let Some((stem, extension)) = name.rsplit_once('.') else { return false };
    let is_companion = stem.rsplit_once('_').is_some_and(|(_, end)| COMPANIONS.contains(&end));
    // macOS adds a `._` twin of every file, to hold its attributes.
    !name.starts_with('.') && EXTENSIONS.contains(&extension) && !is_companion
}

/// A file of a known kind.
pub(super) struct File {
    source: Source,
    format: Format,
}

impl File {
    pub(super) fn read(&self, hints: &Hints) -> Result<Survey, FileError> {
        self.format.read(&self.source, hints).map_err(|cause| self.source.blame(cause))
    }
}

/// The files to read, which are known to fit together.
pub(super) fn find(sources: &[Source], hints: &Hints) -> Result<Vec<File>, FileError> {
    let mut files = Vec::new();
    for source in sources {
        collect(source, &mut files)?;
    }
    if files.len() > 1 {
        files = choose(files, hints)?;
    }
    Ok(files)
}

fn collect(source: &Source, files: &mut Vec<File>) -> Result<(), FileError> {
    let before = files.len();
    let inside = unpack(source, files).map_err(|cause| source.blame(cause))?;
    for entry in &inside {
        collect(entry, files)?;
    }
    if files.len() == before && !source.is_optional() {
        return Err(source.blame(ElevationError::NothingInside));
    }
    Ok(())
}

/// Adds an elevation file to `files`, or returns what an archive holds. It goes by the first bytes,
/// since browsers unpack downloads without renaming them.
fn unpack(source: &Source, files: &mut Vec<File>) -> Result<Vec<Source>> {
    if files.len() >= MAX_FILES || source.file_names().count() > MAX_NESTING + 1 {
        return Err(ElevationError::TooMuch);
    }
    let head = source.head(HEAD_BYTES)?;
    match &head[..] {
        // As a height this would be 20,555 m.
        [b'P', b'K', ..] => return source.unzip(is_worth_opening),
        // The first two alone are 8,075 m, which a Himalayan tile could begin with.
        [0x1f, 0x8b, 0x08, ..] => return Ok(vec![source.gunzip(is_worth_opening)?]),
        _ if head.get(257..262) == Some(b"ustar") => return source.untar(is_worth_opening),
        _ => {}
    }
    match Format::detect(source, &head) {
        Some(format) => files.push(File { source: source.clone(), format }),
        None if source.is_optional() => {}
        None => return Err(ElevationError::UnknownFormat),
    }
    Ok(Vec::new())
}

/// Leaves out the pictures that only came along, and checks that the rest can be joined.
fn choose(files: Vec<File>, hints: &Hints) -> Result<Vec<File>, FileError> {
    let mut outlined: Vec<(File, Layout)> = Vec::new();
    for file in files {
        match file.format.layout(&file.source, hints) {
            Ok(layout) => outlined.push((file, layout)),
            Err(ElevationError::NotHeights(_)) if file.source.is_optional() => {}
            Err(cause) => return Err(file.source.blame(cause)),
        }
    }
    let is_picture = |(file, layout): &(File, Layout)| {
        layout.is_picture() || matches!(file.format, Format::Heightmap)
    };
    if !outlined.iter().all(is_picture) {
        outlined.retain(|entry| !(is_picture(entry) && entry.0.source.is_optional()));
    }
    let (files, layouts): (Vec<_>, Vec<_>) = outlined.into_iter().unzip();
    join::check(&layouts).map_err(|(culprit, cause)| files[culprit].source.blame(cause))?;
    Ok(files)
}
