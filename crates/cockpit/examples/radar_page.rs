//! A radar page for contacts of your own: `radar.png`.

use std::error::Error;
use std::fs::File;

use duskwing_avionics::{
    Avionics, Command, Kind, Object, ObjectId, Ownship, Page, RadarSymbol, Surroundings,
};
use duskwing_cockpit::math::{DVec2, DVec3, dvec3};
use duskwing_cockpit::{Readout, Size, draw_page};

/// Your world: here a plain with nothing to hide behind.
struct Plain(Vec<Object>);

impl Surroundings for Plain {
    fn objects_between(&self, _: DVec2, _: DVec2) -> impl Iterator<Item = Object> {
        self.0.iter().copied()
    }

    fn is_in_sight(&self, _eye: DVec3, _object: &Object) -> bool {
        true
    }

    fn ground_height(&self, _place: DVec2) -> f64 {
        0.0
    }

    fn is_water(&self, _place: DVec2) -> bool {
        false
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // Metres east and north of an aircraft that faces north.
    let vehicle =
        |id, east, north| Object::new(ObjectId(id), Kind::Vehicle, dvec3(east, north, 0.0));
    let mut plain =
        Plain((1..5).map(|id| vehicle(id, id as f64 * 800.0 - 4_500.0, 5_500.0)).collect());
    plain.0.push(Object {
        symbol: Some(RadarSymbol::Diamond),
        priority: 50_000,
        ..vehicle(9, 2_000.0, 6_500.0)
    });

    let mut avionics = Avionics::default();
    let ownship = Ownship::default();
    avionics.update(&ownship, &plain);
    avionics.apply(ownship.seat, Command::Lock);

    let size = Size::new(400, 320)?;
    let pixels = draw_page(Page::Radar, size, &Readout { seconds: 0.4, ..Readout::new(&avionics) });
    let mut png = png::Encoder::new(File::create("radar.png")?, size.width(), size.height());
    png.set_color(png::ColorType::Rgb);
    Ok(png.write_header()?.write_image_data(pixels.as_flattened())?)
}
