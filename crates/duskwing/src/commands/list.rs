//! `duskwing list`.

use std::fmt;

use anyhow::Result;
use duskwing_import::theatres::{self, Theatre};
use duskwing_raster::VectorLevel;
use duskwing_sim::ViewKind;
use serde::Serialize;

use crate::catalogue::CatalogueOptions;
use crate::report::Format;

const EXAMPLES: &str = "\
Examples:
  duskwing list theatres
  duskwing list vectors --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct List {
    /// What to list
    kind: Kind,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    catalogue: CatalogueOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Built-in places, for --terrain
    Theatres,
    /// Vehicles and buildings, for `inspect` and --models
    Models,
    /// Cameras, for --view
    Views,
    /// This processor's vector instructions, fastest first, for --vector
    Vectors,
}

impl List {
    pub(crate) fn run(&self) -> Result<()> {
        self.format.print(&match self.kind {
            Kind::Theatres => Report::of(theatres::ALL.iter().map(Theatre::name)),
            Kind::Models => Report::of(self.catalogue.load()?.iter().map(|(_, model)| &model.name)),
            Kind::Views => Report::of(ViewKind::ALL),
            Kind::Vectors => Report::of(VectorLevel::available()),
        })
    }
}

#[derive(Serialize)]
struct Report(Vec<Item>);

#[derive(Serialize)]
struct Item {
    name: String,
}

impl Report {
    fn of(names: impl IntoIterator<Item: ToString>) -> Self {
        Self(names.into_iter().map(|name| Item { name: name.to_string() }).collect())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|item| item.name.as_str()).collect();
        f.write_str(&names.join("\n"))
    }
}
