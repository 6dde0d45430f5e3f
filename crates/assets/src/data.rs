//! Reading the TOML files that players can replace.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::de::DeserializeOwned;
pub use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::names;

/// No more characters of a line than this are quoted.
const LONGEST_QUOTE: usize = 100;

/// Why a data file was refused.
#[derive(Debug, thiserror::Error)]
pub enum DataError {
    /// Something is wrong at one place in the text.
    #[error("line {line}: {problem}\n    {quote}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        problem: String,
        /// The start of the line.
        quote: String,
    },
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

impl DataError {
    /// A complaint about some bytes of a text.
    pub fn at(text: &str, span: Range<usize>, problem: impl Display) -> Self {
        let before = &text[..text.floor_char_boundary(span.start)];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        Self::on_line(before.matches('\n').count() + 1, line, problem)
    }

    /// A complaint about a line, whose number counts from 1.
    pub fn on_line(number: usize, line: &str, problem: impl Display) -> Self {
        let shown = line.trim().chars().map(|one| if one.is_control() { ' ' } else { one });
        let quote = shown.take(LONGEST_QUOTE).collect();
        Self::Line { line: number, problem: problem.to_string(), quote }
    }

    /// Checks a field's number. One that is not finite is in no range.
    ///
    /// # Errors
    ///
    /// If it is outside the range.
    pub fn check(field: impl Display, value: f64, range: RangeInclusive<f64>) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let problem = format!("must be from {} to {}, not {value}", range.start(), range.end());
        Err(Self::Value { field: field.to_string(), problem })
    }

    /// Serde quotes an unknown name first, and then the known ones.
    fn from_toml(text: &str, error: &toml::de::Error) -> Self {
        let message = error.message();
        let mut quoted = message.split('`').skip(1).step_by(2);
        let unknown = quoted.next().filter(|_| message.starts_with("unknown "));
        let problem = match unknown.and_then(|unknown| names::nearest(unknown, quoted)) {
            Some(nearest) => format!("{message}; did you mean `{nearest}`?"),
            None if message.ends_with("map, expected a sequence") => {
                "there can be several of these, so its heading has double brackets: [[ ]]".into()
            }
            None if message.ends_with("expected a sequence") => format!("{message}; put it in [ ]"),
            None if message.contains("type: sequence") => {
                format!("{message}; give one value, with no [ ]")
            }
            None => message.to_owned(),
        };
        Self::at(text, error.span().unwrap_or_default(), problem)
    }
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
    let refusal = |error| DataError::from_toml(text, &error);
    let mut table = DeTable::parse(text).map_err(refusal)?;
    // A later format will have keys unknown here, so its number is the more useful complaint.
    if let Some(format) = table.get_mut().remove("format")
        && &text[format.span()] != "1"
    {
        return Err(DataError::Format(text[format.span()].to_owned()));
    }
    let mut defaults = DeTable::parse(defaults).map_err(refusal)?.into_inner();
    defaults.remove("format");
    fill(table.get_mut(), defaults);
    T::deserialize(Deserializer::from(table)).map_err(refusal)
}

fn fill<'a>(table: &mut DeTable<'a>, defaults: DeTable<'a>) {
    for (key, default) in defaults {
        let given = table.entry(key).or_insert_with(|| default.clone());
        if let (DeValue::Table(given), DeValue::Table(default)) =
            (given.get_mut(), default.into_inner())
        {
            fill(given, default);
        }
    }
}
