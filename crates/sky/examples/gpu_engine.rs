//! The lights and the panorama that a GPU engine needs for one evening in Reykjavik: `sky.png`.

use std::error::Error;
use std::fs::File;

use duskwing_sky::{Environment, LatLon, Outlook, TimeOfDay};

fn main() -> Result<(), Box<dyn Error>> {
    let place = LatLon::from_degrees(64.1, -21.9);
    let moment = "2027-09-14T19:20:00Z".parse::<TimeOfDay>()?.moment(place);
    let sky = Environment::new(Outlook::at(place, moment), 2048)?;

    println!(
        "sun {:.1} degrees up, moon {:.0}% lit",
        sky.sun.elevation.degrees(),
        sky.moon.lit * 100.0
    );
    println!("directional light {:.2?} from {:.2}", sky.light, sky.toward_light);
    println!("ambient light {:.2?}, fog {:.2?}", sky.ambient, sky.horizon);

    let mut png = png::Encoder::new(File::create("sky.png")?, sky.size.width(), sky.size.height());
    png.set_color(png::ColorType::Rgba);
    Ok(png.write_header()?.write_image_data(sky.panorama.as_flattened())?)
}
