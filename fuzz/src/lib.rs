//! What the targets share. Each goes on to use what it reads, since a bad number does its harm later.

use duskwing_import::elevation::{self, Hints, Source};
use duskwing_math::{Angle, DVec2};
use duskwing_raster::{Camera, Renderer, Size};
use duskwing_sky::authored::{AuthoredSky, Glimpse};

/// Reads heights, with and without the hints that a picture needs.
pub fn read_heights(source: Source) {
    let told = Hints {
        cell_size: Some(DVec2::splat(30.0)),
        height_range: Some([0.0, 900.0]),
        centre: None,
    };
    let sources = [source];
    for hints in [Hints::default(), told] {
        if elevation::read(&sources, &hints)
            .is_ok_and(|surveys| elevation::join(surveys, &hints).is_ok())
        {
            return;
        }
    }
}

/// Draws a sky at two moments.
#[expect(clippy::missing_panics_doc, reason = "the size is fixed")]
pub fn draw(sky: &dyn AuthoredSky) {
    let size = Size::new(16, 16).expect("it is small");
    for (seconds, day_fraction) in [(1.3, None), (4_000.0, Some(0.6))] {
        let meshes = sky.at(&Glimpse { seconds, day_fraction, axes: None }).into_passes().concat();
        let camera = Camera::new(size, Angle::from_degrees(100.0));
        Renderer::default().draw_blended(&camera, &meshes, &mut vec![0; size.area()]);
    }
}
