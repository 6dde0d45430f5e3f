//! Theatres: heights, with the place, scale and climate that make them somewhere to fly.
//!
//! ```
//! use duskwing_import::theatres;
//!
//! let theatre = theatres::find("jacksboro").expect("it is built in");
//! assert_eq!(theatre.elevation().range(), (236.0, 1076.0));
//! ```

use duskwing_assets::data::{self, DataError};
use duskwing_math::{DVec2, LatLon};
use duskwing_world::{Climate, ElevationGrid, Recipe, Terrain};
use serde::Deserialize;

use crate::elevation::{self, Hints, Source};

macro_rules! built_in {
    ($name:literal) => {
        BuiltIn {
            name: $name,
            text: include_str!(concat!("../data/theatres/", $name, ".toml")),
            heightmap: include_bytes!(concat!("../data/theatres/", $name, ".bends")),
        }
    };
}

/// The one that is real, and is flown unless another is chosen.
pub static JACKSBORO: BuiltIn = built_in!("jacksboro");

/// Every built-in theatre. As a constant it would be copied, heights and all, into each crate that used it.
pub static ALL: [BuiltIn; 4] =
    [JACKSBORO, built_in!("highlands"), built_in!("desert"), built_in!("islands")];

/// The built-in theatre with this name, in any letter case.
pub fn find(name: &str) -> Option<BuiltIn> {
    ALL.into_iter().find(|theatre| theatre.name.eq_ignore_ascii_case(name))
}

/// What a theatre's file says.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Theatre {
    /// A line that describes it.
    #[serde(default)]
    pub about: String,
    /// Its elevation files or folders, relative to the theatre's own.
    pub heights: Vec<String>,
    /// The name or file of its climate, if not that of its place.
    pub climate: Option<String>,
    /// The height at or below which all is sea.
    pub sea_level: Option<f32>,
    centre: Option<[f64; 2]>,
    cell_size: Option<CellSize>,
    height_range: Option<[f32; 2]>,
}

/// Metres between columns, and between rows.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a length in metres, or a list of two")]
enum CellSize {
    Square(f64),
    Oblong([f64; 2]),
}

impl CellSize {
    fn sides(self) -> [f64; 2] {
        match self {
            Self::Square(side) => [side; 2],
            Self::Oblong(sides) => sides,
        }
    }
}

impl Theatre {
    /// Reads a theatre's file.
    ///
    /// # Errors
    ///
    /// If a key is unknown or missing, or a value is impossible.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        let theatre: Self = data::from_toml(text)?;
        let is_place = |[north, east]: [f64; 2]| north.abs() <= 90.0 && east.abs() <= 180.0;
        let is_size = |sides: [f64; 2]| sides.iter().all(|side| (0.01..=100_000.0).contains(side));
        let is_range = |[low, high]: [f32; 2]| low < high && (high - low).is_finite();
        let checks = [
            ("heights", !theatre.heights.is_empty(), "must name at least one file"),
            ("centre", theatre.centre.is_none_or(is_place), "must be a latitude and a longitude"),
            (
                "cell-size",
                theatre.cell_size.map(CellSize::sides).is_none_or(is_size),
                "must be from 0.01 to 100000",
            ),
            (
                "height-range",
                theatre.height_range.is_none_or(is_range),
                "must be a low height and a higher",
            ),
            ("sea-level", theatre.sea_level.is_none_or(f32::is_finite), "must be a height"),
        ];
        match checks.into_iter().find(|(_, is_right, _)| !is_right) {
            Some((field, _, problem)) => {
                Err(DataError::Value { field: field.into(), problem: problem.into() })
            }
            None => Ok(theatre),
        }
    }

    /// What it says that its elevation files may not.
    pub fn hints(&self) -> Hints {
        Hints {
            cell_size: self.cell_size.map(|size| DVec2::from(size.sides())),
            height_range: self.height_range,
            centre: self.centre.map(|[north, east]| LatLon::from_degrees(north, east)),
        }
    }
}

