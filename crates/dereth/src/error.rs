//! What can go wrong.

use std::io;

use crate::Id;

/// Why a file cannot be used. The messages speak of it as "it", for a caller to name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It has no DAT's header.
    #[error("it is not an Asheron's Call DAT file")]
    NotADat,
    /// It has the layout of the first years.
    #[error(
        "it is an older DAT, from before 2005, whose layout is not supported; give a client_portal.dat from 2012 or later"
    )]
    Old,
    /// It is one of the game's other files.
    #[error("it is {0}, which has no sky; give client_portal.dat")]
    OtherFile(&'static str),
    /// It is longer than its offsets can reach.
    #[error("it is over the limit of 4 GiB")]
    TooLarge,
    /// Its header or its tree of entries is bad.
    #[error("its directory {0}")]
    Directory(String),
    /// One record is bad or absent.
    #[error("record {id} {problem}")]
    Record {
        /// Which.
        id: Id,
        /// What is wrong with it.
        problem: String,
    },
    /// The same, and another record needs it.
    #[error("{cause}; it is needed by {user}")]
    Needed {
        /// What needs it.
        user: String,
        /// What is wrong.
        cause: Box<Error>,
    },
    /// It could not be read at all.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(crate) fn record(id: Id, problem: impl Into<String>) -> Self {
        Self::Record { id, problem: problem.into() }
    }
}
