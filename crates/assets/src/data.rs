//! Reading the TOML files that players can replace.

use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

/// Why a data file was refused.
#[derive(Debug, thiserror::Error)]
pub enum DataError {
    /// The text is not TOML, or a key is unknown, missing or of the wrong type.
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    /// The file is in a format that this version does not know.
    #[error("`format` is {0}, but this version of Duskwing reads only `format = 1`")]
    Format(String),
    /// A value is of the right type, but cannot be used.
    #[error("`{field}` {problem}")]
    Value {
        /// The value's key, after those of the tables around it.
        field: String,
        /// What is wrong with it.
        problem: String,
    },
}

/// Reads a file whose `format` is 1 or absent. `T` describes the other keys.
///
/// # Errors
///
/// If the format is another, or the text does not describe a `T`.
pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, DataError> {
    from_toml_over("", text)
}

/// The same, with the keys that the text leaves out taken from `defaults`.
///
/// # Errors
///
/// As [`from_toml`].
pub fn from_toml_over<T: DeserializeOwned>(defaults: &str, text: &str) -> Result<T, DataError> {
    let mut table = DeTable::parse(text)?;
    // A later format will have keys unknown here, so its number is the more useful complaint.
    if let Some(format) = table.get_mut().remove("format")
        && &text[format.span()] != "1"
    {
        return Err(DataError::Format(text[format.span()].to_owned()));
    }
    for (key, value) in DeTable::parse(defaults)?.into_inner() {
        if key.get_ref() != "format" {
            table.get_mut().entry(key).or_insert(value);
        }
    }
    T::deserialize(Deserializer::from(table)).map_err(|mut error| {
        error.set_input(Some(text));
        error.into()
    })
}