/// A theatre that needs no file.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    name: &'static str,
    text: &'static str,
    heightmap: &'static [u8],
}

#[expect(clippy::missing_panics_doc, reason = "the data is compiled in, and a test reads it")]
impl BuiltIn {
    /// Its land in its own climate, with all that a seed invents for it.
    pub fn terrain(&self, seed: u64) -> Terrain {
        let (usual, climate) =
            (Recipe::new(seed), self.theatre().climate.and_then(|name| Climate::named(&name)));
        Terrain::from_recipe(
            self.elevation(),
            Recipe { climate: climate.unwrap_or(usual.climate), ..usual },
        )
    }

    /// What a player calls it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its file says.
    pub fn theatre(&self) -> Theatre {
        Theatre::from_toml(self.text).expect("a built-in theatre is valid")
    }

    /// Unpacks its heights.
    pub fn elevation(&self) -> ElevationGrid {
        let theatre = self.theatre();
        let (source, hints) =
            (Source::in_memory(&theatre.heights[0], self.heightmap), theatre.hints());
        let surveys = elevation::read(&[source], &hints).expect("a built-in heightmap is whole");
        elevation::join(surveys, &hints).expect("a built-in heightmap is a grid")
    }
}

#[cfg(test)]
mod tests {
    use duskwing_math::{GroundFrame, dvec2};

    use super::*;

    #[test]
    fn every_theatre_unpacks_whole() {
        for theatre in ALL {
            assert_eq!(theatre.elevation().voids(), 0, "{}", theatre.name());
        }
    }

    #[test]
    fn an_impossible_value_is_named() {
        let complaint = |text| Theatre::from_toml(text).unwrap_err().to_string();
        assert!(complaint("heights = []").starts_with("`heights`"));
        assert!(complaint("heights = ['a.png']\ncentre = [120, 40]").starts_with("`centre`"));
        assert!(complaint("heights = ['a.png']\ncell-size = [30, nan]").starts_with("`cell-size`"));
    }

    #[test]
    fn generated_theatres_are_forty_kilometres_square_and_small() {
        let generated = ["highlands", "desert", "islands"].map(|name| find(name).unwrap());
        for grid in generated.map(|theatre| theatre.elevation()) {
            let cells = dvec2(grid.width() as f64, grid.height() as f64) - 1.0;
            assert!((cells * grid.cell_size()).min_element() > 40_000.0);
        }
        assert!(generated.iter().map(|theatre| theatre.heightmap.len()).sum::<usize>() < 1_600_000);
    }

    #[test]
    fn the_highlands_rise_from_low_valleys_to_alpine_peaks() {
        let (floor, summit) = find("highlands").unwrap().elevation().range();
        assert!((350.0..500.0).contains(&floor) && (3000.0..3400.0).contains(&summit));
    }

    #[test]
    fn open_sea_surrounds_the_islands() {
        let grid = find("islands").unwrap().elevation();
        let inner = 20..grid.width() - 20;
        for (index, &height) in grid.heights().iter().enumerate() {
            let (column, row) = (index % grid.width(), index / grid.width());
            assert!(height == 0.0 || inner.contains(&column) && inner.contains(&row));
        }
    }

    #[test]
    fn the_summit_of_jacksboro_is_cross_mountain() {
        let grid = JACKSBORO.elevation();
        let (_, summit) = grid.range();
        let index = grid.heights().iter().position(|&height| height == summit).unwrap();
        let cell = dvec2((index % grid.width()) as f64, (index / grid.width()) as f64);
        let middle = dvec2(grid.width() as f64 - 1.0, grid.height() as f64 - 1.0) / 2.0;
        let found = (cell - middle) * grid.cell_size() * dvec2(1.0, -1.0);

        let cross_mountain = LatLon::from_degrees(36.198, -84.231);
        let charted = GroundFrame::new(grid.centre()).to_ground(cross_mountain);
        assert!(found.distance(charted) < 150.0, "{found} is not at {charted}");
    }
}
