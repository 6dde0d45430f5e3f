//! The land around any place, from tiles that are downloaded once. Nothing else uses the network.

mod cache;
mod server;

use std::path::PathBuf;

use anyhow::{Context, Result};
use duskwing_import::elevation::{Region, Tile};
use duskwing_math::LatLon;
use duskwing_world::ElevationGrid;
use rayon::prelude::*;

use self::cache::Cache;
use self::server::Server;
use crate::report::remark;

/// What the makers of the tiles require.
pub(crate) const CREDIT: &str = "Terrain: Mapzen, U.S. Geological Survey, NOAA and others \
    (github.com/tilezen/joerd/blob/master/docs/attribution.md)";
pub(crate) const SHORT_CREDIT: &str = "Terrain: Mapzen, USGS, NOAA et al.";
const TERRAIN_TILES: &str = "https://s3.amazonaws.com/elevation-tiles-prod/skadi";
/// Each takes 52 MB while it is unpacked.
const TILES_AT_ONCE: usize = 4;

#[derive(Clone, clap::Args)]
pub(crate) struct EarthOptions {
    /// Where --terrain earth finds tiles such as N46/N46E007.hgt.gz
    #[arg(long, value_name = "URL", env = "DUSKWING_EARTH_URL", default_value = TERRAIN_TILES)]
    #[arg(hide_env_values = true, value_parser = server::address)]
    earth_url: String,
    /// Where downloads are kept [default: duskwing, in your cache folder]
    #[arg(long, value_name = "DIR", env = "DUSKWING_CACHE")]
    cache: Option<PathBuf>,
}

impl EarthOptions {
    pub(crate) fn load(&self, place: LatLon) -> Result<ElevationGrid> {
        let folder = self.cache.clone().or_else(|| Some(dirs::cache_dir()?.join("duskwing")));
        let folder = folder.context("you have no cache folder; name one with --cache")?;
        let earth = Earth {
            region: Region::around(place)?,
            cache: Cache::within(&folder),
            server: Server::new(&self.earth_url),
        };
        let mut lacking = Vec::new();
        for tiles in earth.region.tiles().chunks(TILES_AT_ONCE) {
            let added: Vec<_> = tiles.par_iter().map(|&tile| earth.add(tile)).collect();
            for (tile, added) in tiles.iter().zip(added) {
                lacking.extend((!added?).then(|| tile.to_string()));
            }
        }
        if !lacking.is_empty() {
            remark(&format!(
                "note: the server lacks {}, which is taken for open sea; if that is wrong, check --earth-url",
                lacking.join(", "),
            ));
        }
        Ok(earth.region.into_grid()?)
    }
}

struct Earth {
    region: Region,
    cache: Cache,
    server: Server,
}

impl Earth {
    /// Says whether there is such a tile.
    ///
    /// A kept tile that does not unpack is fetched again, and a download is kept only if it does.
    fn add(&self, tile: Tile) -> Result<bool> {
        if self.cache.open(tile).is_some_and(|kept| self.region.add(tile, kept).is_ok()) {
            return Ok(true);
        }
        // Another server may have the tile: the last address could have been mistyped.
        let lacked_by = self.cache.lacked_by(tile);
        if lacked_by.as_deref() == Some(self.server.address()) {
            return Ok(false);
        }
        self.cache.prepare()?;
        match self.server.fetch(tile, |gzip| Ok(self.region.add(tile, gzip)?)) {
            Ok(Some(gzip)) => self.cache.keep(tile, &gzip).map(|()| true),
            Ok(None) => self.cache.note_lack(tile, self.server.address()).map(|()| false),
            Err(_) if lacked_by.is_some() => Ok(false),
            Err(error) => Err(error),
        }
    }
}
