//! All that a renderer of another kind needs to light a scene under this sky.

use std::f32::consts::FRAC_PI_2;

use duskwing_math::{DVec3, Vec3};
use duskwing_raster::{Camera, Panorama, Renderer, Size, SizeError, channels};

use crate::{Backdrop, Bearing, Moon, Outlook, Sky, Stratum, Weather};

/// The sky of one place and moment, as lights and a picture. Colours are sRGB, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Environment {
    /// Where the sun is.
    pub sun: Bearing,
    /// Where the moon is, and its phase.
    pub moon: Moon,
    /// The unit vector toward whichever of them lights the scene: x east, y north and z up.
    pub toward_light: DVec3,
    /// The colour of that light. It is black when neither gives any.
    pub light: [f32; 3],
    /// The mean colour of the sky above the horizon.
    pub ambient: [f32; 3],
    /// The mean colour of the horizon, which suits fog.
    pub horizon: [f32; 3],
    /// That of the panorama.
    pub size: Size,
    /// Red, green, blue and alpha, in rows from the zenith down, with north in the middle.
    pub panorama: Vec<[u8; 4]>,
}

impl Environment {
    /// That of an outlook, with a panorama so many pixels wide and half as tall.
    ///
    /// # Errors
    ///
    /// If the width is under 2, or past what can be drawn.
    pub fn new(outlook: Outlook, width: u32) -> Result<Self, SizeError> {
        let (sky, size) = (Sky::new(outlook), Size::new(width, width / 2)?);
        let (backdrop, mut renderer) = (Backdrop::seamless(), Renderer::default());
        let colours = Panorama::new(size)?.draw(|attitude, size, field_of_view| {
            let camera =
                Camera::new(size, field_of_view).placed(Vec3::ZERO, attitude.rotation().as_quat());
            let (mut lists, mut pixels) = (Vec::new(), vec![0; size.area()]);
            let (scene, palette) = backdrop.behind(&mut lists, &sky, camera);
            renderer.draw_rgb(&scene, palette.colours(), &mut pixels);
            pixels.into_iter().map(channels).collect()
        });

        let rows: Vec<_> = colours
            .chunks(width as usize)
            .take(size.height().div_ceil(2) as usize)
            .map(mean)
            .collect();
        // A row near the zenith covers less of the sky.
        let weights = (0..rows.len())
            .map(|row| libm::sinf((row as f32 + 0.5) / rows.len() as f32 * FRAC_PI_2));
        let ambient =
            rows.iter().zip(weights.clone()).map(|(row, weight)| *row * weight).sum::<Vec3>()
                / weights.sum::<f32>();
        let (body, strength) = sky.key_light();
        let light = Vec3::from(sky.daylight.tint.light());
        Ok(Self {
            sun: sky.sun,
            moon: sky.moon,
            toward_light: body.direction(),
            light: (light / light.max_element().max(1.0) * strength * cloud_share(&sky)).into(),
            ambient: ambient.into(),
            horizon: rows.last().copied().unwrap_or_default().into(),
            size,
            panorama: colours
                .into_iter()
                .map(|[red, green, blue]| [red, green, blue, u8::MAX])
                .collect(),
        })
    }
}

/// How much of the light gets through the weather as a beam.
fn cloud_share(sky: &Sky) -> f32 {
    match sky.outlook.conditions.weather {
        _ if sky.stratum() == Stratum::Above => 1.0,
        Weather::Clear => 1.0,
        Weather::Mist => 0.5,
        Weather::Overcast | Weather::Fog => 0.1,
    }
}

fn mean(colours: &[[u8; 3]]) -> Vec3 {
    colours.iter().map(|colour| Vec3::from(colour.map(f32::from))).sum::<Vec3>()
        / (255.0 * colours.len() as f32)
}
