//! Places to fly that need no file.
//!
//! ```
//! use duskwing_import::theatres;
//!
//! let theatre = theatres::find("jacksboro").expect("it is built in");
//! assert_eq!(theatre.elevation().range(), (236.0, 1076.0));
//! ```

use std::io::Cursor;

use duskwing_math::{DVec2, GroundFrame, LatLon};
use duskwing_world::ElevationGrid;

/// The Cumberland Mountains and Powell Valley in Tennessee, about 30 km square.
pub const JACKSBORO: Theatre = Theatre {
    name: "jacksboro",
    heightmap: include_bytes!("../data/jacksboro.png"),
    centre: LatLon::from_degrees(36.302_917, -84.245_833),
    spacing: Spacing::PerDegree(1200.0),
    levels_per_metre: 1.0,
};

/// Invented: snowy peaks, glacial valleys and long lakes, 42 km square.
pub const HIGHLANDS: Theatre =
    generated("highlands", include_bytes!("../data/highlands.png"), 46.5, 9.0);

/// Invented: a canyon, mesas, a bare range, dunes and open plains, 42 km square.
pub const DESERT: Theatre = generated("desert", include_bytes!("../data/desert.png"), 29.0, 36.0);

/// Invented: a volcanic island with sea cliffs and a coastal plain, among islets, 42 km square.
pub const ISLANDS: Theatre =
    generated("islands", include_bytes!("../data/islands.png"), 18.0, -60.0);

/// Every built-in theatre.
pub const ALL: &[Theatre] = &[JACKSBORO, HIGHLANDS, DESERT, ISLANDS];

/// The theatre with this name, in any letter case.
pub fn find(name: &str) -> Option<&'static Theatre> {
    ALL.iter().find(|theatre| theatre.name.eq_ignore_ascii_case(name))
}

/// A built-in place to fly.
#[derive(Clone, Copy, Debug)]
pub struct Theatre {
    name: &'static str,
    /// A 16-bit grey PNG of heights above sea level, north up.
    heightmap: &'static [u8],
    centre: LatLon,
    spacing: Spacing,
    levels_per_metre: f32,
}

/// How far apart a heightmap's samples are.
#[derive(Clone, Copy, Debug)]
enum Spacing {
    PerDegree(f64),
    Metres(f64),
}

/// A theatre at the scale that `cargo xtask theatres` writes.
const fn generated(
    name: &'static str,
    heightmap: &'static [u8],
    latitude: f64,
    longitude: f64,
) -> Theatre {
    let centre = LatLon::from_degrees(latitude, longitude);
    Theatre { name, heightmap, centre, spacing: Spacing::Metres(60.0), levels_per_metre: 4.0 }
}

impl Theatre {
    /// What a player calls it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Unpacks its heights.
    #[expect(clippy::missing_panics_doc, reason = "the data is compiled in, and a test reads it")]
    pub fn elevation(&self) -> ElevationGrid {
        let (levels, width) = decode(self.heightmap).expect("a built-in heightmap is a PNG");
        let heights = levels.into_iter().map(|level| level / self.levels_per_metre).collect();
        let cell_size = match self.spacing {
            Spacing::PerDegree(samples) => {
                GroundFrame::new(self.centre).metres_per_degree() / samples
            }
            Spacing::Metres(metres) => DVec2::splat(metres),
        };
        ElevationGrid::new(heights, width, cell_size, self.centre)
            .expect("a built-in heightmap is a grid")
    }
}

/// The samples of a 16-bit grey PNG, and how many are in a row.
fn decode(heightmap: &[u8]) -> Result<(Vec<f32>, usize), png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(heightmap)).read_info()?;
    let mut heights = Vec::new();
    while let Some(row) = reader.next_row()? {
        let (samples, _) = row.data().as_chunks();
        heights.extend(samples.iter().map(|&sample| f32::from(u16::from_be_bytes(sample))));
    }
    Ok((heights, reader.info().width as usize))
}

#[cfg(test)]
mod tests {
    use duskwing_math::dvec2;

    use super::*;

    #[test]
    fn every_theatre_unpacks_whole() {
        for theatre in ALL {
            assert_eq!(theatre.elevation().voids(), 0, "{}", theatre.name());
        }
    }

    #[test]
    fn generated_theatres_are_forty_kilometres_square_and_small() {
        let generated = [HIGHLANDS, DESERT, ISLANDS];
        for grid in generated.map(|theatre| theatre.elevation()) {
            let cells = dvec2(grid.width() as f64, grid.height() as f64) - 1.0;
            assert!((cells * grid.cell_size()).min_element() > 40_000.0);
        }
        assert!(generated.iter().map(|theatre| theatre.heightmap.len()).sum::<usize>() < 1_600_000);
    }

    #[test]
    fn the_highlands_rise_from_low_valleys_to_alpine_peaks() {
        let (floor, summit) = HIGHLANDS.elevation().range();
        assert!((350.0..500.0).contains(&floor) && (3000.0..3400.0).contains(&summit));
    }

    #[test]
    fn open_sea_surrounds_the_islands() {
        let grid = ISLANDS.elevation();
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
