//! The square of the Earth around a place, cut from tiles of one degree.

use std::io::Read;
use std::sync::{Mutex, PoisonError};

use duskwing_math::{GroundFrame, IVec2, LatLon, dvec2, ivec2};
use duskwing_world::ElevationGrid;
use flate2::read::MultiGzDecoder;

use super::Tile;
use super::error::{ElevationError, Result};
use super::formats::hgt;

/// Nearer a pole than this, a region would need dozens of tiles.
pub(super) const MAX_LATITUDE: f64 = 85.0;
/// From the centre to each edge.
const REACH_METRES: f64 = 40_000.0;
/// Centres are this many samples apart, about 11 km, so that nearby places share a terrain.
const SNAP: i32 = 360;
/// Arc-seconds, which are the units here, in a degree.
const DEGREE: i32 = 3600;

/// About 80 km square at about 30 m. It is sea until tiles are added, which any thread may do.
#[derive(Debug)]
pub struct Region {
    /// Longitude and latitude.
    centre: IVec2,
    /// Between columns and between rows. Columns are left out as meridians close in.
    spacing: IVec2,
    /// Samples on each side of the centre.
    reach: IVec2,
    heights: Mutex<Vec<f32>>,
}

impl Region {
    /// The region that has a place near its middle.
    ///
    /// # Errors
    ///
    /// If the place is too near a pole.
    pub fn around(place: LatLon) -> Result<Self> {
        if place.latitude.degrees().abs() > MAX_LATITUDE {
            return Err(ElevationError::Polar);
        }
        let snap = |degrees: f64, step: i32| {
            (degrees * f64::from(DEGREE) / f64::from(step)).round() as i32 * step
        };
        let latitude = snap(place.latitude.degrees(), SNAP);
        let second =
            GroundFrame::new(to_place(ivec2(0, latitude))).metres_per_degree() / f64::from(DEGREE);
        let spacing = ivec2((second.y / second.x + 0.4) as i32, 1);
        let reach = (REACH_METRES / (second * spacing.as_dvec2())).round().as_ivec2();
        Ok(Self {
            centre: ivec2(snap(place.longitude.degrees(), SNAP * spacing.x), latitude),
            spacing,
            reach,
            heights: vec![0.0; (2 * reach + 1).element_product() as usize].into(),
        })
    }

    /// The tiles that it is cut from.
    pub fn tiles(&self) -> Vec<Tile> {
        let [from, to] = [-1, 1].map(|side| {
            (self.centre + side * self.reach * self.spacing).div_euclid(IVec2::splat(DEGREE))
        });
        (from.y..=to.y)
            .flat_map(|south| (from.x..=to.x).map(move |west| Tile::at(south, west)))
            .collect()
    }

    /// Copies in a gzipped `.hgt` tile's share. Each sample is one tile's, so order does not matter.
    ///
    /// # Errors
    ///
    /// If it is not a whole tile, in which case nothing changes.
    pub fn add(&self, tile: Tile, gzip: impl Read + Send) -> Result<()> {
        let survey = hgt::decode(MultiGzDecoder::new(gzip), tile, None)?;
        let seconds_a_cell = f64::from(DEGREE) / (survey.layout.width - 1) as f64;
        let corner = tile.north_west().as_ivec2() * DEGREE;
        let first = self.centre + self.reach * self.spacing * ivec2(-1, 1);
        let columns: Vec<_> = (0..self.width())
            .map(|column| {
                (
                    column,
                    (first.x + column as i32 * self.spacing.x - corner.x).rem_euclid(360 * DEGREE),
                )
            })
            .filter(|&(_, east)| east < DEGREE)
            .map(|(column, east)| (column, f64::from(east) / seconds_a_cell))
            .collect();

        let mut heights = self.heights.lock().unwrap_or_else(PoisonError::into_inner);
        let lines = heights.chunks_mut(self.width()).zip(corner.y - first.y..);
        for (line, south) in lines.filter(|(_, south)| (1..=DEGREE).contains(south)) {
            let row = f64::from(south) / seconds_a_cell;
            for &(column, across) in &columns {
                line[column] = survey.sample(dvec2(across, row));
            }
        }
        Ok(())
    }

    /// The heights so far.
    ///
    /// # Errors
    ///
    /// If every one is void.
    pub fn into_grid(self) -> Result<ElevationGrid> {
        let (width, centre) = (self.width(), to_place(self.centre));
        let cell_size = GroundFrame::new(centre).metres_per_degree() * self.spacing.as_dvec2()
            / f64::from(DEGREE);
        let heights = self.heights.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(ElevationGrid::new(heights, width, cell_size, centre)?)
    }

    fn width(&self) -> usize {
        2 * self.reach.x as usize + 1
    }
}

fn to_place(seconds: IVec2) -> LatLon {
    let degrees = seconds.as_dvec2() / f64::from(DEGREE);
    let place = LatLon::from_degrees(degrees.y, degrees.x);
    LatLon { longitude: place.longitude.signed(), ..place }
}
