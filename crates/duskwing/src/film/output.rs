//! Where pictures go.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::encoders::Encoding;
use crate::files;

/// The value of `-o`.
#[derive(Clone)]
pub(crate) enum Output {
    /// A still, or the name from which a film's numbered pictures take theirs.
    Png(PathBuf),
    /// One file for all the frames.
    Film(Encoding, PathBuf),
    /// Y4M on standard output.
    Pipe,
}

impl Output {
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(Self::named)
    }

    pub(crate) fn named(path: PathBuf) -> Result<Self> {
        Ok(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Self::Png(path),
            Some("gif") => Self::Film(Encoding::Gif, path),
            Some("apng") => Self::Film(Encoding::Apng, path),
            Some("y4m") => Self::Film(Encoding::Y4m, path),
            _ if path.as_os_str() == "-" => Self::Pipe,
            _ => bail!("the name must end in .png, .gif, .apng or .y4m, or be - to pipe Y4M"),
        })
    }

    /// One of a family, unless it is the pipe.
    pub(crate) fn with_suffix(&self, suffix: &str) -> Option<Self> {
        match self {
            Self::Png(path) => Some(Self::Png(files::with_suffix(path, suffix))),
            Self::Film(encoding, path) => {
                Some(Self::Film(*encoding, files::with_suffix(path, suffix)))
            }
            Self::Pipe => None,
        }
    }
}
