//! What is in an Asheron's Call DAT.

use std::fmt;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail};
use duskwing_dereth::records::{
    Degrade, Emitter, GfxObj, Palette, Record, Region, RenderSurface, Script, Setup, Surface,
    SurfaceTexture,
};
use duskwing_dereth::{Dat, Id, Library, Role};
use serde::Serialize;
use serde_json::Value;

use super::texture;
use crate::authored::{AuthoredOptions, dereth};
use crate::report::{self, Format};

pub(super) fn inspect(
    path: &Path,
    options: &AuthoredOptions,
    output: Option<&Path>,
    format: Format,
) -> Result<()> {
    let read = || -> Result<Report> {
        let mut dat = Dat::open(File::open(path)?)?;
        let (records, is_portal) = (dat.ids()?.len(), dat.role() == Role::Portal);
        let groups = if is_portal { Library::new(dat, None).region()?.groups } else { Vec::new() };
        let groups = groups.into_iter().map(|group| Group {
            objects: group.objects.len(),
            keyframes: group.keyframes.len(),
            name: group.name,
        });
        Ok(Report { records, groups: groups.collect() })
    };
    let report = read().with_context(|| format!("cannot read {}", path.display()))?;
    if let Some(output) = output {
        super::panorama(path, options)?.save(output)?;
    }
    format.print(&report)
}

/// Prints one record as JSON, and saves its picture if it has one.
pub(super) fn inspect_record(
    path: &Path,
    id: Id,
    output: Option<&Path>,
    format: Format,
) -> Result<()> {
    let read = || -> Result<_> {
        let mut library = dereth::library(path, &[])?;
        Ok((as_json(&mut library, id)?, output.map(|_| library.texture(id, false)).transpose()?))
    };
    let (fields, picture) = read().with_context(|| format!("cannot read {}", path.display()))?;
    if let Some((output, picture)) = output.zip(picture) {
        texture::save(&picture, output)?;
    }
    format.print(&Fields(fields))
}

fn as_json(library: &mut Library, id: Id) -> Result<Value> {
    fn attempt<T: Record>(library: &mut Library, id: Id) -> Result<Option<Value>> {
        id.is::<T>()
            .then(|| Ok(serde_json::json!({ "kind": T::NAME, "fields": library.get::<T>(id)? })))
            .transpose()
    }

    let kinds = [
        attempt::<GfxObj>,
        attempt::<Setup>,
        attempt::<Palette>,
        attempt::<SurfaceTexture>,
        attempt::<RenderSurface>,
        attempt::<Surface>,
        attempt::<Degrade>,
        attempt::<Region>,
        attempt::<Emitter>,
        attempt::<Script>,
    ];
    for attempt in kinds {
        if let Some(value) = attempt(library, id)? {
            return Ok(value);
        }
    }
    bail!("record {id} is of a kind that no sky uses")
}

#[derive(Serialize)]
struct Fields(Value);

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

#[derive(Serialize)]
struct Report {
    records: usize,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    name: String,
    objects: usize,
    keyframes: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |Group { name, objects, keyframes }: &Group| {
            format!(
                "{name:8} {}, {}",
                report::counted(*objects, "object"),
                report::counted(*keyframes, "keyframe")
            )
        };
        let groups = report::numbered(&self.groups.iter().map(line).collect::<Vec<_>>());
        f.write_str(
            &[report::listed("Records", &[self.records]), report::listed("Day groups", &groups)]
                .concat()
                .join("\n"),
        )
    }
}
