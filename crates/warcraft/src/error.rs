//! What can go wrong.

use std::io;

use duskwing_import::textures::TextureError;

/// Why a file cannot be used. The messages speak of it as "it", for a caller to name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is neither MDX nor MDL.
    #[error("it is not a Warcraft III model: it does not begin with MDLX, and is not MDL text")]
    NotAModel,
    /// It ends, or a count in it runs past its end.
    #[error("it is cut off, or a count in it is absurd: {0}")]
    CutOff(String),
    /// Something else is wrong with its bytes.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// Its layout is not known.
    #[error("MDX version {0} is not supported; save it as version 800")]
    Version(u32),
    /// Something is wrong with its text.
    #[error("line {line}: {problem}")]
    Text {
        /// Counting from 1.
        line: usize,
        /// What is wrong there.
        problem: String,
    },
    /// One thing names another that does not exist.
    #[error("{user} uses {kind} {index}, which the model does not have")]
    OutOfRange {
        /// What names it.
        user: String,
        /// What it would be.
        kind: &'static str,
        /// Counting from 0.
        index: u32,
    },
    /// A node's parents lead back to it.
    #[error("the parents of node `{0}` form a cycle")]
    Cycle(String),
    /// It has too much of something.
    #[error("it is over the limit of {0}")]
    Limit(&'static str),
    /// It is no archive.
    #[error("it is not a map or an MPQ archive")]
    NotAnArchive,
    /// A map with nothing that could name a sky.
    #[error("it has no war3map.j or war3map.lua, so it is not a whole map")]
    NoScript,
    /// A texture was found, but is bad.
    #[error("texture {name}: {cause}")]
    Texture {
        /// Its name, and where it was found.
        name: String,
        /// What is wrong with it.
        cause: TextureError,
    },
    /// A file was found, but could not be read.
    #[error("{name}: {cause}")]
    Unreadable {
        /// Its name, and where it was found.
        name: String,
        /// What went wrong.
        cause: io::Error,
    },
}
