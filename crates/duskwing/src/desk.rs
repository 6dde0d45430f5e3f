//! This computer, as the game's host: its folders, its calendar and its downloads.

use std::fs;
use std::path::PathBuf;
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use anyhow::{Context, Result};
use duskwing_game::{Host, Shelf, Shell};
use duskwing_math::{LatLon, Moment};
use duskwing_raster::VectorLevel;
use duskwing_world::ElevationGrid;

use crate::earth::{self, EarthOptions};
use crate::files;

#[derive(clap::Args)]
pub(crate) struct DeskOptions {
    /// Keep settings, the pilot log and recordings here [default: duskwing, in your own folders]
    #[arg(long, value_name = "DIR", env = "DUSKWING_HOME")]
    home: Option<PathBuf>,
}

impl DeskOptions {
    pub(crate) fn shell(&self, earth: &EarthOptions, level: VectorLevel) -> Shell {
        Shell::new(
            Box::new(Desk { home: self.home.clone(), earth: earth.clone(), download: None }),
            level,
        )
    }
}

struct Desk {
    home: Option<PathBuf>,
    earth: EarthOptions,
    download: Option<(LatLon, JoinHandle<Result<ElevationGrid>>)>,
}

impl Desk {
    fn folder(&self, kind: Shelf) -> Result<PathBuf> {
        let usual = if kind == Shelf::Settings { dirs::config_dir() } else { dirs::data_dir() };
        let folder = self.home.clone().or_else(|| Some(usual?.join("duskwing")));
        let folder = folder.context("you have no home folder; name one with --home")?;
        Ok(if kind == Shelf::Recordings { folder.join("recordings") } else { folder })
    }
}

impl Host for Desk {
    fn read(&self, kind: Shelf, name: &str) -> Result<Option<String>, String> {
        let Ok(path) = self.folder(kind).map(|folder| folder.join(name)) else { return Ok(None) };
        let read =
            || path.try_exists()?.then(|| Ok(String::from_utf8(files::read(&path)?)?)).transpose();
        read().map_err(|error: anyhow::Error| words(&error))
    }

    fn write(&mut self, kind: Shelf, name: &str, text: &str) -> Result<String, String> {
        let write = || {
            let folder = self.folder(kind)?;
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            let path = folder.join(name);
            files::write(&path, text.as_bytes()).map(|()| path.display().to_string())
        };
        write().map_err(|error| words(&error))
    }

    fn earth(&mut self, place: LatLon) -> Poll<Result<ElevationGrid, String>> {
        self.download.take_if(|(begun, _)| *begun != place);
        let earth = self.earth.clone();
        self.download.get_or_insert_with(|| (place, thread::spawn(move || earth.load(place))));
        match self
            .download
            .take_if(|(_, thread)| thread.is_finished())
            .map(|(_, thread)| thread.join())
        {
            Some(Ok(heights)) => Poll::Ready(heights.map_err(|error| words(&error))),
            Some(Err(_)) => Poll::Ready(Err("the download broke off".into())),
            None => Poll::Pending,
        }
    }

    fn earth_credit(&self) -> &'static str {
        earth::SHORT_CREDIT
    }

    fn now(&self) -> Moment {
        Moment::from_unix_seconds(
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(),
        )
    }
}

fn words(error: &anyhow::Error) -> String {
    format!("{error:#}")
}
