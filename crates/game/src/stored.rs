//! What is kept from one day to the next.
//!
//! A file that cannot be read, because it is damaged or from a later version, is never written to.
//! The next of `NAME-2.toml`, `NAME-3.toml` and so on takes its place, starting from the copy of the
//! last save but one.

mod pilot_log;
mod settings;

use duskwing_assets::data;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::pilot_log::{Flight, PilotLog};
pub(crate) use self::settings::{Resolution, Settings};
use crate::{Host, Shelf};

const MOST_STAND_INS: u32 = 99;

/// Something with a file of its own.
pub(crate) trait Stored: Default + Serialize + DeserializeOwned {
    const SHELF: Shelf;
    const STEM: &str;

    /// What is stored, and a remark if any file had to be passed over.
    fn load(host: &dyn Host) -> (Self, Option<String>) {
        let found = find::<Self>(host);
        (found.value, found.remark)
    }

    /// Changes what is stored now, which another copy of the game may have added to. Returns it as
    /// changed, and a remark if that could not be saved.
    fn update(host: &mut dyn Host, change: impl FnOnce(&mut Self)) -> (Self, Option<String>) {
        let Found { mut value, stem, text, .. } = find::<Self>(host);
        change(&mut value);
        let mut save = || {
            let stem = stem.as_ref().ok_or("there are too many files that cannot be read")?;
            let new = format!(
                "format = 1\n\n{}",
                toml::to_string(&value).map_err(|error| error.to_string())?
            );
            if let Some(old) = text.as_ref().filter(|old| **old != new) {
                host.write(Self::SHELF, &format!("{stem}.previous.toml"), old)?;
            }
            host.write(Self::SHELF, &format!("{stem}.toml"), &new)
        };
        let remark = save().err().map(|cause: String| format!("Not saved: {cause}"));
        (value, remark)
    }
}

struct Found<T> {
    value: T,
    /// That of the file that may be written, and what is in it now.
    stem: Option<String>,
    text: Option<String>,
    remark: Option<String>,
}

fn find<T: Stored>(host: &dyn Host) -> Found<T> {
    let read = |name: &str| match host.read(T::SHELF, name)? {
        Some(text) if text.trim().is_empty() => Err("it is empty".to_owned()),
        Some(text) => {
            Ok(Some((data::from_toml::<T>(&text).map_err(|error| error.to_string())?, text)))
        }
        None => Ok(None),
    };
    let mut found = Found { value: T::default(), stem: None, text: None, remark: None };
    let stand_ins = (2..=MOST_STAND_INS).map(|number| format!("{}-{number}", T::STEM));
    for stem in [T::STEM.to_owned()].into_iter().chain(stand_ins) {
        match read(&format!("{stem}.toml")) {
            Ok(Some((value, text))) => {
                return Found { value, stem: Some(stem), text: Some(text), ..found };
            }
            Ok(None) => return Found { stem: Some(stem), ..found },
            Err(cause) => {
                let cause = cause.lines().next().unwrap_or_default();
                found.remark =
                    Some(format!("{stem}.toml cannot be read, and is left as it is: {cause}"));
                if let Ok(Some((previous, _))) = read(&format!("{stem}.previous.toml")) {
                    found.value = previous;
                }
            }
        }
    }
    found
}
