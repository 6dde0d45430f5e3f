//! What is in a Warcraft III model or map.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use duskwing_sky::authored::{AuthoredSky, Glimpse};
use duskwing_warcraft::model::NodeKind;
use duskwing_warcraft::{Model, Script};
use serde::Serialize;

use crate::authored::warcraft::{self, Kind};
use crate::authored::{AuthoredOptions, Gaps};
use crate::report::{self, Format};

pub(super) fn inspect(
    path: &Path,
    kind: Kind,
    options: &AuthoredOptions,
    output: Option<&Path>,
    format: Format,
) -> Result<()> {
    if let Some(output) = output {
        super::panorama(path, options)?.save(output)?;
    }
    let unreadable = || format!("cannot read {}", path.display());
    if kind == Kind::Map && !options.chooses() {
        let Script { name, skies, computed } =
            warcraft::read_script(path).with_context(unreadable)?;
        return format.print(&MapReport { script: name, skies, computed });
    }
    let (sky, opened) = warcraft::open_model(path, options).with_context(unreadable)?;
    let model = sky.model();
    let texture = |own: &duskwing_warcraft::model::Bitmap| TextureReport {
        path: own.path.clone(),
        replaceable_id: own.replaceable_id,
        wrap: u8::from(own.repeats[0]) | u8::from(own.repeats[1]) << 1,
    };
    format.print(&ModelReport {
        version: model.version,
        counts: Counts::of(model),
        sequences: model
            .sequences
            .iter()
            .map(|own| (own.name.clone(), own.interval[0], own.interval[1]))
            .collect(),
        global_sequences: model.global_sequences.clone(),
        textures: model.textures.iter().map(texture).collect(),
        layers: sky.parts(&Glimpse::default()).to_vec(),
        gaps: opened.gaps,
    })
}

#[derive(Serialize)]
struct MapReport {
    script: &'static str,
    skies: Vec<String>,
    computed: usize,
}

#[derive(Serialize)]
struct ModelReport {
    version: u32,
    counts: Counts,
    sequences: Vec<(String, u32, u32)>,
    global_sequences: Vec<u32>,
    textures: Vec<TextureReport>,
    layers: Vec<String>,
    #[serde(flatten)]
    gaps: Gaps,
}

#[derive(Serialize)]
struct TextureReport {
    path: String,
    replaceable_id: u32,
    wrap: u8,
}

#[derive(Serialize)]
struct Counts {
    sequences: usize,
    geosets: usize,
    vertices: usize,
    triangles: usize,
    materials: usize,
    layers: usize,
    textures: usize,
    texture_anims: usize,
    geoset_anims: usize,
    bones: usize,
    helpers: usize,
    lights: usize,
    pivots: usize,
    emitters2: usize,
    ribbons: usize,
}

impl Counts {
    fn of(model: &Model) -> Self {
        Self {
            sequences: model.sequences.len(),
            geosets: model.geosets.len(),
            vertices: model.geosets.iter().map(|geoset| geoset.vertices.len()).sum(),
            triangles: model.geosets.iter().map(|geoset| geoset.triangles.len()).sum(),
            materials: model.materials.len(),
            layers: model.materials.iter().map(|material| material.layers.len()).sum(),
            textures: model.textures.len(),
            texture_anims: model.texture_animations.len(),
            geoset_anims: model.geoset_animations.len(),
            bones: model.count(NodeKind::Bone),
            helpers: model.count(NodeKind::Helper),
            lights: model.count(NodeKind::Light),
            pivots: model.pivots.len(),
            emitters2: model.count(NodeKind::Emitter),
            ribbons: model.count(NodeKind::Ribbon),
        }
    }
}

impl fmt::Display for MapReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skies =
            if self.skies.is_empty() { vec!["none".into()] } else { report::numbered(&self.skies) };
        let mut lines =
            [report::listed("Script", &[self.script]), report::listed("Skies", &skies)].concat();
        if self.computed > 0 {
            lines.extend(report::listed(
                "Unknown",
                &[format!("{} worked out as it runs", report::counted(self.computed, "name"))],
            ));
        }
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Display for ModelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { geosets, triangles, bones, .. } = self.counts;
        let parts = [(geosets, "geoset"), (triangles, "triangle"), (bones, "bone")]
            .map(|(count, kind)| report::counted(count, kind));
        let sequences: Vec<_> = self
            .sequences
            .iter()
            .map(|(name, start, end)| format!("{name}, {start} to {end} ms"))
            .collect();
        let lines = [
            report::listed("Model", &[format!("version {}, {}", self.version, parts.join(", "))]),
            report::listed("Sequences", &sequences),
            report::listed("Layers", &report::numbered(&self.layers)),
        ];
        f.write_str(&lines.concat().join("\n"))?;
        if self.gaps.is_empty() { Ok(()) } else { write!(f, "\n{}", self.gaps) }
    }
}
