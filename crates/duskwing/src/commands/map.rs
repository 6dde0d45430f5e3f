//! `duskwing map`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use duskwing_math::DVec2;
use duskwing_world::{Stature, Terrain, WayKind};
use serde::Serialize;

use crate::report::Format;
use crate::scene::TerrainOptions;
use crate::values::{self, Spot};
use crate::{chart, picture};

const EXAMPLES: &str = "\
Examples:
  duskwing map --terrain highlands -o highlands.png
  duskwing map --terrain N46E007.hgt.zip --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Map {
    /// Draw it as a chart, with contours every 1,000 ft
    #[arg(short, long, value_name = "FILE.png")]
    #[arg(value_parser = PathBufValueParser::new().try_map(picture::png_path))]
    output: Option<PathBuf>,
    /// Pixels along the chart's longer side
    #[arg(long, value_name = "N", default_value_t = 1600)]
    #[arg(value_parser = clap::value_parser!(u32).range(16..=8192))]
    side: u32,
    /// The place to download, or the centre of terrain with no location
    #[arg(long, value_name = "LAT,LON|NAME")]
    #[arg(value_parser = values::spot, allow_hyphen_values = true)]
    at: Option<Spot>,
    /// Decides all that is invented
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    terrain: TerrainOptions,
}

impl Map {
    pub(crate) fn run(&self) -> Result<()> {
        let terrain = self.terrain.load(self.at.map(|at| at.place), self.seed)?;
        if let Some(path) = &self.output {
            chart::draw(&terrain, self.side)?.save(path)?;
        }
        self.format.print(&Report::of(&terrain))
    }
}

/// A latitude and a longitude.
type Place = [f64; 2];

/// The places are those that `--at` can reach. The totals include the margin around the data.
#[derive(Serialize)]
struct Report {
    cities: Vec<Place>,
    towns: Vec<Place>,
    villages: Vec<Place>,
    airfields: Vec<Place>,
    pads: Vec<Place>,
    structures: usize,
    bridges: usize,
    road_km: u32,
    river_km: u32,
}

impl Report {
    fn of(terrain: &Terrain) -> Self {
        let geography = terrain.geography();
        let place = |point: DVec2| {
            let place = terrain.frame().to_lat_lon(point);
            let degrees = [place.latitude, place.longitude]
                .map(|angle| (angle.degrees() * 1e5).round() / 1e5);
            terrain.covers(point).then_some(degrees)
        };
        let towns = |stature| {
            let towns = geography.towns.iter().filter(|town| town.stature == stature);
            towns.filter_map(|town| place(town.centre)).collect()
        };
        let kilometres = |kind| {
            let segments = geography
                .ways()
                .iter()
                .filter(|way| way.kind == kind)
                .flat_map(|way| way.points.windows(2));
            (segments
                .map(|pair| f64::from(pair[0].position.distance(pair[1].position)))
                .sum::<f64>()
                / 1_000.0) as u32
        };
        Self {
            cities: towns(Stature::City),
            towns: towns(Stature::Town),
            villages: towns(Stature::Village),
            airfields: geography
                .airfields
                .iter()
                .filter_map(|airfield| place(airfield.centre))
                .collect(),
            pads: geography.pads.iter().filter_map(|pad| place(pad.centre)).collect(),
            structures: geography.structures.all().len(),
            bridges: geography.bridges.all().len(),
            road_km: kilometres(WayKind::Road),
            river_km: kilometres(WayKind::River),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (label, places) in [("City", &self.cities), ("Airfield", &self.airfields)] {
            for [north, east] in places {
                writeln!(f, "{label:9} {north},{east}")?;
            }
        }
        let [towns, villages, pads] = [&self.towns, &self.villages, &self.pads].map(Vec::len);
        writeln!(f, "Places    {towns} towns, {villages} villages, {pads} landing pads")?;
        writeln!(f, "Built     {} structures, {} bridges", self.structures, self.bridges)?;
        write!(f, "Ways      {} km of road, {} km of river", self.road_km, self.river_km)
    }
}
