//! The whole sky, behind somebody else's triangles.

use duskwing_math::{DVec3, Vec3};
use duskwing_palette::{Palette, Scheme, haze, ramps};
use duskwing_raster::{Camera, DrawList, Materials, Scene};

use crate::{Clouds, Cloudscape, Heavens, Seeing, Sky};

/// Draws the dome, the stars, the sun, the moon and the clouds wherever nothing else is.
#[derive(Clone)]
pub struct Backdrop {
    /// Its own, and any that are added for other things in the scene.
    pub materials: Materials,
    heavens: Heavens,
    clouds: Clouds,
    is_seamless: bool,
}

impl Default for Backdrop {
    fn default() -> Self {
        let mut materials = Materials::with_haze(&haze::remap());
        let (heavens, clouds) = (Heavens::new(&mut materials), Clouds::new(&mut materials));
        Self { materials, heavens, clouds, is_seamless: false }
    }
}

impl Backdrop {
    /// One whose colours do not depend on where the camera points, for views that are to be joined.
    pub fn seamless() -> Self {
        let mut backdrop = Self { is_seamless: true, ..Self::default() };
        backdrop.heavens.set_seamless(true);
        backdrop
    }

    /// Adds the sky after some lists, and returns their scene with its colours. The camera must be at
    /// the origin, with all else placed around it.
    pub fn behind<'a>(
        &'a self,
        lists: &'a mut Vec<DrawList>,
        sky: &Sky,
        camera: Camera,
    ) -> (Scene<'a>, Palette) {
        let [mut layer, mut scattered, mut heavens] = Default::default();
        let scape = Cloudscape::new(sky, 0.0);
        self.clouds.draw_layer(&scape, &camera, |_| 0.5, &mut layer);
        self.clouds.draw_scattered(&scape, &camera, &mut scattered);
        self.heavens.draw(sky, &camera, &mut heavens);
        lists.extend([layer, scattered, heavens]);

        let forward: Option<DVec3> = (!self.is_seamless).then(|| (camera.axes() * Vec3::Y).into());
        let palette = sky.palette(
            &Seeing { forward, sun_in_sight: 1.0, ..Seeing::default() },
            &Scheme::default(),
        );
        (
            Scene {
                camera,
                materials: &self.materials,
                lists,
                background: ramps::SKY[ramps::SKY_HORIZON],
            },
            palette,
        )
    }
}
