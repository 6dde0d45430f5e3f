//! The TOML that describes models, whether they are built in or not.

use std::collections::BTreeMap;

use duskwing_assets::data::{self, DataError};
use serde::Deserialize;

use super::{Class, Habitat, Properties, RadarSymbol, Side, Style};

const GREATEST_WEIGHT: f32 = 1.0e6;

/// Models to add or change, by name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Each one's table.
    #[serde(default)]
    pub models: BTreeMap<String, Entry>,
}

/// One model's table. What it leaves out stays as it was.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    file: Option<String>,
    length: Option<f32>,
    forward: Option<Axis>,
    label: Option<String>,
    class: Option<Class>,
    side: Option<Side>,
    priority: Option<u16>,
    symbol: Option<RadarSymbol>,
    protection: Option<u16>,
    score: Option<i32>,
    sensed: Option<bool>,
    style: Option<Style>,
    found: Option<BTreeMap<Habitat, f32>>,
}

/// A file that holds a shape, and how to take it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source<'a> {
    /// Its name, from the manifest's folder.
    pub file: &'a str,
    /// Metres from nose to tail, if the file's own units are not metres.
    pub length: Option<f32>,
    /// Which way the nose points in the file.
    pub forward: Axis,
}

impl Source<'_> {
    /// The least and greatest lengths of a model, in metres.
    pub const LENGTHS: [f32; 2] = [0.01, 2_000.0];
}

/// A level direction in a glTF file, where y is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[expect(missing_docs, reason = "each is an axis and a sign")]
pub enum Axis {
    #[serde(rename = "+x", alias = "x", alias = "+X", alias = "X")]
    PlusX,
    #[serde(rename = "-x", alias = "-X")]
    MinusX,
    #[default]
    #[serde(rename = "+z", alias = "z", alias = "+Z", alias = "Z")]
    PlusZ,
    #[serde(rename = "-z", alias = "-Z")]
    MinusZ,
}

impl Manifest {
    /// Reads a manifest.
    ///
    /// # Errors
    ///
    /// If a key is unknown, or a value cannot be used.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        let manifest: Self = data::from_toml(text)?;
        for (name, entry) in &manifest.models {
            entry.check().map_err(|(key, problem)| DataError::Value {
                field: format!("models.{name}.{key}"),
                problem,
            })?;
        }
        Ok(manifest)
    }
}

impl Entry {
    /// The file that gives its shape, if it names one.
    pub fn source(&self) -> Option<Source<'_>> {
        let (length, forward) = (self.length, self.forward.unwrap_or_default());
        self.file.as_deref().map(|file| Source { file, length, forward })
    }

    /// The properties, with whatever it says in their place.
    pub(super) fn amend(&self, old: Properties) -> Properties {
        Properties {
            label: self.label.clone().filter(|label| !label.trim().is_empty()).unwrap_or(old.label),
            class: self.class.unwrap_or(old.class),
            side: self.side.unwrap_or(old.side),
            priority: self.priority.unwrap_or(old.priority),
            symbol: self.symbol.unwrap_or(old.symbol),
            protection: self.protection.unwrap_or(old.protection),
            score: self.score.unwrap_or(old.score),
            sensed: self.sensed.unwrap_or(old.sensed),
            style: self.style.or(old.style),
            found: self.found.clone().unwrap_or(old.found),
        }
    }

    /// The key that is wrong, and why.
    fn check(&self) -> Result<(), (&'static str, String)> {
        let within = |key, [least, most]: [f32; 2], value: f32| {
            let problem = || (key, format!("must be from {least} to {most}, not {value}"));
            (least..=most).contains(&value).then_some(()).ok_or_else(problem)
        };
        if self.file.is_none() && (self.length.is_some() || self.forward.is_some()) {
            return Err((
                "file",
                "is missing; `length` and `forward` describe a glTF file".to_owned(),
            ));
        }
        self.length.map_or(Ok(()), |length| within("length", Source::LENGTHS, length))?;
        let mut weights = self.found.iter().flat_map(BTreeMap::values);
        weights.try_for_each(|&weight| within("found", [0.0, GREATEST_WEIGHT], weight))
    }
}
