//! From a surface and the light to a mesh's state and its vertices' colours.

use std::sync::Arc;

use duskwing_math::{Vec2, Vec3};
use duskwing_raster::blended::{Blend, Factor, Image, Mesh, Vertex};
use duskwing_sky::authored::{Fog, Light};

use crate::Appearance;
use crate::records::Surface;

/// A clip map's texels are holes below this alpha.
const CLIP_ALPHA: u8 = 200;
/// Any more translucency makes a surface translucent, whatever its flags say.
const LEAST_TRANSLUCENCY: f32 = 0.0002;
/// The share of the sun's brightness that is added to the ambient light's.
const SCATTERED: f32 = 0.2;

#[derive(Clone)]
pub(super) struct Material {
    pub(super) surface: Surface,
    pub(super) image: Arc<Image>,
}

/// A material in some light, on an object in some state.
pub(super) struct Paint<'a> {
    material: &'a Material,
    /// Emitted and ambient.
    base: Vec3,
    sunlight: Vec3,
    toward_sun: Vec3,
    opacity: f32,
    is_fading: bool,
    fog: Option<Fog>,
}

impl Material {
    /// The game goes by this bit even when another overrules its blend.
    pub(super) fn takes_fog(&self) -> bool {
        !self.has(Surface::ADDITIVE)
    }

    /// `None` if none of it would show. The fog is for the layers that take any.
    pub(super) fn paint(
        &self,
        light: &Light,
        fog: Option<Fog>,
        appearance: &Appearance,
    ) -> Option<Paint<'_>> {
        let Surface { translucency, luminosity, diffuse, .. } = self.surface;
        let own_opacity = if self.is_translucent() {
            ((1.0 - translucency) * 255.0).trunc() / 255.0
        } else {
            1.0
        };
        let opacity = own_opacity * (1.0 - appearance.transparency);
        let colour = |colour: [u8; 3]| Vec3::from(colour.map(f32::from)) / 255.0;
        let ambient = colour(light.ambient_colour)
            * (light.ambient_brightness + SCATTERED * light.brightness);
        (opacity > 0.0).then(|| Paint {
            material: self,
            base: ambient + appearance.luminosity.unwrap_or(luminosity),
            sunlight: colour(light.colour)
                * light.brightness
                * appearance.diffuse.unwrap_or(diffuse),
            toward_sun: light.sun.direction().as_vec3(),
            opacity,
            is_fading: appearance.transparency > 0.0,
            fog: fog.filter(|_| self.takes_fog()),
        })
    }

    fn has(&self, flag: u32) -> bool {
        self.surface.flags & flag != 0
    }

    fn is_translucent(&self) -> bool {
        self.has(Surface::TRANSLUCENT) || self.surface.translucency > LEAST_TRANSLUCENCY
    }

    /// With the least alpha that is drawn.
    fn blend(&self, is_fading: bool) -> (Blend, u8) {
        use Factor::{Alpha, InverseAlpha, One};

        let or_added = |destination| if self.has(Surface::ADDITIVE) { One } else { destination };
        let own = if self.has(Surface::ALPHA) {
            Some(Blend::new(Alpha, or_added(InverseAlpha)))
        } else if self.has(Surface::INVERSE_ALPHA) {
            Some(Blend::new(InverseAlpha, or_added(Alpha)))
        } else {
            self.has(Surface::ADDITIVE).then_some(Blend::new(One, One))
        };
        // Seeing through a clip map overrules even adding, which is what keeps the overcast from glowing.
        match (own, self.has(Surface::CLIP_MAP), is_fading || self.is_translucent()) {
            (None, _, true) | (_, true, true) => (Blend::ALPHA, 0),
            (own, true, false) => (own.unwrap_or(Blend::new(One, InverseAlpha)), CLIP_ALPHA),
            (own, false, _) => (own.unwrap_or(Blend::REPLACE), 0),
        }
    }
}

impl Paint<'_> {
    pub(super) fn vertex(&self, position: Vec3, normal: Vec3, uv: Vec2) -> Vertex {
        let light = self.base + self.sunlight * normal.dot(self.toward_sun).max(0.0);
        let fog = self.fog.map_or(0.0, |Fog { near, far, .. }| {
            (position.length() - near) / (far - near).max(1.0)
        });
        Vertex {
            position,
            uv,
            tint: light.min(Vec3::ONE).extend(self.opacity),
            fog: fog.clamp(0.0, 1.0),
        }
    }

    pub(super) fn mesh(
        &self,
        vertices: Vec<Vertex>,
        triangles: Arc<[[u32; 3]]>,
        two_sided: bool,
    ) -> Mesh {
        let (blend, least_alpha) = self.material.blend(self.is_fading);
        let fog_colour = self.fog.map_or_default(|fog| fog.colour);
        Mesh {
            blend,
            least_alpha,
            two_sided,
            fog_colour,
            ..Mesh::new(vertices, triangles, Arc::clone(&self.material.image))
        }
    }
}
