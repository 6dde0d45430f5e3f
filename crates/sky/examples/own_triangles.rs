//! Three pyramids of your own under the sky of Giza, at four hours: `noon.png` to `night.png`.

use std::error::Error;
use std::fs::File;

use duskwing_raster::math::{Angle, Attitude, Vec3, vec3};
use duskwing_raster::{Camera, DrawList, Material, MaterialId, Renderer, Size, Vertex, channels};
use duskwing_sky::{Backdrop, LatLon, Outlook, Sky, TimeOfDay, ramps};

fn main() -> Result<(), Box<dyn Error>> {
    let (giza, size) = (LatLon::from_degrees(29.98, 31.13), Size::new(640, 360)?);
    let [heading, pitch] = [280.0, 12.0].map(Angle::from_degrees);
    let gaze = Attitude { pitch, ..Attitude::level(heading) }.rotation().as_quat();
    let camera = Camera::new(size, Angle::from_degrees(70.0)).placed(Vec3::ZERO, gaze);
    let mut backdrop = Backdrop::default();
    let stone = backdrop.materials.add(&Material::new(&ramps::EARTH));

    for hour in ["noon", "17:30", "dusk", "night"] {
        let sky = Sky::new(Outlook::at(giza, hour.parse::<TimeOfDay>()?.moment(giza)));
        let (light, strength) = sky.key_light();
        let mut lists = vec![pyramids(stone, light.direction().as_vec3() * strength)];
        let (scene, palette) = backdrop.behind(&mut lists, &sky, camera);
        let mut pixels = vec![0; size.area()];
        Renderer::default().draw_rgb(&scene, palette.colours(), &mut pixels);

        let file = File::create(format!("{}.png", hour.replace(':', "")))?;
        let mut png = png::Encoder::new(file, size.width(), size.height());
        png.set_color(png::ColorType::Rgb);
        png.write_header()?
            .write_image_data(&pixels.into_iter().flat_map(channels).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// In metres from the eye: x east, y north and z up. A shade is a step of the material's ramp.
fn pyramids(stone: MaterialId, light: Vec3) -> DrawList {
    let mut list = DrawList::default();
    let mut face = |[a, b, c]: [Vec3; 3]| {
        let shade = 2.0 + 7.0 * (b - a).cross(c - a).normalize().dot(light).max(0.0);
        list.triangle(stone, [a, b, c].map(|corner| Vertex::new(corner, shade)));
    };
    // The last is so flat that it serves as the ground.
    for (x, y, half, height) in [
        (-700.0, 330.0, 115.0, 146.0),
        (-950.0, 60.0, 107.0, 143.0),
        (-900.0, -230.0, 52.0, 65.0),
        (0.0, 0.0, 9e3, 0.1),
    ] {
        let corner = |at: usize| {
            vec3(
                x + half * [-1.0, 1.0, 1.0, -1.0][at % 4],
                y + half * [-1.0, -1.0, 1.0, 1.0][at % 4],
                -20.0,
            )
        };
        (0..4).for_each(|at| face([corner(at), corner(at + 1), vec3(x, y, height - 20.0)]));
    }
    list
}
