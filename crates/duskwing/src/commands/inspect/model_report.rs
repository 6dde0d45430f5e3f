//! What `duskwing inspect` says of models.

use std::fmt;

use duskwing_world::model::{Catalogue, Joint, Level, Model, Properties};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    name: &'a str,
    #[serde(flatten)]
    properties: &'a Properties,
    width: f64,
    length: f64,
    height: f64,
    /// At each level of detail, from the finest.
    triangles: Vec<usize>,
    parts: Vec<&'static str>,
    lamps: usize,
}

#[derive(Serialize)]
pub(super) struct Reports<'a>(Vec<Report<'a>>);

impl<'a> Report<'a> {
    pub(super) fn of(model: &'a Model) -> Self {
        let (shape, bounds) = (model.shape(), model.bounds());
        let size = bounds.footprint().extend(bounds.height());
        let [width, length, height] =
            size.to_array().map(|metres| (f64::from(metres) * 1000.0).round() / 1000.0);
        let mut parts: Vec<_> = shape.parts.iter().map(|part| name_of(part.joint)).collect();
        parts.dedup();
        let triangles = shape.levels.iter().map(Level::triangles).collect();
        Self {
            name: &model.name,
            properties: &model.properties,
            width,
            length,
            height,
            triangles,
            parts,
            lamps: shape.lamps.len(),
        }
    }
}

impl<'a> Reports<'a> {
    pub(super) fn of(catalogue: &'a Catalogue) -> Self {
        Self(catalogue.iter().map(|(_, model)| Report::of(model)).collect())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, properties, width, length, height, triangles, parts, lamps } = self;
        let Properties { label, class, side, priority, symbol, protection, score, sensed, .. } =
            properties;
        let triangles: Vec<_> = triangles.iter().map(usize::to_string).collect();
        writeln!(f, "Model      {name}, labelled {label}: {} {}", word(side), word(class))?;
        writeln!(f, "Size       {width:.2} m wide, {length:.2} m long, {height:.2} m high")?;
        writeln!(f, "Triangles  {}", triangles.join(", "))?;
        writeln!(f, "Parts      {}; {lamps} lamps", parts.join(", "))?;
        if *sensed {
            writeln!(f, "Sensors    {}, priority {priority}", word(symbol))?;
        } else {
            writeln!(f, "Sensors    not shown")?;
        }
        write!(f, "Combat     protection {protection}, score {score}")
    }
}

impl fmt::Display for Reports<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:16}{:13}{:>7}{:>8}{:>8}{:>11}",
            "Name", "Class", "Width", "Length", "Height", "Triangles"
        )?;
        self.0.iter().try_for_each(
            |Report { name, properties, width, length, height, triangles, .. }| {
                write!(
                    f,
                    "\n{name:15} {:13}{width:7.1}{length:8.1}{height:8.1}{:11}",
                    word(&properties.class),
                    triangles[0]
                )
            },
        )
    }
}

/// A value as a manifest spells it.
fn word(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('"', "")
}

fn name_of(joint: Joint) -> &'static str {
    match joint {
        Joint::Fixed => "body",
        Joint::Turret => "turret",
        Joint::Gun => "gun",
        Joint::MainRotor { .. } => "main-rotor",
        Joint::TailRotor { .. } => "tail-rotor",
        Joint::Spinner { .. } => "spinner",
        Joint::Undercarriage => "undercarriage",
        Joint::Store(_) => "stores",
    }
}
