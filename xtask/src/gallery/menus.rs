//! Pictures of the menus, which no command draws.

use std::fs::File;
use std::path::Path;
use std::task::Poll;
use std::time::Duration;

use anyhow::Result;
use duskwing_game::{Activity, Event, Host, Shelf, Shell};
use duskwing_math::{LatLon, Moment};
use duskwing_raster::{Size, VectorLevel, channels};
use duskwing_world::ElevationGrid;

/// Each picture's name, and the keys that lead to it from the one before.
const WAY: [(&str, &[&str]); 2] =
    [("title", &[]), ("briefing", &["Down", "Down", "Enter", "Down", "Enter"])];

pub(super) fn draw(folder: &Path) -> Result<()> {
    let (mut shell, size) =
        (Shell::new(Box::new(Nowhere), VectorLevel::default()), Size::new(1280, 720)?);
    let mut pixels = vec![0; size.area()];
    for (name, keys) in WAY {
        for key in keys {
            shell.handle(Duration::ZERO, Event::KeyDown(key.parse()?));
            shell.handle(Duration::ZERO, Event::KeyUp(key.parse()?));
        }
        // The first frame may only say that the next is loading.
        for _ in 0..2 {
            shell.advance_to(Duration::ZERO);
            shell.draw(size, &mut pixels);
        }
        let mut png = png::Encoder::new(
            File::create(folder.join(name).with_extension("png"))?,
            size.width(),
            size.height(),
        );
        png.set_color(png::ColorType::Rgb);
        png.set_compression(png::Compression::High);
        let bytes: Vec<_> = pixels.iter().copied().flat_map(channels).collect();
        png.write_header()?.write_image_data(&bytes)?;
    }
    Ok(())
}

/// A host that has nothing, and keeps nothing.
struct Nowhere;

impl Host for Nowhere {
    fn read(&self, _: Shelf, _: &str) -> Result<Option<String>, String> {
        Ok(None)
    }

    fn write(&mut self, _: Shelf, name: &str, _: &str) -> Result<String, String> {
        Ok(name.into())
    }

    fn earth(&mut self, _: LatLon) -> Poll<Result<ElevationGrid, String>> {
        Poll::Pending
    }

    fn earth_credit(&self) -> &'static str {
        ""
    }

    fn now(&self) -> Moment {
        Moment::default()
    }
}
