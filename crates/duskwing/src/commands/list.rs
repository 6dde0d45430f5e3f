//! `duskwing list`.

use std::fmt;

use anyhow::Result;
use duskwing_avionics::Page;
use duskwing_game::{Bindings, Mission};
use duskwing_import::{places, theatres};
use duskwing_raster::VectorLevel;
use duskwing_sim::ViewKind;
use duskwing_world::Climate;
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
    /// Built-in missions, for `fly` and journeys
    Missions,
    /// Built-in lands, for --terrain
    Theatres,
    /// Places worth flying, for --at
    Places,
    /// Kinds of land, for --climate
    Climates,
    /// Vehicles and buildings, for `inspect` and --models
    Models,
    /// Cameras, for --view
    Views,
    /// What a cockpit's displays can show
    Pages,
    /// What the keys can do, for --keys, with the built-in keys
    Keys,
    /// This processor's vector instructions, fastest first, for --vector
    Vectors,
}

impl List {
    pub(crate) fn run(&self) -> Result<()> {
        self.format.print(&match self.kind {
            Kind::Theatres => {
                Report::described(theatres::ALL.map(|one| (one.name(), one.theatre().about)))
            }
            Kind::Places => {
                Report::described(places::all().iter().map(|one| (one.name(), one.region().into())))
            }
            Kind::Climates => Report::of(Climate::names()),
            Kind::Models => Report::of(self.catalogue.load()?.iter().map(|(_, model)| &model.name)),
            Kind::Missions => {
                let about = |name| Ok((name, Mission::built_in(name)?.about().to_owned()));
                Report::described(Mission::names().map(about).collect::<Result<Vec<_>>>()?)
            }
            Kind::Views => Report::of(ViewKind::ALL.map(|(_, name)| name)),
            Kind::Pages => Report::of(Page::all().map(Page::name)),
            Kind::Keys => Report::described(
                Bindings::built_in().iter().map(|(action, keys)| (action, keys.join(" "))),
            ),
            Kind::Vectors => Report::of(VectorLevel::available()),
        })
    }
}

#[derive(Serialize)]
struct Report(Vec<Item>);

#[derive(Serialize)]
struct Item {
    name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    about: String,
}

impl Report {
    fn of(names: impl IntoIterator<Item: ToString>) -> Self {
        Self(
            names
                .into_iter()
                .map(|name| Item { name: name.to_string(), about: String::new() })
                .collect(),
        )
    }

    fn described(items: impl IntoIterator<Item = (impl Into<String>, String)>) -> Self {
        Self(items.into_iter().map(|(name, about)| Item { name: name.into(), about }).collect())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|item| item.name.as_str()).collect();
        f.write_str(&names.join("\n"))
    }
}
